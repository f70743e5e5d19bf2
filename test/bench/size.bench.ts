import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/lib/machine.js';
import type { Figure } from './figure';

/** The whole build, which is what the installed app holds besides Electron. */
export function measure(): Figure[] {
  const out = join(ROOT, 'out');
  const entries = readdirSync(out, { recursive: true }).map((path) =>
    statSync(join(out, `${path}`)),
  );
  const bytes = entries.reduce((sum, entry) => sum + (entry.isFile() ? entry.size : 0), 0);
  return [{ name: 'Our part of the installed app', unit: 'MB', value: bytes / 1e6, target: 15 }];
}
