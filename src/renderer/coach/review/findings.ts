import type { GameRecord, ReviewTurn } from '@shared/game-record';
import { counted } from '@shared/text';

/** A word worth a second look, and the turn that it belongs to. */
export interface Highlight {
  word: string;
  turn: number;
  seat: number;
}

export interface Highlights {
  longest: Highlight | null;
  /** With how much more it was worth than what was played. */
  miss: (Highlight & { by: number }) | null;
  newWords: Highlight[];
}

const MOST_NEW_WORDS = 8;

function wordThatStood({ played }: ReviewTurn): ReviewTurn['played'] {
  return played && !played.refused ? played : null;
}

/** How much more the best common word was worth. Negative when the player did better still. */
function missedBy(turn: ReviewTurn): number {
  return (turn.best?.worth ?? 0) - (wordThatStood(turn)?.worth ?? 0);
}

/** The highlights of one seat's turns, or with null of everybody's. */
export function highlightsOf({ turns, players }: GameRecord, only: number | null): Highlights {
  const numbered = [...turns.entries()].filter(([, { seat }]) => (only ?? seat) === seat);
  const words = numbered.flatMap(([turn, each]) => {
    const played = wordThatStood(each);
    return played ? [{ ...played, turn, seat: each.seat }] : [];
  });
  const misses = numbered.flatMap(([turn, each]) => {
    // What a bot overlooked teaches little, so it counts only when that bot is asked about.
    const counts = only !== null || !players[each.seat]?.bot;
    const by = missedBy(each);
    return each.best && by > 0 && counts
      ? [{ word: each.best.word, turn, seat: each.seat, by }]
      : [];
  });
  const newWords = words.filter(
    ({ word, uncommon }, index) =>
      uncommon && words.findIndex((each) => each.word === word) === index,
  );

  const longestFirst = (a: Highlight, b: Highlight): number => b.word.length - a.word.length;
  return {
    longest: [...words].sort(longestFirst)[0] ?? null,
    miss: misses.sort((a, b) => b.by - a.by)[0] ?? null,
    newWords: newWords.sort(longestFirst).slice(0, MOST_NEW_WORDS),
  };
}

/** What the coach says of a turn. `unit` is what a word is worth so many of. */
export function remarkOn(turn: ReviewTurn, unit: string): { text: string; praise: boolean } {
  const { played, best } = turn;
  const by = missedBy(turn);
  const remark = (text: string, praise = false): { text: string; praise: boolean } => ({
    text,
    praise,
  });

  if (played?.refused) return remark('A brave try, but that word was not allowed.');
  if (!played) {
    return remark(best ? 'There was a word hiding here.' : 'Tough cards. No common word fitted.');
  }
  if (by < 0) return remark('Brilliant! That beats every common word.', true);
  if (by === 0) return remark('Well spotted! No common word does better.', true);
  return remark(`A good word. There was one worth ${counted(by, `more ${unit}`)}.`);
}
