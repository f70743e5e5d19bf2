import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findElectron, ROOT, SANDBOX_FLAGS } from '../../scripts/lib/machine.js';
import { LOOPBACK_FLAGS } from '../support/processes';
import { chooseFromMenu, closeWindow } from './drivers/desktop';
import { button } from './drivers/lobby';
import { expect, test } from './support';

test('the window has menus, zooms, asks for attention and remembers its size', async ({
  launchApp,
}) => {
  const app = await launchApp();
  const { page, electron, dataDir } = app;
  await expect(button(page, 'Host a table')).toBeVisible();
  await app.resize(1000, 700);

  await test.step('About names the versions, and the licences of all that is bundled', async () => {
    await chooseFromMenu(app, 'About Wordtable');
    const about = page.getByRole('dialog', { name: 'About Wordtable' });
    await expect(about).toContainText(/Version \d+\.\d+\.\d+.*Electron \d+/s);
    const libraries = ['@vue/runtime-core', 'pinia', 'zod', 'ws', 'bonjour-service'];
    const fonts = ['@fontsource/andika', '@fontsource/fraunces'];
    for (const name of [...libraries, ...fonts, '@photostructure/sqlite', 'node-gyp-build']) {
      await expect(about).toContainText(new RegExp(`\\s${name} \\d`));
    }
    await expect(about).toContainText(/SCOWL.*WordNet.*SIL OPEN FONT LICENSE/s);
    await expect(about).toContainText(/SQLite, which is in the public domain.*a blessing/s);
    await page.keyboard.press('Escape');
  });

  await test.step('zooming in stops at exactly 200%', async () => {
    for (let press = 0; press < 6; press++) await chooseFromMenu(app, 'Zoom In');
    await expect.poll(() => page.evaluate('innerWidth')).toBe(500);
    await chooseFromMenu(app, 'Actual Size');
    await expect.poll(() => page.evaluate('innerWidth')).toBe(1000);
  });

  await test.step('only a window in the background asks for attention', async () => {
    const asksWhen = (focused: boolean) =>
      electron.evaluate(async ({ app, BrowserWindow }, isFocused) => {
        let asked = false;
        const it = BrowserWindow.getAllWindows()[0]!;
        it.isFocused = () => isFocused;
        it.flashFrame = () => (asked = true);
        if (app.dock) app.dock.bounce = it.flashFrame;
        await it.webContents.executeJavaScript('wordtable.askForAttention()');
        return asked;
      }, focused);
    expect(await asksWhen(true)).toBe(false);
    expect(await asksWhen(false)).toBe(true);
  });

  await test.step('a second copy with the same data gives way to the first', async () => {
    expect(existsSync(join(dataDir, 'electron'))).toBe(true);
    const flags = [...SANDBOX_FLAGS, ...LOOPBACK_FLAGS, '--data-dir', dataDir];
    const [code] = await once(spawn(findElectron()!, [ROOT, ...flags]), 'exit');
    expect(code).toBe(0);
  });

  await test.step('with no game it closes unasked, and opens again at the same size', async () => {
    await closeWindow(app);
    expect(await app.ended).toBe(0);
    const again = await launchApp({ dataDir });
    await expect.poll(() => again.page.evaluate('[innerWidth, innerHeight]')).toEqual([1000, 700]);
  });
});
