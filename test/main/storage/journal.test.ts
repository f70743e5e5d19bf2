import fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createJournal, openJournal, peekJournals } from '@main/storage/journal';
import { say } from '@shared/i18n';
import { LINUX, skipWithout } from '../../support/needs';
import { tempFolder } from '../../support/temp-folder';
import { reasonOf } from '../../support/outcomes';
import {
  inEnglish,
  journalPath,
  MOVE,
  type Move,
  readMoves,
  saveMoves,
  setAsideFiles,
} from './helpers';
import { valueOf } from '../../support/outcomes';

const MOVES: Move[] = [{ n: 1 }, { n: 2, note: 'Zoë\nsaid “hi”\u2028' }, { n: 3 }];

let dataDir: string;
let path: string;
beforeEach(() => {
  dataDir = tempFolder();
  path = journalPath(dataDir);
});
afterEach(() => vi.restoreAllMocks());

const peek = () => inEnglish(peekJournals(dataDir, MOVE));

test('a journal gives back what was appended, and goes on from there', () => {
  saveMoves(dataDir, MOVES);
  const { journal, entries, problem } = valueOf(openJournal(dataDir, 'table', MOVE));
  expect({ entries, problem }).toEqual({ entries: MOVES, problem: null });
  journal.append({ n: 4 });
  journal.close();
  expect(readMoves(dataDir)).toEqual([...MOVES, { n: 4 }]);
});

test('an entry is written and flushed before append returns', () => {
  const journal = valueOf(createJournal(dataDir, 'table', MOVE));
  const flushed: string[] = [];
  vi.spyOn(fs, 'fdatasyncSync').mockImplementation(
    () => void flushed.push(fs.readFileSync(path, 'utf8')),
  );
  journal.append({ n: 1 });
  journal.close();
  expect(flushed).toEqual([expect.stringContaining('{"n":1}\n')]);
});

test('an entry whose flush fails is not in the journal, and the next one is', () => {
  const before = saveMoves(dataDir, MOVES);
  const { journal } = valueOf(openJournal(dataDir, 'table', MOVE));
  vi.spyOn(fs, 'fdatasyncSync').mockImplementationOnce(() => {
    throw Object.assign(new Error('EIO'), { code: 'EIO' });
  });
  expect(reasonOf(journal.append({ n: 4, note: 'lost' }))).toMatch(/the disk reported a fault/);
  expect(fs.readFileSync(path)).toEqual(before);
  journal.append({ n: 5 });
  journal.close();
  expect(readMoves(dataDir)).toEqual([...MOVES, { n: 5 }]);
});

test('a journal that was never closed reads whole, across its spare room', () => {
  const journal = valueOf(createJournal(dataDir, 'table', MOVE));
  const moves = [1, 2, 3, 4, 5].map((n) => ({ n, note: 'x'.repeat(100_000) }));
  for (const move of moves) journal.append(move);
  fs.copyFileSync(path, journalPath(dataDir, 'crashed'));
  journal.close();
  expect(readMoves(dataDir, 'crashed')).toEqual(moves);
  expect(setAsideFiles(dataDir)).toEqual([]);
  expect(fs.readFileSync(path, 'utf8').endsWith('}\n')).toBe(true);
});

test('restart leaves one entry, and remove leaves nothing', () => {
  saveMoves(dataDir, MOVES);
  const { journal } = valueOf(openJournal(dataDir, 'table', MOVE));
  journal.append({ n: 4 });
  journal.restart({ n: 10 });
  journal.append({ n: 11 });
  journal.close();
  expect(reasonOf(journal.append({ n: 12 }))).toMatch(/closed/);
  expect(readMoves(dataDir)).toEqual([{ n: 10 }, { n: 11 }]);

  valueOf(openJournal(dataDir, 'table', MOVE)).journal.remove();
  expect(fs.readdirSync(join(dataDir, 'games'))).toEqual([]);
});

test('a new journal never replaces a saved one, and an id cannot lead out of the folder', () => {
  saveMoves(dataDir, MOVES);
  expect(reasonOf(createJournal(dataDir, 'table', MOVE))).toMatch(/already/);
  expect(createJournal(dataDir, '../table', MOVE).ok).toBe(false);
  expect(readMoves(dataDir)).toEqual(MOVES);
});

test('only their owner can read journals, which hold tokens', (context) => {
  skipWithout(context, LINUX);
  saveMoves(dataDir, MOVES);
  expect(fs.statSync(path).mode & 0o777).toBe(0o600);
  expect(fs.statSync(join(dataDir, 'games')).mode & 0o777).toBe(0o700);
});

