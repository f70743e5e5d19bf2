import { type Outcome, refuse, succeed } from '@shared/outcome';
import { cleanName, isBlankName, isSameName, numberedName } from '@shared/text';
import { t } from '@main/host-locale';
import { meansSomebodyIn } from './remembering';
import { everybodyIn, HOST_ID, type Context, type Seat } from './state';

const BOT_ANIMALS = ['otter', 'heron', 'badger', 'puffin', 'hedgehog', 'wombat'] as const;

export const FILTERED_NAME = refuse('refused.filteredName');

/** The family filter is the host's own, so it passes any name that the host types or admits. */
export function checkName({ state, data }: Context, typed: string, by?: string): Outcome<string> {
  const name = cleanName(typed);
  if (isBlankName(name)) return refuse('refused.blankName');
  const isAdmitted = by === HOST_ID || state.admittedNames?.some((each) => isSameName(each, name));
  const { familyFilter, language } = state.rules.dictionary;
  const isFiltered = familyFilter && data.isOffensiveName(name, language);
  return isFiltered && !isAdmitted ? FILTERED_NAME : succeed(name);
}

function isTaken(name: string, seats: readonly Seat[]): boolean {
  return everybodyIn(seats).some((sitter) => isSameName(sitter.name, name));
}

/** A second Sam is "Sam 2", and nobody has two seats under two spellings. */
export function uniqueName({ data }: Context, name: string, seats: readonly Seat[]): string {
  const people = data.people();
  return numberedName(name, (each) => isTaken(each, seats) || meansSomebodyIn(people, each, seats));
}

export function botName(seats: readonly Seat[]): string {
  // Everybody calls a bot by one name, so it is in the host's language.
  const names = BOT_ANIMALS.map((animal) => t(`botName.${animal}`));
  return names.find((name) => !isTaken(name, seats)) ?? 'Bot';
}
