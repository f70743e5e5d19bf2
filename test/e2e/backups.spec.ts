import fs from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { BookPlayers } from '@main/library/book-players';
import { filesIn } from '@main/storage/files';
import { saveGame } from '@main/storage/score-book';
import { inFolder } from '../support/in-folder';
import { recordOf } from '../support/records';
import { count, teach } from '../support/year';
import { button } from './drivers/lobby';
import { ANY_WINDOW, expect, expectAccessible, test } from './support';

const settings = (page: Page) => page.getByRole('dialog', { name: 'Settings' });

test(
  'Back up and Restore move a class to another folder',
  ANY_WINDOW,
  async ({ openApp, newFolder }) => {
    const [from, to, file] = [newFolder(), newFolder(), join(newFolder(), 'all.db')];
    inFolder(from, (database) => teach(database, { lessons: 3 }));
    inFolder(to, (database) => saveGame(database, recordOf()));

    const first = await openApp({ dataDir: from });
    await button(first.page, 'Settings').click();
    await expect(settings(first.page)).toContainText(/Last automatic backup: .*\d{4}/);
    await button(first.page, 'Back up').scrollIntoViewIfNeeded();
    await first.save('Back up', file);
    await expectAccessible(first.page);

    const { page, resize } = await openApp({ dataDir: to });
    async function choose(path: string) {
      const picking = page.waitForEvent('filechooser');
      await button(page, 'Restore').click();
      await (await picking).setFiles(path);
    }
    await button(page, 'Settings').click();
    await choose(import.meta.filename);
    await expect(settings(page)).toContainText('is not a Wordtable backup');

    await choose(file);
    const question = page.getByRole('dialog', { name: 'Replace everything with this backup?' });
    await expect(question).toContainText(/holds 10 people, 1 class and 3 lessons.*1 finished game/);
    await button(page, 'Cancel').click();
    expect(inFolder(to, (database) => count(database, 'lessons'))).toBe(0);

    await resize(360, 640);
    await choose(file);
    await button(page, 'Replace').click();
    await expect(page.getByText('The backup was restored.')).toBeInViewport();
    expect(inFolder(to, (database) => count(database, 'lessons'))).toBe(3);
    await Promise.all([page.waitForEvent('load'), page.keyboard.press('Escape')]);
    await expect(button(page, 'Settings')).toBeVisible();
    await expect(settings(page)).toBeHidden();
  },
);

test('the home screen says that the data was recovered', async ({ launchApp, newFolder }) => {
  const dataDir = newFolder();
  inFolder(dataDir, (database) => teach(database, {}));
  fs.unlinkSync(join(dataDir, 'wordtable.db'));
  const { page } = await launchApp({ dataDir });
  await expect(page.getByText(/has been recovered\. Everything up to/)).toBeVisible();
});

test(
  'a deleted player is gone from the page’s storage too',
  ANY_WINDOW,
  async ({ openApp, newFolder }) => {
    const dataDir = newFolder();
    inFolder(dataDir, (database) => saveGame(database, recordOf({ scores: { Quillon: [1] } })));
    const { page } = await openApp({ dataDir });
    await page.evaluate(() => {
      const stored = (value: unknown) => JSON.stringify({ format: 1, value });
      localStorage['wordtable.preferences'] = stored({ name: 'Quillon', theme: 'dark' });
      localStorage['wordtable.tickets'] = stored([
        { token: 't', tableName: 'A', names: ['Quillon'] },
      ]);
      sessionStorage['wordtable.last-game'] = stored({
        record: { players: [{ name: 'Quillon' }] },
      });
    });
    await page.reload();

    await button(page, 'Score book').click();
    await page.getByRole('radio', { name: 'Players' }).check();
    await page.getByRole('button', { name: /^Delete/ }).click();
    await page
      .getByRole('dialog')
      .last()
      .getByRole('button', { name: /^Delete/ })
      .last()
      .click();
    await expect(page.getByText('Quillon')).toHaveCount(0);
    const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
    expect(stored).toContain('dark');
    expect(stored).not.toContain('Quillon');
    await page.reload();
    await expect(button(page, 'Play now')).toBeVisible();
  },
);

test('a deleted player leaves no byte, even where a release’s page stored them', async ({
  launchApp,
  newFolder,
}) => {
  const dataDir = newFolder();
  inFolder(dataDir, (database) => saveGame(database, recordOf({ scores: { Quillon: [1] } })));
  const first = await launchApp({ dataDir });
  await expect(first.page.getByLabel('Your name')).toBeVisible();
  await first.page.evaluate(() => {
    const stored = (value: unknown) => JSON.stringify({ format: 1, value });
    localStorage['wordtable.preferences'] = stored({ name: 'Quillon', theme: 'dark' });
    localStorage['wordtable.tickets'] = stored([
      { token: 't', tableName: 'A', names: ['Quillon'] },
    ]);
    sessionStorage['wordtable.last-game'] = stored({ record: { players: [{ name: 'Quillon' }] } });
  });
  await first.electron.close();
  const holding = () =>
    filesIn(dataDir).filter((path) =>
      fs.readFileSync(path, 'latin1').replaceAll('\0', '').includes('Quillon'),
    );
  expect(holding().join()).toContain('Local Storage');

  const second = await launchApp({ dataDir });
  await expect(second.page.getByLabel('Your name')).toHaveValue('Quillon');
  await second.page.getByLabel('Your name').fill('Quillon B');
  await second.page.reload();
  await expect(second.page.getByLabel('Your name')).toHaveValue('Quillon B');
  inFolder(dataDir, (database) => new BookPlayers(database).delete('name quillon'));
  await expect.poll(holding).toEqual([]);
  await second.electron.close();
  expect(holding()).toEqual([]);

  const { page } = await launchApp({ dataDir });
  await expect(page.getByLabel('Your name')).toHaveValue('');
  expect(await page.evaluate(() => localStorage['wordtable.preferences'])).toContain('dark');
});
