import { type Outcome, refuse, succeed } from '@shared/outcome';
import { cleanText, MAX_NAME_LENGTH } from '@shared/text';
import type { Scene } from './change';
import { HOST_ID, type Seat } from './state';

const BOT_NAMES = ['Otter', 'Heron', 'Badger', 'Puffin', 'Hedgehog', 'Wombat'];

/** Letters and symbols that print as a gap: Hangul fillers and the empty Braille cell. */
const BLANKS = /[\u115f\u1160\u3164\uffa0\u2800]/gu;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Emoji and some scripts are shaped by invisible characters. Latin text never is. */
const NEEDLESS = /(?<=^|[\p{Script=Latin}\p{P}\d\s])\p{Default_Ignorable_Code_Point}+/gu;

export const FILTERED_NAME = refuse(
  'The family filter does not allow that name. Choose another, or ask the host to let you in.',
);

export function cleanName(typed: string): string {
  return cleanText(typed.replace(BLANKS, ' ').replace(NEEDLESS, ''), MAX_NAME_LENGTH);
}

/** Whether two names read alike. */
export function isSameName(one: string, other: string): boolean {
  const asRead = (name: string): string =>
    name.normalize('NFKC').replace(INVISIBLE, '').toLowerCase();
  return asRead(one) === asRead(other);
}

/** The family filter is the host's own, so it passes any name that the host types or admits. */
export function checkName({ state, library }: Scene, typed: string, by?: string): Outcome<string> {
  const name = cleanName(typed);
  if (!/[\p{L}\p{N}\p{S}]/u.test(name)) return refuse('Type a name with at least one letter.');
  const isAdmitted = by === HOST_ID || state.admittedNames?.some((each) => isSameName(each, name));
  const isFiltered = state.rules.dictionary.familyFilter && library.isOffensiveName(name);
  return isFiltered && !isAdmitted ? FILTERED_NAME : succeed(name);
}

function isTaken(name: string, seats: readonly Seat[]): boolean {
  return seats.some((seat) => isSameName(seat.name, name));
}

/** A second Sam is "Sam 2". */
export function uniqueName(name: string, seats: readonly Seat[]): string {
  let unique = name;
  for (let number = 2; isTaken(unique, seats); number++) {
    unique = `${cleanText(name, MAX_NAME_LENGTH - 2)} ${number}`;
  }
  return unique;
}

export function botName(seats: readonly Seat[]): string {
  return BOT_NAMES.find((name) => !isTaken(name, seats)) ?? 'Bot';
}
