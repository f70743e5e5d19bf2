import { entriesOf, latestFirst } from '@renderer/table/score/sheet-reading';
import { winnersLine } from '@renderer/table/seats';
import { placingsOf } from '@shared/games/totals';
import type { ScoreSheet } from '@shared/games/score-sheet';
import { message } from '@shared/i18n';
import { correctionFor } from '@shared/games/totals';
import { expect, it } from 'vitest';

const sheet: ScoreSheet = {
  best: 'highest',
  rows: [
    {
      heading: message('spellitony.row', { number: 1 }),
      cells: [{ points: 18, word: 'quiz' }, { points: 17, word: 'quick' }, { points: 0 }],
    },
    {
      heading: message('spellitony.row', { number: 2 }),
      cells: [{ points: 18, word: 'quicks' }, null, null],
    },
  ],
  corrections: [
    { id: 1, seat: 2, points: 20, note: 'A head start' },
    { id: 2, seat: 2, points: -3, note: 'Too much' },
  ],
  totals: [36, 17, 17],
  leaders: [0],
  hints: [0, 0, 0],
  votedWords: [{ seat: 0, word: 'quicks' }],
};

it('runs a total down each column', () => {
  const running = entriesOf(sheet).map((row) => row.map((entry) => entry?.running));
  expect(running).toEqual([
    [18, 17, 0],
    [36, undefined, undefined],
  ]);
});

it('lists turns backwards in the order of play, wherever the opener sits', () => {
  const rows = [{ ...sheet.rows[0]!, first: 1 }];
  expect(latestFirst({ ...sheet, rows })[0]!.entries.map(({ seat }) => seat)).toEqual([0, 2, 1]);
  expect(latestFirst(sheet).map(({ label }) => label)).toEqual(['Turn 2', 'Turn 1']);
});

it('marks only the words that stood by a vote', () => {
  const voted = entriesOf(sheet)
    .flat()
    .filter((entry) => entry?.voted);
  expect(voted).toMatchObject([{ word: 'quicks' }]);
});

it('adds up each seat’s corrections', () => {
  expect([0, 2].map((seat) => correctionFor(sheet, seat))).toEqual([null, 17]);
});

it('ranks either way, and lets equal totals share a place', () => {
  const ranks = (best: ScoreSheet['best']) =>
    placingsOf({ ...sheet, best }).map(({ seat, place }) => [seat, place]);
  expect(ranks('highest')).toEqual([
    [0, 1],
    [1, 2],
    [2, 2],
  ]);
  expect(ranks('lowest')).toEqual([
    [1, 1],
    [2, 1],
    [0, 3],
  ]);
});

it('names a winner, a shared win, or nobody', () => {
  const lines = [[1], [0, 1, 2], []].map((winners) => winnersLine(winners, ['Ana', 'Ben', 'Cleo']));
  expect(lines).toEqual(['Ben wins!', 'Ana, Ben and Cleo share the win!', 'Nobody scored.']);
});
