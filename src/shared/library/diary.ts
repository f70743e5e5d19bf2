import type { GameId } from '@shared/games';
import { dayNumber } from '@shared/dates';
import { aheadOfPar, type Puzzle, type PuzzleMove } from './puzzle';
import type { StreakDays } from './streak';

// The rules of a diary, wherever it is kept. Making a change twice is the same as making it once.

export interface MyWord {
  word: string;
  /** Its true spelling, where that differs. */
  spelling?: string;
  why: 'missed' | 'lookedUp';
  /** The dictionary's commonest sense, so that the list needs no dictionary to be read. */
  meaning: string;
}

/** How far a player has come with one puzzle. */
export interface PuzzleProgress {
  words: string[];
  /** The same words, with the overlaps and cards that the player chose for them. */
  moves?: PuzzleMove[];
  /** Every step of a hint counts as one, and undoing gives none back. */
  hints: number;
  /** How many steps were taken at each of the latest positions that had a hint. */
  hintSteps?: Record<string, number>;
  ended?: 'solved' | 'gave-up';
}

export interface PuzzleResult {
  words: string[];
  hints: number;
  solved: boolean;
  /** Finished before its end and short of par: the points stand, but it is not solved. */
  stoppedShort?: boolean;
  score: number;
  par: number;
}

/** A game's puzzle for a date, or with no date its one practice puzzle. */
export interface Slot {
  game: GameId;
  date?: string;
}

/** It holds the puzzle itself, so that no later dictionary can change a day that was opened. */
export interface DiaryEntry {
  puzzle: Puzzle;
  openedOn: string;
  progress?: PuzzleProgress;
  /** The first, which playing again does not replace. */
  result?: PuzzleResult;
}

/** One person's words to learn, puzzles and streak, in one language. */
export interface Diary {
  /** Newest first. */
  words: MyWord[];
  /** Misses that were learnt or removed, which opening an old review must not bring back. */
  done: string[];
  /** The last played first. */
  plays: DiaryEntry[];
  streakDays: StreakDays;
}

/** From one date to another, both included. */
export interface Days {
  from: string;
  to: string;
}

export type DiaryChange =
  | { kind: 'add-word'; word: MyWord }
  | { kind: 'retire-words'; words: string[] }
  /** A puzzle as it now stands, with the date and the minutes east of UTC on the player's clock. */
  | { kind: 'play'; play: DiaryEntry; today: string; zone: number }
  /** All or part of another diary of the same person's. */
  | { kind: 'take-in'; diary: Diary };

export const EMPTY_DIARY: Diary = { words: [], done: [], plays: [], streakDays: {} };

export const MAX_MY_WORDS = 60;
/** Lists that are put together may pass the usual length, so that neither loses a word. */
export const MAX_JOINED_WORDS = 300;
export const MAX_DONE = 600;
/** Ten years. */
export const MAX_STREAK_DAYS = 3660;

export const isIn = ({ puzzle }: DiaryEntry, { game, date }: Slot): boolean =>
  puzzle.game === game && puzzle.date === date;

/** How a puzzle went. The last three are solved, and compare the score with par. */
export type Grade = 'gave-up' | 'played' | 'behind' | 'at' | 'ahead';

export function gradeOf(puzzle: Puzzle, { solved, stoppedShort, score }: PuzzleResult): Grade {
  if (!solved) return stoppedShort ? 'played' : 'gave-up';
  const ahead = aheadOfPar(puzzle, score);
  return ahead === 0 ? 'at' : ahead > 0 ? 'ahead' : 'behind';
}

export function isEmptyDiary({ words, done, plays, streakDays }: Diary): boolean {
  return words.length + done.length + plays.length + Object.keys(streakDays).length === 0;
}

export function takesWord({ words, done }: Diary, word: string, why: MyWord['why']): boolean {
  if (words.some((each) => each.word === word)) return false;
  return why === 'lookedUp' || !done.includes(word);
}

/** The only plays that `changed` needs to be given. */
export function slotsOf(change: DiaryChange): Slot[] {
  if (change.kind === 'take-in') return change.diary.plays.map(({ puzzle }) => puzzle);
  return change.kind === 'play' ? [change.play.puzzle] : [];
}

