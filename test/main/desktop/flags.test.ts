import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { commandIn, parseFlags } from '@main/desktop/flags';
import { defaultDataDir } from '@main/host/flag-values';
import { reasonOf } from '../../support/outcomes';

test('with no flags, the app uses the usual folder, port and network', () => {
  expect(parseFlags([])).toEqual({ ok: true, value: { dataDir: defaultDataDir(), mdns: true } });
});

test('our flags are read in either spelling, among Chromium’s own', () => {
  const args = '. --no-sandbox --data-dir games --port=0 --lang=fr --listen ::1 --no-mdns';
  expect(parseFlags(args.split(' '))).toEqual({
    ok: true,
    value: { dataDir: resolve('games'), port: 0, listen: '::1', mdns: false },
  });
});

test.each([
  ['--port', '--port needs a value'],
  ['--data-dir=', '--data-dir needs a value'],
  ['--data-dir --no-mdns', '--data-dir needs a value'],
  ['--port 65536', 'from 0 to 65535'],
  ['--port 80.5', 'from 0 to 65535'],
  ['--port eighty', 'from 0 to 65535'],
  ['--listen kitchen', 'must be an IP address'],
])('"%s" is refused with the reason', (args, reason) => {
  expect(reasonOf(parseFlags(args.split(' ')))).toContain(reason);
});

test.each([
  [[], null],
  [['--data-dir', 'find'], null],
  [['--no-sandbox', '--help'], null],
  [['--version'], ['--version']],
  [
    ['--no-sandbox', 'find', '--json'],
    ['find', '--json'],
  ],
])('the command in %j is %j', (args, command) => {
  expect(commandIn(args)).toEqual(command);
});
