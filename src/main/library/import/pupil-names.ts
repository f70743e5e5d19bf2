import { range } from '@shared/lists';
import { cleanText, foldWord, MAX_NAME_LENGTH, nameKey } from '@shared/text';
import { isFirstName, opensTwoPartName } from './first-names';

// From a name as a register writes it, to the one that a class calls the pupil by.

export interface FullName {
  given: string;
  family: string;
}

/** How a column writes whole names that have no comma. */
export type NameOrder = 'given-first' | 'surname-first' | 'given-only';

const SUFFIX = /,? \b(jn?r|sn?r|ii|iii|iv)\b\.?(?=,|$)/i;
const PARTICLE = /^(d[aeiu]|del|de[nr]|dos|el|al|l[aeo]s?|v[ao]n|bin|mac|st\.?|y)$/i;
const ASIDE = / ?[("“]([^)"”]*)[)"”]/g;
const LONGEST_ENDING = MAX_NAME_LENGTH / 2;

export const EMAIL = /^([^\s@]+)@\S+$/;

export function isInCapitals(text: string): boolean {
  return /\p{Lu}.*\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);
}

export function withoutAsides(text: string): string {
  return text.replace(ASIDE, '').replace(SUFFIX, '').trim();
}

/** Lexi, in "Alexandra (Lexi) King". A note such as "(new)" or "(EAL)" is not one. */
export function nicknameIn(text: string): string | undefined {
  const asides = [...text.matchAll(ASIDE)].map(([, aside = '']) => aside);
  return asides.find((aside) => /^\p{Lu}\p{Ll}+$/u.test(aside) && soundsLike(aside, text));
}

/** "Ada King (Red)" names her table, where "Alexandra (Lexi)" names her. */
function soundsLike(aside: string, text: string): boolean {
  const isLast = text.endsWith(`(${aside})`);
  const start = foldWord(aside).slice(0, 3);
  return !isLast || isFirstName(aside) || foldWord(withoutAsides(text)).includes(start);
}

export function splitName(text: string, order: NameOrder): FullName {
  const [, address] = EMAIL.exec(text) ?? [];
  if (address) {
    const [given = '', ...rest] = titleCase(address.replace(/\d/g, '')).split(/[._]/);
    return { given, family: rest.join(' ') };
  }
  const whole = withoutAsides(text);
  const [before = '', after] = whole.split(/ ?, ?/);
  if (after) return { given: after, family: before };

  const words = before.split(' ');
  const small = words.filter((word) => !isInCapitals(word));
  const capitals = words.filter(isInCapitals).join(' ');
  // Shorter capitals are initials, as in "TJ Smith".
  if (small.length > 0 && capitals.length > 2 && order !== 'given-only') {
    return { given: small.join(' '), family: capitals };
  }
  if (order === 'given-only' || words.length === 1) return { given: before, family: '' };
  const isGivenFirst = order === 'given-first';
  const cut = isGivenFirst ? givenLength(words) : surnameLength(words);
  const [head, tail] = [words.slice(0, cut).join(' '), words.slice(cut).join(' ')];
  return isGivenFirst ? { given: head, family: tail } : { given: tail, family: head };
}

/** One word, but for "Mary Jane" and "María del Carmen". */
function givenLength(words: string[]): number {
  const second = words.findIndex((word, index) => index > 0 && !PARTICLE.test(word));
  const leavesSurname = second > 0 && second < words.length - 1;
  const leavesTwoSurnames = second === 1 && words.length > 3 && !PARTICLE.test(words[2] ?? '');
  const isTwoPart = opensTwoPartName(words[0])
    ? leavesTwoSurnames || isFirstName(words[second])
    : leavesTwoSurnames && isFirstName(words[second]);
  return leavesSurname && isTwoPart ? second + 1 : 1;
}

function surnameLength(words: string[]): number {
  const isTwoPart = words.length > 2 && opensTwoPartName(words.at(-2));
  return words.length - (isTwoPart ? 2 : 1);
}

function titleCase(text: string): string {
  return text.toLowerCase().replace(/(?<![\p{L}\p{M}])\p{L}/gu, (letter) => letter.toUpperCase());
}

/** First names, with as much of the surname as tells two Sams apart, or failing that a number. */
export function tellApart(people: FullName[]): string[] {
  const calmed = (text: string): string =>
    text.length > 2 && isInCapitals(text) ? titleCase(text) : text;
  const choices = people.map(({ given, family }) => {
    const letters = [...calmed(family)].slice(0, LONGEST_ENDING);
    const starts = range(letters.length + 1).map((length) => letters.slice(0, length).join(''));
    return { family, names: starts.map((start) => withEnding(calmed(given), start)) };
  });
  const surnames = new Map<string, Set<string>>();
  for (const { family, names } of choices) {
    for (const key of names.map(nameKey)) {
      surnames.set(key, (surnames.get(key) ?? new Set<string>()).add(nameKey(family)));
    }
  }
  const uses = new Map<string, number>();
  return choices.map(({ names }) => {
    const name =
      names.find((each) => surnames.get(nameKey(each))?.size === 1) ?? names.at(-1) ?? '';
    const count = (uses.get(nameKey(name)) ?? 0) + 1;
    uses.set(nameKey(name), count);
    return count === 1 ? name : withEnding(name, String(count));
  });
}

/** A long name gives way to the ending that tells it apart. */
function withEnding(name: string, ending: string): string {
  const end = ending && ` ${ending.trim()}`;
  return cleanText(name, MAX_NAME_LENGTH - end.length) + end;
}
