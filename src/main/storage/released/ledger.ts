import { createHash } from 'node:crypto';
import { basename, join } from 'node:path';
import { message } from '@shared/i18n';
import type { Database } from '@main/storage/database';
import { addNotice } from '@main/storage/notices';
import type { FileKind, ReleasedFile } from './folder';

// The files that have been read. Each is noted in the transaction that takes in what it holds, so
// a file that outlasts an interrupted import is not taken in twice.

/** A whole file is removed, a damaged one is set aside, and a newer one stays. */
export type FileVerdict = 'whole' | 'damaged' | 'newer';

/** As the messages select. */
const TOLD_AS: Partial<Record<FileKind, string>> = {
  table: 'journal',
  room: 'journal',
  classTable: 'journal',
};

/** Undefined for a file that has not been read as it now is. */
export function verdictOn(database: Database, file: ReleasedFile): FileVerdict | undefined {
  const sql = 'SELECT verdict FROM released_files WHERE name = ? AND size = ? AND modified_at = ?';
  return database.get<{ verdict: FileVerdict }>(sql, file.name, file.size, file.modifiedAt)
    ?.verdict;
}

/** Also tells the host of a file that is not whole. */
export function noteVerdict(database: Database, file: ReleasedFile, verdict: FileVerdict): void {
  const { name, size, modifiedAt, path } = file;
  const sql = 'INSERT OR IGNORE INTO released_files VALUES (?, ?, ?, ?)';
  if (database.run(sql, name, size, modifiedAt, verdict) === 0) return;
  const kind = TOLD_AS[file.kind] ?? file.kind;
  if (verdict === 'newer') addNotice(database, message('storage.newer', { kind, path }));
  if (verdict === 'damaged') {
    addNotice(database, message('storage.damaged', { kind, path: asidePath(file) }));
  }
}

/** Whether the database has this journal's table or room as an import left it. */
export function isAsImported(database: Database, { name, id }: ReleasedFile): boolean {
  const sql = `SELECT 1 FROM released_files JOIN hosted ON saved_at = modified_at
    WHERE name = ? AND id = ?`;
  return database.get(sql, name, id) !== undefined;
}

/** Always the same for one file, since its notice is saved before it is moved. */
export function asidePath({ kind, name, path, size, modifiedAt }: ReleasedFile): string {
  const mark = createHash('sha256').update(`${name} ${size} ${modifiedAt}`).digest('hex');
  const prefix = kind === 'setAside' ? '' : `${modifiedAt.slice(0, 10)}-${mark.slice(0, 8)}-`;
  return join(path.slice(0, -name.length), 'set-aside', prefix + basename(path));
}
