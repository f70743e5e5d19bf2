import type { Message } from '@shared/i18n';
import { succeed } from '@shared/outcome';
import type { Database } from './database';

// What happened to the data folder while nobody was looking, kept until the host has been told.

export function addNotice(database: Database, notice: Message): void {
  database.run('INSERT OR IGNORE INTO notices VALUES (?)', JSON.stringify(notice));
}

/** Oldest first. On a full disk they stay, and are told again. */
export function takeNotices(database: Database): Message[] {
  const rows = database.all<{ message: string }>('SELECT message FROM notices ORDER BY rowid');
  if (rows.length > 0) database.write(() => succeed(database.run('DELETE FROM notices')));
  return rows.map((row) => JSON.parse(row.message) as Message);
}
