import { TAG } from '@main/lexicon/data-format';
import { sum } from '@shared/lists';
import { decentSenses } from './decency';
import { derivationsOf, otherSpellings, singularsOf } from './derivations';
import { helpfulSenses } from './glosses';
import { formsOf, INFLECTING } from './inflect';
import { readOwnMeanings, type ShownSense } from './own-meanings';
import type { Volumes } from './volumes';
import type { Sense, WordNet } from './wordnet';

const MOST_SENSES = 3;
/** A word that WordNet met this often is common, and its unmet readings are left out. */
const COMMON_WEIGHT = 3;
/** Any one form has only a share of its base's uses. */
const FORM_SHARE = 1 / 4;
/** How likely a sense is, beside the one before it. We wrote only senses that are well known. */
const NEXT_SENSE_SHARE = { ours: 2 / 3, theirs: 1 / 8 };
/** A sense of ours counts as so many uses, so that *barbers* is people before it is a verb. */
const OWN_USES = 40;
/** Beside a reading of ours, one of WordNet's needs this share of its weight. */
const RIVAL_SHARE = 1 / 8;
/** Words of these kinds only look like forms: *his* is not more than one *hi*. */
const SMALL_PARTS = ['pronoun', 'determiner', 'preposition', 'conjunction', 'abbreviation'];

/** One way to read a spelling: *saw* as the noun *saw*, or as the verb *see*. */
interface Reading {
  base: string;
  partOfSpeech: string;
  senses: ShownSense[];
  ours: boolean;
  /** How often the word is read this way. Only the order matters. */
  weight: number;
}

/** The senses that are shown for each word that has any. */
export type Meanings = Map<string, ShownSense[]>;

export function chooseMeanings(volumes: Volumes, wordNet: WordNet): Meanings {
  const listed = new Map([...volumes.standard, ...volumes.extra]);
  const isShown = (word: string): boolean => !((listed.get(word) ?? TAG.offensive) & TAG.offensive);
  const own = readOwnMeanings();
  const readings = new Map<string, Reading[]>();
  const add = (word: string, reading: Reading): void => {
    if (isShown(word)) readings.set(word, [...(readings.get(word) ?? []), reading]);
  };
  const addWithForms = (reading: Reading): void => {
    add(reading.base, reading);
    for (const form of realForms(reading, volumes.standard)) {
      add(form, { ...reading, weight: reading.weight * FORM_SHARE });
    }
  };

  for (const base of new Set([...wordNet.senses.keys(), ...own.keys()])) {
    if (!isShown(base)) continue;
    readingsOf(base, own.get(base) ?? [], wordNet.senses.get(base) ?? []).forEach(addWithForms);
  }

  // Shortest first, so that *unkindly* can build on *unkind*.
  const isPlain = (word: string): boolean => !((listed.get(word) ?? 0) & TAG.delicate);
  const known = (word: string): Reading[] =>
    isPlain(word) ? likely(readings.get(word) ?? []) : [];
  for (const word of [...volumes.standard.keys()].sort((a, b) => a.length - b.length)) {
    // Beside *savviest*, *savvier* is not someone who savvies.
    const compares = word.endsWith('er') && volumes.standard.has(word.replace(/r$/, 'st'));
    if (readings.has(word) || compares) continue;
    for (const reading of borrowedReadings(word, known)) {
      if (reading.base === word) addWithForms(reading);
      else add(word, reading);
    }
  }

  return new Map(
    [...readings].map(([word, ways]) => {
      const written = own.get(word);
      return [word, written ? withFormsOfOurs(written, ways) : bestSenses(ways)];
    }),
  );
}

/** Our readings of a base word, and WordNet's for the parts of speech that we leave out. */
function readingsOf(base: string, own: ShownSense[], theirs: Sense[]): Reading[] {
  const decent = decentSenses(theirs);
  const parts = new Set([...own, ...decent].map(({ partOfSpeech }) => partOfSpeech));
  return [...parts].flatMap((partOfSpeech, position): Reading[] => {
    const isOfPart = (sense: Sense | ShownSense): boolean => sense.partOfSpeech === partOfSpeech;
    const uses = sum(decent.filter(isOfPart).map((sense) => sense.uses));
    if (own.some(isOfPart)) {
      // The order in which we wrote the parts of speech counts for more than WordNet's figures.
      const weight = (OWN_USES + sum(theirs.map((sense) => sense.uses))) / (position + 1);
      return [{ base, partOfSpeech, senses: own.filter(isOfPart), ours: true, weight }];
    }
    const senses = helpfulSenses(decent.filter(isOfPart)).map(({ text }) => ({
      base,
      partOfSpeech,
      text,
    }));
    return senses.length > 0 ? [{ base, partOfSpeech, senses, ours: false, weight: uses + 1 }] : [];
  });
}

