import type { LanguageId } from '@shared/languages';

// The weekly spelling lists that ship with the app. An id says which one it is, so none is stored.

export const READY_MADE_LANGUAGE: LanguageId = 'en';
/** England's school years. */
export const SCHOOL_YEARS = [1, 2, 3, 4, 5, 6];
export const COUNTRIES = ['uk', 'us'] as const;
export type Country = (typeof COUNTRIES)[number];

/** Where a list comes in the scheme. Years and weeks count from 1. */
export interface SchemePlace {
  country: Country;
  year: number;
  week: number;
}

export interface SchemeWeek {
  /** What its words have in common, in English. */
  pattern: string;
  /** With their capitals and apostrophes. */
  spellings: string[];
}

export function readyMadeId({ country, year, week }: SchemePlace): string {
  return `ready:${country}:${year}:${week}`;
}

/** Undefined for the id of any other list. */
export function schemePlaceOf(id: string): SchemePlace | undefined {
  const [, country, year, week] = /^ready:(uk|us):([1-9]):([1-9]\d?)$/.exec(id) ?? [];
  if (!country) return undefined;
  return { country: country as Country, year: Number(year), week: Number(week) };
}

export function agesIn(year: number): { from: number; to: number } {
  return { from: year + 4, to: year + 5 };
}

/** The regions whose schools teach *color* and *center*. */
const SPELLING_AS_US = ['US', 'PR', 'GU', 'VI', 'AS', 'MP', 'PH', 'LR'];

/** Takes a device's language tag, such as `en-US`. */
export function countryFor(tag: string): Country {
  const subtags = tag.toUpperCase().split('-').slice(1);
  return subtags.some((subtag) => SPELLING_AS_US.includes(subtag)) ? 'us' : 'uk';
}
