import { addWordList } from '@main/storage/word-lists';
import { inFolder } from '../support/in-folder';
import { addBot, button, chooseGame, customise, hostTable, openRules } from './drivers/lobby';
import { expect, test } from './support';

const NINETEEN = 'bat cat eat fat hat mat oat pat rat sat vat bit fit hit kit lit pit sit wit';

test('rules and words outlast a change of game and of table, and too few words are refused', async ({
  launchApp,
  newFolder,
}) => {
  const dataDir = newFolder();
  inFolder(dataDir, (database) =>
    addWordList(
      database,
      { name: 'Week 12', use: 'replace', favoured: false },
      NINETEEN.split(' '),
    ),
  );
  const { page } = await launchApp({ dataDir });
  const told = page.getByRole('list', { name: 'What differs' }).getByRole('listitem');
  await hostTable(page, 'Ada');
  await addBot(page);

  await chooseGame(page, 'Spellitony');
  await openRules(page);
  await page.getByText('Letter values', { exact: true }).click();
  await page.getByRole('spinbutton', { name: 'Q', exact: true }).fill('10');
  await page.keyboard.press('Escape');
  await customise(page, { 'UK only': true, 'Week 12': true });
  await expect(button(page, 'Start game')).toBeDisabled();
  await expect(button(page, 'Start game')).toHaveAccessibleDescription(/19 words/);

  await chooseGame(page, 'WordSpiel');
  await expect(told).toContainText(['Week 12 replaces the dictionary']);
  await customise(page, { 'Week 12': true });
  await expect(told).toContainText(['UK spelling only']);
  await chooseGame(page, 'Spellitony');
  await expect(told).toContainText(['Letter values Q 10', 'UK spelling only']);

  await button(page, 'Home').click();
  await hostTable(page, 'Ada');
  await chooseGame(page, 'Spellitony');
  await expect(told).toContainText(['Letter values Q 10', 'UK spelling only']);
});
