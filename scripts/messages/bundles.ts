import { basename } from 'node:path';
import type { Bundle, Locale } from '../../src/shared/i18n/locales';
import type { Patterns } from '../../src/shared/i18n';
import { type Part, readParts } from './parts';

/** The files that the guest bundle leaves out. Nothing that a host sends a guest may be in one. */
const FETCHED_LATER = [
  'book',
  'desktop',
  'home',
  'importing',
  'judge',
  'library',
  'practising',
  'real-cards',
  'review',
  'teacher',
];

const merged = (parts: Part[]): Patterns =>
  Object.assign({}, ...parts.map(({ patterns }) => patterns));

/** A locale's sentences. English stands in for any that are not translated yet. */
export async function readBundles(locale: Locale): Promise<Record<Bundle, Patterns>> {
  const parts = [...(await readParts('en')), ...(await readParts(locale))];
  return {
    guest: merged(parts.filter(({ path }) => !FETCHED_LATER.includes(basename(path, '.ts')))),
    whole: merged(parts),
  };
}
