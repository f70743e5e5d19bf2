// What scripts/words writes in out/words/<language> and this folder reads. The two always ship
// together.
import type { Meaning } from '@shared/languages/words';
import type { Country, SchemeWeek } from '@shared/library/ready-made';

/** Large is the standard volume and the extra one together. */
export type VolumeName = 'standard' | 'extra';

export const FILES = {
  /** Sorted words, one a line. */
  words: (volume: VolumeName): string => `${volume}.txt`,
  /** A byte of `TAG` bits for each of those words. */
  tags: (volume: VolumeName): string => `${volume}.tags`,
  /** For each of those words, a position in `accentPatterns`: 16 bits, low byte first. */
  accents: (volume: VolumeName): string => `${volume}.accents`,
  /** A JSON list of patterns for `withAccents`. A language that shows no accents has none. */
  accentPatterns: 'accents.json',
  /** Sorted words, one a line, that are left out for a reason worth telling. */
  excluded: (why: Exclusion): string => `excluded-${why}.txt`,
  /** `FilterLists` as JSON. */
  filter: 'filter.json',
  /** A gzipped `MeaningsPage` for all the words that begin with the same two letters. */
  meanings: (word: string): string =>
    `meanings/${word.slice(0, 2).replace(/[^a-z]/g, '_')}.json.gz`,
  /** Sentences for dictation, as JSON by spelling. Only English has them. */
  sentences: 'sentences.json',
  /** The `Scheme` as JSON. Only English has one. */
  scheme: 'scheme.json',
  licences: 'LICENCES.txt',
};

/** A large file may be gzipped, with this added to its name. */
export const PACKED = '.gz';

/** In an accent pattern, the marks for a letter that stays and for one that goes. */
export const ACCENT_MARKS = { keep: '.', drop: '_' };

/** Lays a pattern over a folded word: `..í` makes *país* of *pais*, `.œ_` *cœur* of *coeur*. */
export function withAccents(word: string, pattern: string): string {
  const start = [...pattern].map((mark, at) => {
    if (mark === ACCENT_MARKS.keep) return word.charAt(at);
    return mark === ACCENT_MARKS.drop ? '' : mark;
  });
  return start.join('') + word.slice(pattern.length);
}

export const TAG = {
  /** These two bits hold a position in `VOCABULARIES`. */
  vocabulary: 0b11,
  usOnly: 1 << 2,
  ukOnly: 1 << 3,
  abbreviation: 1 << 4,
  /** A slur or an obscenity. */
  offensive: 1 << 5,
  /** May be played, but is nothing for the app to suggest to a child. */
  delicate: 1 << 6,
  /** Has no meaning to show, so the app does not suggest it. Set only where most words have one. */
  unexplained: 1 << 7,
};

export const EXCLUSIONS = ['contraction', 'acronym', 'shortened-name', 'name'] as const;
export type Exclusion = (typeof EXCLUSIONS)[number];

export interface FilterLists {
  /** Offensive as whole words, inflections included. */
  words: string[];
  /** Offensive inside any word. */
  roots: string[];
  /** Harmless words that join offensive ones to make insults: *head*, *big*. */
  partners: string[];
  /** Harmless beginnings of words that the other lists would catch: *scunthorpe*. */
  innocent: string[];
  names: NameLists;
}

/** What judges a name, beyond the words that may not be played. */
export interface NameLists {
  /** Fit for a dictionary, but a taunt as a name. A phrase has no spaces: *tagueule*. */
  words: string[];
  roots: string[];
  /** A taunt only with nothing beside it but partners: *Big Butt*, and not *Amir Butt*. */
  alone: string[];
  /** Rude only at this language's tables: *Kike* is a Spanish name, and *con* a Spanish word. */
  local: string[];
  /** Real names that would be stopped. */
  real: string[];
}

/** The ready-made lists: for each school year in turn, its weeks. */
export type Scheme = Record<Country, SchemeWeek[][]>;

export interface MeaningsPage {
  senses: Meaning['senses'];
  /**
   * Positions in `senses`, commonest first. Inflections share their base form's. A key is a folded
   * word, or an accented spelling other than the one that its cards show: *maïs* beside *mais*.
   */
  words: Record<string, number[]>;
}
