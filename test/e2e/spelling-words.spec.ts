import { addWordList } from '@main/storage/word-lists';
import { presetRules } from '@shared/games/house-rules';
import { inFolder } from '../support/in-folder';
import { TestClient } from '../support/client';
import { startTestHost } from '../support/host';
import { valueOf } from '../support/outcomes';
import { button } from './drivers/lobby';
import { handLetters } from './drivers/wordspiel';
import { expect, expectAccessible, PHONE, test } from './support';

test('a child spells a word from its clue, with a second try and help', async ({
  newFolder,
  newPage,
}) => {
  const dataDir = newFolder();
  const given = new Map([
    ['separate', { note: 'Keep the red and the white socks separate, please.' }],
  ]);
  const details = { name: 'Week 1', use: 'add', favoured: true } as const;
  const list = valueOf(
    inFolder(dataDir, (database) => addWordList(database, details, ['separate'], given)),
  );
  const host = await startTestHost({ dataDir, seed: 1 });
  const ana = await TestClient.join(host.port, { name: 'Ana', token: host.hostToken });
  const ben = await TestClient.join(host.port, { name: 'Ben' });
  const rules = { ...presetRules('wordspiel', 'family'), spellingWords: true };
  rules.dictionary.lists = [list.id];
  await ana.must({ type: 'set-rules', rules });
  await ana.must({ type: 'set-dealer', seatId: host.view().seats[1]!.seatId });
  await ana.must({ type: 'start' });
  await ben.must({ type: 'move', seat: 1, turn: host.view().match!.turn, move: { type: 'ready' } });

  const page = await newPage(PHONE);
  await page.goto(host.hostUrl);
  const advice = page.getByRole('status', { name: /your word/i });
  await expect(page.getByRole('region', { name: 'Your spelling word' })).toHaveText(
    /white socks , please/,
  );
  await button(page, 'Ready').tap();

  await button(page, 'Other move').tap();
  await button(page, 'Leave it for now').tap();
  await button(page, 'My word').tap();
  await expect(advice).toHaveText('Spell it with your cards.');

  await page.keyboard.type('seperaat');
  await button(page, 'Lay it').tap();
  await expect(advice).toHaveText('Not SEPERAAT. Try again.');
  await expectAccessible(page);
  await button(page, 'Clear').tap();
  await button(page, 'Help').tap();
  await expect(advice).toHaveText('It starts with S.');
  await expect.poll(() => handLetters(page)).toHaveLength(8);
  await page.keyboard.type('separate');
  await button(page, 'Lay it').tap();
  await expect(advice).toHaveText('Yes! That is how to spell SEPARATE.');
  await expect.poll(() => handLetters(page)).toHaveLength(5);
  await host.stop();
});
