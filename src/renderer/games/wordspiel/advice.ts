import { isBetweenRounds } from '@shared/games/wordspiel/info';
import type { WordSpielView } from '@shared/games/wordspiel/types';
import { counted } from '@shared/text';
import type { SeatFacts } from '@renderer/table/seats';
import type { Advice } from '@renderer/table/use-play-word';
import type { Laying } from './draft';

/** A hand this small can go in one ordinary word. */
const NEARLY_OUT = 3;

export function seatFacts({ players, phase, dealer }: WordSpielView): SeatFacts[] {
  const isWaiting = isBetweenRounds(phase);
  return players.map(({ cards, faceDown, ready }, seat) => {
    const nearlyOut = !isWaiting && cards <= NEARLY_OUT;
    const done = isWaiting && ready;
    const closeness = cards === 0 ? 'Going out!' : `${counted(cards, 'card')} left!`;
    const note = done ? 'Ready' : nearlyOut ? closeness : undefined;
    return { cards, faceDown, nearlyOut, done, note, dealer: seat === dealer };
  });
}

export function promptFor(
  { phase, active, players, lastWord }: WordSpielView,
  seat: number | null,
  names: readonly string[],
): string {
  if (phase === 'over') return 'Game over';
  if (phase === 'going-out') return lastWord?.seat === seat ? 'Going out!' : 'Last cards down';
  if (active === null) {
    if (seat !== null && players[seat]?.ready) return 'You are ready';
    if (phase === 'scored') return 'Round over';
    return seat === null ? 'Getting ready' : 'Get ready';
  }
  if (active !== seat) return `${names[active]}’s turn`;
  return phase === 'choosing' ? 'Time is up' : 'Your turn';
}

/** Why a seat may not swap just now, or null. */
export function swapObstacle(game: WordSpielView, seat: number): string | null {
  if (!game.players[seat]?.swapsLeft) return 'You have no swaps left in this round.';
  if (game.active === seat) return 'You can swap on somebody else’s turn, but not on your own.';
  if (game.phase === 'scored' || game.phase === 'going-out')
    return 'Wait for the next deal to swap.';
  return null;
}

function invitation(game: WordSpielView, seat: number, names: readonly string[]): string {
  const { phase, lastWord, line } = game;
  if (phase === 'scored') return 'Each card left in a hand is one point. Fewest wins.';
  if (phase === 'ready') {
    const swaps = game.players[seat]?.swapsLeft ?? 0;
    return `Look at your cards and arrange them.${swaps ? ` You may swap ${counted(swaps, 'card')}.` : ''}`;
  }
  const isNews = lastWord && lastWord.seat !== seat && lastWord.end === line.length;
  const news = isNews ? `${names[lastWord.seat]} played ${lastWord.word.toUpperCase()}. ` : '';
  if (game.active !== seat) return `${news}Get a word ready while you wait.`;
  return `${news}Type or tap a word that starts with ${line.at(-1)?.letter.toUpperCase()}, or further back.`;
}

/** What to tell the player until the cards fit. Then it is null, and the dictionary has its say. */
export function adviceBeforeVerdict(
  word: string,
  { reach, stem, tiles, fit }: Laying,
  game: WordSpielView,
  seat: number,
  names: readonly string[],
): Advice | null {
  const plain = (text: string): Advice => ({ tone: 'plain', text });
  if (!word) return plain(invitation(game, seat, names));
  if (game.line.length === 0) return plain('The line has not begun. Your word will wait here.');
  if (stem.length < reach) return plain('Keep going, to the end of the line and then your cards.');
  if (tiles.length === 0) return plain('Now add cards from your hand.');
  if (!fit.ok) return { tone: 'bad', text: fit.reason };
  if (!game.spentWords.includes(word)) return null;
  return { tone: 'bad', text: `${word.toUpperCase()} has been played already. Try another word.` };
}
