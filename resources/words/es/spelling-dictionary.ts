// Reads dictionary-es, a Hunspell dictionary. A general reader takes too long over it, and would
// not say which forms are inflections and which are other words.
import { readFileSync } from 'node:fs';
import { packageFile } from '../../../scripts/words/sources';

/** The flags of the affixes that inflect, by part of speech. */
const PLURAL = 'S';
const FEMININE = 'G';
const CONJUGATIONS = 'REIXD';
/** The flags beyond ASCII join pronouns to a verb: *dame*, *hacerlo*. */
const JOINS_PRONOUN = /[^ -~]/;

interface Affix {
  strip: string;
  add: string;
  fits: RegExp;
  /** The flags that the new word has in its turn. */
  flags: string;
}

/** A headword, or a word that an affix derives from one, with its inflections. */
export interface Family {
  base: string;
  plurals: string[];
  feminines: string[];
  conjugated: string[];
  withPronouns: string[];
}

function readLines(file: string): string[] {
  return readFileSync(packageFile('dictionary-es', file), 'utf8').split(/\r?\n/);
}

function readAffixes(kind: 'PFX' | 'SFX'): Map<string, Affix[]> {
  const affixes = new Map<string, Affix[]>();
  for (const line of readLines('index.aff')) {
    const [type, flag = '', strip = '', addition = '', condition] = line.split(/\s+/);
    if (type !== kind || !condition) continue;
    const [add = '', flags = ''] = addition.split('/');
    const rules = affixes.get(flag) ?? [];
    rules.push({
      strip: strip === '0' ? '' : strip,
      add: add === '0' ? '' : add,
      fits: new RegExp(kind === 'PFX' ? `^${condition}` : `${condition}$`),
      flags,
    });
    affixes.set(flag, rules);
  }
  return affixes;
}

/** Every family, names included. */
export function readFamilies(): Family[] {
  const [prefixes, suffixes] = [readAffixes('PFX'), readAffixes('SFX')];

  function suffixed(word: string, flag: string): { word: string; flags: string }[] {
    return (suffixes.get(flag) ?? [])
      .filter(({ strip, fits }) => word.endsWith(strip) && fits.test(word))
      .map(({ strip, add, flags }) => ({
        word: word.slice(0, word.length - strip.length) + add,
        flags,
      }));
  }

  function familiesOf(base: string, flags: string): Family[] {
    const family: Family = { base, plurals: [], feminines: [], conjugated: [], withPronouns: [] };
    const derived: Family[] = [];
    for (const flag of flags) {
      const made = suffixed(base, flag);
      const forms = formsIn(family, flag);
      if (forms) forms.push(...made.map(({ word }) => word));
      else derived.push(...made.flatMap(({ word, flags: next }) => familiesOf(word, next)));
    }
    return [family, ...derived];
  }

  function prefixed(word: string, flags: string): string[] {
    return [...flags]
      .flatMap((flag) => prefixes.get(flag) ?? [])
      .filter(({ strip, fits }) => word.startsWith(strip) && fits.test(word))
      .map(({ strip, add }) => add + word.slice(strip.length));
  }

  // The first line is a count.
  return readLines('index.dic')
    .slice(1)
    .flatMap((line) => {
      const [word = '', flags = ''] = line.trim().split('/');
      return [word, ...prefixed(word, flags)].flatMap((base) => familiesOf(base, flags));
    });
}

/** Where a flag's words belong, unless they are new words. */
function formsIn(family: Family, flag: string): string[] | undefined {
  if (flag === PLURAL) return family.plurals;
  if (flag === FEMININE) return family.feminines;
  if (CONJUGATIONS.includes(flag)) return family.conjugated;
  return JOINS_PRONOUN.test(flag) ? family.withPronouns : undefined;
}
