import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { afterEach, expect, test, vi } from 'vitest';
import { addSimulateCommand } from '@main/cli/simulate';
import { sum } from '@shared/lists';
import { WORDS_DIR } from '../../../scripts/words/sources';
import { tempFolder } from '../../support/temp-folder';

const { isTTY } = process.stderr;
afterEach(() => {
  process.stderr.isTTY = isTTY;
  vi.restoreAllMocks();
});

function simulate(flags: string, { terminal = false } = {}) {
  const output = { stdout: '', stderr: '' };
  process.stderr.isTTY = terminal;
  vi.spyOn(console, 'log').mockImplementation((text) => void (output.stdout += text));
  vi.spyOn(process.stderr, 'write').mockImplementation((text) => Boolean((output.stderr += text)));
  const program = new Command().exitOverride();
  addSimulateCommand(program, { pageDir: '', wordsDir: WORDS_DIR });
  program.parse(['simulate', ...flags.split(' ')], { from: 'user' });
  return output;
}

const THREE_BOTS = '--game spellitony --bots easy,greedy,easy --games 12';

test('JSON has the wins and the words of each bot, in order', () => {
  const { stdout, stderr } = simulate(`${THREE_BOTS} --seed 5 --json`);
  const { wins, words } = JSON.parse(stdout);
  expect(wins).toHaveLength(3);
  expect(sum(wins)).toBeCloseTo(12);
  expect(wins[1]).toBeGreaterThan(6);
  expect(words).toHaveLength(3);
  expect(sum(Object.values(words[1]))).toBeGreaterThan(12);
  expect(stderr).toBe('');
});

test('JSON totals the turns of every bot and game, and those with no word', () => {
  const { turns, wordlessTurns, words } = JSON.parse(simulate(`${THREE_BOTS} --json`).stdout);
  expect(wordlessTurns).toBeGreaterThan(0);
  expect(turns - wordlessTurns).toBe(sum(words.flatMap(Object.values)));
});

test('a preset changes the rules, which are otherwise the book’s', () => {
  const flags = '--game wordspiel --bots greedy,greedy --games 2 --json';
  const run = (more = '') => JSON.parse(simulate(flags + more).stdout);
  expect(run(' --preset book')).toEqual(run());
  expect(run(' --preset quick').turns).toBeLessThan(run().turns / 2);
});

test('a seed gives the same games again, and another seed gives others', () => {
  const words = (seed: number) =>
    JSON.parse(simulate(`${THREE_BOTS} --seed ${seed} --json`).stdout).words;
  expect(words(0)).toEqual(words(0));
  expect(words(0)).not.toEqual(words(1));
});

test('a terminal gets a progress bar, and a table with intervals', () => {
  const flags = '--game wordspiel --bots expert,easy --games 2';
  const { stdout, stderr } = simulate(flags, { terminal: true });
  expect(stderr).toMatch(/\[#+-+\] 1\/2/);
  expect(stdout).toMatch(/^expert +2 +100\.0% +34\.2%–100\.0%/m);
});

test.each([
  ['--bots easy,easy', /--game/],
  ['--game chess --bots easy,easy', /wordspiel, spellitony/],
  ['--game wordspiel --bots easy,wizard', /no bot "wizard"\. Use easy, medium/],
  ['--game wordspiel --bots easy,easy --preset slow', /book, family, quick/],
  ['--game wordspiel --bots easy', /2 to 6 bots/],
  ['--game wordspiel --bots easy,easy,easy,easy,easy,easy,easy', /2 to 6 bots/],
  ['--game wordspiel --bots easy,easy --games 0', /whole number from 1/],
  ['--game wordspiel --bots easy,easy --seed 1.5', /whole number from 0/],
])('%s is refused with the reason', (flags, reason) => {
  expect(() => simulate(flags)).toThrow(reason);
});

test('--fair says what each bot was given, and the weaker scores by it', () => {
  const flags = '--game spellitony --bots easy,medium --preset family --games 10';
  const [plain, fair] = ['', ' --fair'].map((more) =>
    JSON.parse(simulate(`${flags} --json${more}`).stdout),
  );
  expect(plain).not.toHaveProperty('handicaps');
  expect(fair.handicaps).toEqual([{ wordBonus: expect.any(Number) }, {}]);
  expect(fair.wins[0]).toBeGreaterThan(plain.wins[0]);
  expect(simulate(`${flags} --fair`).stdout).toMatch(
    /Handicap\neasy .* up to \d+ points more a word\n.* none/,
  );
});

test('with a spelling list, every seat lays a list word in each round', async () => {
  const file = join(tempFolder(), 'week.txt');
  writeFileSync(file, 'island\nrhythm\ndon’t\nnecessary\nFebruary\n');
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  const warn = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const program = new Command().exitOverride();
  addSimulateCommand(program, { pageDir: '', wordsDir: WORDS_DIR });
  const flags = '--game wordspiel --bots easy,hard,easy --games 2 --json'.split(' ');
  await program.parseAsync(['simulate', ...flags, '--spelling-list', file], { from: 'user' });

  const { spellingWords, words } = JSON.parse(log.mock.calls[0]![0]);
  expect(spellingWords).toEqual({ laid: [10, 10, 10], fewestInAGame: [5, 5, 5] });
  expect(words[0].february).toBeGreaterThan(0);
  expect(warn).toHaveBeenCalledWith(expect.stringMatching(/Left out “don.t”/));
});
