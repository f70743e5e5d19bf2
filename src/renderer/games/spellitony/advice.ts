import { type Card, explainShortage, lettersOf } from '@shared/games/cards';
import { rework } from '@shared/games/spellitony/rework';
import type { SpellitonyView } from '@shared/games/spellitony/types';
import { say, t } from '@shared/i18n';
import { inCapitals } from '@renderer/ui/spellings';
import type { SeatFacts } from '@renderer/table/seats';
import type { Advice } from '@renderer/table/use-play-word';

/** With the deck gone, a hand this small may end the game. */
const NEARLY_OUT = 2;

export function headingFor({ phase, chain, turn }: SpellitonyView, endedEarly = false): string {
  if (phase === 'over' || endedEarly) return t('spellitony.board.gameOver');
  if (phase === 'offers') return t('spellitony.board.opening');
  return turn
    ? t('spellitony.board.turnOf', { number: turn.number, turns: turn.of })
    : t('spellitony.board.wordNumber', { number: chain.length });
}

export function promptFor(
  game: SpellitonyView,
  seat: number | null,
  names: readonly string[],
): string {
  if (game.phase === 'offers')
    return seat === null || game.offer
      ? t('spellitony.board.secretOffers')
      : t('spellitony.board.offerWord');
  if (game.active === null) return t('spellitony.board.lastWord');
  return game.active === seat
    ? t('spellitony.board.yourTurn')
    : t('spellitony.board.theirTurn', { name: names[game.active] ?? '' });
}

export function seatFacts({ players, phase, deckCount }: SpellitonyView): SeatFacts[] {
  return players.map(({ cards, offered }) => ({
    cards,
    scoreFirst: true,
    done: phase === 'offers' && offered,
    nearlyOut: deckCount === 0 && cards <= NEARLY_OUT,
  }));
}

const plain = (text: string): Advice => ({ tone: 'plain', text });
const bad = (text: string): Advice => ({ tone: 'bad', text });

function invitation({ phase, offer, word, active }: SpellitonyView, seat: number | null): string {
  if (phase === 'offers' && offer)
    return offer.word ? t('spellitony.advice.offered') : t('spellitony.advice.noOffer');
  if (phase === 'offers') return t('spellitony.advice.offer');
  if (active !== seat) return t('spellitony.advice.wait');
  return t('spellitony.advice.start', { word: inCapitals(lettersOf(word)) });
}

/** What to say of a draft before the dictionary is asked. Null when its cards make a new word. */
export function adviceBeforeVerdict(
  word: string,
  game: SpellitonyView,
  seat: number | null,
  shortestWord: number,
): Advice | null {
  if (word === '' || (game.phase === 'offers' && game.offer)) return plain(invitation(game, seat));
  return adviceOnRework(word, game, shortestWord);
}

type Cards = Pick<SpellitonyView, 'word' | 'hand' | 'chain'>;

/** What is still wrong with the cards of a word that has been begun, or null. */
export function adviceOnRework(word: string, game: Cards, shortestWord: number): Advice | null {
  const shortage = explainShortage(word, word, lettersOf([...game.word, ...game.hand]));
  if (shortage) return bad(say(shortage));

  const shortest = Math.max(shortestWord, game.word.length);
  if (word.length < shortest) return plain(t('spellitony.advice.keepGoing', { shortest }));
  if (word === game.chain.at(-1)) return plain(t('spellitony.advice.change'));
  if (game.chain.includes(word))
    return bad(t('spellitony.advice.spent', { word: inCapitals(word) }));

  const change = rework(word, game.word, game.hand);
  return change.ok ? null : bad(say(change.why));
}

function moving(
  code: 'spellitony.advice.goIn' | 'spellitony.advice.comeBack',
  cards: readonly Card[],
): string[] {
  const letters = cards.map(({ letter }) => letter.toUpperCase());
  return cards.length === 0 ? [] : [t(code, { letters, count: cards.length })];
}

/** "C and K go in. Z comes back." Empty for an opening word, or one that does not fit. */
export function describeChange(word: string, game: Cards): string {
  const change = rework(word, game.word, game.hand);
  if (!change.ok || game.word.length === 0) return '';
  const { added, taken } = change.value;
  const moves = [
    ...moving('spellitony.advice.goIn', added),
    ...moving('spellitony.advice.comeBack', taken),
  ];
  return moves.join(' ') || t('spellitony.advice.sameCards');
}