/** Whatever the change leaves alone is the very same object. */
export function changed(diary: Diary, change: DiaryChange): Diary {
  switch (change.kind) {
    case 'add-word':
      return withWord(diary, change.word);
    case 'retire-words':
      return withoutWords(diary, change.words);
    case 'play':
      return withPlay(diary, change.play, change.today, change.zone);
    case 'take-in':
      return joined(diary, change.diary);
  }
}

function withWord(diary: Diary, word: MyWord): Diary {
  if (!takesWord(diary, word.word, word.why)) return diary;
  const room = Math.max(MAX_MY_WORDS, diary.words.length);
  return { ...diary, words: [word, ...diary.words].slice(0, room) };
}

function withoutWords(diary: Diary, gone: string[]): Diary {
  const retired = diary.words.map(({ word }) => word).filter((word) => gone.includes(word));
  if (retired.length === 0) return diary;
  const words = diary.words.filter(({ word }) => !retired.includes(word));
  return { ...diary, words, done: [...new Set([...retired, ...diary.done])].slice(0, MAX_DONE) };
}

function withPlay(diary: Diary, play: DiaryEntry, today: string, zone: number): Diary {
  const before = diary.plays.find((each) => isIn(each, play.puzzle));
  const after = before ? playedOn(before, play) : play;
  const { date } = after.puzzle;
  // Two devices may each have finished it. The day counts if either solved it in time.
  const isSolved = play.result?.solved && after.result?.solved;
  const counts = date && isSolved && isOnTime(date, [after.openedOn, play.openedOn], today);
  return {
    ...diary,
    plays: [after, ...diary.plays.filter((each) => each !== before)],
    streakDays: counts ? withDays(diary.streakDays, { [date]: zone }) : diary.streakDays,
  };
}

export function isSameDeal(one: Puzzle, other: Puzzle): boolean {
  return one.board === other.board && one.hand === other.hand && one.deck === other.deck;
}

/** A day keeps the puzzle that it was first given. A practice puzzle replaces the last. */
function playedOn(before: DiaryEntry, play: DiaryEntry): DiaryEntry {
  if (!isSameDeal(before.puzzle, play.puzzle)) {
    return play.puzzle.date && (before.result || !play.progress) ? before : play;
  }
  if (before.result || !(play.progress ?? play.result)) return before;
  const hints = Math.max(before.progress?.hints ?? 0, play.progress?.hints ?? 0);
  return {
    ...before,
    ...(play.progress && { progress: { ...play.progress, hints } }),
    ...(play.result && { result: { ...play.result, hints: Math.max(hints, play.result.hints) } }),
  };
}

/** Today's counts, and so does one that was begun on its day and ran on past midnight. */
function isOnTime(date: string, openedOn: string[], today: string): boolean {
  const daysLate = (dayNumber(today) ?? NaN) - (dayNumber(date) ?? NaN);
  return daysLate === 0 || (openedOn.includes(date) && daysLate <= 1);
}

function withDays(days: StreakDays, more: StreakDays): StreakDays {
  const all = Object.entries({ ...more, ...days });
  return Object.fromEntries(all.sort().slice(-MAX_STREAK_DAYS));
}

/** Of two plays in one slot, the higher stays. A finished practice puzzle has nothing left in it. */
function rankOf({ puzzle, progress, result }: DiaryEntry): number {
  if (!result) return progress?.words.length ?? 0;
  if (!puzzle.date) return -1;
  return result.solved ? Number.MAX_SAFE_INTEGER : Number.MAX_SAFE_INTEGER - 1;
}

function joined(diary: Diary, other: Diary): Diary {
  const words = [...diary.words];
  for (const word of other.words) {
    if (takesWord({ ...diary, words }, word.word, word.why)) words.push(word);
  }
  const plays = new Map<string, DiaryEntry>();
  for (const play of [...diary.plays, ...other.plays]) {
    const slot = `${play.puzzle.game} ${play.puzzle.date}`;
    const rival = plays.get(slot);
    if (!rival || rankOf(play) > rankOf(rival)) plays.set(slot, play);
  }
  return {
    words: words.slice(0, MAX_JOINED_WORDS),
    done: [...new Set([...diary.done, ...other.done])].slice(0, MAX_DONE),
    plays: [...plays.values()],
    streakDays: withDays(diary.streakDays, other.streakDays),
  };
}
