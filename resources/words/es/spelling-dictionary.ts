// Reads dictionary-es, a Hunspell dictionary. A general reader takes too long over it, and would
// not say which forms are inflections and which are other words.
import { affixed, readAffixes, readHeadwords } from '../../../scripts/words/hunspell';

const PACKAGE = 'dictionary-es';

/** The flags of the affixes that inflect, by part of speech. */
const PLURAL = 'S';
const FEMININE = 'G';
const CONJUGATIONS = 'REIXD';
/** The flags beyond ASCII join pronouns to a verb: *dame*, *hacerlo*. */
const JOINS_PRONOUN = /[^ -~]/;

/** A headword, or a word that an affix derives from one, with its inflections. */
export interface Family {
  base: string;
  plurals: string[];
  feminines: string[];
  conjugated: string[];
  withPronouns: string[];
}

/** Every family, names included. */
export function readFamilies(): Family[] {
  const [prefixes, suffixes] = [readAffixes(PACKAGE, 'PFX'), readAffixes(PACKAGE, 'SFX')];

  function familiesOf(base: string, flags: string): Family[] {
    const family: Family = { base, plurals: [], feminines: [], conjugated: [], withPronouns: [] };
    const derived: Family[] = [];
    for (const flag of flags) {
      const made = affixed(base, suffixes.get(flag));
      const forms = formsIn(family, flag);
      if (forms) forms.push(...made.map(({ word }) => word));
      else derived.push(...made.flatMap(({ word, flags: next }) => familiesOf(word, next)));
    }
    return [family, ...derived];
  }

  return readHeadwords(PACKAGE).flatMap(({ word, flags }) => {
    const prefixed = [...flags].flatMap((flag) => affixed(word, prefixes.get(flag)));
    return [{ word }, ...prefixed].flatMap((base) => familiesOf(base.word, flags));
  });
}

/** Where a flag's words belong, unless they are new words. */
function formsIn(family: Family, flag: string): string[] | undefined {
  if (flag === PLURAL) return family.plurals;
  if (flag === FEMININE) return family.feminines;
  if (CONJUGATIONS.includes(flag)) return family.conjugated;
  return JOINS_PRONOUN.test(flag) ? family.withPronouns : undefined;
}
