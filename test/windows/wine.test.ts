// The Windows side of the code, in Node for Windows under Wine. One file, as Wine is slow to start.
import fs from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { readGame, savedGameIds } from '@main/storage/score-book';
import { listWordLists } from '@main/storage/word-lists';
import { ROOT } from '../../scripts/lib/machine.js';
import { valueOf } from '../support/outcomes';
import { TestClient } from '../support/client';
import { testDatabase } from '../support/database';
import { LINUX, program, skipWithout, WINDOWS_NODE, WINDOWS_NODE_PATH } from '../support/needs';
import { LOOPBACK_FLAGS } from '../support/processes';
import { seedingFlags } from '../support/seeding';
import { end } from '../support/served';
import { playUntil } from '../support/simple-player';
import { tempFolder } from '../support/temp-folder';
import { bundle } from './support/bundle';
import type { Result } from './support/runner';
import { windowsPath, Wine } from './support/wine';

vi.setConfig({ testTimeout: 480_000, hookTimeout: 480_000 });

const CLI = windowsPath(join(ROOT, 'out/main/cli.js'));
const AWKWARD_NAME = 'Jeux de José, 4ème année';

let wine: Wine;
let booted: Promise<void> | undefined;

beforeEach(async (context) => {
  skipWithout(context, LINUX, program('wine'), WINDOWS_NODE);
  await (booted ??= (wine = new Wine()).boot());
});
afterAll(() => booted && wine.shutDown());

function node(args: string[], env?: NodeJS.ProcessEnv) {
  const running = wine.start([WINDOWS_NODE_PATH, ...args], env);
  onTestFinished(() => end(running.child));
  return running;
}

