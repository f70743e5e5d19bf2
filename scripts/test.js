// `npm test`: every check, and every suite that this machine can run.
// With --no-skips, a test that could not run is a failure.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { canSimulateLan, ensureDisplay, ROOT } from './lib/machine.js';
import { ensureBuilt, ensureInstalled, fetchElectron } from './lib/project.js';
import { collectResults, summarise } from './reporters/results.js';

const CHECKS = {
  'Type check': 'npm run --silent typecheck',
  ESLint: 'npm run --silent lint',
  Prettier: 'prettier --check --log-level warn .',
};
// One worker more than the cores, as many tests wait for a disk or a network.
const VITEST =
  'vitest run --maxWorkers=3 --reporter=verbose --reporter=./scripts/reporters/vitest.js';
const PLAYWRIGHT = 'playwright test --reporter=list,./scripts/reporters/playwright.js';

/** @type {string[]} */
const failedSteps = [];

/**
 * Steps run side by side, so each one's output is passed on in whole lines.
 * @param {string} name
 * @param {string} command
 * @returns {Promise<void>}
 */
async function step(name, command) {
  const startedAt = performance.now();
  const child = spawn(command, { cwd: ROOT, shell: true, stdio: ['ignore', 'pipe', 'pipe'] });
  for (const input of [child.stdout, child.stderr])
    createInterface({ input }).on('line', console.log);
  const [status] = await once(child, 'close');
  if (status !== 0) failedSteps.push(name);
  const seconds = Math.round((performance.now() - startedAt) / 1000);
  console.log(`== ${name}: ${status === 0 ? 'ok' : 'FAILED'} (${seconds} s)`);
}

/** @returns {Promise<void>} */
async function runChecks() {
  for (const [name, command] of Object.entries(CHECKS)) await step(name, command);
}

ensureInstalled();
ensureBuilt();
fetchElectron();
process.env.PATH = join(ROOT, 'node_modules/.bin') + delimiter + process.env.PATH;
const stopDisplay = await ensureDisplay();
const readResults = collectResults();

await Promise.all([
  runChecks(),
  step('Vitest', process.stdout.isTTY ? VITEST : `${VITEST} --no-color`),
]);
// Browsers would starve the steps above. On the simulated LAN, no packet can leave.
await step('Playwright', canSimulateLan() ? `scripts/tools/lan ${PLAYWRIGHT}` : PLAYWRIGHT);
stopDisplay();

const { text, ok } = summarise(readResults(), failedSteps, !process.argv.includes('--no-skips'));
console.log(`\n${text}`);
process.exitCode = ok ? 0 : 1;
