import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { presetRules } from '@shared/games/house-rules';
import { LANGUAGES } from '@shared/languages';
import { testLexicon } from '../support/lexicon';
import { button, choose, customise, hostTable, seats, openRules } from './drivers/lobby';
import { addBot, setDealer, startGame } from './drivers/lobby';
import { handLetters, lineEnding, playStep } from './drivers/wordspiel';
import { ANY_WINDOW, expect, expectAccessible, test } from './support';

const pairsOf = (letters: readonly string[]) =>
  letters.flatMap((first, at) =>
    letters.filter((_, other) => other !== at).map((second) => first + second),
  );

const wordsFound = (page: Page) => page.locator('.preview-word');
const yourLists = (page: Page) =>
  page.getByRole('list', { name: 'Your lists' }).getByRole('listitem');

async function pickFile(page: Page, path: string) {
  const picking = page.waitForEvent('filechooser');
  await button(page, 'Choose a file').click();
  await (await picking).setFiles(path);
}

async function dropFile(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const carried = new DataTransfer();
      carried.items.add(new File([text], name));
      return carried;
    },
    [name, text] as const,
  );
  await page.getByText('Drop a file here').dispatchEvent('drop', { dataTransfer });
}

test(
  'lists are picked, dropped or pasted, and a game plays by one',
  ANY_WINDOW,
  async ({ openApp, newFolder }) => {
    const { page } = await openApp({ seed: 1 });
    // The table is open first, so that it must be told of each new list.
    await hostTable(page, 'Ada');
    await openRules(page);
    await button(page, 'Your word lists').click();

    await test.step('a PDF is refused by name', async () => {
      await dropFile(page, 'spellings.pdf', '%PDF-1.7');
      await expect(page.getByRole('alert')).toContainText('This is a PDF');
      await button(page, 'OK').click();
      await expect(page.getByText('No lists yet')).toBeVisible();
    });

    await test.step('a dropped file is shown as a table, whose columns and rows she changes', async () => {
      await dropFile(page, 'Pets.csv', 'cat,hen\ndog,pig\nbat,guinea-pig\nrat,cow\n');
      await page.getByLabel('Column 1').selectOption('Ignore');
      await page.getByLabel('Column 2').selectOption('Word');
      await page.getByRole('checkbox', { name: 'Read row 4' }).click();
      await expect(wordsFound(page)).toHaveText([/^hen/, /^pig/]);
      await expect(page.getByRole('row', { name: 'guinea-pig' })).toContainText('has a hyphen');
      await page.getByRole('switch', { name: 'Spelling list' }).click();
      await expectAccessible(page);
      await button(page, 'Save the list').click();
      await expect(yourLists(page)).toHaveText([/Pets\s*Adds 2 words\s*Spelling list/]);
    });

    await test.step('pasted words are saved, mended, renamed and deleted', async () => {
      await page
        .getByLabel('Or type or paste words')
        .fill('1. café - We had tea there.\n2. freind');
      await button(page, 'Check these words').click();
      await expect(wordsFound(page)).toHaveText([/café\s*We had tea there/, 'freind']);
      await button(page, 'Change the clue for café').click();
      // Save takes in a clue that is still in its field.
      await page.getByLabel('Clue that pupils see').fill('We had tea at the ___.');
      await button(page, 'Save the list').click();
      await button(page, 'Open My words').click();
      await button(page, 'Change freind').click();
      await page.getByLabel('Word', { exact: true }).fill('cafe');
      await button(page, 'Save word').click();
      await expect(page.getByRole('alert')).toHaveText('“café” is already in this list.');
      await expectAccessible(page);
      await page.getByLabel('Word', { exact: true }).fill('friend');
      await button(page, 'Remove café').click();
      await button(page, 'Undo').click();
      await expect(page.getByRole('list', { name: 'Words in the list' })).toContainText(
        'We had tea at the',
      );
      // Save takes in the words that are still in their fields.
      await page.getByLabel('New word').fill('February');
      await page.getByLabel('Name', { exact: true }).fill('Never');
      await page.getByRole('radio', { name: 'Ban' }).check();
      await button(page, 'Save').click();
      await expect(yourLists(page).first()).toHaveText(/Never\s*Bans 3 words/);
      await expectAccessible(page);
      await button(page, 'Delete Never').click();
      await button(page, 'Delete').click();
      await expect(yourLists(page)).toHaveCount(1);
    });

    await test.step('a picked file gives a game its words', async () => {
      const path = join(newFolder(), 'Threes.txt');
      const threes = LANGUAGES.en.alphabet.flatMap((first) =>
        pairsOf(LANGUAGES.en.alphabet).map((pair) => first + pair),
      );
      writeFileSync(path, threes.join('\r\n'));
      await pickFile(page, path);
      await expect(page.getByRole('heading', { name: '16,900 words' })).toBeVisible();
      await button(page, 'Save the list').click();
      await button(page, 'Back').click();

      // The Family rules refuse any word that is not listed.
      await choose(page, 'Family');
      await customise(page, { Threes: true });
      await addBot(page);
      const botSeat = seats(page)
        .last()
        .getByRole('button', { name: /^Change the seat of/ });
      await setDealer(page, (await botSeat.getAttribute('aria-label'))!.replace(/^.*? of /, ''));
      await startGame(page);
      await playStep(page);
      await expect(button(page, 'No word')).toBeEnabled();

      const usual = testLexicon().dictionary(presetRules('wordspiel').dictionary);
      const start = await lineEnding(page);
      const nonsense = pairsOf([...new Set(await handLetters(page))])
        .map((pair) => start + pair)
        .find((word) => usual.verdict(word).status === 'unlisted')!;
      await page.keyboard.type(nonsense);
      await page.keyboard.press('Enter');
      await expect.poll(() => handLetters(page)).toHaveLength(8);
    });
  },
);
