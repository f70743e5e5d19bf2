import { languageOf } from '@shared/languages';
import { wasTried } from '@shared/languages/marks';
import { todayOn } from '@main/runtime/clock';
import type { Database } from '@main/storage/database';
import { readPerson } from '@main/storage/people';
import { dropHomeGo, saveHomeGo } from '@main/storage/practice';
import { attemptsAt, changedAttempts, entryFor } from './spelling';
import type { Change, TableState } from './state';

/** Saves the tries of one change to a family's table, so that practice can take up the misses. */
export function saveHomeGoes(database: Database, change: Change, before: TableState): void {
  const { state, clock } = change;
  if (state.match?.id === before.match?.id) {
    // A go gets a new id when its person turns out to be somebody else.
    const ids = new Set(attemptsAt(state).map(({ id }) => id));
    for (const { id } of attemptsAt(before)) if (!ids.has(id)) dropHomeGo(database, id);
  }
  for (const attempt of changedAttempts(state, before)) {
    const person = attempt.personId && readPerson(database, attempt.personId);
    if (!person || !wasTried(attempt)) continue;
    const { id: key, word, tries, helped } = attempt;
    const language = languageOf(state.rules).id;
    const go = { key, at: 'table', language, word, tries, helped, day: todayOn(clock) } as const;
    saveHomeGo(database, person.id, go, entryFor(change, word));
  }
}
