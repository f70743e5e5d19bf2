import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text as readAll } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { WORDTABLE } from '../../support/served';

const CASES = 'test/fixtures/cases';
const [node, cli] = WORDTABLE as [string, string];
const linesOf = (text: string) => text.split('\n').filter(Boolean);
const casesIn = (file: string) => linesOf(readFileSync(`${CASES}/${file}`, 'utf8'));

function run(args: string, input: string | Buffer = '') {
  const result = spawnSync(node, [cli, ...args.split(' ')], { input, encoding: 'utf8' });
  return { ...result, lines: linesOf(result.stdout) };
}

describe('--language', () => {
  it('judges words in that language, and spells moves as its cards do', () => {
    expect(run('check --language es año árbol').lines).toEqual(['año\tok', 'árbol\tok']);
    expect(run('moves --language es --line a --hand ÑO').lines).toContain('año\t2');
    expect(run('moves --language fr --line é --hand cole').lines).toContain('ecole\t4');
  });

  it('names the languages when it is given another', () => {
    const { status, stderr } = run('check --language de Haus');
    expect([status, stderr]).toEqual([1, expect.stringMatching(/'de'.*en, es, fr/)]);
  });
});

describe('wordtable check', () => {
  it('agrees with every case, gives a reason for each no, and exits 0', () => {
    const cases = casesIn('verdicts.tsv').map((line) => line.split('\t'));
    const { lines, status } = run('check', cases.map(([word]) => word).join('\n'));
    expect(lines.map((line) => line.split('\t'))).toEqual(
      cases.map(([word, verdict]) =>
        verdict === 'ok' ? [word, 'ok'] : [word, 'no', expect.stringMatching(/\w+ \w+/)],
      ),
    );
    expect(status).toBe(0);
  });

  it('takes words as arguments, and the lobby’s choices as flags', () => {
    const { lines } = run('check --game spellitony --spelling uk Colour color dept');
    expect(lines.map((line) => line.split('\t', 2).join())).toEqual([
      'Colour,ok',
      'color,no',
      'dept,no',
    ]);
  });

  it.each(['utf8', 'utf16le'] as const)('reads %s with a mark and any line ends', (encoding) => {
    const input = Buffer.from('\uFEFFcafé\r\n\r\n dog \rox', encoding);
    expect(run('check', input).stdout).toBe('café\tok\ndog\tok\nox\tok\n');
  });

  it('echoes no control character or tab', () => {
    expect(run('check', '\x1b[2Jcat\nred\tfox').lines).toEqual([
      '[2Jcat\tno\tA word can use only the letters that are on the cards.',
      'red fox\tno\tThat is more than one word.',
    ]);
  });

  it('answers as it reads, and stops quietly when its reader goes', async () => {
    const child = spawn(node, [cli, 'check']);
    const errors = readAll(child.stderr);
    child.stdin.write('cat\n');
    await once(child.stdout, 'data');
    child.stdout.destroy();
    await once(child.stdout, 'close');
    child.stdin.end('dog\n'.repeat(100));
    expect(await once(child, 'exit')).toEqual([0, null]);
    expect(await errors).toBe('');
  });
});

describe('wordtable moves', () => {
  it.each(['wordspiel', 'spellitony'])('agrees with every %s case', (game) => {
    const cases = casesIn(`${game}.jsonl`);
    const { lines, status } = run(
      `moves --json --word-list ${CASES}/word-list.txt`,
      cases.join('\n'),
    );
    const expected = cases.map((line) => ({ words: JSON.parse(line).words }));
    expect(lines.map((line) => JSON.parse(line))).toEqual(expected);
    expect(status).toBe(0);
  });

  it('lists one position’s words, best first', () => {
    expect(run('moves --line ALIEN --hand E,R,G,Y').lines[0]).toBe('energy\t4');
    expect(run('moves --table quiz --hand ck').lines).toContain('quick\t17');
    expect(run('moves --table stop --hand q --played pots,tops opts --json').lines).toEqual([
      '{"words":["post","spot"]}',
    ]);
  });

  it('keeps its answers in step past bad lines, and fails at the end', () => {
    const good = '{"game": "spellitony", "hand": "xo"}';
    const input = ['{oops', '{"line": "a", "hand": "b1"}', '', '{"game": "wordspiel"}', good];
    const { lines, stderr, status } = run('moves --json', input.join('\r\n'));
    expect(lines.map((line) => JSON.parse(line).words)).toEqual([...Array(3), ['ox']]);
    expect(linesOf(stderr)).toEqual([
      'Line 1: This is not a whole JSON object on one line: {oops',
      'Line 2: "hand" can have only the letters A to Z.',
      'Line 4: "hand" is missing.',
    ]);
    expect(status).toBe(1);
  });

  it.each([
    ['--hand abc', '--line for wordspiel, or --table for spellitony'],
    ['--game spellitony --line ab --hand c', 'takes --table, not --line'],
    ['--line a --hand t --word-list no-such-file', 'no-such-file'],
  ])('refuses %s with the reason', (flags, reason) => {
    const result = run(`moves ${flags}`);
    expect(result).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(reason),
    });
  });
});
