import fs from 'node:fs';
import { join } from 'node:path';
import { type Outcome, succeed } from '@shared/outcome';
import type { Database } from '../database';

const NAMES = [
  'settings.json',
  'people.json',
  'games',
  'score-book',
  'word-lists',
  'classes',
  'rooms',
];

/** Whether the folder has anything that a release from before the database wrote. */
export function hasReleasedFiles(dataDir: string): boolean {
  return NAMES.some((name) => fs.existsSync(join(dataDir, name)));
}

/** The readers follow in the next change. Until then, the files are left as they are. */
export const importReleased: (
  database: Database,
  dataDir: string,
  backUp: () => Outcome<unknown>,
) => Outcome = () => succeed(undefined);
