import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { WORDTABLE } from '../../support/served';

const [node, cli] = WORDTABLE as [string, string];

function run(args: string, input = '', env: Record<string, string> = {}) {
  const options = { input, encoding: 'utf8', env: { ...process.env, ...env } } as const;
  return spawnSync(node, [cli, 'puzzle', ...args.split(' ')], options);
}

describe('wordtable puzzle', () => {
  it('prints the same day in any time zone and language', () => {
    const args = '--game wordspiel --date 2027-01-04 --json';
    const { stdout } = run(args, '', { TZ: 'Pacific/Kiritimati', LC_ALL: 'tr_TR.UTF-8' });
    expect(run(args, '', { TZ: 'Pacific/Pago_Pago' }).stdout).toBe(stdout);
    expect(Object.keys(JSON.parse(stdout))).toEqual(['line', 'hand', 'par', 'solution']);
  });

  it('makes a puzzle from a list of two words', () => {
    const { stdout } = run('--game wordspiel --seed 3 --word-list - --json', 'planet\ntricks\n');
    const { hand, ...rest } = JSON.parse(stdout);
    expect(rest).toEqual({ line: 'p', par: 2, solution: ['planet', 'tricks'] });
    expect([...hand].sort()).toEqual([...'lanetricks'].sort());
  });

  it.each([
    ['--game wordspiel --seed 1 --word-list -', /No puzzle can be made from these words/],
    ['--game spellitony --date 2027-02-30', /Give a real day/],
    ['--game wordspiel --date 2027-01-04 --seed 1', /cannot be used with/],
    ['--game wordspiel --difficulty hard', /needs --seed/],
  ])('refuses %s', (args, why) => {
    expect(run(args, 'cat\ndog\n')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(why),
    });
  });
});
