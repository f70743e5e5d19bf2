import fs from 'node:fs';
import { dirname } from 'node:path';
import { message } from '@shared/i18n';
import { type Outcome, type Refusal, refuse, succeed } from '@shared/outcome';
import { isSameName } from '@shared/text';
import { backUpIfChanged, listBackups, removeDrafts } from './backups';
import type { Database } from './database';
import { execIn, inspect, isDamage, migrateFile, onFile, withFile } from './database-file';
import { faultLogOf } from './fault-log';
import { asideFolder, filesIn, replaceFile, setAside } from './files';
import { isOpen } from './locks';
import { addNotice } from './notices';
import { listReleased } from './released/folder';
import { verdictOn } from './released/ledger';
import { blankBytes, type Departure, Scrub } from './scrubbing';

/** Something that is deleted for good. */
export interface Deletion {
  kind: 'person' | 'class' | 'match';
  id: string;
}

/** A row of `deletions`. A seat is noted too, since an old record knows its player only by name. */
interface Erasure {
  kind: Deletion['kind'] | 'seat';
  id: string;
  /** Until the purge has ended. */
  traces?: Traces;
}

interface Traces {
  /** A person's, if they played at the family's table, where a name alone can mean them. */
  familyNames: string[];
  names: string[];
  /** Whatever must not stay in any file. */
  texts: string[];
}

const NO_TRACES: Traces = { familyNames: [], names: [], texts: [] };

interface Somebody {
  ids: string[];
  /** The present one comes first. */
  names: string[];
  /** Those of them by which the family's table knows them. */
  familyNames: string[];
}

function everybody(database: Database): Somebody[] {
  const rows = database.all<
    Record<'id' | 'name' | 'former' | 'merged' | 'registered', string> & { family: number }
  >(
    `SELECT id, name, former_names AS former, merged_ids AS merged, family_order NOT NULL AS family,
       (SELECT json_group_array(register_name) FROM pupils
        WHERE person_id = id AND register_name NOT NULL) AS registered
     FROM people`,
  );
  return rows.map(({ id, name, former, merged, family, registered }) => ({
    ids: [id, ...JSON.parse(merged)],
    names: [name, ...JSON.parse(former), ...JSON.parse(registered)],
    familyNames: family === 1 ? [name, ...JSON.parse(former)] : [],
  }));
}

const AMONG = 'IN (SELECT value FROM json_each(?))';

function idsOf(erasures: Erasure[], kind: Erasure['kind']): string[] {
  return erasures.filter((each) => each.kind === kind).map(({ id }) => id);
}

/** Takes them out of one database, which may be a backup. Returns all that has to be noted. */
function wipe(database: Database, erasures: Erasure[]): { scrub?: Scrub; found: Erasure[] } {
  database.run(`DELETE FROM matches WHERE id ${AMONG}`, JSON.stringify(idsOf(erasures, 'match')));
  if (erasures.every(({ kind }) => kind === 'match')) {
    return { found: erasures.map((each) => ({ ...each, traces: NO_TRACES })) };
  }

  const classIds = JSON.stringify(idsOf(erasures, 'class'));
  const classes = database.all<{ name: string }>(
    `DELETE FROM classes WHERE id ${AMONG} RETURNING name`,
    classIds,
  );
  const people = everybody(database);
  const named = new Set(idsOf(erasures, 'person'));
  const gone = people.filter(({ ids }) => ids.some((id) => named.has(id)));
  const others = people.filter((each) => !gone.includes(each));
  const ids = new Set([...named, ...gone.flatMap((each) => each.ids)]);
  database.run(`DELETE FROM people WHERE id ${AMONG}`, JSON.stringify([...ids]));

  const earlier = erasures.flatMap(({ traces }) => traces ?? []);
  const names = [...new Set([...gone, ...earlier].flatMap((each) => each.names))];
  const familyNames = [...gone, ...earlier]
    .flatMap((each) => each.familyNames)
    .filter((name) => !others.some((each) => isSameName(each.familyNames[0] ?? '', name)));
  const otherIds = new Set(others.flatMap((each) => each.ids));
  const seats = new Set(idsOf(erasures, 'seat'));
  const departure: Departure = {
    ids,
    classIds: new Set(idsOf(erasures, 'class')),
    names,
    classNames: classes.map(({ name }) => name),
    otherNames: others.flatMap((each) => each.names),
    isTheirs({ name, personId = '' }, seat) {
      if (ids.has(personId)) return true;
      if (otherIds.has(personId)) return false;
      return seats.has(seat) || (!personId && familyNames.some((each) => isSameName(each, name)));
    },
  };
  const scrub = new Scrub(database, departure).run();

  const traces = { familyNames, names, texts: [...scrub.traces] };
  const found: Erasure[] = [
    ...erasures.map((each, at) => ({ ...each, traces: at === 0 ? traces : NO_TRACES })),
    ...[...ids].filter((id) => !named.has(id)).map((id) => ({ kind: 'person' as const, id })),
    ...scrub.seats.map((id) => ({ kind: 'seat' as const, id })),
  ];
  return { scrub, found };
}

