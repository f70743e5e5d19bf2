import { DEFAULT_LANGUAGE } from '@shared/languages';
import { lazy } from '@shared/lazy';
import type { FilterLists } from './data-format';
import { readingsOf } from './disguises';

export interface FamilyFilter {
  /** Takes a folded word. */
  isOffensive(word: string): boolean;
  /** `isLocal` is whether the table plays in this filter's language. */
  isOffensiveName(name: string, isLocal: boolean): boolean;
}

const RUDE_SIGNS = /[🖕🍆💩卐]|\b(1488|80085)\b|8=+D/u;
/** One letter and then stars, as a swear word is printed. */
const STARRED_OUT = /(?<![\p{L}*])\p{L}\*{2}/u;

/** Judges whole words and their compounds, never mere fragments, so *class* and *grape* pass. */
export function familyFilter(lists: FilterLists, language = DEFAULT_LANGUAGE): FamilyFilter {
  const { names } = lists;
  const partners = new Set(lists.partners);
  const innocent = new RegExp(`^(${anyOf(lists.innocent)})`);

  function judgeOf(words: Set<string>, roots: string[]): (word: string) => boolean {
    const root = new RegExp(anyOf(roots));
    return (word) => !innocent.test(word) && (root.test(word) || isInsult(word, words, partners));
  }

  /** The judge takes the words of one reading of a name. */
  function nameJudgeSparing(spared: string[]): (parts: string[]) => boolean {
    const roots = [...lists.roots, ...names.roots];
    const words = new Set([...lists.words, ...names.words, ...roots]);
    const alone = new Set(names.alone);
    for (const word of spared) for (const set of [words, alone]) set.delete(word);
    const isRude = judgeOf(words, roots);
    const isRudeAlone = judgeOf(alone, []);
    function startsRudeRun(parts: string[]): boolean {
      let run = '';
      return parts.some((part) => words.has((run += part)));
    }
    return (parts) =>
      isRudeAlone(parts.join('')) ||
      parts.some(
        (part, at) =>
          !names.real.includes(part) && (isRude(part) || startsRudeRun(parts.slice(at))),
      );
  }

  const [atHome, abroad] = [
    lazy(() => nameJudgeSparing([])),
    lazy(() => nameJudgeSparing(names.local)),
  ];
  return {
    isOffensive: judgeOf(new Set(lists.words), lists.roots),
    isOffensiveName: (name, isLocal) =>
      RUDE_SIGNS.test(name) ||
      STARRED_OUT.test(name) ||
      readingsOf(name, language).some(isLocal ? atHome() : abroad()),
  };
}

/** Whether the text is wholly offensive words and their partners, with one offensive at least. */
function isInsult(text: string, words: Set<string>, partners: Set<string>): boolean {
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

/** An empty pattern would match everything. */
const anyOf = (parts: string[]): string => parts.join('|') || '(?!)';