test('peeking lists the games not in use, newest first, and clears away an empty one', () => {
  saveMoves(dataDir, MOVES, 'older');
  saveMoves(dataDir, [{ n: 7 }], 'newer');
  saveMoves(dataDir, [], 'empty');
  fs.utimesSync(journalPath(dataDir, 'older'), 1000, 1000);
  const inUse = valueOf(createJournal(dataDir, 'open', MOVE));
  inUse.append({ n: 1 });

  expect(peek()).toEqual({
    saved: [
      { tableId: 'newer', savedAt: expect.any(String), last: { n: 7 } },
      { tableId: 'older', savedAt: '1970-01-01T00:16:40.000Z', last: { n: 3 } },
    ],
    problems: [],
  });
  expect(fs.existsSync(journalPath(dataDir, 'empty'))).toBe(false);
  inUse.close();
});

test('a torn last line costs only that line, wherever it was cut', () => {
  const whole = saveMoves(dataDir, MOVES);
  const lastLineStart = whole.lastIndexOf('\n', -2) + 1;
  for (let length = lastLineStart; length < whole.length; length++) {
    // After a power cut, a file can also be longer than what reached the disk.
    fs.writeFileSync(
      path,
      Buffer.concat([whole.subarray(0, length), Buffer.alloc(length % 2 ? 99 : 0)]),
    );
    expect(peek()).toMatchObject({
      saved: [{ last: MOVES[1] }],
      problems: [],
    });
    const { journal } = valueOf(openJournal(dataDir, 'table', MOVE));
    journal.append({ n: 9 });
    journal.close();
    expect(readMoves(dataDir)).toEqual([MOVES[0], MOVES[1], { n: 9 }]);
  }
  expect(setAsideFiles(dataDir)).toEqual([]);
});

describe('a damaged journal', () => {
  test.each([
    ['a changed digit', '{"n":2', '{"n":8', [1, 3]],
    ['a changed last line', '{"n":3', '{"n":8', [1, 2]],
    ['a spoilt header', 'wordtable', 'wordtab\0\0', [1, 2, 3]],
  ])('with %s is set aside, and what is whole goes on', (_, from, to, left) => {
    const damaged = Buffer.from(saveMoves(dataDir, MOVES).toString().replace(from, to));
    fs.writeFileSync(path, damaged);

    const { saved, problems } = peek();
    expect(problems).toEqual([expect.stringMatching(/damaged.*set-aside/)]);
    expect(saved[0]?.last.n).toBe(left.at(-1));
    expect(setAsideFiles(dataDir)).toEqual([damaged]);
    expect(readMoves(dataDir).map(({ n }) => n)).toEqual(left);
    expect(peek().problems).toEqual([]);
  });

  test('with nothing whole is set aside each time, and hides no other game', () => {
    saveMoves(dataDir, MOVES, 'other');
    for (const content of ['rubbish', '']) {
      fs.writeFileSync(path, content);
      expect(peek()).toMatchObject({
        saved: [{ tableId: 'other' }],
        problems: [expect.stringContaining('was damaged')],
      });
    }
    expect(setAsideFiles(dataDir).map(String).sort()).toEqual(['', 'rubbish']);
  });

  test('includes one whose entry is not of a game', () => {
    saveMoves(dataDir, [{ n: 1 }, { note: 'no number' } as Move]);
    const { journal, entries, problem } = valueOf(openJournal(dataDir, 'table', MOVE));
    journal.close();
    expect(entries).toEqual([{ n: 1 }]);
    expect(say(problem!)).toMatch(/damaged/);
  });
});

test('a journal from a newer version is left alone', () => {
  const newer = saveMoves(dataDir, MOVES).toString().replace('"format":1', '"format":2') + 'more';
  fs.writeFileSync(path, newer);
  expect(peek()).toEqual({
    saved: [],
    problems: [expect.stringContaining('newer Wordtable')],
  });
  expect(reasonOf(openJournal(dataDir, 'table', MOVE))).toMatch(/newer Wordtable/);
  expect(fs.readFileSync(path, 'utf8')).toBe(newer);
});

test('fuzzing: no mangled journal crashes the reader, invents an entry or is lost', () => {
  const whole = saveMoves(dataDir, MOVES);
  const edit = fc.tuple(fc.nat(whole.length), fc.nat(12), fc.uint8Array({ maxLength: 6 }));
  const holds = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
    const bytes = edits.reduce(
      (file, [at, cut, added]) =>
        Buffer.concat([file.subarray(0, at), added, file.subarray(at + cut)]),
      whole,
    );
    fs.rmSync(join(dataDir, 'set-aside'), { recursive: true, force: true });
    fs.writeFileSync(path, bytes);

    const { saved, problems } = peek();
    const entries = saved.length > 0 ? readMoves(dataDir) : [];
    expect(entries).toEqual(MOVES.filter((move) => entries.some(({ n }) => n === move.n)));
    const copies = [
      ...setAsideFiles(dataDir),
      ...(fs.existsSync(path) ? [fs.readFileSync(path)] : []),
    ];
    expect(copies).toContainEqual(bytes);
    if (entries.length === 0) expect(problems).toHaveLength(1);
  });
  fc.assert(holds, { seed: 4, numRuns: 120 });
});
