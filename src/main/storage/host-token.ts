import { type Outcome, succeed } from '@shared/outcome';
import type { Database } from './database';

export function readHostToken(database: Database): string | undefined {
  return database.get<{ token: string }>('SELECT token FROM host_token')?.token;
}

export function saveHostToken(database: Database, token: string): Outcome<string> {
  return database.write(() => {
    database.run('REPLACE INTO host_token VALUES (1, ?)', token);
    return succeed(token);
  });
}
