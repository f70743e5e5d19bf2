import { execSync, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../scripts/lib/machine.js';
import { TestClient } from '../support/client';
import { program, skipWithout } from '../support/needs';
import { LOOPBACK_FLAGS } from '../support/processes';
import { end, readHostLink } from '../support/served';

const scratch = mkdtempSync(join(tmpdir(), 'wordtable-install-'));
let tarball: string;

/** Runs as from a user's terminal, without what `npm test` has put in the environment. */
function run(command: string, cwd: string) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([key]) => !/^npm_/i.test(key)),
  );
  return execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

function newProject(name: string) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  return project;
}

/** One process writes to the database, and another reads it. */
function expectDatabaseWorks(command: string, cwd: string) {
  const dataDir = mkdtempSync(join(scratch, 'data-'));
  const list = join(scratch, 'Zorps.txt');
  writeFileSync(list, 'zorp');
  expect(run(`${command} words import "${list}" --data-dir "${dataDir}"`, cwd)).toContain(
    'Saved 1 word',
  );
  expect(run(`${command} words list --data-dir "${dataDir}"`, cwd)).toContain('Zorps');
  expect(readdirSync(dataDir)).toContain('wordtable.db');
}

beforeAll(() => {
  const [{ filename }] = JSON.parse(run(`npm pack --json --pack-destination "${scratch}"`, ROOT));
  tarball = join(scratch, filename);
});

afterAll(() => rmSync(scratch, { recursive: true }));

test('the tarball installs globally as a working command', () => {
  const prefix = join(scratch, 'global');
  run(`npm install --global --offline --prefix "${prefix}" "${tarball}"`, scratch);
  const command = join(prefix, process.platform === 'win32' ? '' : 'bin', 'wordtable');
  expect(run(`"${command}" check colour xqzzy`, scratch)).toMatch(/^colour\tok\nxqzzy\tno\t/);
  expectDatabaseWorks(`"${command}"`, scratch);
});

test('the tarball installs into an empty project, alone and with no script, and serves a table', async () => {
  const project = newProject('project');
  run(`npm install --offline --ignore-scripts "${tarball}"`, project);
  const installed = readdirSync(join(project, 'node_modules'));
  expect(installed.filter((name) => !name.startsWith('.'))).toEqual(['wordtable']);
  expect(run('npx --offline wordtable --help', project)).toContain('serve');
  expectDatabaseWorks('npx --offline wordtable', project);

  const command = join(project, 'node_modules/wordtable/out/main/cli.js');
  const flags = [...LOOPBACK_FLAGS, '--port', '0', '--data-dir', join(scratch, 'data')];
  const child = spawn(process.execPath, [command, 'serve', ...flags]);
  onTestFinished(() => end(child));
  const { hostUrl, port } = await readHostLink(child);
  expect(await (await fetch(hostUrl)).text()).toContain('<title>Wordtable</title>');
  const guest = await TestClient.join(port, { name: 'Ada' });
  expect(await guest.must({ type: 'define', word: 'geese' })).toMatchObject({ word: 'geese' });
});

test('an install from git builds itself, and opens the database', (context) => {
  skipWithout(context, program('git'));
  // A repository of its own, so that what is tested is the files as they are now.
  const repository = join(scratch, 'wordtable.git');
  const git = `git --git-dir "${repository}" --work-tree "${ROOT}"`;
  run(`git init --bare "${repository}"`, scratch);
  run(`${git} add --all`, ROOT);
  run(
    `${git} -c user.name=Test -c user.email=test@example.org commit --no-gpg-sign -qm Test`,
    ROOT,
  );

  const project = newProject('from-git');
  run(
    `npm install --prefer-offline --no-audit --allow-git=all "git+${pathToFileURL(repository)}"`,
    project,
  );
  expectDatabaseWorks('npx --offline wordtable', project);
}, 600_000);
