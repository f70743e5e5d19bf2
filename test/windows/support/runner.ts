// Runs bundled test files in Node for Windows. Vitest's own command cannot, as it has native parts.
// Arguments: the file to write the results to, a pattern for titles to leave out, and the test files.
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { RunnerTask } from 'vitest';
import { setSafeTimers, startTests } from 'vitest/internal/browser';

export interface Result {
  name: string;
  state: string;
  errors: string[];
}

type Runner = Parameters<typeof startTests>[1];

const [report, leftOut, ...files] = process.argv.slice(2) as [string, string, ...string[]];

const config: Runner['config'] = {
  root: process.cwd(),
  name: undefined,
  setupFiles: [],
  testNamePattern: new RegExp(`^(?!.*(${leftOut}))`),
  passWithNoTests: false,
  sequence: { seed: 0, hooks: 'stack', setupFiles: 'list' },
  maxConcurrency: 1,
  testTimeout: 120_000,
  hookTimeout: 120_000,
  retry: 0,
};

/** A file that cannot load, or a group whose hook fails, has errors of its own. */
function resultsOf(task: RunnerTask): Result[] {
  const errors = (task.result?.errors ?? []).map((error) => error.stack ?? error.message);
  const own = { name: task.fullName, state: task.result?.state ?? task.mode, errors };
  if (task.type === 'test') return [own];
  return [...(errors.length > 0 ? [own] : []), ...task.tasks.flatMap(resultsOf)];
}

// `expect` and `vi` look for their settings here.
Object.assign(globalThis, { __vitest_worker__: { config, environment: { name: 'node' } } });
// `expect.poll` needs real timers while a test has fake ones.
setSafeTimers();
// A test may wait on a timer that does not keep Node alive, as a backup's retry does.
setInterval(() => undefined, 60_000);
const ran = await startTests(files, {
  config,
  importFile: (file) => import(pathToFileURL(file).href),
});
writeFileSync(report, JSON.stringify(ran.flatMap(resultsOf)));
process.exit();
