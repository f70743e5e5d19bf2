import { useEventListener, useIntervalFn } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { GameId } from '@shared/games';
import { DEFAULT_LANGUAGE } from '@shared/languages';
import { localDate, type Puzzle } from '@shared/library/puzzle';
import { readStored, writeStored } from '@renderer/ui/storage';
import { readersLanguage } from '@renderer/ui/language-names';
import { usePreferences } from '@renderer/ui/preferences';
import { daysAfter } from './calendar';
import type { PuzzleProgress, PuzzleResult } from './use-attempt';
import { type StreakDays, streakOf } from './streak';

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

interface Diary {
  /** The last played first. */
  plays: DiaryEntry[];
  streakDays: StreakDays;
}

/** Two years of both games' puzzles, and ten of a streak. */
export const MAX_PLAYS = 1500;
const MAX_STREAK_DAYS = 3660;
const CLOCK_CHECK_MS = 10_000;

export const isSolved = (play: DiaryEntry | undefined): boolean => play?.result?.solved === true;

const isIn = ({ puzzle }: DiaryEntry, { game, date }: Slot): boolean =>
  puzzle.game === game && puzzle.date === date;

const EMPTY: Diary = { plays: [], streakDays: {} };

/** The puzzles that this device has opened, how far each has got, and the streak, in one language. */
export const useDiary = defineStore('puzzle-diary', () => {
  const preferences = usePreferences();
  const language = computed({
    get: () => preferences.puzzleLanguage ?? (readersLanguage() ?? DEFAULT_LANGUAGE).id,
    set: (chosen) => (preferences.puzzleLanguage = chosen),
  });
  const stored = (): Diary | null => readStored<Diary>('device', 'puzzles', language.value);
  const diary = shallowRef(stored() ?? EMPTY);
  watch(language, () => (diary.value = stored() ?? EMPTY), { flush: 'sync' });
  const today = shallowRef('');
  const zone = shallowRef(0);
  const streak = computed(() => streakOf(diary.value.streakDays, today.value, zone.value));

  function readClock(): void {
    const now = new Date();
    today.value = localDate(now);
    zone.value = -now.getTimezoneOffset();
  }

  readClock();
  // A timer set for midnight would miss a sleep, or a change of time zone.
  useIntervalFn(readClock, CLOCK_CHECK_MS);
  useEventListener('focus', readClock);
  // Another tab of this device may be playing too, and a sleeping tab gets no storage event.
  useEventListener(['storage', 'focus', 'pageshow'], () => (diary.value = stored() ?? diary.value));

  function playOf(slot: Slot): DiaryEntry | undefined {
    return diary.value.plays.find((play) => isIn(play, slot));
  }

  function isUnderWay(slot: Slot): boolean {
    const play = playOf(slot);
    return play !== undefined && !play.result;
  }

  function write(play: DiaryEntry, streakDays = diary.value.streakDays): void {
    const others = diary.value.plays.filter((other) => !isIn(other, play.puzzle));
    diary.value = { plays: [play, ...others].slice(0, MAX_PLAYS), streakDays };
    writeStored('device', 'puzzles', diary.value, language.value);
  }

  /** A day keeps the puzzle that it was first given. A practice puzzle replaces the last. */
  function begin(puzzle: Puzzle): void {
    readClock();
    if (!puzzle.date || !playOf(puzzle)) write({ puzzle, openedOn: today.value });
  }

  function saveProgress(slot: Slot, progress: PuzzleProgress): void {
    const play = playOf(slot);
    // It may have been finished meanwhile in another tab.
    if (play && !play.result) write({ ...play, progress });
  }

  /** Today's counts, and so does one that was begun on its day and ran on past midnight. */
  function isOnTime(date: string, openedOn: string): boolean {
    return date === today.value || (date === openedOn && date >= daysAfter(today.value, -1));
  }

  function finish(slot: Slot, result: PuzzleResult): void {
    const play = playOf(slot);
    if (!play || play.result) return;
    readClock();
    const { date } = slot;
    const counts = date && result.solved && isOnTime(date, play.openedOn);
    const days = { ...(counts && { [date]: zone.value }), ...diary.value.streakDays };
    const latest = Object.entries(days).sort().slice(-MAX_STREAK_DAYS);
    write({ ...play, result }, Object.fromEntries(latest));
  }

  return { language, today, streak, playOf, isUnderWay, begin, saveProgress, finish };
});
