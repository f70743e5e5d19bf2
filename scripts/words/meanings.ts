import { FILES, type MeaningsPage, TAG } from '@main/lexicon/data-format';
import { sum } from '@shared/lists';
import type { Meaning } from '@shared/words';
import { decentSenses } from './decency';
import { formsOf, INFLECTING } from './inflect';
import { readOwnList } from './sources';
import type { Volumes } from './volumes';
import type { Sense, WordNet } from './wordnet';

const MOST_SENSES = 3;
const COMMON_WEIGHT = 10;
/** WordNet knows these small words only as something else: *in* as an inch, *who* as initials. */
const SMALL_PARTS = ['helping verb', 'pronoun', 'determiner', 'preposition', 'conjunction'];
const OWN_PARTS = [...SMALL_PARTS, 'exclamation', 'adverb', ...INFLECTING];
/** More than any sense of WordNet's has, so that ours come first. */
const OWN_USES = 100_000;

/** One way to read a spelling: *saw* as the noun *saw*, or as the verb *see*. */
interface Reading {
  base: string;
  senses: Sense[];
  /** How often the word is read this way. Only the order matters. */
  weight: number;
}

/** The pages of definitions, by file name. */
export function meaningPages(volumes: Volumes, wordNet: WordNet): Map<string, MeaningsPage> {
  const listed = new Map([...volumes.standard, ...volumes.extra]);
  const isShown = (word: string): boolean => !((listed.get(word) ?? TAG.offensive) & TAG.offensive);
  const own = ownSenses();
  const readings = new Map<string, Reading[]>();
  const add = (word: string, reading: Reading): void => {
    if (isShown(word)) readings.set(word, [...(readings.get(word) ?? []), reading]);
  };

  for (const base of new Set([...wordNet.senses.keys(), ...own.keys()])) {
    if (!isShown(base)) continue;
    const decent = merged(base, own.get(base) ?? [], wordNet.senses.get(base) ?? []);
    for (const part of new Set(decent.map((sense) => sense.partOfSpeech))) {
      const senses = decent.filter((sense) => sense.partOfSpeech === part);
      const uses = sum(senses.map((sense) => sense.uses));
      add(base, { base, senses, weight: uses + 1 });
      for (const form of realForms(base, part, volumes.standard)) {
        // Any one form has only a share of its base's uses.
        if (form !== base && !isSmall(form, own.get(form) ?? []))
          add(form, { base, senses, weight: uses / 4 });
      }
    }
  }
  return paginate(readings);
}

function isSmall(word: string, own: Sense[]): boolean {
  const hasSmallPart = own.some(({ partOfSpeech }) =>
    [...SMALL_PARTS, 'abbreviation'].includes(partOfSpeech),
  );
  return hasSmallPart || (own.length > 0 && word.length === 2);
}

/** Our own senses, and WordNet's for the parts of speech that we leave to it. */
function merged(word: string, own: Sense[], theirs: Sense[]): Sense[] {
  if (isSmall(word, own)) return own;
  const covered = own.map(({ partOfSpeech }) => partOfSpeech);
  return [...own, ...decentSenses(theirs).filter((sense) => !covered.includes(sense.partOfSpeech))];
}

function ownSenses(): Map<string, Sense[]> {
  const senses = new Map<string, Sense[]>();
  const add = (word: string, partOfSpeech: string, text: string): void => {
    const sense = { partOfSpeech, text, uses: OWN_USES, abusive: false };
    senses.set(word, [...(senses.get(word) ?? []), sense]);
  };
  const meanings = readOwnList('meanings');
  for (const part of OWN_PARTS) {
    for (const [word, text] of meanings.entries(`${part}s`)) add(word, part, text);
  }
  for (const [word, text] of readOwnList('abbreviations').entries('abbreviations')) {
    add(word, 'abbreviation', `short for ${text}`);
  }
  return senses;
}

function realForms(base: string, partOfSpeech: string, standard: Map<string, number>): string[] {
  const part = INFLECTING.find((each) => each === partOfSpeech);
  const forms = part ? formsOf(base, part) : [];
  // There is no "ownest", so an owner is not more own.
  const compares = forms.some((form) => form.endsWith('st') && standard.has(form));
  return part === 'adjective' && !compares ? [] : forms;
}

/** The commonest sense of each likely reading, and then the next commonest. */
function bestSenses(readings: Reading[]): Meaning['senses'] {
  // Nobody who looks up a common word wants a reading that WordNet never met, as with "to cat".
  const isCommon = readings.some(({ weight }) => weight >= COMMON_WEIGHT);
  return readings
    .filter(({ senses }) => !isCommon || senses.some(({ uses }) => uses > 0))
    .flatMap(({ base, senses, weight }) =>
      senses.slice(0, MOST_SENSES - 1).map(({ partOfSpeech, text }, rank) => ({
        sense: { base, partOfSpeech, text },
        score: (weight + 0.5) / 8 ** rank,
      })),
    )
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_SENSES)
    .map(({ sense }) => sense);
}

function paginate(readings: Map<string, Reading[]>): Map<string, MeaningsPage> {
  const pages = new Map<string, MeaningsPage>();
  const positions = new Map<string, number>();
  for (const [word, ways] of readings) {
    const file = FILES.meanings(word);
    const page = pages.get(file) ?? { senses: [], words: {} };
    pages.set(file, page);
    page.words[word] = bestSenses(ways).map((sense) => {
      const key = [file, sense.base, sense.text].join();
      const position = positions.get(key) ?? page.senses.push(sense) - 1;
      positions.set(key, position);
      return position;
    });
  }
  return pages;
}
