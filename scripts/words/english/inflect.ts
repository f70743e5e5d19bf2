import type { OwnList } from '../own-lists';
import { readOwnList } from './sources';

/** The parts of speech whose words change form. Our lists head them "nouns", "verbs" and so on. */
export const INFLECTING = ['noun', 'verb', 'adjective'] as const;
export type Inflecting = (typeof INFLECTING)[number];

const VERB_PREFIX = /^(be|fore|for|inter|mis|off|out|over|pre|re|under|un|up|with)(.{2,})$/;

function readIrregular(part: Inflecting): Map<string, string[]> {
  const entries = readOwnList('irregular').words(`${part}s`);
  return new Map(
    entries.map((entry) => {
      const [base = '', ...forms] = entry.split(/[:,]/);
      return [base, forms];
    }),
  );
}

const IRREGULAR = {
  noun: readIrregular('noun'),
  verb: readIrregular('verb'),
  adjective: readIrregular('adjective'),
};

function withS(base: string): string[] {
  if (/([^aeiou]|qu)y$/.test(base)) return [`${base.slice(0, -1)}ies`];
  if (base.endsWith('iz')) return [`${base}zes`];
  if (/(s|x|z|sh)$/.test(base)) return [`${base}es`];
  // Potatoes but pianos, churches but stomachs.
  return /(..[^aeiou]o|ch)$/.test(base) ? [`${base}es`, `${base}s`] : [`${base}s`];
}

function withEnding(base: string, ending: 'ed' | 'er' | 'est' | 'ing'): string[] {
  const stem = base.slice(0, -1);
  if (ending === 'ing') {
    if (base.endsWith('ie')) return [`${base.slice(0, -2)}ying`];
    if (/^be$|[eoy]e$/.test(base)) return [`${base}ing`];
  } else if (/[^aeiou]y$/.test(base)) return [`${stem}i${ending}`];
  if (base.endsWith('e')) return [stem + ending];
  if (base.endsWith('ic')) return [`${base}k${ending}`];
  if (!/(^|[^aeiou]|qu)[aeiou][^aeiouwxy]$/.test(base)) return [base + ending];

  // One syllable always doubles its last letter. Longer words do so by stress and by country.
  const doubled = base + base.slice(-1) + ending;
  return /^(s?qu|[^aeiou]*)[aeiou].$/.test(base) ? [doubled] : [doubled, base + ending];
}

function pastForms(verb: string): string[] {
  const [, prefix = '', root = ''] = VERB_PREFIX.exec(verb) ?? [];
  const asRoot = IRREGULAR.verb.get(root)?.map((form) => prefix + form) ?? [];
  return IRREGULAR.verb.get(verb) ?? [...withEnding(verb, 'ed'), ...asRoot];
}

/** The forms that a word could take. Where spelling leaves it open, only some of them are real. */
export function formsOf(base: string, part: Inflecting): string[] {
  if (part === 'verb') {
    const present = ['be', 'do', 'go', 'have'].includes(base) ? [] : withS(base);
    return [...present, ...pastForms(base), ...withEnding(base, 'ing')];
  }
  const irregular = IRREGULAR[part].get(base);
  if (irregular) return irregular;
  if (part === 'adjective') return [...withEnding(base, 'er'), ...withEnding(base, 'est')];
  return base.endsWith('man') ? [`${base.slice(0, -3)}men`, `${base}s`] : withS(base);
}

/** Words that may be nouns or verbs, with the forms of both. */
export function withForms(words: string[]): string[] {
  return words.flatMap((word) => [word, ...formsOf(word, 'noun'), ...formsOf(word, 'verb')]);
}

/** The words of a list that is headed by part of speech, then `[others]`, with their forms. */
export function inflectList(list: OwnList, parts: readonly Inflecting[]): string[] {
  const inflected = parts.flatMap((part) =>
    list.words(`${part}s`).flatMap((base) => [base, ...formsOf(base, part)]),
  );
  return [...inflected, ...list.words('others')];
}
