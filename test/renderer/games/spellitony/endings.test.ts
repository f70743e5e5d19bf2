import { describeEnding, waysToEnd } from '@renderer/games/spellitony/endings';
import { GAMES } from '@shared/games';
import { expect, it } from 'vitest';
import { spellitonyAt } from '../../../support/positions';
import { seated } from '../../../support/table-rig';

const book = GAMES.spellitony.book.options;

it('lists the ways to end that the options allow', () => {
  expect(waysToEnd(book).join(' ')).toContain('all the way round the table');
  expect(waysToEnd(book).join(' ')).not.toMatch(/time/i);
  expect(waysToEnd({ ...book, wordlessCircles: 3, timeLimitMinutes: 10 }).slice(1)).toEqual([
    expect.stringContaining('three times round the table'),
    expect.stringContaining('10 minutes'),
  ]);
});

it('says that an expert who is ahead chose to end the game, and claims it of nobody else', () => {
  const { ana, ben } = seated(
    spellitonyAt('quiz', ['ckabdef', 'lyghmno'], { deck: '' }),
    2,
    'spellitony',
  );
  ana.play('quick');
  for (const [seat, player] of [
    [1, ben],
    [0, ana],
    [1, ben],
    [0, ana],
  ] as const) {
    const { turn } = player.view.table.match!;
    player.must({ type: 'move', seat, turn, move: { type: 'pass' } });
  }
  expect(ana.view.game).toMatchObject({ ending: 'no-words' });
  const told = 'Play went all the way round the table with no new word.';
  const table = structuredClone(ben.view.table);
  expect(describeEnding('no-words', table)).toBe(told);

  table.seats[0]!.bot = 'expert';
  expect(describeEnding('no-words', table)).toBe(
    `${told} Ana was ahead, and chose to end the game.`,
  );
  table.match!.sheet.leaders = [1];
  expect(describeEnding('no-words', table)).toBe(told);
});
