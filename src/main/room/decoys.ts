import type { Card } from '@shared/cards';
import { type HasRandom, shuffled } from '@main/engine/random';

/** Any vowel can be taken for any other, as in *seperate*, so there is a spare of each. */
const SPARE_VOWELS = 'aeiou';
const SPARE_CONSONANTS = 4;
const COMMON_CONSONANTS = 'bcdfghlmnprstwy';

/** Spellings that sound like other letters, with those letters. The likeliest slips come first. */
const SOUND_ALIKES: [RegExp, string][] = [
  [/ph|[ao]ugh(?!t)/, 'f'],
  [/[tsc]i(on|an|al|ous|ent)|^su[gr]|ssu/, 'sh'],
  [/c[eiy]/, 's'],
  [/g[eiy]/, 'j'],
  [/ture/, 'ch'],
  [/c(?![eiyhk])|ch[rnoa]|que$/, 'k'],
  [/s[ei]|k/, 'c'],
  [/x/, 'cks'],
  [/qu/, 'kw'],
  [/[pkshx]ed$/, 't'],
  [/[aeiou]s(e|y|$)/, 'z'],
  [/eigh|ai|ie|igh/, 'y'],
  [/^w[aeiou]/, 'h'],
  [/ou|^one|^once/, 'w'],
  [/th/, 'f'],
];

/** A lone consonant after a vowel, as in *neccessary* and *untill*. */
const MAY_BE_DOUBLED = /(?<=[aeiou])(?:[bcdfglmnprstz](?=[aeiouy]|le$)|[fls]$)/g;
const MOST_DOUBLED = 2;

/**
 * A word's cards, among others that allow its likely misspellings. They lie from A to Z and are
 * numbered as they lie, so neither the order nor an id tells which are the word's.
 */
export function cardsWithDecoys(word: string, source: HasRandom): Card[] {
  const doubled = word.match(MAY_BE_DOUBLED) ?? [];
  const consonants = new Set([
    ...doubled.slice(0, MOST_DOUBLED),
    ...SOUND_ALIKES.flatMap(([pattern, letters]) => (pattern.test(word) ? [...letters] : [])),
    ...doubled,
    ...shuffled(source, [...COMMON_CONSONANTS]),
  ]);
  const letters = [...word, ...SPARE_VOWELS, ...[...consonants].slice(0, SPARE_CONSONANTS)];
  return letters.sort().map((letter, id) => ({ id, letter }));
}
