import { useEventListener, useIntervalFn } from '@vueuse/core';
import { defineStore } from 'pinia';
import {
  computed,
  type ComputedRef,
  type MaybeRefOrGetter,
  ref,
  shallowReactive,
  toValue,
  watch,
} from 'vue';
import { LANGUAGE_IDS, type LanguageId } from '@shared/languages';
import {
  changed,
  type Days,
  type Diary,
  type DiaryChange,
  EMPTY_DIARY,
} from '@shared/library/diary';
import { localDate } from '@shared/dates';
import { type Outcome, succeed } from '@shared/outcome';
import { call } from './api';
import { useHostLink } from './host-link';
import { piecesOf, readPageDiary, removePageDiary, writePageDiary } from './page-diary';
import { useSession } from './session';
import { Unsent, type UnsentChange } from './unsent';

export interface DiaryOwner {
  /** Null for somebody who was never named, whose diary is the page's own. */
  personId: string | null;
  language: LanguageId;
}

/** For a host that is in reach but could not save. */
const RETRY_MS = 15_000;

const keyOf = ({ personId, language }: DiaryOwner): string => `${language} ${personId}`;

/** What this window has read of people's diaries, with its own changes on top. */
export const useDiaries = defineStore('diaries', () => {
  const hostLink = useHostLink();
  const session = useSession();
  const inReach = computed(() =>
    hostLink.isHeld ? hostLink.isConnected : session.connection === 'connected',
  );
  const known = shallowReactive(new Map<string, Diary>());
  const unsent = new Unsent();
  /** Goes up whenever another device or tab may have changed a diary. */
  const freshness = ref(0);
  /** The languages whose diary the browser would not store. */
  const unstored = new Set<LanguageId>();
  let isSending = false;

  function readPage(): void {
    for (const language of LANGUAGE_IDS.filter((each) => !unstored.has(each)))
      known.set(keyOf({ personId: null, language }), readPageDiary(language));
  }

  const confirmed = (owner: DiaryOwner): Diary => known.get(keyOf(owner)) ?? EMPTY_DIARY;

  function pageDiary(language: LanguageId): Diary {
    readPage();
    return confirmed({ personId: null, language });
  }

  function diaryOf(owner: DiaryOwner): Diary {
    return unsent.changes.value
      .filter((each) => keyOf(each) === keyOf(owner))
      .reduce((diary, { change }) => changed(diary, change), confirmed(owner));
  }

  /** Reads the words, the streak, the practice puzzles, and the daily puzzles of these days. */
  async function read({ personId, language }: DiaryOwner, days?: Days): Promise<void> {
    if (!personId) return;
    const today = localDate(new Date());
    const answer = await call({ type: 'read-diary', personId, language, today, days });
    if (!answer.ok) return;
    const otherDays = confirmed({ personId, language }).plays.filter(
      ({ puzzle: { date } }) => date && (!days || date < days.from || date > days.to),
    );
    const plays = [...answer.value.plays, ...otherDays];
    known.set(keyOf({ personId, language }), { ...answer.value, plays });
  }

  function change({ personId, language }: DiaryOwner, change: DiaryChange): void {
    if (personId) {
      unsent.add({ personId, language, change, asHost: hostLink.isHeld });
      return void send();
    }
    const before = pageDiary(language);
    const after = changed(before, change);
    known.set(keyOf({ personId, language }), after);
    if (!writePageDiary(language, before, after)) unstored.add(language);
  }

  /** In order. A person whose change is refused waits for the next try, and holds up nobody else. */
  async function send(): Promise<void> {
    if (isSending || !inReach.value) return;
    isSending = true;
    unsent.refresh();
    const heldUp = new Set<string>();
    const isDue = ({ personId, asHost }: UnsentChange): boolean =>
      asHost === hostLink.isHeld && !heldUp.has(personId);
    for (let next; (next = unsent.changes.value.find(isDue));) {
      const { id, personId, language, change } = next;
      const sent = await call({ type: 'change-diary', personId, language, change });
      if (sent.ok) known.set(keyOf(next), changed(confirmed(next), change));
      // Another device may have finished the puzzle first, and its result is the one that stands.
      if (sent.ok && change.kind === 'play' && change.play.result) freshness.value++;
      // Somebody who has been deleted leaves nothing here either.
      if (sent.ok || sent.why.code === 'people.notYours') unsent.remove(id);
      else heldUp.add(personId);
    }
    isSending = false;
  }

  /** Gives a person the page's own diary. Each language leaves the page once the host has all of it. */
  async function takeIn(personId: string): Promise<Outcome> {
    for (const language of LANGUAGE_IDS) {
      const taken = await takeInLanguage(personId, language);
      refresh();
      if (!taken.ok) return taken;
    }
    return succeed(undefined);
  }

  async function takeInLanguage(personId: string, language: LanguageId): Promise<Outcome> {
    const whole = pageDiary(language);
    for (const diary of piecesOf(whole)) {
      const change = { kind: 'take-in', diary } as const;
      const sent = await call({ type: 'change-diary', personId, language, change });
      if (!sent.ok) return sent;
    }
    // Another tab may have played meanwhile.
    if (JSON.stringify(pageDiary(language)) !== JSON.stringify(whole))
      return takeInLanguage(personId, language);
    removePageDiary(language);
    unstored.delete(language);
    return succeed(undefined);
  }

  function refresh(): void {
    readPage();
    unsent.refresh();
    freshness.value++;
  }

  function catchUp(): void {
    refresh();
    void send();
  }

  catchUp();
  watch(inReach, (isBack) => isBack && catchUp());
  // A sleeping tab gets no storage event.
  useEventListener(['focus', 'pageshow'], catchUp);
  useEventListener('storage', ({ key }) => /unsent|puzzles|my-words/.test(key ?? '') && refresh());
  useIntervalFn(send, RETRY_MS);

  return { freshness, diaryOf, read, change, takeIn };
});

/** A diary that is kept up to date, with the daily puzzles of these days, while the caller lasts. */
export function useShownDiary(
  owner: MaybeRefOrGetter<DiaryOwner>,
  days?: () => Days,
): ComputedRef<Diary> {
  const diaries = useDiaries();
  watch(
    () => JSON.stringify([toValue(owner), days?.(), diaries.freshness]),
    () => void diaries.read(toValue(owner), days?.()),
    { immediate: true },
  );
  return computed(() => diaries.diaryOf(toValue(owner)));
}