async function serve(command: string[], dataDir: string, env?: NodeJS.ProcessEnv) {
  const flags = [...LOOPBACK_FLAGS, '--port', '0', '--data-dir', windowsPath(dataDir)];
  const { child, printed } = node([...seedingFlags(), ...command, ...flags], env);
  const link = await printed(/:(\d+)\/#host=(\S+)\s/);
  const [, code] = /#code=(\S+)/.exec(link.input!)!;
  return { child, port: Number(link[1]), token: link[2], code, output: link.input };
}

test('a game is locked against a second copy, outlives a kill and ends in the score book', async () => {
  const dataDir = join(tempFolder(), AWKWARD_NAME);
  const first = await serve([CLI, 'serve'], dataDir);
  expect(await (await fetch(`http://127.0.0.1:${first.port}`)).text()).toContain(
    '<title>Wordtable',
  );
  let ana = await TestClient.join(first.port, { token: first.token, name: 'Ana' });
  let ben = await TestClient.join(first.port, { name: 'Zoë', code: first.code });
  const { rules } = ana.view.table;
  await ana.must({ type: 'set-rules', rules: { ...rules, turnSeconds: 'off' } });
  await ana.must({ type: 'start' });
  await ana.must({ type: 'finish-after-round' });
  const { game } = ana.view;

  // Without the lock, this one would take up the unfinished game.
  const second = await serve([CLI, 'serve'], dataDir);
  expect(second.output).toContain('is open');
  await end(second.child);

  await end(first.child);
  const resumed = await serve([CLI, 'serve'], dataDir);
  expect(resumed.token).toBe(first.token);
  ana = await TestClient.join(resumed.port, { token: ana.token });
  ben = await TestClient.join(resumed.port, { token: ben.token });
  expect([ana.view.table.match?.pause?.cause, ana.view.game]).toEqual(['restored', game]);

  await ana.must({ type: 'resume' });
  await Promise.all([playUntil(ana), playUntil(ben)]);
  // Linux does not see the locks of a program under Wine, so it reads only once that has ended.
  await end(resumed.child);
  const database = testDatabase(dataDir);
  expect(JSON.stringify(valueOf(readGame(database, savedGameIds(database)[0]!)))).toContain('Zoë');
});

test('the installed command’s script imports and removes a word list, and passes on a failure', async () => {
  // There is no Electron for Windows here, so Node stands in, and is told where the command is.
  const folder = join(tempFolder(), 'Program Files');
  const script = join(folder, 'bin/wordtable.cmd');
  fs.cpSync(join(ROOT, 'resources/packaging/wordtable.cmd'), script);
  fs.symlinkSync(WINDOWS_NODE_PATH, join(folder, 'Wordtable.exe'));
  const dataDir = windowsPath(join(folder, AWKWARD_NAME));
  const words = (...args: string[]) =>
    wine
      .start([
        'cmd',
        '/c',
        'call',
        windowsPath(script),
        CLI,
        'words',
        ...args,
        '--data-dir',
        dataDir,
      ])
      .ended();

  const list = join(folder, 'Dictée 3.txt');
  fs.cpSync(join(ROOT, 'test/fixtures/cases/word-files/notepad-utf16.txt'), list);
  expect(await words('import', windowsPath(list))).toEqual({
    status: 0,
    output: expect.stringContaining('Saved 6 words as “Dictée 3”'),
  });
  expect((await words('list')).output).toContain('Dictée 3\t6 words');
  expect(await words('remove', 'Dictée 3')).toMatchObject({ status: 0 });
  expect(await words('remove', 'Dictée 3')).toEqual({
    status: 1,
    output: expect.stringContaining('No word list is called'),
  });
});

test('a released folder is imported, and its backup is restored over later changes', async () => {
  const dataDir = join(tempFolder(), AWKWARD_NAME);
  fs.cpSync(join(ROOT, 'test/fixtures/released/2/family'), dataDir, { recursive: true });
  const backup = windowsPath(join(tempFolder(), 'Copie de José'));
  const run = (...args: string[]) =>
    node([CLI, ...args, '--data-dir', windowsPath(dataDir)]).ended();

  expect(await run('backup', backup)).toMatchObject({ status: 0 });
  expect(fs.readdirSync(dataDir)).not.toContain('people.json');
  const list = windowsPath(join(ROOT, 'test/fixtures/cases/word-files/notepad-utf16.txt'));
  expect(await run('words', 'import', list)).toMatchObject({ status: 0 });
  expect(await run('restore', backup, '--yes')).toMatchObject({ status: 0 });

  const database = testDatabase(dataDir);
  expect(savedGameIds(database)).toHaveLength(3);
  const lists = listWordLists(database).map(({ name }) => name);
  expect(lists.sort()).toEqual(['Semana 3', 'Week 12', 'Words we voted in']);
});

test('when Electron lacks a library, npm start serves a table instead', async () => {
  // Node plays an Electron that ends as Windows ends a program with a missing DLL.
  const folder = tempFolder();
  for (const name of ['electron', 'electron.exe'])
    fs.symlinkSync(WINDOWS_NODE_PATH, join(folder, name));
  const crash = join(folder, 'crash.cjs');
  fs.writeFileSync(
    crash,
    `if (/electron(.exe)?$/.test(process.argv0)) {
      console.log('No DLL');
      process.exit(0xc0000135 | 0);
    }`,
  );

  const { port, code, output } = await serve(
    [windowsPath(join(ROOT, 'scripts/start.js'))],
    folder,
    {
      ELECTRON_OVERRIDE_DIST_PATH: windowsPath(folder),
      NODE_OPTIONS: `--require ${JSON.stringify(windowsPath(crash))}`,
    },
  );
  expect(output).toMatch(/^No DLL\nElectron could not start, so /m);
  expect((await TestClient.join(port, { name: 'Ada', code })).view.table.phase).toBe('lobby');
});

test('the storage suite passes', async () => {
  const suite = 'test/main/storage';
  const sources = fs
    .readdirSync(join(ROOT, suite), { recursive: true, encoding: 'utf8' })
    // A bundle cannot mock a module, as the first of these does. The second needs Linux.
    .filter((name) => !/(new-house-rule|failing-disk)\.test/.test(name))
    .filter((name) => name.endsWith('.test.ts'))
    .map((name) => join(suite, name));
  // These start processes with tsx.
  const leftOut = 'with other processes';
  const folder = tempFolder();
  const [runner, ...files] = await bundle(['test/windows/support/runner.ts', ...sources], folder);
  const report = join(folder, 'report.json');
  expect(await node([runner!, windowsPath(report), leftOut, ...files]).ended()).toMatchObject({
    status: 0,
  });

  const results: Result[] = JSON.parse(fs.readFileSync(report, 'utf8'));
  expect(results.filter(({ state }) => state !== 'pass' && state !== 'skip')).toEqual([]);
  expect(results.filter(({ state }) => state === 'pass').length).toBeGreaterThan(140);
}, 400_000);
