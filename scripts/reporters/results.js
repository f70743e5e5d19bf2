// Both test runners add their results to one file, which `npm test` sums up.
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * @typedef {object} Result
 * @property {string} runner The name of the step that ran the test.
 * @property {string} name
 * @property {'passed' | 'failed' | 'skipped'} state
 * @property {string} [reason] Why it was skipped.
 */

/** @returns {() => Result[]} Gives what child processes have recorded since this call. */
export function collectResults() {
  const folder = mkdtempSync(join(tmpdir(), 'wordtable-results-'));
  const file = join(folder, 'results.jsonl');
  writeFileSync(file, '');
  process.env.WORDTABLE_TEST_RESULTS = file;
  return () => {
    const lines = readFileSync(file, 'utf8').split('\n').filter(Boolean);
    rmSync(folder, { recursive: true });
    return lines.map((line) => JSON.parse(line));
  };
}

/**
 * @param {Result} result
 * @returns {void}
 */
export function record(result) {
  const file = process.env.WORDTABLE_TEST_RESULTS;
  if (file) appendFileSync(file, `${JSON.stringify(result)}\n`);
}

/**
 * @param {Result[]} results
 * @param {string[]} failedSteps
 * @param {boolean} maySkip
 * @returns {{ text: string, ok: boolean }}
 */
export function summarise(results, failedSteps, maySkip) {
  /** @param {Result['state']} wanted */
  const having = (wanted) => results.filter(({ state }) => state === wanted);
  const skips = having('skipped').map(({ name, reason }) => `${name} (${reason ?? 'not run'})`);
  const failures = [
    // A runner can fail with no failed test, as when a file does not load.
    ...failedSteps.filter((step) => !having('failed').some(({ runner }) => runner === step)),
    ...having('failed').map(({ name }) => name),
    ...(maySkip ? [] : skips.map((skip) => `no test may be skipped: ${skip}`)),
  ];
  const allowedSkips = maySkip ? skips : [];
  const counts = [`${having('passed').length} passed`, `${failures.length} failed`];
  if (allowedSkips.length > 0) counts.push(`${allowedSkips.length} skipped`);
  const lines = [
    ...allowedSkips.map((skip) => `Skipped: ${skip}`),
    ...failures.map((failure) => `Failed: ${failure}`),
    counts.join(', '),
  ];
  return { text: lines.join('\n'), ok: failures.length === 0 };
}
