import { isWild } from '@shared/games/cards';
import { isBetweenRounds } from '@shared/games/wordspiel/info';
import type { WordSpielView } from '@shared/games/wordspiel/types';
import { say, t } from '@shared/i18n';
import { inCapitals } from '@renderer/ui/spellings';
import type { SeatFacts } from '@renderer/table/seats';
import type { Advice } from '@renderer/table/use-play-word';
import type { Laying } from './draft';

/** A hand this small can go in one ordinary word. */
const NEARLY_OUT = 3;
/** Trades have no limit, and a longer row of backs would run into the next seat. */
const MOST_FACE_DOWN = 5;

export function seatFacts({ players, phase, dealer }: WordSpielView): SeatFacts[] {
  const isWaiting = isBetweenRounds(phase);
  return players.map(({ cards, faceDown, ready }, seat) => {
    const nearlyOut = !isWaiting && cards <= NEARLY_OUT;
    const done = phase === 'ready' && ready;
    const closeness =
      cards === 0 ? t('wordspiel.board.goingOut') : t('wordspiel.board.cardsLeft', { cards });
    const note = done ? t('wordspiel.board.ready') : nearlyOut ? closeness : undefined;
    const backs = Math.min(faceDown, MOST_FACE_DOWN);
    return { cards, faceDown: backs, nearlyOut, done, note, dealer: seat === dealer };
  });
}

/** The round whose scores are on the table: they stay until the next line begins. Otherwise 0. */
export function scoredRoundOf({ phase, round }: WordSpielView): number {
  if (phase === 'ready') return round - 1;
  return phase === 'scored' ? round : 0;
}

export function promptFor(
  { phase, active, players, lastWord }: WordSpielView,
  seat: number | null,
  names: readonly string[],
): string {
  if (phase === 'over') return t('wordspiel.board.gameOver');
  if (phase === 'going-out')
    return lastWord?.seat === seat ? t('wordspiel.board.goingOut') : t('wordspiel.board.lastCards');
  if (active === null) {
    if (phase === 'scored') return t('wordspiel.board.roundOver');
    if (seat !== null && players[seat]?.ready) return t('wordspiel.board.youAreReady');
    return seat === null ? t('wordspiel.board.gettingReady') : t('wordspiel.board.getReady');
  }
  if (active !== seat) return t('wordspiel.board.theirTurn', { name: names[active] ?? '' });
  return phase === 'choosing' ? t('wordspiel.board.timeUp') : t('wordspiel.board.yourTurn');
}

/** Why a seat may not swap just now, or null. */
export function swapObstacle(game: WordSpielView, seat: number): string | null {
  if (!game.players[seat]?.swapsLeft) return t('wordspiel.advice.noSwapsLeft');
  if (game.active === seat) return t('wordspiel.advice.notOwnTurn');
  if (game.phase === 'scored' || game.phase === 'going-out')
    return t('wordspiel.advice.waitForDeal');
  return null;
}

function invitation(game: WordSpielView, seat: number, names: readonly string[]): string {
  const { phase, lastWord, line } = game;
  if (phase === 'scored') return t('wordspiel.advice.scoring');
  if (phase === 'ready') {
    const swaps = game.players[seat]?.swapsLeft ?? 0;
    return t('wordspiel.advice.look', { swaps });
  }
  const letter = line.at(-1)?.letter.toUpperCase() ?? '';
  const start = game.hand.some(isWild) ? 'startWild' : 'start';
  const next =
    game.active === seat ? t(`wordspiel.advice.${start}`, { letter }) : t('wordspiel.advice.wait');
  if (!lastWord || lastWord.seat === seat || lastWord.end !== line.length) return next;
  const news = { name: names[lastWord.seat] ?? '', word: inCapitals(lastWord.word) };
  return t('wordspiel.advice.news', { ...news, next });
}

/** While the seat's spelling word ends the line. No other word is laid whole. */
function praise({ lastWord, line, phase }: WordSpielView, seat: number): Advice | null {
  if (phase !== 'turn' || lastWord?.seat !== seat) return null;
  const { word, laidFrom, end } = lastWord;
  if (end !== line.length || end - laidFrom !== word.length) return null;
  return { tone: 'good', text: t('spelling.right', { word: inCapitals(word) }) };
}

const plain = (text: string): Advice => ({ tone: 'plain', text });

/** What to tell the player until the cards fit. Then it is null, and the dictionary has its say. */
export function adviceBeforeVerdict(
  word: string,
  laying: Laying,
  game: WordSpielView,
  seat: number,
  names: readonly string[],
  hasSpelled: boolean,
): Advice | null {
  if (!word) return (hasSpelled && praise(game, seat)) || plain(invitation(game, seat, names));
  if (game.line.length === 0) return plain(t('wordspiel.advice.notBegun'));
  return adviceOnLaying(word, laying, game.spentWords);
}

/** What is still wrong with the cards of a word that has been begun, or null. */
export function adviceOnLaying(
  word: string,
  { reach, stem, tiles, fit }: Laying,
  spentWords: readonly string[],
): Advice | null {
  if (stem.length < reach) return plain(t('wordspiel.advice.keepGoing'));
  if (tiles.length === 0) return plain(t('wordspiel.advice.addCards'));
  if (!fit.ok) return { tone: 'bad', text: say(fit.why) };
  if (!spentWords.includes(word)) return null;
  return { tone: 'bad', text: t('wordspiel.advice.spent', { word: inCapitals(word) }) };
}