function realForms({ base, partOfSpeech }: Reading, standard: Map<string, number>): string[] {
  const inflectsAs = ['be', 'do', 'have'].includes(base)
    ? partOfSpeech.replace('helping ', '')
    : partOfSpeech.replace('number', 'noun');
  const part = INFLECTING.find((each) => each === inflectsAs);
  const forms = part ? formsOf(base, part).filter((form) => form !== base) : [];
  // There is no "ownest", so an owner is not more own.
  const compares = forms.some((form) => form.endsWith('st') && standard.has(form));
  return part === 'adjective' && !compares ? [] : forms;
}

/** Readings for a word that has none: as another spelling, an irregular plural or a derivation. */
function borrowedReadings(word: string, known: (word: string) => Reading[]): Reading[] {
  const respelt = otherSpellings(word).flatMap(known);
  if (respelt.length > 0) return respelt;

  const readAs = (root: string, part: string): Reading | undefined =>
    known(root).find(({ base, partOfSpeech }) =>
      part === 'participle'
        ? partOfSpeech === 'verb' && base !== root
        : partOfSpeech === part && base === root,
    );
  const singular = singularsOf(word).flatMap((noun) => readAs(noun, 'noun') ?? []);
  if (singular.length > 0) return singular;
  const action = word.endsWith('ings') && readAs(word.slice(0, -1), 'participle');
  if (action) return [action];

  for (const { root, rootPart, partOfSpeech, text } of derivationsOf(word)) {
    const rootSenses = readAs(root, rootPart)?.senses;
    if (!rootSenses) continue;
    const senses = [{ base: word, partOfSpeech, text }, ...rootSenses.slice(0, 1)];
    return [{ base: word, partOfSpeech, senses, ours: false, weight: 1 }];
  }
  return [];
}

/** The readings that someone who looks a word up may want, likeliest first. */
function likely(readings: Reading[]): Reading[] {
  const ours = readings.filter((reading) => reading.ours);
  const isCommon = readings.some(({ weight }) => weight >= COMMON_WEIGHT);
  // Nobody wants "to cat", which WordNet never met, or *running* as a play in football.
  const least = Math.max(isCommon ? 1 : 0, ...ours.map(({ weight }) => weight * RIVAL_SHARE));
  const theirs = readings.filter(
    ({ base, weight }) => weight > least && !ours.some((reading) => reading.base === base),
  );
  return [...ours, ...theirs].sort((a, b) => b.weight - a.weight);
}

/** The commonest sense of each likely reading, and then the next commonest. */
function bestSenses(readings: Reading[]): ShownSense[] {
  const ranked = likely(readings)
    .flatMap(({ senses, ours, weight }) =>
      senses.map((sense, rank) => ({
        sense,
        score: weight * NEXT_SENSE_SHARE[ours ? 'ours' : 'theirs'] ** rank,
      })),
    )
    .sort((a, b) => b.score - a.score)
    .map(({ sense }) => sense);
  return withoutRepeats(ranked).slice(0, MOST_SENSES);
}

/** What we wrote for a word, then the other word of ours that it is a form of: *saw*, then *see*. */
function withFormsOfOurs(written: ShownSense[], readings: Reading[]): ShownSense[] {
  if (written.some(({ partOfSpeech }) => SMALL_PARTS.includes(partOfSpeech))) return written;
  // A number is not more numb.
  const asForm = likely(readings)
    .filter(({ ours, partOfSpeech }) => ours && partOfSpeech !== 'adjective')
    .flatMap(({ senses }) => senses.slice(0, 1));
  return withoutRepeats([...written, ...asForm]).slice(0, Math.max(MOST_SENSES, written.length));
}

function withoutRepeats(senses: ShownSense[]): ShownSense[] {
  return senses.filter(({ text }, at) => senses.findIndex((other) => other.text === text) === at);
}
