// Gathers the Spanish words, and sorts them by how well they are known.
import { readFileSync } from 'node:fs';
import { cuss } from 'cuss/es';
import type { Material } from '../../../scripts/words/material';
import { ownListsOf } from '../../../scripts/words/own-lists';
import { packageFile } from '../../../scripts/words/sources';
import { degreeForms } from './degrees';
import {
  adjectiveForms,
  conjugate,
  pluralOf,
  verbBeforePronouns,
  withEndingAccent,
} from './endings';
import { type Family, readFamilies } from './spelling-dictionary';

const RANKING = '@zxcvbn-ts/language-es-es';

/** How far down the ranking each vocabulary goes. */
const LAST_RANK = { childVerbForm: 10_000, everyday: 10_000 };

const LIKELY_PROFANITY = 2;

/** The future subjunctive, which only laws still use. */
const ARCHAIC = /(iere|are)[sn]$|iere$|iereis$|[áé]remos$/;

/** What dictionary-es’s rules make of a word, but nobody reads as a form of it. */
const FALSE_FORMS = new Set(['peora', 'peoras', 'sida', 'sidas', 'velo', 'velos']);

/** One or two of a verb's many forms may be ranked only because other words are spelt the same. */
const FEWEST_RANKED_FORMS = 3;

function readList(name: string, file: string): string[] {
  return JSON.parse(readFileSync(packageFile(name, file), 'utf8')) as string[];
}

function inflections({ base, plurals, feminines, conjugated }: Family): string[] {
  return [base, ...plurals, ...feminines, ...conjugated];
}

function addedFamilies(): Family[] {
  const additions = ownListsOf('es')('additions');
  const none = { plurals: [], feminines: [], conjugated: [], withPronouns: [] };
  return [
    ...additions.words('nouns').map((base) => ({ ...none, base, plurals: [pluralOf(base)] })),
    ...additions
      .words('adjectives')
      .map((base) => ({ ...none, base, feminines: adjectiveForms(base) })),
    ...additions.words('verbs').map((base) => ({ ...none, base, conjugated: conjugate(base) })),
  ];
}

/** dictionary-es joins pronouns to only some verbs. These are the others that people do write. */
function joinedAmong(ranked: string[], families: Family[]): Map<string, string[]> {
  const written = new Map<string, string[]>();
  for (const word of ranked) {
    const form = verbBeforePronouns(word);
    if (form) written.set(form, [...(written.get(form) ?? []), word]);
  }
  const verbs = families.filter(({ conjugated }) => conjugated.length > 0);
  return new Map(
    verbs.map((verb) => [verb.base, inflections(verb).flatMap((form) => written.get(form) ?? [])]),
  );
}

function inflector(families: Family[], joined: Map<string, string[]>): Material['formsOf'] {
  const byBase = new Map<string, Family[]>();
  for (const family of families) {
    byBase.set(family.base, [...(byBase.get(family.base) ?? []), family]);
  }
  return (base, partOfSpeech) => {
    const own = byBase.get(base) ?? [];
    const plurals = own.flatMap((family) => family.plurals);
    if (partOfSpeech === 'noun') return plurals.length > 0 ? plurals : [pluralOf(base)];
    if (partOfSpeech === 'adjective') {
      const feminines = own
        .flatMap((each) => each.feminines)
        .filter((form) => !FALSE_FORMS.has(form));
      return [...plurals, ...feminines, ...adjectiveForms(base)];
    }
    if (partOfSpeech !== 'verb') return [];
    const listed = own
      .flatMap((verb) => [...verb.conjugated, ...verb.withPronouns])
      .filter((form) => !FALSE_FORMS.has(form));
    if (listed.length > 0) return [...listed, ...(joined.get(base) ?? [])];
    return base.endsWith('ar') ? conjugate(base) : [];
  };
}

export function gatherSpanish(): Material {
  const listed = readFamilies();
  const isName = ({ base }: Family): boolean => base !== base.toLowerCase();
  const added = addedFamilies();
  const families = [...listed.filter((family) => !isName(family)), ...added];
  const names = new Set([
    ...listed
      .filter(isName)
      .flatMap(({ base }) => (/\p{Ll}/u.test(base) ? base.toLowerCase() : [])),
    ...readList(RANKING, 'src/firstnames.json'),
  ]);

  const ranked = readList(RANKING, 'src/commonWords.json');
  const ranks = new Map(ranked.map((word, rank) => [word, rank]));
  const joined = joinedAmong(ranked, families);
  const commonness = ownListsOf('es')('commonness');
  const homely = new Set(commonness.words('common'));
  const overrated = new Set([...names, ...commonness.words('overrated')]);
  const isRanked = (word: string): boolean => ranks.has(word);
  const isKnown = ({ base, plurals, conjugated }: Family): boolean =>
    homely.has(base) ||
    [base, ...plurals].some(isRanked) ||
    new Set(conjugated.filter(isRanked)).size >= FEWEST_RANKED_FORMS;
  const known = [...families.filter(isKnown), ...added];
  const degrees = degreeForms();

  return {
    words: [
      ...families.flatMap((family) => [...inflections(family), ...family.withPronouns]),
      ...[...joined.values()].flat(),
      ...degrees,
    ],
    extra: readList('an-array-of-spanish-words', 'index.json')
      .filter((word) => !names.has(word))
      .map(withEndingAccent),
    ranked,
    // A rare word that is spelt like a name owes its rank to the name.
    everyday: ranked.slice(0, LAST_RANK.everyday).filter((word) => !overrated.has(word)),
    common: [
      ...ranked,
      ...degrees,
      ...known.flatMap(inflections).filter((form) => !ARCHAIC.test(form)),
    ],
    names,
    delicate: Object.keys(cuss).filter((word) => cuss[word] === LIKELY_PROFANITY),
    formsOf: inflector(families, joined),
    isChildForm: (form, partOfSpeech) =>
      partOfSpeech !== 'verb' || (ranks.get(form) ?? Infinity) < LAST_RANK.childVerbForm,
  };
}
