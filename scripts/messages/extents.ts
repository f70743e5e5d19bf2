import type { Extent, Locale } from '../../src/shared/i18n/locales';
import type { Patterns } from '../../src/shared/i18n';
import { type Part, readParts } from './parts';

/** The files, and the starts of other codes, that only the desktop or a teacher needs. */
const HOSTS_FILES = /\/(book|desktop|importing|library|list-words|menus|report|teaching)\.ts$/;
const HOSTS_CODES = /^(finding|home|lessonList|playNow|plainPage|progress|unfinished)\./;
/** The rule books, the review and the puzzles' boards, whose screens wait for the whole. */
const LATER_CODES = /^(\w+\.book|review|story|solving)\./;
/** These are in those files, and yet a player's phone says them. */
const PLAYERS_CODES = /^(net\.|library\.back$|teacher\.nearby$)/;

function forPlayers({ path, patterns }: Part): [string, string][] {
  const isLeftOut = (code: string): boolean =>
    HOSTS_FILES.test(path) || HOSTS_CODES.test(code) || LATER_CODES.test(code);
  return Object.entries(patterns).filter(([code]) => PLAYERS_CODES.test(code) || !isLeftOut(code));
}

/** A locale's sentences. English stands in for any that are not translated yet. */
export async function readExtents(locale: Locale): Promise<Record<Extent, Patterns>> {
  const parts = [...(await readParts('en')), ...(await readParts(locale))];
  return {
    players: Object.fromEntries(parts.flatMap(forPlayers)),
    whole: Object.assign({}, ...parts.map(({ patterns }) => patterns)),
  };
}