/** A class takes with it those of its pupils who are known nowhere else. */
function pupilsOnlyIn(database: Database, deletions: Erasure[]): Deletion[] {
  const classIds = JSON.stringify(idsOf(deletions, 'class'));
  return database.all<Deletion>(
    `SELECT 'person' AS kind, id FROM people WHERE family_order IS NULL
     AND id IN (SELECT person_id FROM pupils WHERE class_id ${AMONG})
     AND id NOT IN (SELECT person_id FROM pupils WHERE class_id NOT ${AMONG})`,
    classIds,
    classIds,
  );
}

function yearsOf(database: Database, deletions: Deletion[]): Deletion[] {
  const sql = `SELECT 'class' AS kind, id FROM classes WHERE year_of ${AMONG}`;
  return database.all<Deletion>(sql, JSON.stringify(idsOf(deletions, 'class')));
}

function eraseAll(database: Database, asked: Deletion[]): Scrub | undefined {
  const deletions = [...asked, ...yearsOf(database, asked)];
  const { scrub, found } = wipe(database, [...deletions, ...pupilsOnlyIn(database, deletions)]);
  for (const { kind, id, traces } of found) {
    database.run(
      `INSERT INTO deletions VALUES (?, ?, ?)
       ON CONFLICT DO UPDATE SET traces = coalesce(traces, excluded.traces)`,
      ...[kind, id, traces ? JSON.stringify(traces) : null],
    );
  }
  return scrub;
}

/** Takes it out of the database, inside a `write`. `purge` must follow the commit. */
export function erase(database: Database, deletion: Deletion): void {
  eraseAll(database, [deletion]);
}

/** Makes the folder's deletions in a backup, or in what is about to be restored, in a `write`. */
export function eraseAgain(file: Database, folder: Database): void {
  const noted = listDeletions(folder);
  // The file may have pupils of a deleted class that the folder never had, or has let go.
  const strangers = pupilsOnlyIn(file, noted).filter(
    ({ id }) => !folder.get('SELECT 1 FROM people WHERE id = ?', id),
  );
  const erasures = [...noted, ...strangers];
  wipe(file, erasures);
  for (const { kind, id } of erasures) {
    file.run('INSERT OR IGNORE INTO deletions (kind, id) VALUES (?, ?)', kind, id);
  }
}

function listDeletions(database: Database): Erasure[] {
  const rows = database.all<Erasure & { json: string | null }>(
    'SELECT kind, id, traces AS json FROM deletions',
  );
  return rows.map(({ kind, id, json }) => ({
    kind,
    id,
    traces: JSON.parse(json ?? 'null') ?? undefined,
  }));
}

export function isDeleted(database: Database, { kind, id }: Deletion): boolean {
  return database.get('SELECT 1 FROM deletions WHERE kind = ? AND id = ?', kind, id) !== undefined;
}

/**
 * Clears whatever has been erased from the rest of the data folder. Each step can be done twice, so
 * after a kill or a failure the next opening does it all again.
 */
