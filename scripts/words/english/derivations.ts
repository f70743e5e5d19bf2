// How a word that nobody has defined may be made from one that is defined.
import { formsOf } from './inflect';

/** A pattern, and what to put in its place to get the word that it comes from. */
type Rewrite = [RegExp, string];

/** In short words these patterns are mostly chance. */
const SHORTEST_RESPELT = 6;
const SHORTEST_ROOT = 4;

const SPELLINGS: Rewrite[] = [
  [/(?<=...)([iy])s(?=e[drs]?$|ers$|ing|ation|able)/, '$1z'],
  [/(?<=...)([iy])z(?=e[drs]?$|ers$|ing|ation|able)/, '$1s'],
  [/(?<=...)our/, 'or'],
  [/(?<=..[bt])re(?=s?$)/, 'er'],
  [/(?<=[^aeiou]|^)[ao]e(?=[^aeiou]..)/, 'e'],
  [/(?<=..[aeio])ll(?=ed|ing|er|or|ous|ist|ment|ful)/, 'l'],
  [/(?<=..[aeio])l(?=ment|ful|s?$)/, 'll'],
  [/(?<=..)og(?=s?$)/, 'ogue'],
  [/(?<=...)ence(?=s?$|less)/, 'ense'],
  [/(?<=...)e(?=abl[ey]|ment|ing$)/, ''],
  [/mme(?=s?$)/, 'm'],
  [/sulph/, 'sulf'],
  [/grey/, 'gray'],
  [/(?<=[ms])ould/, 'old'],
];

const PLURALS: Rewrite[] = [
  [/ae$/, 'a'],
  [/(?<=....)i$/, 'us'],
  [/(?<=....)a$/, 'um'],
  [/mata$/, 'ma'],
  [/(?<=..[sx])es$/, 'is'],
  [/ices$/, 'ex'],
  [/ices$/, 'ix'],
  [/eaux$/, 'eau'],
  [/ves$/, 'f'],
  [/ves$/, 'fe'],
  [/children$/, 'child'],
  [/people$/, 'person'],
  [/feet$/, 'foot'],
  [/teeth$/, 'tooth'],
  [/(?<=...)mice$/, 'mouse'],
  [/lice$/, 'louse'],
];

interface Affix {
  rewrites: Rewrite[];
  rootPart: string;
  partOfSpeech: string;
  explain: (root: string) => string;
}

const AFFIXES: Affix[] = [
  {
    rewrites: [
      [/ily$/, 'y'],
      [/ly$/, ''],
      [/(?<=b)ly$/, 'le'],
      [/(?<=ic)ally$/, ''],
    ],
    rootPart: 'adjective',
    partOfSpeech: 'adverb',
    explain: (root) => `in a way that is ${root}`,
  },
  {
    rewrites: [
      [/iness$/, 'y'],
      [/ness$/, ''],
      [/bility$/, 'ble'],
    ],
    rootPart: 'adjective',
    partOfSpeech: 'noun',
    explain: (root) => `being ${root}`,
  },
  {
    rewrites: [[/^(un|non)/, '']],
    rootPart: 'adjective',
    partOfSpeech: 'adjective',
    explain: (root) => `not ${root}`,
  },
  {
    rewrites: [[/^over/, '']],
    rootPart: 'adjective',
    partOfSpeech: 'adjective',
    explain: (root) => `too ${root}`,
  },
  {
    rewrites: [[/^un(?=.*(ed|ing)$)/, '']],
    rootPart: 'participle',
    partOfSpeech: 'adjective',
    explain: (root) => `not ${root}`,
  },
  {
    rewrites: [[/^re/, '']],
    rootPart: 'verb',
    partOfSpeech: 'verb',
    explain: (root) => `to ${root} again`,
  },
  {
    rewrites: [[/^mis/, '']],
    rootPart: 'verb',
    partOfSpeech: 'verb',
    explain: (root) => `to ${root} wrongly`,
  },
  {
    rewrites: [
      [/ier$/, 'y'],
      [/er$/, 'e'],
      [/er$/, ''],
      [/(.)\1er$/, '$1'],
    ],
    rootPart: 'verb',
    partOfSpeech: 'noun',
    explain: (root) => `someone or something that ${formsOf(root, 'verb')[0]}`,
  },
  {
    rewrites: [
      [/iless$/, 'y'],
      [/less$/, ''],
    ],
    rootPart: 'noun',
    partOfSpeech: 'adjective',
    explain: (root) => `having no ${root}`,
  },
];

export interface Derivation {
  root: string;
  /** What the root must be for the derivation to hold. A participle is a verb's -ed or -ing form. */
  rootPart: string;
  partOfSpeech: string;
  text: string;
}

function rewritten(word: string, rewrites: Rewrite[]): string[] {
  return rewrites
    .filter(([pattern]) => pattern.test(word))
    .map(([pattern, by]) => word.replace(pattern, by));
}

/** How else a word might be spelt. Like the guesses below, most are not words. */
export function otherSpellings(word: string): string[] {
  return word.length < SHORTEST_RESPELT ? [] : rewritten(word, SPELLINGS);
}

/** The nouns of which a word might be an irregular plural. */
export function singularsOf(word: string): string[] {
  return rewritten(word, PLURALS);
}

export function derivationsOf(word: string): Derivation[] {
  return AFFIXES.flatMap(({ rewrites, rootPart, partOfSpeech, explain }) =>
    rewritten(word, rewrites)
      .filter((root) => root.length >= SHORTEST_ROOT)
      .map((root) => ({ root, rootPart, partOfSpeech, text: explain(root) })),
  );
}
