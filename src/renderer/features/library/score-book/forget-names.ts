import { isSameName, nameKey } from '@shared/text';
import { usePreferences } from '@renderer/ui/preferences';
import { forgetTicket, pastTickets } from '@renderer/connection/tickets';

/** Takes a deleted player out of what the desktop's page keeps, which is in the data folder too. */
export function forgetNames(names: string[]): void {
  const isTheirs = (name: string): boolean => names.some((each) => isSameName(each, name));
  const preferences = usePreferences();
  if (isTheirs(preferences.name)) preferences.name = '';
  for (const { token, names: seated, tableName } of pastTickets()) {
    const words = nameKey(tableName).split(/\P{L}+/u);
    if ([...seated, ...words].some(isTheirs)) forgetTicket(token);
  }
  // It has the last game that was played here.
  sessionStorage.clear();
}
