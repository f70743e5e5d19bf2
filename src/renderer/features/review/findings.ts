import type { Analysis } from '@shared/library/analysis';
import type { GameRecord, ReviewTurn } from '@shared/games/game-record';
import { itemAt } from '@shared/lists';
import { say, t } from '@shared/i18n';
import { gameUi } from '@renderer/games';
import { trulySpelt } from './story';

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

/** In a class, the host sends a pupil only their own part of the game. */
export function isReviewed({ onlySeats }: GameRecord, seat: number): boolean {
  return onlySeats?.includes(seat) ?? true;
}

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

/** What the cards alone show, for a turn that the coach did not judge. */
function factsOf(record: GameRecord, index: number): string {
  const turn = itemAt(record.turns, index);
  const { played, best } = turn;
  const by = missedBy(turn);

  if (isWinningPass(record, index)) {
    const { name, bot } = itemAt(record.players, turn.seat);
    if (bot === 'expert') return t('review.remark.chosenPass', { name });
    return t('review.remark.winningPass');
  }
  if (played?.refused) return t('review.remark.refused');
  if (!played) return t(best ? 'review.remark.hiding' : 'review.remark.noneFitted');
  if (by <= 0) return t('review.remark.noneBigger');
  const more = gameUi(record.rules.game).terms(record.rules).more(by);
  return t('review.remark.bigger', { more });
}

/** What is said of one of a game's turns. Only the coach's own judgement earns praise. */
export function remarksOn(
  record: GameRecord,
  index: number,
  analysis?: Analysis | null,
  ownSeat?: number,
): Remark[] {
  const decisions = analysis?.decisions.filter(({ turn }) => turn === index) ?? [];
  const verdicts = decisions.map(({ seat, reason: given, better, praised }) => {
    const reason = trulySpelt(given);
    const said = better
      ? t('story.verdict', { reason, advice: trulySpelt(better.advice) })
      : say(reason);
    // A reason says "you", so one for another player names them.
    const { name } = itemAt(record.players, seat);
    return { text: seat === ownSeat ? said : t('story.toldTo', { name, said }), praise: praised };
  });
  if (decisions.some(({ seat }) => seat === record.turns[index]?.seat)) return verdicts;
  return [{ text: factsOf(record, index), praise: false }, ...verdicts];
}
