import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app } from 'electron';
import type { About } from '@shared/bridge';
import type { AppFiles } from './context';

export async function about({ pageDir }: AppFiles): Promise<About> {
  return {
    version: app.getVersion(),
    electron: process.versions.electron,
    licences: await readFile(join(pageDir, 'licences.txt'), 'utf8'),
  };
}
