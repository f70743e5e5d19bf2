// Reads dictionary-fr, a Hunspell dictionary. A general reader would also make every elision
// (*l’eau*, *qu’il*), and would not say which forms belong to a verb.
import { affixed, readAffixes, readHeadwords } from '../../../scripts/words/hunspell';

const PACKAGE = 'dictionary-fr';

/** Marks a symbol, such as *km*. */
const SYMBOL = '||';
/** Marks a stem that is no word without an ending. */
const STEM = '()';
/** Marks a unit, whose plural comes only with its prefixes. */
const UNIT = 'Um';
const PLURAL = 'S.';
/** The endings of verbs have flags that begin in lower case. */
const CONJUGATES = /^[a-z]/;

/** A headword as a verb, or as anything else. *Dîner* has a family of each kind. */
export interface Family {
  base: string;
  isVerb: boolean;
  /** With the base among them. */
  forms: string[];
}

/** Every family, names included. */
export function readFamilies(): Family[] {
  const suffixes = readAffixes(PACKAGE, 'SFX');
  return readHeadwords(PACKAGE).flatMap(({ word: base, flags: text }) => {
    const flags: string[] = text.match(/../g) ?? [];
    if (flags.includes(SYMBOL)) return [];
    const endings = flags.map((flag) => (flag === UNIT ? PLURAL : flag));
    const made = endings.flatMap((flag) => affixed(base, suffixes.get(flag)));
    const forms = new Set([
      ...(flags.includes(STEM) ? [] : [base]),
      ...made.map(({ word }) => word),
    ]);
    const isVerb = flags.some((flag) => suffixes.has(flag) && CONJUGATES.test(flag));
    return { base, isVerb, forms: [...forms] };
  });
}
