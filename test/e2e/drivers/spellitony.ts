import type { Locator, Page } from '@playwright/test';
import { spellitonyPlays } from '@main/games/spellitony/state';
import { GAMES, type HouseRules } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { spellitonyAt } from '../../support/positions';
import { testLexicon } from '../../support/lexicon';
import { expect } from '../support';
import { type Preparation, StillClock, testAt } from './prepared-table';
import { gameOver, handLetters } from './wordspiel';

export interface Position extends Pick<Preparation<unknown>, 'shared' | 'clock' | 'names'> {
  /** The last seat has opened with it, and Ana is to move. Empty: offers are due. */
  word: string;
  /** Ana's first: she is the host. */
  hands: string[];
  /** The top card first. */
  deck?: string;
  rules?: Partial<HouseRules>;
}

/** Unless a position brings its own clock, the game's time stands still. */
export const test = testAt(({ word, hands, deck, rules, ...rest }: Position) => ({
  rules: { ...presetRules('spellitony'), ...rules } as HouseRules,
  seats: hands.length,
  clock: new StillClock(),
  layOut: () => ({ ...spellitonyAt(word, hands, { deck }), turn: 100 }),
  ...rest,
}));

export const tableWord = (page: Page, word = '') =>
  page.getByRole('group', { name: new RegExp(`^Word on the table: ${word && `${word}$`}`) });

/** The first card of a letter in the hand or on the table. */
export const cardIn = (place: Locator, letter: string) =>
  place.getByRole('button', { name: new RegExp(`^${letter.toUpperCase()},`) }).first();

export async function heldLetters(page: Page) {
  return (await handLetters(page)).replace(/\d/g, '');
}

/** The best word grows quickly past any reply, which keeps a game short. */
async function chooseWord(page: Page) {
  const board = (await tableWord(page).getByRole('button', { name: /^., / }).allTextContents())
    .join('')
    .replace(/\d/g, '');
  const [chain = ''] = await page.getByRole('button', { name: /so far$/ }).allInnerTexts();
  const position = { board, hand: await heldLetters(page), spent: chain.split(/\s+/) };
  const words = testLexicon()
    .dictionary(presetRules('spellitony').dictionary)
    .offerableWords('common');
  const plays = spellitonyPlays(position, GAMES.spellitony.book.options, words);
  return plays.sort((a, b) => b.word.length - a.word.length || b.worth - a.worth)[0]?.word;
}

const asking = (page: Page) =>
  page.getByRole('button', { name: /^(No word|Pass|Accept)$/, disabled: false });

/** What changes when a move of this page's has gone through, however fast the next one comes. */
async function signs(page: Page) {
  const table = page.getByRole('button', { name: /no word$/ }).or(tableWord(page));
  return {
    asked: await asking(page).count(),
    held: await heldLetters(page),
    table: await table.allTextContents(),
  };
}

/** Offers or plays a word, or else discards or passes. */
async function takeTurn(page: Page) {
  const before = await signs(page);
  const word = await chooseWord(page);
  await page.keyboard.type(word ?? '3');
  if (!word) {
    await page.locator('[role="dialog"]:focus-within').waitFor();
    // The card to discard, if the dialog asks for one.
    await page.keyboard.type(before.held[0]!);
  }
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect.poll(() => signs(page), { intervals: [25] }).not.toEqual(before);
}

/** Plays this page's one seat to the end, by keyboard alone. Run one for each page, side by side. */
export async function playToTheEnd(page: Page) {
  while (!(await gameOver(page).isVisible())) {
    await asking(page).or(gameOver(page)).first().waitFor();
    const [label] = await asking(page).allInnerTexts();
    if (label?.trim() === 'Accept') await page.keyboard.press('8');
    else if (label) await takeTurn(page);
  }
}
