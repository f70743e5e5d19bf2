import fs from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { message, type Message } from '@shared/i18n';
import { succeed } from '@shared/outcome';
import manifest from '../../../package.json' with { type: 'json' };
import { onFile } from './database-file';
import { makeFolder, OWNER_ONLY, replaceFile } from './files';

const MAX_BYTES = 256 * 1024;

export const faultLogOf = (dataDir: string): string => join(dataDir, 'faults.log');

/** Adds an unexpected error to the file that a user can send. Returns a message that says so. */
export function logFault(dataDir: string, error: unknown): Message {
  const path = faultLogOf(dataDir);
  const heading = `${new Date().toISOString()} Wordtable ${manifest.version} on ${process.platform}`;
  const logged = onFile('storage.cannotLogFault', path, () => {
    makeFolder(dataDir);
    fs.appendFileSync(path, `${heading}\n${inspect(error)}\n\n`, { mode: OWNER_ONLY });
    if (fs.statSync(path).size > MAX_BYTES) {
      replaceFile(path, fs.readFileSync(path).subarray(-MAX_BYTES / 2));
    }
    return succeed(undefined);
  });
  if (logged.ok) return message('storage.faultLogged', { path });
  console.error(error);
  return logged.why;
}
