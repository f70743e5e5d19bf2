import { type Outcome, refuse, succeed } from '@shared/outcome';
import { cleanText, MAX_NAME_LENGTH } from '@shared/text';
import type { Scene } from './change';
import type { Seat } from './state';

const BOT_NAMES = ['Otter', 'Heron', 'Badger', 'Puffin', 'Hedgehog', 'Wombat'];

export function checkName({ state, library }: Scene, typed: string): Outcome<string> {
  const name = cleanText(typed, MAX_NAME_LENGTH);
  if (!/[\p{L}\p{N}\p{S}]/u.test(name)) return refuse('Type a name with at least one letter.');
  if (state.rules.dictionary.familyFilter && library.isOffensiveName(name)) {
    return refuse('The family filter does not allow that name. Please choose another.');
  }
  return succeed(name);
}

function isTaken(name: string, seats: readonly Seat[]): boolean {
  return seats.some((seat) => seat.name.toLowerCase() === name.toLowerCase());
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
