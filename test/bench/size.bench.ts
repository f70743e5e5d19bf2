import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/lib/machine.js';
import type { Figure } from './figure';

const SQLITE = 'node_modules/@photostructure/sqlite';

/** What the installed app holds besides Electron: the build, and SQLite with what loads it. */
const INSTALLED = [
  'out',
  `${SQLITE}/prebuilds/${process.platform}-${process.arch}/@photostructure+sqlite.glibc.node`,
  `${SQLITE}/dist/index.mjs`,
  'node_modules/node-gyp-build',
];

function sizeOf(path: string): number {
  const entry = statSync(path);
  if (entry.isFile()) return entry.size;
  return readdirSync(path).reduce((sum, name) => sum + sizeOf(join(path, name)), 0);
}

export function measure(): Figure[] {
  const bytes = INSTALLED.reduce((sum, path) => sum + sizeOf(join(ROOT, path)), 0);
  return [{ name: 'Our part of the installed app', unit: 'MB', value: bytes / 1e6, target: 15 }];
}
