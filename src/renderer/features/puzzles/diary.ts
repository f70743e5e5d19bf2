import { useEventListener, useIntervalFn } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { DEFAULT_LANGUAGE } from '@shared/languages';
import {
  type DiaryEntry,
  isIn,
  isSameDeal,
  type PuzzleProgress,
  type PuzzleResult,
  type Slot,
} from '@shared/library/diary';
import { localDate } from '@shared/dates';
import type { Puzzle } from '@shared/library/puzzle';
import { streakOf } from '@shared/library/streak';
import { readersLanguage } from '@renderer/ui/language-names';
import { usePreferences } from '@renderer/ui/preferences';
import { type DiaryOwner, useDiaries, useShownDiary } from '@renderer/connection/diaries';
import { usePeople } from '@renderer/connection/people';

const CLOCK_CHECK_MS = 10_000;

export const isSolved = (play: DiaryEntry | undefined): boolean => play?.result?.solved === true;

/** The puzzles of whoever is using this window, and their streak, in one language. */
export const useDiary = defineStore('puzzle-diary', () => {
  const preferences = usePreferences();
  const diaries = useDiaries();
  const people = usePeople();
  const language = computed({
    get: () => preferences.puzzleLanguage ?? (readersLanguage() ?? DEFAULT_LANGUAGE).id,
    set: (chosen) => (preferences.puzzleLanguage = chosen),
  });
  const owner = computed((): DiaryOwner => ({
    personId: people.current?.id ?? null,
    language: language.value,
  }));
  const today = shallowRef('');
  const zone = shallowRef(0);

  function readClock(): void {
    const now = new Date();
    today.value = localDate(now);
    zone.value = -now.getTimezoneOffset();
  }

  readClock();
  // A timer set for midnight would miss a sleep, or a change of time zone.
  useIntervalFn(readClock, CLOCK_CHECK_MS);
  useEventListener('focus', readClock);

  const diary = useShownDiary(owner, () => ({ from: today.value, to: today.value }));
  const streak = computed(() => streakOf(diary.value.streakDays, today.value, zone.value));

  function playOf(slot: Slot): DiaryEntry | undefined {
    return diary.value.plays.find((play) => isIn(play, slot));
  }

  function isUnderWay(slot: Slot): boolean {
    const play = playOf(slot);
    return play !== undefined && !play.result;
  }

  function save(puzzle: Puzzle, part: Partial<DiaryEntry>): void {
    readClock();
    const kept = playOf(puzzle);
    const before = kept && isSameDeal(kept.puzzle, puzzle) ? kept : undefined;
    // It may have been finished meanwhile in another tab.
    if (before?.result) return;
    const play = { puzzle, openedOn: today.value, ...before, ...part };
    diaries.change(owner.value, { kind: 'play', play, today: today.value, zone: zone.value });
  }

  return {
    language,
    owner,
    today,
    streak,
    playOf,
    isUnderWay,
    begin: (puzzle: Puzzle) => save(puzzle, {}),
    saveProgress: (puzzle: Puzzle, progress: PuzzleProgress) => save(puzzle, { progress }),
    finish: (puzzle: Puzzle, result: PuzzleResult) => save(puzzle, { result }),
  };
});
