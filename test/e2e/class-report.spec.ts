import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withLanguage } from '@shared/games/house-rules';
import { range } from '@shared/lists';
import { lessonOf, rosterOf, saveClass } from '../support/classes';
import { startTestRoom } from '../support/host';
import { saveWeeksWords } from '../support/lesson';
import { program, skipWithout } from '../support/needs';
import { RoomClient } from '../support/room-client';
import { button } from './drivers/lobby';
import { expect, expectAccessible, test } from './support';
import { printToPdf } from './support/host-window';

/** Only Quentin is ever dealt *café*. */
const LESSONS = range(30)
  .map((day) =>
    lessonOf(day + 1, [
      `ada friend: ${day % 2 ? 'friend' : 'freind'}`,
      'ben island: iland island',
      'quentin cafe: caff',
    ]),
  )
  .map((lesson) => ({ ...lesson, startedAt: lesson.startedAt.replace('2030', '2020') }));

test('the report of 30 lessons follows the teacher’s choice, a deletion and a new lesson', async ({
  newFolder,
  newPage,
}) => {
  const dataDir = newFolder();
  const listId = saveWeeksWords(dataDir);
  const room = await startTestRoom({ dataDir });
  try {
    saveClass(room.database, rosterOf('Ada', 'Ben', 'Quentin'), LESSONS);
    const otherTab = await RoomClient.enter(room.port, room.hostToken);
    await otherTab.must({ type: 'choose-class', classId: 'oak' });
    const page = await newPage();
    await page.goto(room.hostUrl);
    await page.getByRole('radio', { name: 'Report' }).check();
    const report = page.locator('.class-report');
    const lesson = report.getByRole('combobox', { name: 'Lesson' });
    const ada = report.getByRole('row', { name: /^Ada/ });

    await test.step('an old lesson, with the ten up to it', async () => {
      await expect(lesson.getByRole('option')).toHaveCount(30);
      await expect(ada).toContainText('Right first time');
      await lesson.selectOption('day-13');
      await expect(ada).toContainText('freind');
      await report.getByRole('radio', { name: 'Over the weeks' }).check();
      await expect(report.locator('.week .list')).toHaveText(range(10).map((n) => `List ${n + 4}`));
    });

    await test.step('the printout is of that lesson, and the CSV of them all', async () => {
      await page.evaluate('window.print = () => undefined');
      await button(page, 'Print').click();
      await expect(page.locator('.printout')).toContainText('List 13');
      const download = page.waitForEvent('download');
      await button(page, 'Save CSV').click();
      const csv = readFileSync(await (await download).path(), 'utf8');
      expect(csv.match(/Quentin/g)).toHaveLength(30);
    });

    await test.step('a deleted pupil leaves a lesson that was already fetched', async () => {
      await report.getByRole('radio').first().check();
      await expect(report.getByRole('columnheader', { name: 'café' })).toBeVisible();
      await otherTab.must({ type: 'delete-pupil', pupilId: 'quentin' });
      await expect(report.getByRole('columnheader', { name: 'café' })).toBeHidden();
      await expect(report).not.toContainText('Quentin');
      await expect(ada).toContainText('freind');
    });

    await test.step('a lesson that ends is shown with its last answer', async () => {
      await otherTab.must({ type: 'choose-list', listId });
      const pupil = await RoomClient.pupil(room.port, 'Ada');
      await otherTab.must({ type: 'start-dictation' });
      const { lessonId, plan, dictation } = room.view();
      const slip = [...dictation!.word.word].reverse().join('');
      await pupil.must({ type: 'answer', number: 1, word: slip });
      await otherTab.must({ type: 'end-dictation' });
      await otherTab.must({ type: 'set-plan', rules: withLanguage(plan.rules, 'fr') });
      await expect(lesson.getByRole('option')).toHaveCount(31);
      await lesson.selectOption(lessonId);
      await expect(ada).toContainText(slip);
    });

    await test.step('a browser ends the lesson, and the next is one of its own', async () => {
      await button(page, 'End the lesson').click();
      await page.getByRole('dialog').getByRole('button', { name: 'End the lesson' }).click();
      await button(page, 'Host a class').click();
      await button(page, 'Open Oak').click();
      await page.getByRole('combobox', { name: 'Word list' }).selectOption(listId);
      await RoomClient.pupil(room.port, 'Ben');
      await button(page, 'Start the games').click();
      await page.getByRole('radio', { name: 'Report' }).check();
      await expect(lesson.getByRole('option')).toHaveCount(32);
    });
  } finally {
    await room.close({ save: false });
  }
});

test('a child’s page prints alone, and a new year archives it', async ({ newFolder, newPage }) => {
  skipWithout(test, program('pdftotext'));
  const dataDir = newFolder();
  const room = await startTestRoom({ dataDir });
  try {
    // Twelve weeks, with more words of each kind than a sheet holds.
    const words = range(676).map(
      (n) => `misunderstan${String.fromCharCode(97 + n / 26, 97 + (n % 26))}`,
    );
    const slips = (word: string) => [word.slice(1), `m${word}`, `x${word.slice(1)}`];
    const lessons = range(12).map((week) =>
      lessonOf(1 + 7 * week, [
        'quentin cafe: caff',
        ...(week < 6 ? words.slice(0, 120).map((word) => `ada ${word}: ${word}`) : []),
        ...words.slice(120, 150).map((word) => `ada ${word}: ${slips(word).join(' ')}`),
      ]),
    );
    saveClass(room.database, rosterOf('Ada', 'Quentin'), lessons);
    const page = await newPage();
    await page.goto(room.hostUrl);
    await button(page, 'Open Oak').click();
    await page.getByRole('radio', { name: 'Report' }).check();
    await button(page, 'Ada').click();
    await expect(page.getByRole('heading', { name: '120 words secure' })).toBeVisible();
    await expectAccessible(page);

    const path = join(dataDir, 'ada.pdf');
    await printToPdf(page, path);
    const pdf = execFileSync('pdftotext', ['-layout', path, '-'], { encoding: 'utf8' });
    expect(pdf).toMatch(/Ada’s spellings.*30 words to learn.*Leaves a letter out.*0 of 30/s);
    expect(pdf.match(/\f/g)).toHaveLength(1);
    expect(pdf).not.toMatch(/Quentin|caf|Oak/);

    await button(page, 'Close').click();
    await page.getByRole('radio', { name: 'Pupils' }).check();
    await button(page, 'Start a new year').click();
    await page.getByRole('radio', { name: 'Clear them' }).check();
    await button(page, 'Start a new year').click();
    await expect(page.getByRole('radio', { name: 'Lesson' })).toBeChecked();
    await page.getByRole('radio', { name: 'Report' }).check();
    await expect(page.getByText('No results yet')).toBeVisible();
    await page.getByRole('combobox', { name: 'Year' }).selectOption({ index: 1 });
    await expect(page.getByRole('row', { name: /^Quentin/ })).toContainText('caff');
  } finally {
    await room.close({ save: false });
  }
});
