import { isSameName, nameKey } from '@shared/text';
import { usePreferences } from '@renderer/ui/preferences';
import { writeStored } from '@renderer/ui/storage';
import { forgetTicket, pastTickets } from '@renderer/connection/tickets';

/** Takes a deleted player out of what the host's page keeps. */
export function forgetNames(names: string[]): void {
  const isTheirs = (name: string): boolean => names.some((each) => isSameName(each, name));
  const preferences = usePreferences();
  if (isTheirs(preferences.name)) preferences.name = '';
  for (const { token, names: seated, tableName } of pastTickets()) {
    const words = nameKey(tableName).split(/\P{L}+/u);
    if ([...seated, ...words].some(isTheirs)) forgetTicket(token);
  }
  writeStored('tab', 'last-game', null);
}
