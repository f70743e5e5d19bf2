import { type Card, explainShortage, lettersOf } from '@shared/cards';
import { rework } from '@shared/games/spellitony/rework';
import type { SpellitonyView } from '@shared/games/spellitony/types';
import { counted } from '@shared/text';
import { joinNames, type SeatFacts } from '@renderer/table/seats';
import type { Advice } from '@renderer/table/use-play-word';

/** With the deck gone, a hand this small may end the game. */
const NEARLY_OUT = 2;

export function headingFor({ phase, chain }: SpellitonyView, endedEarly = false): string {
  if (phase === 'over' || endedEarly) return 'Game over';
  return phase === 'offers' ? 'Opening' : `Word ${chain.length}`;
}

export function promptFor(
  game: SpellitonyView,
  seat: number | null,
  names: readonly string[],
): string {
  if (game.phase === 'offers')
    return seat === null || game.offer ? 'Secret offers' : 'Offer a word';
  if (game.active === null) return 'The last word';
  return game.active === seat ? 'Your turn' : `${names[game.active]}’s turn`;
}

export function seatFacts({ players, phase, deckCount }: SpellitonyView): SeatFacts[] {
  return players.map(({ cards, offered }) => ({
    cards,
    done: phase === 'offers' && offered,
    nearlyOut: deckCount === 0 && cards <= NEARLY_OUT,
  }));
}

const plain = (text: string): Advice => ({ tone: 'plain', text });
const bad = (text: string): Advice => ({ tone: 'bad', text });

function invitation({ phase, offer, word, active }: SpellitonyView, seat: number | null): string {
  if (phase === 'offers' && offer)
    return offer.word
      ? 'Your offer is in. Wait for the others.'
      : 'You had no word. Wait for the others.';
  if (phase === 'offers') return 'Type or tap your best word from these cards.';
  if (active !== seat) return 'Get a word ready while you wait.';
  return `Make a new word from ${lettersOf(word).toUpperCase()}: add, swap or move cards.`;
}

/** What to say of a draft before the dictionary is asked. Null when its cards make a new word. */
export function adviceBeforeVerdict(
  word: string,
  game: SpellitonyView,
  seat: number | null,
  shortestWord: number,
): Advice | null {
  if (word === '' || (game.phase === 'offers' && game.offer)) return plain(invitation(game, seat));
  const shortage = explainShortage(word, word, lettersOf([...game.word, ...game.hand]));
  if (shortage) return bad(shortage);

  const shortest = Math.max(shortestWord, game.word.length);
  if (word.length < shortest)
    return plain(`Keep going: it needs ${counted(shortest, 'letter')} or more.`);
  if (word === game.chain.at(-1)) return plain('Now add a card, or tap one to swap it.');
  if (game.chain.includes(word))
    return bad(`${word.toUpperCase()} has already been on the table. Make a new word.`);

  const change = rework(word, game.word, game.hand);
  return change.ok ? null : bad(change.reason);
}

function moving(cards: readonly Card[], one: string, several: string): string[] {
  const letters = joinNames(cards.map(({ letter }) => letter.toUpperCase()));
  return cards.length === 0 ? [] : [`${letters} ${cards.length === 1 ? one : several}.`];
}

/** "C and K go in. Z comes back." Empty for an opening word, or one that does not fit. */
export function describeChange(word: string, game: SpellitonyView): string {
  const change = rework(word, game.word, game.hand);
  if (!change.ok || game.word.length === 0) return '';
  const { added, taken } = change.value;
  const moves = [...moving(added, 'goes in', 'go in'), ...moving(taken, 'comes back', 'come back')];
  return moves.join(' ') || 'Same cards, new order.';
}
