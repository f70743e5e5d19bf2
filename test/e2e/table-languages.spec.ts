import type { Page } from '@playwright/test';
import { presetRules } from '@shared/games/house-rules';
import { LANGUAGES } from '@shared/languages';
import { spellitonyAt } from '../support/positions';
import { button } from './drivers/lobby';
import { type Preparation, StillClock, testAt } from './drivers/prepared-table';
import { advice } from './drivers/wordspiel';
import { wordSpielAt } from './drivers/wordspiel-table';
import { expect, PHONE } from './support';

const test = testAt(<Cards>(preparation: Preparation<Cards>) => preparation);

// These do not depend on what the screen reads.
const wordField = (page: Page) => page.locator('input[data-word]');
const log = (page: Page) => page.locator('.game-log');

async function sitDown(page: Page, url: string, token: string) {
  await page.goto(`${url}#host=${token}`);
  await wordField(page).waitFor({ state: 'attached' });
}

/** As macOS and Linux do: the accent shows alone, until its letter replaces it. */
async function typeWithDeadKey(page: Page, accent: string, letter: string) {
  const browser = await page.context().newCDPSession(page);
  const dead = { key: 'Dead', windowsVirtualKeyCode: 229 };
  await browser.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...dead });
  await browser.send('Input.imeSetComposition', {
    text: accent,
    selectionStart: 1,
    selectionEnd: 1,
  });
  await browser.send('Input.insertText', { text: letter });
}

/** Playwright's own keyboard has only American keys. */
async function pressKey(page: Page, key: string) {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text: key });
  await browser.send('Input.dispatchKeyEvent', { type: 'keyUp', key });
}

test('WordSpiel in Spanish, read in English and German, with Ñ every way', async ({
  sitAt,
  newPage,
}) => {
  const rules = presetRules('wordspiel', 'family', 'es');
  const options = { ...rules.options, rounds: 1 };
  const { page: ana, table } = await sitAt(
    wordSpielAt({
      line: 'a',
      hands: ['ñoir', 'toñoz'],
      rules: { ...rules, options } as typeof rules,
      clock: new StillClock(),
    }),
  );
  const ben = await newPage({ ...PHONE, locale: 'de-DE' });
  await sitDown(ben, table.guestUrl, table.seats[1]!.token);
  await expect(ana.getByText('Words in Spanish')).toBeVisible();

  for (const typeEnye of [
    () => pressKey(ana, 'ñ'),
    () => ana.keyboard.type('~n'),
    () => typeWithDeadKey(ana, '~', 'ñ'),
  ]) {
    await ana.keyboard.press('Escape');
    await ana.keyboard.type('a');
    await typeEnye();
    await ana.keyboard.type('o');
    await expect(wordField(ana)).toHaveValue('año');
  }
  await ana.keyboard.press('Enter');
  await expect(log(ana)).toContainText('Ana played AÑO.');

  for (const letter of 'TOÑO')
    await ben
      .getByRole('toolbar')
      .getByRole('button', { name: letter, pressed: false })
      .first()
      .tap();
  await expect(wordField(ben)).toHaveValue('otoño');
  await button(ben, 'Legen').tap();
  await expect(log(ana)).toContainText('Ben played OTOÑO.');

  await ana.keyboard.type('o');
  await typeWithDeadKey(ana, '´', 'í');
  await ana.keyboard.type('r');
  await expect(wordField(ana)).toHaveValue('oir');
  await expect(advice(ana)).toContainText('OÍR is in the dictionary.');
  await ana.keyboard.press('Enter');
  await expect(ben.getByRole('region', { name: 'Spiel aus' }).locator('[lang="es"]')).toHaveText([
    'OTOÑO',
  ]);
  await expect(log(ana).locator('[lang="es"]')).toHaveText(['OÍR', 'OTOÑO', 'AÑO']);
});

test('Spellitony in French, read in English and Spanish, with its true spellings', async ({
  sitAt,
  newPage,
}) => {
  const { page: ana, table } = await sitAt({
    rules: presetRules('spellitony', 'family', 'fr'),
    seats: 2,
    clock: new StillClock(),
    layOut: () => ({
      ...spellitonyAt('cour', ['es', 'zy'], { deck: '', letterValues: LANGUAGES.fr.letterValues }),
      turn: 100,
    }),
  });
  const ben = await newPage({ locale: 'es-ES' });
  await sitDown(ben, table.guestUrl, table.seats[1]!.token);
  await expect(ben.getByText('Palabras en francés')).toBeVisible();

  for (const key of 'cœur') await pressKey(ana, key);
  await expect(wordField(ana)).toHaveValue('coeur');
  await ana.keyboard.press('Enter');
  await button(ben, 'CŒUR').first().click();
  await expect(ben.getByRole('dialog')).toContainText(/cœur.*sustantivo.*En inglés: heart/s);
  await ben.keyboard.press('Escape');

  for (const key of 'écrou') await pressKey(ben, key);
  await ben.keyboard.press('Enter');
  await expect(log(ana)).toContainText('Ben made ÉCROU');
  await ana.keyboard.type('ecrous\n');
  await expect(ben.getByRole('region', { name: 'Fin de la partida' })).toContainText('ÉCROUS');
});
