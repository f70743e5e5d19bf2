import type { GameRecord, ReviewTurn } from '@shared/game-record';
import { itemAt } from '@shared/lists';
import { t } from '@shared/messages';
import { gameUi } from '@renderer/games';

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

export interface Remark {
  text: string;
  praise: boolean;
}

const MOST_NEW_WORDS = 8;

function wordThatStood({ played }: ReviewTurn): ReviewTurn['played'] {
  return played && !played.refused ? played : null;
}

/** How much more the best common word was worth. Negative when the player did better still. */
function missedBy(turn: ReviewTurn): number {
  return (turn.best?.worth ?? 0) - (wordThatStood(turn)?.worth ?? 0);
}

/** No word would have done better than the pass that won the game. */
function isWinningPass(record: GameRecord, turn: number): boolean {
  if (record.endedEarly || turn !== record.turns.length - 1) return false;
  return gameUi(record.rules.game).terms(record.rules).wonByPassing?.(record) ?? false;
}

/** The highlights of one seat's turns, or with null of everybody's. */
export function highlightsOf(record: GameRecord, only: number | null): Highlights {
  const { turns, players } = record;
  const numbered = [...turns.entries()].filter(([, { seat }]) => (only ?? seat) === seat);
  const words = numbered.flatMap(([turn, each]) => {
    const played = wordThatStood(each);
    return played ? [{ ...played, turn, seat: each.seat }] : [];
  });
  const misses = numbered.flatMap(([turn, each]) => {
    // What a bot overlooked teaches little, so it counts only when that bot is asked about.
    const counts = only !== null || !players[each.seat]?.bot;
    const by = missedBy(each);
    return each.best && by > 0 && counts && !isWinningPass(record, turn)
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

/** What the coach says of one of a game's turns. */
export function remarkOn(record: GameRecord, index: number): Remark {
  const turn = itemAt(record.turns, index);
  const terms = gameUi(record.rules.game).terms(record.rules);
  const { played, best } = turn;
  const by = missedBy(turn);
  const remark = (text: string, praise = false): Remark => ({ text, praise });

  if (isWinningPass(record, index)) {
    const { name, bot } = itemAt(record.players, turn.seat);
    if (bot === 'expert') return remark(t('review.remark.chosenPass', { name }), true);
    return remark(t('review.remark.winningPass'), true);
  }
  if (played?.refused) return remark(t('review.remark.refused'));
  if (!played) return remark(t(best ? 'review.remark.hiding' : 'review.remark.tough'));
  if (by < 0) return remark(t('review.remark.brilliant'), true);
  if (by === 0) return remark(t('review.remark.best'), true);
  return remark(t('review.remark.good', { more: terms.more(by) }));
}
