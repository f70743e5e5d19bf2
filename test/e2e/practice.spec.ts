import { addWordList } from '@main/storage/word-lists';
import { inFolder } from '../support/in-folder';
import { valueOf } from '../support/outcomes';
import { button } from './drivers/lobby';
import { hand, settled, wordField } from './drivers/wordspiel';
import { expect, expectAccessible, PHONE, test } from './support';
import { inBrowser } from './support/host-window';
import { installVoices } from './support/voices';

test('a child practises at home, puts a slip right, and is back in two presses', async ({
  newFolder,
  newPage,
  serve,
}) => {
  const dataDir = newFolder();
  const given = new Map([["couldn't", { note: "I couldn't see." }]]);
  const details = { name: 'Week 1', use: 'add', favoured: false } as const;
  valueOf(inFolder(dataDir, (database) => addWordList(database, details, ["couldn't"], given)));
  const page = await newPage(PHONE);
  await page.addInitScript(installVoices, [{ lang: 'en', localService: true }]);
  await inBrowser(await serve({ dataDir }), page);
  const heading = (name: string) => page.getByRole('heading', { name });

  async function type(word: string) {
    await expect(wordField(page)).toHaveValue('');
    await page.keyboard.type(word);
    await page.keyboard.press('Enter');
  }

  await button(page, 'Practise spellings').tap();
  await expect(heading('Who is practising?')).toBeVisible();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Mia');
  await button(page, 'Next').tap();
  await expect(page.getByRole('combobox').locator(':checked')).toContainText('Week 1');
  await button(page, 'Start').tap();

  await expect(heading('Listen, then spell it')).toBeVisible();
  await expect
    .poll(() => page.evaluate('said'))
    .toEqual(["couldn't", "I couldn't see.", "couldn't"]);
  await expect(page.getByRole('main')).not.toContainText('could');
  await type('couldnt');
  await expect(heading('It needs an apostrophe')).toBeVisible();
  await expect(page.getByRole('img', { name: 'C O U L D N, a gap, T' })).toBeVisible();
  await expectAccessible(page);
  await type("could'nt");
  await expect(page.getByRole('img', { name: 'C O U L D N Apostrophe T' })).toBeVisible();
  await button(page, 'Cover it').tap();
  await type("couldn't");

  // A missed word comes back.
  await expect(page.getByRole('img', { name: '1 go today' })).toBeVisible();
  await expect(heading('Listen, then spell it')).toBeVisible();
  await type("couldn't");
  await expect(heading('Well done, Mia!')).toBeVisible();
  await expect(page.getByText('1 word today')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Keep going').tap();
  await type("couldn't");
  await expect(hand(page).getByRole('button')).toHaveCount(27);
  await button(page, 'Stop').tap();
  await button(page, 'Finish').tap();

  await button(page, 'Practise spellings').tap();
  await button(page, 'Mia').tap();
  await expect(button(page, 'Check')).toBeInViewport({ ratio: 1 });
  await settled(page);
  for (const card of ['L', 'L', 'Apostrophe']) await button(page, card).tap();
  await expect(wordField(page)).toHaveValue("ll'");
});
