// What this computer has, for `npm start` and for the tests that need more than Node.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Chromium's sandbox refuses to run as root, so there, and only there, it is turned off. */
export const SANDBOX_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

/** Keeps a browser that we drive from calling home. */
export const QUIET_BROWSER_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-gpu',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
];

/** The headless shell draws the same pages without a browser's own windows, for far less work. */
const CHROMIUM_NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
const CHROME_INSTALLS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function findProgram(name) {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, file)).find(existsSync);
}

/** @returns {string | undefined} */
export function findChromium() {
  return CHROMIUM_NAMES.map(findProgram).find(Boolean) ?? CHROME_INSTALLS.find(existsSync);
}

/**
 * Importing the `electron` package would also give this path, but starts a download if it must.
 * @returns {string | undefined}
 */
export function findElectron() {
  const pathFile = join(ROOT, 'node_modules/electron/path.txt');
  const folder =
    process.env.ELECTRON_OVERRIDE_DIST_PATH ?? join(ROOT, 'node_modules/electron/dist');
  const path = join(folder, existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron');
  return existsSync(path) ? path : undefined;
}

/** @returns {boolean} */
export function hasDisplay() {
  return (
    process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  );
}

/** @returns {boolean} */
export function canSimulateLan() {
  if (process.platform !== 'linux' || !findProgram('ip')) return false;
  return spawnSync('unshare', ['--net', '--mount', 'true']).status === 0;
}

/**
 * Where there is no display, starts Xvfb for this process and its children, if it is installed.
 * @returns {Promise<() => void>} The function that stops it.
 */
export async function ensureDisplay() {
  if (hasDisplay() || !findProgram('Xvfb')) return () => undefined;
  const flags = ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp', '-noreset'];
  const server = spawn('Xvfb', flags, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(server.stdout, 'data');
  process.env.DISPLAY = `:${String(number).trim()}`;
  return () => {
    delete process.env.DISPLAY;
    server.kill();
  };
}
