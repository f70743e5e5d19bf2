import fs from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import type { Contents, RestorePlan } from '@shared/library/backups';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { backUp, backUpIfChanged, copyInto, removeDraft, withDraft } from './backups';
import type { Database } from './database';
import {
  inspect,
  migrateFile,
  onFile,
  revisionOf,
  tablesOf,
  withAttached,
  withFile,
} from './database-file';
import { eraseAgain, purge } from './deletions';
import { draftOf, OWNER_ONLY, putInPlace } from './files';
import { listHosted } from './hosted';
import { isOpen } from './locks';

// Back up and Restore: everything in one file, which is itself a database.

function contentsOf(database: Database): Contents {
  const count = (rows: string): number =>
    database.get<{ n: number }>(`SELECT count(*) AS n FROM ${rows}`)?.n ?? 0;
  return {
    people: count('people'),
    games: count('matches'),
    classes: count('classes'),
    lessons: count('lessons'),
    lists: count('word_lists'),
    unfinished: count(`hosted WHERE kind != 'class-table'`),
  };
}

function isEmpty(contents: Contents): boolean {
  return Object.values(contents).every((count) => count === 0);
}

/** Whether the path, by whatever links, is one of the folder's own files. */
export function isOwnFile({ path: own }: Database, path: string): boolean {
  const real = fs.existsSync(path)
    ? fs.realpathSync(path)
    : join(fs.realpathSync(dirname(path)), relative(dirname(path), path));
  const within = relative(fs.realpathSync(dirname(own)), real);
  return /^(wordtable\.db|revision$|(backups|locks)[\\/])/i.test(within);
}

/** It may replace an earlier backup, and nothing else. */
export function backUpTo(database: Database, file: string): Outcome<Contents> {
  const path = resolve(file);
  return onFile('storage.cannotSave', path, () => {
    if (isOwnFile(database, path)) return refuse('backups.ownFile', { path });
    if (isFolder(path)) return refuse('backups.isFolder', { path });
    if (!isReplaceable(path)) return refuse('backups.wouldReplace', { path });

    const draft = draftOf(path);
    try {
      fs.writeFileSync(draft, '', { mode: OWNER_ONLY });
      const copied = copyInto(database, draft);
      if (!copied.ok) return copied;
      const contents = withFile(draft, 'read', contentsOf);
      putInPlace(draft, path);
      return succeed(contents);
    } finally {
      removeDraft(draft);
    }
  });
}

function isFolder(path: string): boolean {
  return fs.statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

export function isReplaceable(path: string): boolean {
  const isInUse = fs.existsSync(`${path}-wal`);
  return !isInUse && ['empty', 'whole'].includes(inspect(path).is);
}

/** Gives `work` a checked, up-to-date copy of the file, less all that this folder has deleted. */
function withRestorable<Value>(
  database: Database,
  file: string,
  work: (draft: string) => Outcome<Value>,
): Outcome<Value> {
  const path = resolve(file);
  const checked = onFile('storage.cannotRead', path, () => {
    fs.accessSync(path, fs.constants.R_OK);
    if (isFolder(path)) return refuse('backups.isFolder', { path });
    const { is } = inspect(path);
    if (is === 'whole') return succeed(undefined);
    if (is === 'newer') return refuse('backups.newer', { path });
    return refuse(is === 'damaged' && !isOtherKind(path) ? 'backups.damaged' : 'backups.foreign', {
      path,
    });
  });
  if (!checked.ok) return checked;

  const dataDir = dirname(database.path);
  return onFile('storage.cannotSave', dataDir, () => {
    if (isHosting(database)) return refuse('backups.hosting');
    return withDraft(dataDir, (draft) => {
      withFile(path, 'read', (source) => source.run('VACUUM file INTO ?', draft));
      migrateFile(draft);
      const erased = withFile(draft, 'write', (copy) =>
        copy.write(() => succeed(eraseAgain(copy, database))),
      );
      return erased.ok ? work(draft) : erased;
    });
  });
}

/** SQLite says of a letter or a photograph just what it says of a damaged database. */
function isOtherKind(path: string): boolean {
  try {
    return withFile(path, 'read', () => false);
  } catch (error) {
    return (error as { errcode?: number }).errcode === NOT_A_DATABASE;
  }
}

const NOT_A_DATABASE = 26;

function isHosting(database: Database): boolean {
  const room = { id: '', kind: 'room' } as const;
  const tables = listHosted(database, ['lan', 'solo', 'tutorial']);
  return [room, ...tables].some((hosted) => isOpen(database, hosted));
}

/** What a restore would do. It changes nothing. */
export function planRestore(database: Database, file: string): Outcome<RestorePlan> {
  return withRestorable(database, file, (draft) => {
    const here = contentsOf(database);
    return succeed({
      savedAt: withFile(draft, 'read', revisionOf).savedAt || null,
      holds: withFile(draft, 'read', contentsOf),
      replaces: isEmpty(here) ? null : here,
    });
  });
}

/** These are about this folder, and not about the games in it. */
const NOT_RESTORED = ['revision', 'host_token', 'notices', 'released_files'];

/**
 * Replaces the rows and not the file, which others may have open. Returns the path of a backup of
 * what was there, if anything was.
 */
export function restore(database: Database, file: string): Outcome<string | null> {
  const purged = purge(database);
  if (!purged.ok) return purged;
  return withRestorable(database, file, (draft) => {
    const before = isEmpty(contentsOf(database))
      ? succeed(null)
      : backUp(database, { isBeforeRestore: true });
    if (!before.ok) return before;

    const restored = withAttached(database, { path: draft, name: 'file', mode: 'rw' }, () =>
      database.write(() => {
        // Asked again, now that nobody else can write.
        if (isHosting(database)) return refuse('backups.hosting');
        const tables = tablesOf(database).filter((table) => !NOT_RESTORED.includes(table));
        for (const table of tables.toReversed()) {
          if (table !== 'deletions') database.run(`DELETE FROM main.${table}`);
        }
        for (const table of tables) {
          // By now the attempts have left blank standings, which the file has filled in.
          const onConflict = table === 'standings' ? 'REPLACE' : 'IGNORE';
          database.run(`INSERT OR ${onConflict} INTO main.${table} SELECT * FROM file.${table}`);
        }
        return before;
      }),
    );
    backUpIfChanged(database);
    return restored;
  });
}