export function purge(database: Database): Outcome {
  const dataDir = dirname(database.path);
  const purged = onFile('storage.cannotSave', dataDir, () => {
    const failure = database.commit();
    if (failure) return failure;
    if (!database.get('SELECT 1 FROM deletions WHERE traces NOT NULL')) return succeed(undefined);
    const pending = listDeletions(database).filter(({ traces }) => traces);
    const hasFolder = database.path !== ':memory:';
    // First, so that no draft can become a backup after the rest are done.
    const isDraftLeft = hasFolder && !removeDrafts(dataDir);
    const refusal = hasFolder && purgeFiles(database, pending);
    if (refusal) return refusal;

    // The names that guided all this go last. A blank stays until they have left the log too.
    const sql = `UPDATE deletions SET traces = ? WHERE kind = ? AND id = ?`;
    const mark = (traces: string | null): Outcome => {
      const marked = database.write(() => {
        for (const { kind, id } of pending) database.run(sql, traces, kind, id);
        return succeed(undefined);
      });
      // A caller may be sharing its commits.
      return database.commit() ?? marked;
    };
    const blanked = mark(JSON.stringify(NO_TRACES));
    if (!blanked.ok) return blanked;
    // Rows that once moved between pages leave copies, which only a rebuild clears.
    database.sqlite.exec('VACUUM');
    if (database.get<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)')?.busy) {
      return refuse('storage.cannotSave', { path: database.path, cause: message('storage.busy') });
    }
    backUpIfChanged(database);
    // If a kill keeps its writer from removing that draft, the next opening will.
    return isDraftLeft ? succeed(undefined) : mark(null);
  });
  return purged.ok ? purged : refuse('backups.notPurged', { why: purged.why });
}

function purgeFiles(database: Database, erasures: Erasure[]): Refusal | undefined {
  const dataDir = dirname(database.path);
  const texts = erasures.flatMap(({ traces }) => traces?.texts ?? []);
  for (const { path } of listBackups(dataDir)) {
    if (!scrubBackup(path, database, texts)) setAside(dataDir, path);
  }
  if (texts.length === 0) return;

  const otherNames = everybody(database).flatMap(({ names }) => names);
  const leftByImport = listReleased(dataDir).files.filter((file) => verdictOn(database, file));
  const unreadable = [...filesIn(asideFolder(dataDir)), ...leftByImport.map(({ path }) => path)];
  const personIds = idsOf(erasures, 'person');
  for (const path of [...unreadable, faultLogOf(dataDir)].filter(fs.existsSync)) {
    const { mtime } = fs.statSync(path);
    const bytes = fs.readFileSync(path);
    const blanked = blankBytes(bytes, texts, otherNames);
    const isNamed = !blanked.equals(bytes);
    // It may be the only copy of somebody else's work, so it is for the host to delete.
    if (unreadable.includes(path) && (isNamed || personIds.some((id) => bytes.includes(id)))) {
      const notice = message('backups.stillInFile', { path });
      const told = database.write(() => succeed(addNotice(database, notice)));
      if (!told.ok) return told;
    }
    if (!isNamed) continue;
    replaceFile(path, blanked);
    // The import knows a file by its size and date, and would name this one again.
    fs.utimesSync(path, mtime, mtime);
  }
}

/** False if it is too damaged, or too new, to be changed as a database. */
function scrubBackup(path: string, database: Database, texts: string[]): boolean {
  try {
    if (migrateFile(path) === 'newer') return false;
    withFile(path, 'write', (file) => {
      file.sqlite.exec('BEGIN IMMEDIATE');
      eraseAgain(file, database);
      file.sqlite.exec('UPDATE deletions SET traces = NULL WHERE traces NOT NULL; COMMIT');
    });
    // A rebuild is slow, and seldom needed.
    const bytes = fs.readFileSync(path);
    if (texts.some((text) => bytes.includes(text))) execIn(path, 'VACUUM');
    return true;
  } catch (error) {
    if (isDamage(error) || error instanceof SyntaxError || inspect(path).is !== 'whole')
      return false;
    throw error;
  }
}

/** Refused while a table or a room that names them is open, which would write them back. */
export function deleteForGood(database: Database, deletions: Deletion[]): Outcome {
  const erased = database.write(() => {
    const changed = eraseAll(database, deletions)?.changedHosted ?? [];
    const isInUse = changed.some((hosted) => isOpen(database, hosted));
    return isInUse ? refuse('backups.stillSeated') : succeed(undefined);
  });
  return erased.ok ? purge(database) : erased;
}
