import type { WordSpielView } from '@shared/games/wordspiel/types';
import { counted } from '@shared/text';
import type { Advice } from '@renderer/table/use-play-word';
import type { Laying } from './draft';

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
