import { until } from '@vueuse/core';
import { inject, type InjectionKey, nextTick, provide } from 'vue';
import type { LanguageId } from '@shared/languages';
import { ownPeople } from '@shared/games/teams';
import { type MyWord, takesWord } from '@shared/library/diary';
import { PUZZLE_GAMES } from '@shared/library/puzzle';
import { itemAt } from '@shared/lists';
import { isSameName } from '@shared/text';
import { wordLanguage } from '@renderer/ui/word-language';
import { isReconnecting } from './api';
import { type DiaryOwner, useDiaries } from './diaries';
import { useHostLink } from './host-link';
import { nameHere, usePeople } from './people';
import { puzzles } from './puzzles';
import { useTable } from './table';

/** As many as a practice puzzle is asked to choose from. */
const OFFERED = 12;
/** What can be spelt with one hand of cards, and is long enough to be worth learning. */
const PLAYABLE = /^\p{L}{3,10}$/u;

/** Null for a word that no puzzle would take, or that has no meaning to learn. */
async function meaningOf(
  word: string,
  language: LanguageId,
): Promise<Pick<MyWord, 'meaning' | 'spelling'> | null> {
  const [game] = PUZZLE_GAMES;
  if (!game || !PLAYABLE.test(word)) return null;
  // A closing dialog may be asking, and a watcher made in its scope would never run.
  await nextTick();
  await until(isReconnecting).toBe(false);
  const verdict = await puzzles.check(word, game, language);
  if (!verdict.ok || verdict.value.status !== 'listed') return null;
  const meaning = await puzzles.define(word, language);
  const sense = meaning.ok ? meaning.value?.senses[0] : undefined;
  const { spelling } = verdict.value;
  return sense ? { meaning: sense.text, ...(spelling && { spelling }) } : null;
}

/** The words that somebody missed or looked up, until they are played in practice. */
export interface MyWords {
  /** Takes only listed words with a meaning. Adding one again changes nothing. */
  add(found: readonly string[], why: MyWord['why']): Promise<void>;
  /** For words that the player removes, or has played in practice. Gives those that were here. */
  retire(gone: readonly string[]): string[];
  /** The words for a practice puzzle to bring back. Each seed starts elsewhere in the list. */
  forPractice(seed: number): string[];
}

/** In the language that is in view now. */
export function wordsOf(personId: DiaryOwner['personId']): MyWords {
  const diaries = useDiaries();
  const language = wordLanguage();
  const owner = { personId, language: language.id };
  const listed = (): string[] => diaries.diaryOf(owner).words.map(({ word }) => word);

  return {
    async add(found, why) {
      for (const word of found.map(language.fold)) {
        const isNew = takesWord(diaries.diaryOf(owner), word, why);
        const meaning = isNew ? await meaningOf(word, language.id) : null;
        if (meaning) diaries.change(owner, { kind: 'add-word', word: { word, why, ...meaning } });
      }
    },
    retire(gone) {
      const words = listed().filter((word) => gone.includes(word));
      if (words.length > 0) diaries.change(owner, { kind: 'retire-words', words });
      return words;
    },
    forPractice(seed) {
      const all = listed();
      const start = all.length > 0 ? Math.abs(seed) % all.length : 0;
      return [...all.slice(start), ...all.slice(0, start)].slice(0, OFFERED);
    },
  };
}

/**
 * Whose diary one of this device's own players has. Another host's ids mean nothing to this window's
 * own host, which knows its people by the names that are typed here.
 */
export function personFor(player: { name: string; personId?: string }): DiaryOwner['personId'] {
  const { people, current } = usePeople();
  const person =
    people.find(({ id }) => id === player.personId) ??
    people.find(({ name }) => isSameName(name, nameHere(player.name)));
  // A pupil's name on the register need not be the one that their family knows.
  const isPupil = useTable().inClass && !useHostLink().isHeld;
  return (person ?? (isPupil ? current : null))?.id ?? null;
}

function personAtTable(): DiaryOwner['personId'] {
  const { view } = useTable();
  const { showing, seats = [], personIds } = view?.you ?? {};
  const seat = view?.table.seats[showing ?? (seats.length === 1 ? itemAt(seats, 0) : -1)];
  if (!view || !seat) return usePeople().current?.id ?? null;
  const [{ name } = seat] = ownPeople([seat], view.you);
  return personFor({ name, personId: personIds?.[seat.seatId] });
}

type Reader = () => DiaryOwner['personId'];
const READER: InjectionKey<Reader> = Symbol('reader');

/** Says whose the words are that are looked up inside the calling component. */
export function provideReader(reader: Reader): void {
  provide(READER, reader);
}

/** At a table, the reader is whoever has the seat on show. */
export function useReadersWords(): () => MyWords {
  const reader = inject(READER, personAtTable);
  return () => wordsOf(reader());
}
