import type { Analysis, Decision } from '@shared/library/analysis';
import type { GameRecord, ReviewTurn } from '@shared/games/game-record';
import { itemAt } from '@shared/lists';
import { type Message, message } from '@shared/i18n';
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
  said: Message;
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

/** Whether a decision is about the word that a turn's own player made, or did not. */
function isAboutWord({ turns }: GameRecord, { seat, turn, kind }: Decision): boolean {
  return seat === turns[turn]?.seat && ['word', 'no-word', 'ending'].includes(kind);
}

/** The highlights of one seat's turns, or with null of everybody's. */
export function highlightsOf(
  record: GameRecord,
  only: number | null,
  analysis?: Analysis | null,
): Highlights {
  const { turns, players } = record;
  const sound = analysis?.decisions.filter((each) => isAboutWord(record, each) && !each.better);
  const approved = new Set(sound?.map(({ turn }) => turn));
  const numbered = [...turns.entries()].filter(([, { seat }]) => (only ?? seat) === seat);
  const words = numbered.flatMap(([turn, each]) => {
    const played = wordThatStood(each);
    return played ? [{ ...played, turn, seat: each.seat }] : [];
  });
  const misses = numbered.flatMap(([turn, each]) => {
    // What a bot overlooked teaches little, so it counts only when that bot is asked about.
    const counts = only !== null || !players[each.seat]?.bot;
    const by = missedBy(each);
    return each.best && by > 0 && counts && !approved.has(turn) && !isWinningPass(record, turn)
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
function factsOf(record: GameRecord, index: number): Message {
  const turn = itemAt(record.turns, index);
  const { played, best } = turn;
  const by = missedBy(turn);

  if (isWinningPass(record, index)) {
    const { name, bot } = itemAt(record.players, turn.seat);
    if (bot === 'expert') return message('review.remark.chosenPass', { name });
    return message('review.remark.winningPass');
  }
  if (played?.refused) return message('review.remark.refused');
  if (!played) return message(best ? 'review.remark.hiding' : 'review.remark.noneFitted');
  if (by <= 0) return message('review.remark.noneBigger');
  const more = gameUi(record.rules.game).terms(record.rules).more(by);
  return message('review.remark.bigger', { more });
}

/** What is said of one of a game's turns. Only the coach's own judgement earns praise. */
export function remarksOn(
  record: GameRecord,
  index: number,
  analysis?: Analysis | null,
  ownSeat?: number,
): Remark[] {
  const decisions = analysis?.decisions.filter(({ turn }) => turn === index) ?? [];
  const goesWithDraw = ({ kind }: Decision): boolean => kind === 'wild' || kind === 'trade';
  const isOwnMove = (decision: Decision): boolean =>
    decision.seat === record.turns[index]?.seat &&
    decision.kind !== 'swap' &&
    !goesWithDraw(decision);
  // Nothing says what a sound one is about, so it would seem to approve of the whole turn.
  const told = decisions.filter((decision) => !goesWithDraw(decision) || decision.better);
  const verdicts = told.map(({ seat, kind, reason, better, praised }) => {
    const verdict = better ? message('story.verdict', { reason, advice: better.advice }) : reason;
    const said = kind === 'swap' ? message('story.ofSwap', { said: verdict }) : verdict;
    // A reason says "you", so one for another player names them.
    const { name } = itemAt(record.players, seat);
    return {
      said: seat === ownSeat ? said : message('story.toldTo', { name, said }),
      praise: praised,
    };
  });
  if (decisions.some(isOwnMove)) return verdicts;
  return [{ said: factsOf(record, index), praise: false }, ...verdicts];
}
