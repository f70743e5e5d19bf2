import { DEFAULT_LANGUAGE, type Language } from '@shared/languages';
import type { FilterLists } from './data-format';

export interface FamilyFilter {
  /** Takes a folded word. */
  isOffensive(word: string): boolean;
  isOffensiveName(name: string): boolean;
  /** What is left of a name for another language's filter to judge. */
  withoutGivenNames(name: string): string;
}

const LOOKALIKES: Record<string, string> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
  '@': 'a',
  $: 's',
  '!': 'i',
};

/** Judges whole words and their compounds, never mere fragments, so *class* and *grape* pass. */
export function familyFilter(lists: FilterLists, language = DEFAULT_LANGUAGE): FamilyFilter {
  const words = new Set(lists.words);
  const partners = new Set(lists.partners);
  const root = new RegExp(anyOf(lists.roots));
  const innocent = new RegExp(`^(${anyOf(lists.innocent)})`);

  /** Whether the text is wholly offensive words and their partners, with one offensive at least. */
  function isInsult(text: string): boolean {
    // For each length of the text that divides so: whether an offensive word is in it.
    const reached = new Map([[0, false]]);
    for (let start = 0; start < text.length; start++) {
      const rude = reached.get(start);
      if (rude === undefined) continue;
      for (let end = start + 1; end <= text.length; end++) {
        const part = text.slice(start, end);
        if (words.has(part)) reached.set(end, true);
        else if (partners.has(part)) reached.set(end, rude || (reached.get(end) ?? false));
      }
    }
    return reached.get(text.length) ?? false;
  }

  function isOffensive(word: string): boolean {
    return !innocent.test(word) && (root.test(word) || isInsult(word));
  }

  function hasOffensiveRun(parts: string[]): boolean {
    return parts.some((part, first) => {
      let run = part;
      return isOffensive(part) || parts.slice(first + 1).some((next) => words.has((run += next)));
    });
  }

  return {
    isOffensive,
    isOffensiveName: (name) => readingsOf(name, language).some(hasOffensiveRun),
    withoutGivenNames: (name) =>
      name.replace(/[\p{L}\p{M}]+/gu, (word) =>
        lists.names?.includes(language.fold(word)) ? '' : word,
      ),
  };
}

/** An empty pattern would match everything. */
const anyOf = (parts: string[]): string => parts.join('|') || '(?!)';

/** A number that stands alone, as in "Room 455", is only a number. */
function withoutLookalikes(text: string): string {
  return text.replace(/\S*\p{L}\S*/gu, (word) =>
    [...word].map((sign) => LOOKALIKES[sign] ?? sign).join(''),
  );
}

/** The words of a name, as written and with each usual disguise taken off. */
function readingsOf(name: string, language: Language): string[][] {
  const letters = new RegExp(`[${language.alphabet.join('')}]+`, 'g');
  const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return [name, spaced]
    .map(language.fold)
    .flatMap((text) => [text, withoutLookalikes(text)])
    .flatMap((text) => [text, ...['$1', '$1$1'].map((to) => text.replace(/(.)\1{2,}/g, to))])
    .map((text) => text.match(letters) ?? []);
}
