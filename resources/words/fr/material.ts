import { cuss } from 'cuss/fr';
import { readFileSync } from 'node:fs';
import type { Material } from '../../../scripts/words/material';
import { ownListsOf } from '../../../scripts/words/own-lists';
import { packageFile } from '../../../scripts/words/sources';
import { type Family, readFamilies } from './spelling-dictionary';

/** How far down the ranking a child's verb forms go, and the everyday words. */
const CHILD_RANKS = 12_000;
const EVERYDAY_RANKS = 8_000;
/** One ranked form may be another word's: *sommes* says nothing for *sommer*. */
const FORMS_THAT_SHOW_A_VERB = 3;
/** A word this short is often ranked as a name or a noise, so its rank says nothing for its plural. */
const LONGEST_DOUBTFUL_WORD = 3;

/** The past historic and the imperfect subjunctive, which are met only in books. */
const BOOKISH_ENDING = /([âîû](t|mes|tes)|[èiu]rent|[au]ss(e|es|ions|iez|ent))$/;
const BOOKISH_AFTER_ER_STEM = /^e?a[is]?$/;

const readList = (name: string, file: string): string[] =>
  JSON.parse(readFileSync(packageFile(name, file), 'utf8')) as string[];

const formsIn = (families: Family[]): string[] => families.flatMap(({ forms }) => forms);

function spokenForms({ base, isVerb, forms }: Family): string[] {
  if (!isVerb) return forms;
  const isBookish = (form: string): boolean =>
    BOOKISH_ENDING.test(form) ||
    (base.endsWith('er') && BOOKISH_AFTER_ER_STEM.test(form.slice(base.length - 'er'.length)));
  return forms.filter((form) => !isBookish(form));
}

function byBase(families: Family[]): Map<string, Family[]> {
  const groups = new Map<string, Family[]>();
  for (const family of families) {
    groups.set(family.base, [...(groups.get(family.base) ?? []), family]);
  }
  return groups;
}

export function gatherFrench(): Material {
  const commonness = ownListsOf('fr')('commonness');
  const all = readFamilies();
  const families = all.filter(({ base }) => /^\p{Ll}+$/u.test(base));
  const familiesOf = byBase(families);

  const large = new Set(commonness.words('large'));
  const overrated = new Set([...large, ...commonness.words('overrated')]);
  const ranked = readList('@zxcvbn-ts/language-fr', 'src/commonWords.json').filter(
    (word) => !overrated.has(word),
  );
  const heard = new Set(ranked);
  const heardByChildren = new Set(ranked.slice(0, CHILD_RANKS));
  const heardDaily = new Set(ranked.slice(0, EVERYDAY_RANKS));
  const underrated = new Set(commonness.words('underrated'));
  const misleading = new Set(commonness.words('misleading'));
  const odd = new Set([...misleading, ...commonness.words('odd forms')]);

  function isCommon({ base, isVerb, forms }: Family): boolean {
    if (heard.has(base) || underrated.has(base)) return true;
    return forms.filter((form) => heard.has(form)).length >= (isVerb ? FORMS_THAT_SHOW_A_VERB : 1);
  }
  const dailyNouns = families.filter(
    ({ base, isVerb }) => !isVerb && base.length > LONGEST_DOUBTFUL_WORD && heardDaily.has(base),
  );

  return {
    words: formsIn(families.filter(({ base }) => !large.has(base))),
    extra: formsIn(families.filter(({ base }) => large.has(base))),
    ranked,
    everyday: [...heardDaily, ...formsIn(dailyNouns)].filter((form) => !odd.has(form)),
    common: [...heard, ...underrated, ...families.filter(isCommon).flatMap(spokenForms)],
    names: all.flatMap(({ base }) => (/^\p{Lu}\p{Ll}+$/u.test(base) ? base.toLowerCase() : [])),
    delicate: Object.keys(cuss),
    formsOf(base, partOfSpeech) {
      if (!['noun', 'adjective', 'verb'].includes(partOfSpeech)) return [];
      const homographs = familiesOf.get(base) ?? [];
      const fitting = homographs.filter(({ isVerb }) => isVerb === (partOfSpeech === 'verb'));
      return formsIn(fitting).filter((form) => !misleading.has(form));
    },
    isChildForm: (form, partOfSpeech) => partOfSpeech !== 'verb' || heardByChildren.has(form),
  };
}
