import fs from 'node:fs';
import { join } from 'node:path';
import type { UnfinishedRoom } from '@shared/protocol/bridge';
import { whole } from '@shared/formats';
import { itemAt } from '@shared/lists';
import type { Message } from '@shared/i18n';
import { type Outcome, type Refusal, refuseWith, succeed } from '@shared/outcome';
import type { TableFiles, TableJournal } from '@main/classroom/ports';
import { takeLastAttempts } from '@main/classroom/results';
import { fileClass } from '@main/classroom/roster';
import type { RoomState } from '@main/classroom/state';
import type { RoomEntry } from '@main/classroom/store';
import {
  type BackgroundJournal,
  createBackgroundJournal,
  openBackgroundJournal,
} from '@main/storage/background-journal';
import { isSafeId, onDisk } from '@main/storage/files';
import { ROOM_ENTRY } from '@main/storage/frozen';
import { openJournal, peekJournals, type SavedJournal } from '@main/storage/journal';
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

function tablesFolder(dataDir: string, roomId: string): string {
  return join(roomFolder(dataDir, roomId), 'tables');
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
  const folder = tablesFolder(dataDir, roomId);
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
  const { saved, problems } = peekRooms(dataDir);
  const rooms: UnfinishedRoom[] = [];
  for (const { tableId: roomId, savedAt, last } of saved) {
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

/** Every room that is not open. */
function peekRooms(dataDir: string): {
  saved: SavedJournal<SavedRoomEntry>[];
  problems: Message[];
} {
  const folder = join(dataDir, 'rooms');
  const ids = onDisk('storage.cannotListJournals', folder, () =>
    succeed(fs.existsSync(folder) ? fs.readdirSync(folder) : []),
  );
  if (!ids.ok) return { saved: [], problems: [ids.why] };
  const peeks = ids.value
    .filter(isSafeId)
    .map((roomId) => peekJournals(roomFolder(dataDir, roomId), SAVED_ROOM));
  return {
    saved: peeks.flatMap(({ saved }) => saved),
    problems: peeks.flatMap(({ problems }) => problems),
  };
}

/** Unlike a damaged journal, one that the disk would not give up may be read another time. */
function refuseUnread(problems: Message[]): Refusal | undefined {
  const unread = problems.find(
    ({ code }) => code === 'storage.cannotReadJournal' || code === 'storage.cannotListJournals',
  );
  return unread && refuseWith(unread);
}

/** Ends every saved lesson of one class, or says why one may be left. */
export function discardRoomsOf(dataDir: string, classId: string): Outcome {
  const { saved, problems } = peekRooms(dataDir);
  const discarded = saved
    .filter(({ last }) => last.state.class?.id === classId)
    .map(({ tableId: roomId }) => discardRoom(dataDir, roomId));
  return discarded.find(({ ok }) => !ok) ?? refuseUnread(problems) ?? succeed(undefined);
}

/** Ends a saved lesson. It stays if the class's file cannot take its results yet. */
export function discardRoom(dataDir: string, roomId: string): Outcome {
  const opened = openJournal(roomFolder(dataDir, roomId), roomId, SAVED_ROOM);
  if (!opened.ok) return opened;
  const { journal, entries } = opened.value;
  const filed = fileLesson(dataDir, itemAt(entries, -1).state);
  journal.close();
  return filed.ok ? removeRoomFolder(dataDir, roomId) : filed;
}

/** After a crash, the last second's tries are only in the tables' journals. */
function fileLesson(dataDir: string, state: RoomState): Outcome<unknown> {
  const { saved, problems } = peekJournals(tablesFolder(dataDir, state.id), SAVED_ENTRY);
  for (const { last } of saved) takeLastAttempts(state, last.state);
  return refuseUnread(problems) ?? fileClass({ state, dataDir, troubles: new Map() });
}

export function removeRoomFolder(dataDir: string, roomId: string): Outcome {
  const folder = roomFolder(dataDir, roomId);
  return onDisk('storage.cannotDeleteJournal', folder, () => {
    fs.rmSync(folder, { recursive: true, force: true });
    return succeed(undefined);
  });
}
