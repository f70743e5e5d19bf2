import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { startTestRoom } from '../support/host';
import { saveWeeksWords, teach } from '../support/lesson';
import { invited } from '../support/invitations';
import { pickName } from './drivers/class';
import { button, pick } from './drivers/lobby';
import { wordField } from './drivers/wordspiel';
import { expect, PHONE, test } from './support';

test('children get their own names and results, whatever they press', async ({
  newFolder,
  newPage,
}) => {
  const dataDir = newFolder();
  const listId = saveWeeksWords(dataDir);
  const room = await startTestRoom({ dataDir });
  try {
    const otherTab = await teach(room, { names: ['Sam B', 'Sam K', 'Ben', 'Ivy'], listId });
    const [teacher, sam, ivy] = [await newPage(), await newPage(PHONE), await newPage(PHONE)];
    const dialog = teacher.getByRole('dialog').last();
    await teacher.goto(room.hostUrl);
    for (const page of [sam, ivy]) await page.goto(invited(room.localAddress));
    async function look(name: string, page: Page) {
      const folder = process.env.SCREENSHOTS;
      if (folder)
        await page.screenshot({ path: join(folder, `${name}.png`), animations: 'disabled' });
    }
    async function type(page: Page, name: string) {
      await page.getByRole('textbox').fill(name);
      await button(page, 'Join').click();
    }

    await test.step('typed names wait, and Sam is asked which', async () => {
      for (const page of [sam, ivy]) await button(page, 'My name is not here').click();
      await type(sam, 'Sam');
      await expect(sam.getByRole('heading', { name: 'Which Sam?' })).toBeVisible();
      await look('which', sam);
      await type(sam, 'Sammy');
      await type(ivy, 'Ivvy');
      await button(teacher, 'Check').click();
      await look('waiting', teacher);
      await button(teacher, 'Allow all').click();
      for (const page of [sam, ivy]) {
        await button(page, /^I’m not/).click();
        await page
          .getByRole('dialog')
          .getByRole('button', { name: /^I’m not/ })
          .click();
      }
    });

    await test.step('Sam answers as Ivy, and takes the answer with him', async () => {
      await pickName(sam, 'Ivy');
      await expect(button(sam, 'I’m not Ivy')).toBeVisible();
      await otherTab.must({ type: 'start-tables' });
      await expect(sam.locator('.own-name')).toHaveText('Ivy');
      await look('table', sam);
      await pick(sam, 'Menu', 'I’m not Ivy');
      await look('not-me', sam);
      await button(sam, 'Yes, that’s me').click();
      await otherTab.must({ type: 'start-dictation' });
      await expect(button(sam, 'I’m not Ivy')).toBeVisible();
      await wordField(sam).fill('aeiou');
      await button(sam, 'Send').click();
      await look('all-at-once', sam);
      await pickName(ivy, 'Ivy');
      await button(teacher, 'Allow Ivy').click();
      await look('same-child', teacher);
      await button(teacher, 'Another child').click();
      await pickName(sam, 'Sam K');
      await button(teacher, 'Allow Sam K').click();
      await expect(button(sam, 'Sent')).toBeVisible();
      await button(teacher, 'Stop here').click();
    });

    await test.step('the teacher moves the results, and discards them', async () => {
      const row = (name: string) => teacher.getByRole('row', { name: new RegExp(`^${name}`) });
      await teacher.getByRole('radio', { name: 'Report' }).check();
      await expect(row('Sam K')).toContainText('aeiou');
      await row('Sam K').getByRole('button').click();
      await button(teacher, 'Move or discard results').click();
      await dialog.getByRole('combobox').selectOption({ label: 'Ben' });
      await look('move', teacher);
      await button(teacher, 'Move them').click();
      await expect(row('Ben')).toContainText('aeiou');
      await look('report', teacher);
      await row('Ben').getByRole('button').click();
      await button(teacher, 'Move or discard results').click();
      await button(teacher, 'Discard them').click();
      await teacher
        .getByRole('dialog', { name: /^Discard/ })
        .getByRole('button', { name: 'Discard them' })
        .click();
      await expect(teacher.locator('.class-report')).not.toContainText('aeiou');
    });

    await test.step('she pastes the register again, and merges two names', async () => {
      const names = () => room.view().pupils.map(({ name }) => name);
      await teacher.getByRole('radio', { name: 'Pupils', exact: true }).first().check();
      await button(teacher, 'Add pupils').click();
      await dialog.getByRole('textbox').fill('Sam Bell\nSam Khan\nBen Wood\nBen Cole\nIvy Lee');
      await dialog.getByRole('radio', { name: 'Ben C' }).check();
      await look('paste', teacher);
      await button(teacher, 'Add').click();
      await expect.poll(names).toEqual(['Sam B', 'Sam K', 'Ben C', 'Ivy', 'Ben W']);
      await button(teacher, /^Sam B/).click();
      await dialog.getByText('On the register twice?').click();
      await dialog
        .getByRole('combobox', { name: 'Their other name' })
        .selectOption({ label: 'Sam K' });
      await look('merge', teacher);
      await button(teacher, 'Merge').click();
      await teacher
        .getByRole('dialog', { name: /one person/ })
        .getByRole('button', { name: 'Merge' })
        .click();
      await expect(sam.locator('.own-name')).toHaveText('Sam B');
    });
  } finally {
    await room.close({ save: false });
  }
});
