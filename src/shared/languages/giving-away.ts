import type { Language } from '.';
import { itemAt, range } from '@shared/lists';
import { foldWord } from '@shared/text';

/** A shorter word turns up inside unrelated ones, as *ear* does in *heart*. */
const SHORTEST_TO_FIND_INSIDE = 5;

/** A word of this many letters can be made out at either end of a compound, as in *sunshine*. */
const SHORTEST_PART = 3;
/** Those that our languages put before a whole word. */
const PREFIX = /^(un|re|in|im|dis|mis|des?)(?=.{4})/;

/** A word's letters, and how other words grow from it. */
interface Root {
  letters: string;
  stems: string[];
  ending: RegExp;
}

function rootOf(text: string, { spelling }: Language): Root {
  // No accent is kept, even one that a card would bear: to see *cana* is to see most of *caña*.
  const letters = foldWord(text);
  const changed = spelling.stemChanges.map(([end, instead]) => letters.replace(end, instead));
  return {
    letters,
    stems: [letters, ...changed.filter((stem) => stem.length >= 3)],
    ending: letters.length > 2 ? spelling.endings : spelling.shortEndings,
  };
}

function growsFrom(longer: string, { letters, stems, ending }: Root): boolean {
  if (longer[0] !== letters[0]) return false;
  return stems.some((stem) => longer.startsWith(stem) && ending.test(longer.slice(stem.length)));
}

function areAkin(seen: Root, word: Root): boolean {
  if (seen.letters === word.letters || growsFrom(seen.letters, word)) return true;
  return seen.letters.length > 3 && growsFrom(word.letters, seen);
}

/** Whether only accents or an ending set `text` apart from `word`. So it is with *busy* and *bus*. */
export function looksLikeForm(text: string, word: string, language: Language): boolean {
  return areAkin(rootOf(text, language), rootOf(word, language));
}

function reveals(seen: Root, word: Root): boolean {
  if (areAkin(seen, word)) return true;
  return word.letters.length >= SHORTEST_TO_FIND_INSIDE && seen.letters.includes(word.letters);
}

/** Whether seeing `text` would show how `word` is spelled, or most of it. */
export function givesAway(text: string, word: string, language: Language): boolean {
  return reveals(rootOf(text, language), rootOf(word, language));
}

/** Stricter than `givesAway`, for a word's own clue: *unkind* and *kind* spell each other out. */
export function spellsOut(text: string, word: string, language: Language): boolean {
  const [seen, whole] = [rootOf(text, language), rootOf(word, language)];
  const bare = ({ letters }: Root): Root => rootOf(letters.replace(PREFIX, ''), language);
  return (
    reveals(seen, whole) ||
    areAkin(bare(seen), bare(whole)) ||
    isPartOf(seen.letters, whole) ||
    (seen.letters.length >= SHORTEST_TO_FIND_INSIDE && whole.letters.includes(seen.letters))
  );
}

function isPartOf(longer: string, { letters, stems }: Root): boolean {
  if (stems.some((stem) => stem.length >= SHORTEST_TO_FIND_INSIDE && longer.includes(stem))) {
    return true;
  }
  if (letters.length > SHORTEST_PART) return longer.includes(letters);
  const isCompound = letters.length === SHORTEST_PART && longer.length >= 2 * SHORTEST_PART;
  return isCompound && (longer.startsWith(letters) || longer.endsWith(letters));
}

/** How many letters must be added, dropped or changed to make one word into the other. */
function editsBetween(from: string, to: string): number {
  let above = range(to.length + 1);
  for (const [row, letter] of [...from].entries()) {
    const costs = [row + 1];
    for (const [at, other] of [...to].entries()) {
      const changed = itemAt(above, at) + Number(letter !== other);
      costs.push(Math.min(changed, itemAt(above, at + 1) + 1, itemAt(costs, at) + 1));
    }
    above = costs;
  }
  return itemAt(above, to.length);
}

/** Whether `text` could be a try at `word`. One that starts right may stray further, as *enuf* does. */
export function isTryAt(text: string, word: string): boolean {
  const [tried, wanted] = [foldWord(text), foldWord(word)];
  const mostEdits = wanted.length / (tried[0] === wanted[0] ? 2 : 3);
  // A look-up is made at each key, so the first letters of any word are no try.
  return tried.length > wanted.length / 2 && editsBetween(tried, wanted) <= mostEdits;
}

/** Finds which of these words a text gives away. It is quick to ask many times. */
export function givenAwayAmong(
  words: readonly string[],
  language: Language,
): (text: string) => string[] {
  const roots = words.map((word) => ({ word, root: rootOf(word, language) }));
  const known = new Map<string, string[]>();
  return (text) => {
    let found = known.get(text);
    if (!found) {
      const seen = rootOf(text, language);
      found = roots.filter(({ root }) => reveals(seen, root)).map(({ word }) => word);
      known.set(text, found);
    }
    return found;
  };
}
