import { existsSync } from 'node:fs';
import { homedir, networkInterfaces } from 'node:os';
import { join } from 'node:path';
import {
  canSimulateLan,
  findChromium,
  findElectron,
  findProgram,
  hasDisplay,
} from '../../scripts/lib/machine.js';

/** Something beyond Node that a test needs, and the reason to skip the test without it. */
export interface Need {
  met(): unknown;
  otherwise: string;
}

const NO_LAN = 'a simulated LAN needs Linux, root and iproute2';

export const LINUX: Need = { met: () => process.platform === 'linux', otherwise: 'it needs Linux' };
export const UNIX: Need = {
  met: () => process.platform !== 'win32',
  otherwise: 'it needs Linux or macOS',
};
export const ELECTRON: Need = { met: findElectron, otherwise: 'Electron could not be fetched' };
export const DISPLAY: Need = { met: hasDisplay, otherwise: 'there is no display and no Xvfb' };
export const CHROMIUM: Need = { met: findChromium, otherwise: 'Chromium is not installed' };
/** For a test that makes its own network namespaces. */
export const NAMESPACES: Need = { met: canSimulateLan, otherwise: NO_LAN };
/** For a test that must itself be inside `scripts/tools/lan`, where `npm test` runs Playwright. */
export const INSIDE_LAN: Need = {
  met: () => networkInterfaces().switch?.some(({ address }) => address === '10.77.0.1'),
  otherwise: NO_LAN,
};

const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'wordtable');
export const WINDOWS_NODE_PATH = join(CACHE, 'windows-node/node.exe');
export const WINDOWS_NODE: Need = {
  met: () => existsSync(WINDOWS_NODE_PATH),
  otherwise: 'Node for Windows is missing: scripts/tools/windows-node fetches it',
};

export function program(name: string): Need {
  return { met: () => findProgram(name), otherwise: `${name} is not installed` };
}

/**
 * The one way to skip a test, so that `npm test` can say why.
 * Takes Vitest's test context, or Playwright's `test`.
 */
export function skipWithout(
  test: { skip(condition: boolean, reason: string): void },
  ...needs: Need[]
) {
  for (const need of needs) test.skip(!need.met(), need.otherwise);
}
