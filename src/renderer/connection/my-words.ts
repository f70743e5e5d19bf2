import { useEventListener } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { LanguageId } from '@shared/languages';
import { PUZZLE_GAMES } from '@shared/library/puzzle';
import { readStored, writeStored } from '@renderer/ui/storage';
import { wordLanguage } from '@renderer/ui/word-language';
import { puzzles } from './puzzles';

export interface MyWord {
  word: string;
  /** Its true spelling, where that differs. */
  spelling?: string;
  why: 'missed' | 'lookedUp';
  /** The dictionary's commonest sense, so that the list needs no host to be read. */
  meaning: string;
}

interface StoredWords {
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
const PLAYABLE = /^\p{L}{3,10}$/u;

const read = (): StoredWords =>
  readStored<StoredWords>('device', 'my-words', wordLanguage().id) ?? { words: [], done: [] };

/** Null for a word that no puzzle would take, or that has no meaning to learn. */
async function meaningOf(
  word: string,
  language: LanguageId,
): Promise<Pick<MyWord, 'meaning' | 'spelling'> | null> {
  const [game] = PUZZLE_GAMES;
  if (!game || !PLAYABLE.test(word)) return null;
  const verdict = await puzzles.check(word, game, language);
  if (!verdict.ok || verdict.value.status !== 'listed') return null;
  const meaning = await puzzles.define(word, language);
  const sense = meaning?.senses[0];
  const { spelling } = verdict.value;
  return sense ? { meaning: sense.text, ...(spelling && { spelling }) } : null;
}

/**
 * The words that this device's player missed or looked up, until they are played in practice.
 * Each language has its own, and these are of the language in view.
 */
export const useMyWords = defineStore('my-words', () => {
  const stored = shallowRef(read());
  const words = computed(() => stored.value.words);
  // Another tab or window of this device may change them.
  useEventListener('storage', () => (stored.value = read()));
  watch(wordLanguage, () => (stored.value = read()), { flush: 'sync' });

  function change(words: MyWord[], done: string[]): void {
    stored.value = { words: words.slice(0, MAX_MY_WORDS), done: done.slice(0, MAX_DONE) };
    writeStored('device', 'my-words', stored.value, wordLanguage().id);
  }

  function isNew(word: string, why: MyWord['why']): boolean {
    if (words.value.some((each) => each.word === word)) return false;
    return why === 'lookedUp' || !stored.value.done.includes(word);
  }

  /** Takes only listed words with a meaning. Adding one again changes nothing. */
  async function add(found: readonly string[], why: MyWord['why']): Promise<void> {
    const language = wordLanguage();
    for (const word of found.map(language.fold)) {
      const meaning = isNew(word, why) ? await meaningOf(word, language.id) : null;
      if (language !== wordLanguage()) return;
      // Another call may have added it meanwhile.
      if (meaning && isNew(word, why))
        change([{ word, why, ...meaning }, ...words.value], stored.value.done);
    }
  }

  /** For words that the player removes, or has played in practice. Gives those that were here. */
  function retire(gone: readonly string[]): string[] {
    const { words, done } = stored.value;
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
