import { execFileSync, spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { chromium, type Page } from '@playwright/test';
import { findElectron, findProgram, ROOT, SANDBOX_FLAGS } from '../../scripts/lib/machine.js';
import { TestClient } from '../support/client';
import { DISPLAY, ELECTRON, LINUX, program, skipWithout } from '../support/needs';
import { LOOPBACK_FLAGS, outputUntil } from '../support/processes';
import { end } from '../support/served';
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

  const files = listPackage(join(dirname(app), 'resources/app.asar'), { isPack: false });
  expect(files.filter((file) => !file.startsWith('/out'))).toEqual(['/package.json']);
  expect(files.filter((file) => /cli\.js$|\.(map|ts)$/.test(file))).toEqual([]);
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
  expect(
    await page.evaluate(`wordtable.library.findGames({ search: 'Ben', limit: 1 })`),
  ).toMatchObject({ matching: 1 });
}

test('the packaged app hosts and plays a game, dictionary and definitions included', async ({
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
