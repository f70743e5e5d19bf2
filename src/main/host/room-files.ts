import fs from 'node:fs';
import { join } from 'node:path';
import type { UnfinishedRoom } from '@shared/bridge';
import { whole } from '@shared/formats';
import { itemAt } from '@shared/lists';
import type { Message } from '@shared/messages';
import { type Outcome, succeed } from '@shared/outcome';
import type { TableFiles, TableJournal } from '@main/room/ports';
import { fileClass } from '@main/room/roster';
import type { RoomEntry } from '@main/room/store';
import {
  type BackgroundJournal,
  createBackgroundJournal,
  openBackgroundJournal,
} from '@main/storage/background-journal';
import { isSafeId, onDisk } from '@main/storage/files';
import { ROOM_ENTRY } from '@main/storage/frozen';
import { openJournal, peekJournals } from '@main/storage/journal';
import { currentRules } from '@main/storage/stored';
import type { Journal } from '@main/table/ports';
import { SAVED_ENTRY, type SavedEntry } from './saved-games';

// A room has a folder of its own, so that its tables never show as a family's unfinished games.

/** A journal's line: the room's entry, and where it was being hosted. */
export interface SavedRoomEntry extends RoomEntry {
  port: number;
}

export const SAVED_ROOM = ROOM_ENTRY.into<SavedRoomEntry>((stored) => {
  const { plan } = stored.state;
  const rules = currentRules(plan.rules);
  if (rules.is !== 'whole') return rules;
  const state = { ...stored.state, plan: { ...plan, rules: rules.value } };
  return whole({ ...stored, state } as unknown as SavedRoomEntry);
});

/** After this long it is another day's lesson, whose results must not be mixed with these. */
const LESSON_ENDS_MS = 12 * 60 * 60 * 1000;

/** Where the room's own journal is. */
export function roomFolder(dataDir: string, roomId: string): string {
  return join(dataDir, 'rooms', isSafeId(roomId) ? roomId : '-');
}

/** The same journal, with more in each line than its writer knows of. */
export function adding<Entry, Extra>(
  journal: BackgroundJournal<Entry & Extra>,
  extra: () => Extra,
): Required<Journal<Entry>> & Pick<TableJournal, 'close' | 'remove'> {
  return {
    append: (entry) => journal.append({ ...entry, ...extra() }),
    restart: (entry) => journal.restart({ ...entry, ...extra() }),
    flush: (done) => journal.flush(done),
    flushNow: () => journal.flushNow(),
    close: () => journal.close(),
    remove: () => journal.remove(),
  };
}

export function tableFiles(dataDir: string, roomId: string): TableFiles {
  const folder = join(roomFolder(dataDir, roomId), 'tables');
  // They have a family table's format, but no port of their own.
  const hosting = (): Pick<SavedEntry, 'mode' | 'port'> => ({ mode: 'lan', port: 0 });
  return {
    create(tableId) {
      const created = createBackgroundJournal(folder, tableId, SAVED_ENTRY);
      return created.ok ? succeed(adding(created.value, hosting)) : created;
    },
    open(tableId) {
      const opened = openBackgroundJournal(folder, tableId, SAVED_ENTRY);
      if (!opened.ok) return opened;
      return succeed({ ...opened.value, journal: adding(opened.value.journal, hosting) });
    },
  };
}

/**
 * The lessons that can be carried on with, newest first. Any other that is not open is cleared
 * away here, and its results go to its class.
 */
export function savedRooms(
  dataDir: string,
  timeOfDay = Date.now(),
): { rooms: UnfinishedRoom[]; problems: Message[] } {
  const folder = join(dataDir, 'rooms');
  const ids = onDisk('storage.cannotListJournals', folder, () =>
    succeed(fs.existsSync(folder) ? fs.readdirSync(folder) : []),
  );
  if (!ids.ok) return { rooms: [], problems: [ids.why] };

  const peeks = ids.value
    .filter(isSafeId)
    .map((roomId) => peekJournals(roomFolder(dataDir, roomId), SAVED_ROOM));
  const problems = peeks.flatMap((peek) => peek.problems);
  const rooms: UnfinishedRoom[] = [];
  for (const { tableId: roomId, savedAt, last } of peeks.flatMap((peek) => peek.saved)) {
    const name = last.state.class?.name;
    if (name !== undefined && timeOfDay - Date.parse(savedAt) < LESSON_ENDS_MS) {
      rooms.push({ roomId, name, savedAt });
    } else {
      const discarded = discardRoom(dataDir, roomId);
      if (!discarded.ok) problems.push(discarded.why);
    }
  }
  return { rooms: rooms.sort((a, b) => b.savedAt.localeCompare(a.savedAt)), problems };
}

/** Ends a saved lesson. It stays if the class's file cannot take its results yet. */
export function discardRoom(dataDir: string, roomId: string): Outcome {
  const opened = openJournal(roomFolder(dataDir, roomId), roomId, SAVED_ROOM);
  if (!opened.ok) return opened;
  const { journal, entries } = opened.value;
  const filed = fileClass({ state: itemAt(entries, -1).state, dataDir, troubles: new Map() });
  journal.close();
  return filed.ok ? removeRoomFolder(dataDir, roomId) : filed;
}

export function removeRoomFolder(dataDir: string, roomId: string): Outcome {
  const folder = roomFolder(dataDir, roomId);
  return onDisk('storage.cannotDeleteJournal', folder, () => {
    fs.rmSync(folder, { recursive: true, force: true });
    return succeed(undefined);
  });
}
