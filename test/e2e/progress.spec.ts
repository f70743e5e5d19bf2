import { playGame, randomStates } from '@main/bots/simulation';
import { LEVELS } from '@main/engine/bot-levels';
import { botFor } from '@main/games';
import type { Database } from '@main/storage/database';
import { saveGame } from '@main/storage/score-book';
import { presetRules } from '@shared/games/house-rules';
import { range } from '@shared/lists';
import { inFolder } from '../support/in-folder';
import { testLexicon } from '../support/lexicon';
import { recordOf } from '../support/records';
import { button } from './drivers/lobby';
import { expect, expectAccessible, test } from './support';

/** Five short games that the device's nameless player has just won against the easy bot. */
function fillScoreBook(database: Database) {
  const rules = presetRules('wordspiel', 'quick');
  const dictionary = testLexicon().dictionary(rules.dictionary);
  const nextRandom = randomStates(1);
  const { learned } = botFor(rules.game);
  const players = [
    { name: 'Player', bot: null },
    { name: 'Bot', bot: 'easy' as const },
  ];
  for (const number of range(5)) {
    const minds = [LEVELS.hard, LEVELS.easy].map((level) => ({
      level,
      values: learned,
      random: nextRandom(),
    }));
    const game = playGame({ rules, dictionary, minds, firstDealer: 0, random: nextRandom() });
    const turns = game.turns.map(({ played, ...turn }) => ({
      ...turn,
      played: played && { ...played, refused: false, uncommon: false },
      best: null,
    }));
    const finishedAt = new Date(Date.now() - number * 3_600_000).toISOString();
    const scores = { Player: [0, 0], Bot: [3, 4] };
    saveGame(database, recordOf({ id: `g${number}`, finishedAt, rules, players, scores, turns }));
  }
}

test('a winning run leads to the next level, and a looked-up word is kept', async ({
  launchApp,
  newFolder,
}) => {
  const dataDir = newFolder();
  inFolder(dataDir, fillScoreBook);
  const { page } = await launchApp({ dataDir });

  await button(page, 'Play now').click();
  await button(page, 'Your progress').click();
  await expect(page.getByRole('listitem').filter({ hasText: '5 won, 0 lost' })).toContainText(
    'Easy',
  );
  await expect(page.getByText('Accuracy: the last 5 games')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Games' }).check();
  await button(page, 'Review').click();
  await page.getByRole('radio', { name: 'Turn by turn' }).check();
  const word = page.getByTitle('What does it mean?').first();
  // The word follows the letters of its cards.
  const lookedUp = (await word.innerText()).toLowerCase().trim().split('\n').at(-1);
  await word.click();
  await page.keyboard.press('Escape');
  await button(page, 'Close').click();
  await page.getByRole('radio', { name: 'Players' }).check();
  await button(page, `Remove ${lookedUp}`).click();
  await expect(button(page, `Remove ${lookedUp}`)).toBeHidden();

  await button(page, 'Back').click();
  await button(page, 'Play now').click();
  await expect(page.getByText('You have beaten Easy 5 times in a row.')).toBeVisible();
  await button(page, 'Play Medium').click();
  await expect(page.getByRole('listitem', { name: /medium bot/ })).toBeVisible();
});
