import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { onTestFinished } from 'vitest';

/** A closed database holds its file until its statements are collected, and Windows minds. */
async function releaseClosedDatabases() {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  await setImmediate();
}

/** An empty folder, which goes when the test ends. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'wordtable-'));
  onTestFinished(async () => {
    if (process.platform === 'win32') await releaseClosedDatabases();
    // Windows also keeps the draft of a backup that is still being written.
    await rm(folder, { recursive: true, force: true, maxRetries: 20 });
  });
  return folder;
}
