import fs from 'node:fs';
import { dirname } from 'node:path';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import type { Database } from '@main/storage/database';
import {
  diskRefusal,
  errorCode,
  ifPossible,
  makeFolder,
  renameWhenFree,
} from '@main/storage/files';
import { addNotice } from '@main/storage/notices';
import { savedGameIds } from '@main/storage/score-book';
import { type FileKind, isUnchanged, listReleased, type ReleasedFile } from './folder';
import { asidePath, noteVerdict, type FileVerdict, verdictOn } from './ledger';
import {
  importDeletion,
  importPeople,
  importRecord,
  importSettings,
  importWordList,
} from './library';
import { isHeld } from './lock';
import { importClassroom } from './rooms';
import { importTable } from './tables';

/** These hold nothing to import. */
const UNREAD: FileKind[] = ['lock', 'leftover', 'setAside'];

/**
 * Takes the releases' files into the database in one transaction, and removes them once `backUp`
 * has made a checked backup. It may be interrupted at any point, and run again.
 */
export function importReleased(
  database: Database,
  dataDir: string,
  backUp: () => Outcome<unknown>,
): Outcome {
  try {
    const { files, folders } = listReleased(dataDir);
    if (files.some(({ kind, path }) => kind === 'lock' && isHeld(path))) {
      return refuse('storage.olderIsOpen');
    }
    const stored = files.filter(({ kind }) => !UNREAD.includes(kind));
    const verdicts = takeIn(database, stored);
    if (!verdicts.ok) return verdicts;

    const going = files.filter((file) => verdicts.value.get(file) !== 'newer');
    const backedUp = going.some((file) => verdicts.value.has(file)) ? backUp() : undefined;
    if (backedUp && !backedUp.ok) return backedUp;
    for (const file of going) clearAway(database, file, verdicts.value.get(file));
    for (const folder of folders) ifPossible(() => fs.rmdirSync(folder));
    return succeed(undefined);
  } catch (error) {
    const { syscall, path = dataDir } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    return diskRefusal('storage.cannotRead', path, error);
  }
}

function takeIn(
  database: Database,
  files: ReleasedFile[],
): Outcome<Map<ReleasedFile, FileVerdict | undefined>> {
  const unread = (): ReleasedFile[] => files.filter((file) => !verdictOn(database, file));
  return database.read(() => {
    // Asked again under the write lock, since another process may be importing too.
    const written =
      unread().length > 0 && database.write(() => succeed(importFiles(database, unread(), files)));
    if (written && !written.ok) return written;
    return succeed(new Map(files.map((file) => [file, verdictOn(database, file)])));
  });
}

function importFiles(database: Database, unread: ReleasedFile[], all: ReleasedFile[]): void {
  const filed = new Set(savedGameIds(database));
  const importers: [FileKind, (database: Database, file: ReleasedFile) => FileVerdict][] = [
    ['settings', importSettings],
    ['people', importPeople],
    ['list', importWordList],
    ['deletion', importDeletion],
    ['record', importRecord],
    ['table', (_, file) => importTable(database, file, (id) => filed.has(id))],
  ];
  for (const [kind, importFile] of importers) {
    for (const file of unread.filter((each) => each.kind === kind)) {
      noteVerdict(database, file, importFile(database, file));
    }
  }

  const isNeeded = (file: ReleasedFile): boolean =>
    unread.some((each) => (file.roomId ? each.roomId === file.roomId : each === file));
  const ofClasses = all.filter(({ kind, roomId }) => kind === 'class' || roomId);
  importClassroom(database, ofClasses.filter(isNeeded));
}

/** The database has it all by now, so a file that will not go is no reason to stay shut. */
function clearAway(database: Database, file: ReleasedFile, verdict?: FileVerdict): void {
  try {
    // A released app that was open all along may have saved it again.
    if (!isUnchanged(file)) return;
    // Not `rmSync`, which some versions of Node skip under a Windows path that is not ASCII.
    if (verdict !== 'damaged' && file.kind !== 'setAside') return fs.unlinkSync(file.path);
    makeFolder(dirname(asidePath(file)));
    renameWhenFree(file.path, asidePath(file));
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return;
    const { why } = diskRefusal('storage.cannotRemove', file.path, error);
    database.write(() => succeed(addNotice(database, why)));
  }
}
