import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { chromium, type Page } from '@playwright/test';
import { findElectron, findProgram, ROOT, SANDBOX_FLAGS } from '../../scripts/lib/machine.js';
import type { Seating } from '@shared/protocol/bridge';
import { TestClient } from '../support/client';
import { HostClient } from '../support/host-client';
import { DISPLAY, ELECTRON, INSIDE_LAN, LINUX, program, skipWithout } from '../support/needs';
import { expectOnlyOwnFiles } from '../support/packages';
import { LOOPBACK_FLAGS, outputUntil } from '../support/processes';
import { end, readHostLink } from '../support/served';
import { playUntil } from '../support/simple-player';
import { shadow } from './drivers/desktop';
import { button, customise, hostTable, startGame } from './drivers/lobby';
import { expect, test } from './support';
import { watchPages } from './support/page-faults';

/** Builds the tar.gz around the Electron that is at hand, and gives the program, unpacked. */
function buildAndUnpack(output: string, destination: string) {
  const electronDist = dirname(findElectron()!);
  const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').trim();
  const settings = {
    electronDist,
    electronVersion,
    compression: 'store',
    'directories.output': output,
  };
  const builder = join(ROOT, 'node_modules/electron-builder/cli.js');
  const flags = Object.entries(settings).map(([name, value]) => `--config.${name}=${value}`);
  execFileSync(process.execPath, [builder, '--linux', 'tar.gz', ...flags], {
    cwd: ROOT,
    env: { ...process.env, ELECTRON_BUILDER_7ZIP_PATH: findProgram('7za') },
  });
  const archive = readdirSync(output).find((name) => name.endsWith('.tar.gz'))!;
  execFileSync('tar', ['-xf', join(output, archive), '-C', destination, '--strip-components=1']);
  return join(destination, 'wordtable');
}

async function expectSealed(app: string) {
  const wire = await getCurrentFuseWire(app);
  const isOn = (name: keyof typeof FuseV1Options) =>
    wire[FuseV1Options[name]] === '1'.charCodeAt(0);
  expect(isOn('RunAsNode')).toBe(false);
  expect(isOn('EnableNodeOptionsEnvironmentVariable')).toBe(false);
  expect(isOn('EnableNodeCliInspectArguments')).toBe(false);
  expect(isOn('GrantFileProtocolExtraPrivileges')).toBe(false);
  expect(isOn('OnlyLoadAppFromAsar')).toBe(true);

  expectOnlyOwnFiles(join(dirname(app), 'resources'), `linux-${process.arch}`);
}

async function hostAndPlay(page: Page) {
  const address = await hostTable(page, 'Ada');
  expect(await (await fetch(`http://${address}/`)).text()).toContain('<title>Wordtable</title>');
  const guest = await TestClient.join(address, { name: 'Ben' });
  await customise(page, { 'Number of rounds': 1 });
  await startGame(page);

  await button(page, /^Look up/).click();
  await page.getByLabel('Any word').fill('geese');
  await expect(page.getByRole('dialog')).toContainText('is in the dictionary');
  expect(JSON.stringify(await guest.must({ type: 'define', word: 'geese' }))).toContain('goose');
  await page.keyboard.press('Escape');

  await Promise.all([playUntil(await shadow(page)), playUntil(guest)]);
  await expect(button(page, /^(Rematch|Play again)/)).toBeVisible();
  const link = await page.evaluate<Seating>('wordtable.hostLink()');
  const host = await HostClient.enter(link.address, link.token);
  expect(await host.must({ type: 'find-games', search: 'Ben', limit: 1 })).toMatchObject({
    matching: 1,
  });
}

async function expectCommands(app: string, dataDir: string) {
  const env = { ...process.env, DISPLAY: undefined, WAYLAND_DISPLAY: undefined };
  const run = (args: string[], input = '') =>
    spawnSync(app, [...SANDBOX_FLAGS, ...args], { env, input, encoding: 'utf8', timeout: 120_000 });
  const printed = (text: string) => ({ status: 0, stdout: expect.stringContaining(text) });

  // More than a pipe holds, so that leaving too soon would cut it short.
  const many = 20_000;
  expect(run(['check'], 'geese\n'.repeat(many))).toMatchObject(printed('geese\tok\n'.repeat(many)));
  expect(
    run(['words', 'import', '-', '--name', 'Zorps', '--data-dir', dataDir], 'zorp'),
  ).toMatchObject(printed('Saved 1 word'));
  expect(run(['words', 'list', '--data-dir', dataDir])).toMatchObject(printed('Zorps'));
  expect(readdirSync(dataDir)).toContain('wordtable.db');
  expect(run(['moves', '--json'], 'no position').status).toBe(1);
  expect(run(['sreve'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('unknown command'),
  });

  const flags = ['--name', 'Packed', '--port', '0', '--data-dir', dataDir];
  const server = spawn(app, [...SANDBOX_FLAGS, 'serve', ...flags, ...LOOPBACK_FLAGS], { env });
  try {
    const { port } = await readHostLink(server);
    expect(await (await fetch(`http://127.0.0.1:${port}/`)).text()).toContain('<title>Wordtable');
    const guest = await TestClient.join(port, { name: 'Ben' });
    expect(guest.view.table.name).toBe('Packed');
    // Windows can only kill a process.
    if (process.platform !== 'win32') {
      await end(server, 'SIGINT');
      expect([server.exitCode, (await guest.closed)?.type]).toEqual([0, 'farewell']);
    }
  } finally {
    await end(server);
  }
  // No test may speak mDNS on a real network.
  if (INSIDE_LAN.met())
    expect(run(['find', '--json', '--seconds', '0.2'])).toMatchObject(printed('['));
}

test('the packaged app is the command, with no display, and hosts and plays a game', async ({
  newFolder,
  faults,
}, testInfo) => {
  skipWithout(testInfo, DISPLAY);
  let app = process.env.PACKAGED_APP;
  if (!app) {
    skipWithout(testInfo, LINUX, ELECTRON, program('7za'));
    app = buildAndUnpack(newFolder(), newFolder());
    await expectSealed(app);
  }

  await expectCommands(app, newFolder());

  // With the fuses set, Playwright cannot start the app, but it can attach to it.
  const flags = [...LOOPBACK_FLAGS, '--port', '0', '--data-dir', newFolder()];
  const debugging = ['--disable-gpu', '--remote-debugging-port=0'];
  const child = spawn(app, [...SANDBOX_FLAGS, ...debugging, ...flags], { cwd: newFolder() });
  try {
    const [endpoint] = await outputUntil(child, /ws:\/\/\S+(?=\s)/);
    const context = (await chromium.connectOverCDP(endpoint)).contexts()[0]!;
    watchPages(context, faults);
    await hostAndPlay(context.pages()[0] ?? (await context.waitForEvent('page')));
  } finally {
    await end(child);
  }
});
