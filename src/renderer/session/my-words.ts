import { useEventListener } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { foldWord } from '@shared/text';
import { keep, readKept } from '@renderer/kit/kept';
import { desktop } from './desktop';
import { useTable } from './table';

export interface MyWord {
  word: string;
  why: 'missed' | 'lookedUp';
}

interface Kept {
  /** Newest first. */
  words: MyWord[];
  /** Misses that were learnt or removed, which opening an old review must not bring back. */
  done: string[];
}

export const MAX_MY_WORDS = 60;
const MAX_DONE = 300;
/** As many as a practice puzzle is asked to choose from. */
const OFFERED = 12;
/** What can be spelt with one hand of cards, and is long enough to be worth learning. */
const PLAYABLE = /^[a-z]{3,10}$/;

const read = (): Kept => readKept<Kept>('device', 'my-words') ?? { words: [], done: [] };

async function hasMeaning(word: string): Promise<boolean> {
  if (desktop) return Boolean((await desktop.library.define(word))?.senses.length);
  const answer = await useTable().ask({ type: 'define', word });
  return answer.ok && Boolean(answer.value?.senses.length);
}

/** The words that this device's player missed or looked up, until they are played in practice. */
export const useMyWords = defineStore('my-words', () => {
  const kept = shallowRef(read());
  const words = computed(() => kept.value.words);
  // Another tab or window of this device may change them.
  useEventListener('storage', () => (kept.value = read()));

  function change(words: MyWord[], done: string[]): void {
    kept.value = { words: words.slice(0, MAX_MY_WORDS), done: done.slice(0, MAX_DONE) };
    keep('device', 'my-words', kept.value);
  }

  /** Passes over a word that has no meaning to learn. Telling it the same again changes nothing. */
  async function add(found: readonly string[], why: MyWord['why']): Promise<void> {
    for (const word of found.map(foldWord)) {
      if (!PLAYABLE.test(word) || !(await hasMeaning(word))) continue;
      const { words, done } = kept.value;
      if (words.some((each) => each.word === word)) continue;
      if (why === 'lookedUp' || !done.includes(word)) change([{ word, why }, ...words], done);
    }
  }

  /** For words that the player removes, or has played in practice. Gives those that were here. */
  function retire(gone: readonly string[]): string[] {
    const { words, done } = kept.value;
    const retired = words.map(({ word }) => word).filter((word) => gone.includes(word));
    const left = words.filter(({ word }) => !retired.includes(word));
    if (retired.length > 0) change(left, [...new Set([...retired, ...done])]);
    return retired;
  }

  /** The words for a practice puzzle to bring back. Each seed starts elsewhere in the list. */
  function forPractice(seed: number): string[] {
    const all = words.value.map(({ word }) => word);
    const start = all.length > 0 ? Math.abs(seed) % all.length : 0;
    return [...all.slice(start), ...all.slice(0, start)].slice(0, OFFERED);
  }

  return { words, add, retire, forPractice };
});
