// `npm start`: opens the app, or where it cannot, serves a table to browsers.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { hasDisplay, ROOT, SANDBOX_FLAGS } from './lib/machine.js';
import { ensureBuilt, ensureInstalled, fetchElectron } from './lib/project.js';

/** A crash this soon is Electron failing to start, such as for want of its sandbox. */
const STARTING_MS = 10_000;
const PARENT_CHECK_MS = 250;
const MISSING_LIBRARY_STATUS = 127;
/** Windows has no signals: a crash, or a missing library, is a status from here up. */
const FIRST_WINDOWS_FAULT = 0x8000_0000;
const WINDOWS_CTRL_C = 0xc000_013a;

const flags = process.argv.slice(2);

/** @typedef {{ status: number | null, signal: string | null }} Ending */

/**
 * @param {string} electron
 * @returns {Promise<Ending>} Fails if the system will not run the file at all.
 */
async function runElectron(electron) {
  const app = spawn(electron, [ROOT, ...SANDBOX_FLAGS, ...flags], { stdio: 'inherit' });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) {
    process.once(signal, () => app.kill(signal));
  }
  const [status, signal] = await once(app, 'exit');
  return { status, signal };
}

/**
 * @param {Ending} ending
 * @returns {boolean}
 */
function isCrash({ status, signal }) {
  if (status === null) return /SIG(TRAP|ABRT|SEGV|ILL|BUS)/.test(signal ?? '');
  if (status >= FIRST_WINDOWS_FAULT) return status !== WINDOWS_CTRL_C;
  return status === MISSING_LIBRARY_STATUS;
}

/** @returns {Promise<string | undefined>} Why the app could not open, if it could not. */
async function openApp() {
  if (!hasDisplay()) return 'There is no display';
  const electron = fetchElectron();
  if (!electron) return 'Electron could not be fetched';

  // An editor's terminal may set this, and Electron would then act as plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  const startedAt = performance.now();
  const ending = await runElectron(electron).catch(() => undefined);
  if (!ending || (isCrash(ending) && performance.now() - startedAt < STARTING_MS)) {
    return 'Electron could not start';
  }
  process.exit(ending.status ?? 1);
}

/**
 * A signal to npm ends the shell that runs this script, and some shells do not pass it on.
 * @returns {void}
 */
function stopWithParent() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, PARENT_CHECK_MS).unref();
}

stopWithParent();
ensureInstalled();
ensureBuilt();
// npm moves to the project's folder, but a relative --data-dir means from where it was typed.
process.chdir(process.env.INIT_CWD ?? '.');

const obstacle = await openApp();
console.log(`${obstacle}, so Wordtable will serve a table to browsers instead.`);
// In this process, so that whatever stops `npm start` stops the table too.
const command = join(ROOT, 'out/main/cli.js');
process.argv = [process.execPath, command, 'serve', ...flags];
await import(pathToFileURL(command).href);
