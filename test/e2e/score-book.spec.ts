import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from '@main/storage/database';
import { savedGameIds, saveGame } from '@main/storage/score-book';
import { range } from '@shared/lists';
import { inFolder } from '../support/in-folder';
import { program, skipWithout } from '../support/needs';
import { recordOf } from '../support/records';
import { button } from './drivers/lobby';
import { ANY_WINDOW, expect, expectAccessible, test } from './support';
import { printToPdf } from './support/host-window';

function fillScoreBook(database: Database) {
  for (const number of range(44)) {
    const finishedAt = new Date(Date.UTC(2030, 0, 1 + number)).toISOString();
    const scores = { Zoë: [number % 4, 1], Ben: [1, 1] };
    saveGame(database, recordOf({ id: `g${number}`, finishedAt, scores }));
  }
  // A long game, which still has one page.
  const scores = { Zoë: range(30).map(() => 9), '=1+1': range(30).map(() => 8) };
  saveGame(
    database,
    recordOf({ game: 'spellitony', finishedAt: '2031-01-01T12:00:00.000Z', scores }),
  );
}

test(
  'the score book is browsed, exported and emptied',
  ANY_WINDOW,
  async ({ openApp, newFolder }) => {
    skipWithout(test, program('pdftotext'));
    const dataDir = newFolder();
    inFolder(dataDir, fillScoreBook);
    const { page, electron, save } = await openApp({ dataDir });
    const games = page.getByRole('list', { name: 'Games' }).getByRole('listitem');
    await button(page, 'Score book').click();

    const saveAs = (file: string, label: string) => save(label, join(dataDir, file));

    await test.step('the newest game opens with its sheet and review', async () => {
      await expect(page.getByRole('heading', { name: 'Zoë won' })).toBeVisible();
      await expect(page.getByRole('row', { name: /^Total/ })).toHaveText(/270\s*240/);
      await button(page, 'Review').click();
      await page.getByRole('radio', { name: 'Turn by turn' }).check();
      await expect(page.getByRole('dialog', { name: 'Review the game' })).toContainText(/quiz/i);
      await button(page, 'Close').click();
    });

    await test.step('the sheet is saved as CSV', async () => {
      expect(readFileSync(await saveAs('sheet.csv', 'Save CSV'), 'utf8')).toMatch(
        /^\uFEFFSpellitony,Zoë,.*,'=1\+1,/,
      );
    });

    await test.step('the sheet is printed, and nothing else is', async () => {
      const path = join(dataDir, 'sheet.pdf');
      if (electron) await save('Save PDF', path);
      else await printToPdf(page, path);
      const pdf = execFileSync('pdftotext', ['-layout', path, '-'], { encoding: 'utf8' });
      expect(pdf).toMatch(/Spellitony.*Zoë +270 points.*knight.*=1\+1 +240 points.*island/s);
      expect(pdf.match(/\f/g)).toHaveLength(1);
      expect(pdf).not.toContain('Score book');
    });

    await test.step('printing with no printer says what to do', async () => {
      // A browser's own dialog says so.
      if (!electron) return;
      await electron.evaluate(({ BrowserWindow }) => {
        BrowserWindow.getAllWindows()[0]!.webContents.getPrintersAsync = async () => [];
      });
      await button(page, 'Print').click();
      await expect(page.getByText('Check that a printer is set up').first()).toBeVisible();
    });

    await test.step('older games are reached', async () => {
      await expect(games).toHaveCount(40);
      await button(page, 'Show older games').click();
      await expect(games).toHaveCount(45);
      await page.getByRole('searchbox').fill('spellitony');
      await expect(games).toHaveCount(1);
      await expectAccessible(page);
    });

    await test.step('each player has its results', async () => {
      await page.getByRole('radio', { name: 'Players' }).check();
      const record = page
        .getByRole('region', { name: 'Zoë' })
        .getByRole('group', { name: 'WordSpiel' });
      await expect(record.getByRole('definition')).toHaveText(['44', '22', '2.5']);
      await expect(record.getByRole('figure').getByRole('listitem')).toHaveCount(20);
      await expect(record).toContainText('alien 4 cards');
      await expectAccessible(page);
    });

    await test.step('players are renamed, merged and deleted, and every game is exported', async () => {
      const players = page.getByRole('list', { name: 'Players' }).getByRole('button');
      await button(page, 'Rename').click();
      await page.getByLabel('New name').fill('ben');
      await page.keyboard.press('Enter');
      await expect(page.getByRole('dialog')).toContainText('That name belongs to Ben');
      await page.getByLabel('New name').fill('Zo');
      await page.keyboard.press('Enter');

      await players.filter({ hasText: '=1+1' }).click();
      await button(page, 'Merge').click();
      await page.getByLabel('is the same person as').selectOption('Ben');
      await expectAccessible(page);
      await page.getByRole('dialog').getByRole('button', { name: 'Merge' }).click();
      await expect(players).toHaveText([/Ben.* 45 games/, /Zo.* 45 games/]);

      await button(page, 'Delete player').click();
      await button(page, 'Delete').click();
      await expect(players).toHaveText([/Zo\s*23 wins in 45 games/]);
      await button(page, 'Show their games').click();
      await expect(page.getByRole('columnheader')).toContainText(['Zo', 'Former player']);

      await page.getByRole('searchbox').clear();
      const csv = readFileSync(await saveAs('all.csv', 'Export all'), 'utf8');
      expect(csv.match(/,Zo,.*\r\n.*,Former player,/g)).toHaveLength(45);
      await page.getByRole('searchbox').fill('Zo');
    });

    await test.step('one game is deleted, and then all', async () => {
      await button(page, 'Delete game').click();
      await button(page, 'Delete').click();
      await expect(page.getByText('44 games', { exact: true })).toBeVisible();
      expect(inFolder(dataDir, savedGameIds)).not.toContain('first');
      await expect(button(page, 'Delete all')).toBeHidden();
      await page.getByRole('searchbox').clear();
      const list = page.getByRole('region', { name: 'Games' });
      await list.getByRole('button', { name: 'Delete all' }).click();
      await page.getByRole('dialog').getByRole('button', { name: 'Delete all' }).click();
      await expect(page.getByText('No games yet')).toBeVisible();
      expect(inFolder(dataDir, savedGameIds)).toEqual([]);
    });
  },
);
