// Gets a fresh clone ready to run. Plain JavaScript, since nothing is installed when it starts.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { findElectron, ROOT } from './machine.js';

const BUILD_INPUTS = {
  folders: ['src', 'resources', 'scripts'],
  files: ['package.json', 'package-lock.json', 'electron.vite.config.ts'],
};
const LAST_BUILT = 'out/renderer/licences.txt';
const FETCH_TIMEOUT_MS = 10 * 60_000;

/** An outer `npm install --global` or `npm pack --dry-run` must not steer the npm that we run. */
const INHERITED_SETTINGS =
  /^npm_config_(global|location|(global_|local_)?prefix|dry_run|install_links|json)$/i;

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
/** @param {string} path */
const changedAt = (path) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/**
 * Runs npm, with its output on stderr, and ends this process if it fails.
 * @param {string} args
 * @returns {void}
 */
function npm(args) {
  const settings = Object.entries(process.env).filter(([name]) => !INHERITED_SETTINGS.test(name));
  const env = Object.fromEntries(settings);
  // On Windows, npm is a script that only a shell can run.
  const { status } = spawnSync(`npm ${args}`, { cwd: ROOT, env, shell: true, stdio: [0, 2, 2] });
  if (status === 0) return;
  console.error(`Stopped, because "npm ${args}" failed. Its output above says why.`);
  process.exit(status ?? 1);
}

/** @returns {void} */
export function ensureInstalled() {
  const locked = readJson('package-lock.json').packages;
  const { dependencies, devDependencies } = readJson('package.json');
  const isComplete = Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const folder = `node_modules/${name}`;
    const manifest = `${folder}/package.json`;
    return (
      existsSync(join(ROOT, manifest)) && readJson(manifest).version === locked[folder]?.version
    );
  });
  if (isComplete) return;
  console.error('Installing the build tools…');
  npm('ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error');
}

/** @returns {void} */
export function ensureBuilt() {
  const sources = BUILD_INPUTS.folders.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((path) => join(folder, String(path))),
  );
  const builtAt = changedAt(LAST_BUILT);
  if ([...sources, ...BUILD_INPUTS.files].every((path) => changedAt(path) < builtAt)) return;
  console.error('Building Wordtable…');
  npm('run --silent build');
}

/** @returns {string | undefined} The path of Electron, unless it is missing and cannot be fetched. */
export function fetchElectron() {
  if (!findElectron()) {
    console.error('Fetching Electron…');
    const installer = join(ROOT, 'node_modules/electron/install.js');
    // Without this, the installer ignores HTTPS_PROXY.
    const env = { ELECTRON_GET_USE_PROXY: 'true', ...process.env };
    spawnSync(process.execPath, [installer], { env, stdio: [0, 2, 2], timeout: FETCH_TIMEOUT_MS });
  }
  return findElectron();
}
