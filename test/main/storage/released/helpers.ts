import fs from 'node:fs';
import { join, relative } from 'node:path';
import { crc32 } from 'node:zlib';
import { succeed } from '@shared/outcome';
import type { Database } from '@main/storage/database';
import { memoryDatabase } from '@main/storage/open';
import { importReleased } from '@main/storage/released';
import { valueOf } from '../../../support/outcomes';
import { tempFolder } from '../../../support/temp-folder';

export const FAMILY = 'released/2/family';
export const SCHOOL = 'released/2/school';
export const DICTATION = 'released/2/dictation';

/** One data folder with all that these fixtures hold. */
export function copyOf(...fixtures: string[]) {
  const dataDir = tempFolder();
  for (const name of fixtures) {
    fs.cpSync(join('test/fixtures', name), dataDir, { recursive: true, preserveTimestamps: true });
  }
  return dataDir;
}

export function imported(dataDir: string, database = memoryDatabase()) {
  valueOf(importReleased(database, dataDir, () => succeed(undefined)));
  return database;
}

export function filesIn(folder: string) {
  return fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
    .sort();
}

export function edit(dataDir: string, name: string, alter: (text: string) => string) {
  const path = join(dataDir, name);
  fs.writeFileSync(path, alter(fs.readFileSync(path, 'utf8')));
}

export function entriesIn(text: string) {
  const lines = text.split('\n').slice(1, -1);
  return lines.map((line) => JSON.parse(line.slice(9)));
}

/** For `edit`: a journal with one more line, made from its last. */
export function withLine(alter: (last: ReturnType<typeof entriesIn>[number]) => void) {
  return (text: string) => {
    const entry = { ...entriesIn(text).at(-1), log: [], turns: [], earlierRequests: undefined };
    alter(entry);
    const json = JSON.stringify(entry);
    return `${text.trimEnd()}\n${crc32(json).toString(16).padStart(8, '0')} ${json}\n`;
  };
}

/** Every row that an import adds, apart from its own notes. */
export function contentOf(database: Database) {
  const tables = `people classes pupils lessons attempts played_words hosted history requests
    matches word_lists settings deletions`.split(/\s+/);
  return Object.fromEntries(tables.map((name) => [name, database.all(`SELECT * FROM ${name}`)]));
}

export function triesOf(database: Database, name: string, word: string) {
  const sql = `SELECT tries FROM attempts JOIN people ON id = person_id
    WHERE name = ? AND word = ? ORDER BY n DESC`;
  const row = database.get<{ tries: string }>(sql, name, word);
  return row && JSON.parse(row.tries);
}
