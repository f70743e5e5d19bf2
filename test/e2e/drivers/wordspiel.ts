import type { Page } from '@playwright/test';
import { wordSpielPlays } from '@main/games/wordspiel/state';
import { WILD } from '@shared/games/cards';
import { presetRules } from '@shared/games/house-rules';
import { testLexicon } from '../../support/lexicon';
import { expect } from '../support';
import { button } from './lobby';

/** How a player gets a move in. `keys` never touches the mouse; `taps` needs a touch screen. */
export type Input = 'keys' | 'clicks' | 'taps';

export const wordField = (page: Page) => page.getByRole('textbox', { name: 'Your word' });
export const advice = (page: Page) => page.getByRole('status', { name: 'About your word' });
export const line = (page: Page) => page.getByRole('img', { name: /^The line/ });
export const hand = (page: Page) => page.getByRole('toolbar', { name: 'Your hand' });
export const gameOver = (page: Page) => page.getByRole('region', { name: 'Game over' });

/** Waits, as a reader would, until what has just come up can be pressed. Clicks wait by themselves. */
export const settled = (page: Page) =>
  page.locator('[data-settling]').first().waitFor({ state: 'detached' });

const nameOf = (letter: string) =>
  letter === WILD ? 'Wild card' : new RegExp(`^${letter}(,|$)`, 'i');

/** The first such card that is still in the hand. */
export const handCard = (page: Page, letter: string) =>
  hand(page)
    .getByRole('button', { name: nameOf(letter), pressed: false })
    .first();

/** One answer to the question that a tapped wild card asks. */
export const wildLetter = (page: Page, letter: string) =>
  page.getByRole('dialog').getByRole('button', { name: letter.toUpperCase(), exact: true });

export async function handLetters(page: Page) {
  const faces = await hand(page).getByRole('button').allTextContents();
  return faces.map((face) => face.toLowerCase() || WILD).join('');
}

/** The last few letters, as a screen reader is told them. */
export async function lineEnding(page: Page) {
  const spoken = await line(page).getAttribute('aria-label');
  return (/ending (.*)/.exec(spoken ?? '')?.[1] ?? '').replaceAll(' ', '').toLowerCase();
}

const enabled = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true, disabled: false });

/** The buttons that show when the table is waiting for this page, with their keys. */
const KEYS = { Ready: 'Enter', Accept: '8', 'No word': '3' };
const asking = (page: Page) => enabled(page, new RegExp(`^(${Object.keys(KEYS).join('|')})$`));

async function press(page: Page, input: Input, name: string, key: string) {
  if (input === 'keys') await page.keyboard.press(key);
  else await enabled(page, name)[input === 'taps' ? 'tap' : 'click']();
}

/** Sheds awkward letters first, which keeps rounds short. */
function chooseWord(board: string, held: string) {
  const words = testLexicon().dictionary(presetRules('wordspiel').dictionary).offerableWords('all');
  const merit = ({ word, worth }: { word: string; worth: number }) =>
    worth + 2 * (word.slice(-worth).match(/[jqvcuzxwkbfi]/g)?.length ?? 0);
  const plays = wordSpielPlays({ board, hand: held, spent: [] }, words);
  // On a phone the first few cards of the live end are the ones in reach.
  return plays
    .filter(({ word, worth }) => word.length - worth <= 3)
    .sort((a, b) => merit(b) - merit(a))[0];
}

/** Builds a word on an empty draft, and leaves it unplayed. */
async function buildWord(page: Page, input: Input, word: string, overlap = 1) {
  if (input === 'keys') return page.keyboard.type(word);
  const pick = input === 'taps' ? 'tap' : 'click';
  await button(page, `Start with ${word.slice(0, overlap).toUpperCase()}`)[pick]();
  for (const letter of word.slice(overlap)) {
    const isHeld = await handCard(page, letter).isVisible();
    await handCard(page, isHeld ? letter : WILD)[pick]();
    if (!isHeld) await wildLetter(page, letter)[pick]();
  }
}

/** On this page's turn: plays a word, or else puts a card on the line. Answers with the word. */
export async function playTurn(page: Page, input: Input = 'keys') {
  await expect(enabled(page, 'No word')).toBeVisible();
  const before = await line(page).getAttribute('aria-label');
  const play = chooseWord(await lineEnding(page), await handLetters(page));
  if (play) {
    await buildWord(page, input, play.word, play.word.length - play.worth);
    await press(page, input, 'Play', 'Enter');
  } else {
    await press(page, input, 'No word', KEYS['No word']);
    await press(page, input, 'Put it on the line', '7');
  }
  await page.getByRole('img', { name: before!, exact: true }).waitFor({ state: 'detached' });
  return play?.word ?? null;
}

/** Waits until the table asks something of this page, and does it. False once the game is over. */
export async function playStep(page: Page, input: Input = 'keys') {
  await asking(page).or(gameOver(page)).first().waitFor();
  const [label] = await asking(page).allInnerTexts();
  const name = label?.trim() as keyof typeof KEYS | undefined;
  if (name === 'No word') {
    await playTurn(page, input);
  } else if (name) {
    if (input === 'keys' || name === 'Accept') await settled(page);
    // A word that nobody challenges stands by itself, and may do so before the press lands.
    if (name === 'Accept') await page.keyboard.press(KEYS.Accept);
    else await press(page, input, name, KEYS[name]);
    await enabled(page, name).waitFor({ state: 'hidden' });
  }
  return name !== undefined || !(await gameOver(page).isVisible());
}

/** Plays this page's one seat to the end. Run one for each page, side by side. */
export async function playToTheEnd(page: Page, input: Input = 'keys') {
  while (await playStep(page, input));
}
