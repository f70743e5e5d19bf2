// The built command imports a folder on a disk that fails. EVERY_WRITE=1 tries every call, and
// otherwise a sample is tried.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '@shared/lists';
import { openDatabase } from '@main/storage/open';
import { releasedNames } from '@main/storage/released/folder';
import { testDatabase } from '../../../support/database';
import { LINUX, NAMESPACES, program, skipWithout } from '../../../support/needs';
import { valueOf } from '../../../support/outcomes';
import { tempFolder } from '../../../support/temp-folder';
import { contentOf, copyOf, FAMILY, filesIn, SCHOOL } from './helpers';

const COMMAND = ['out/main/cli.js', 'words', 'list', '--data-dir'];
const SAMPLES = 4;
const DAMAGED = 'classes/spoilt.class.json';

function oldFolder() {
  const dataDir = copyOf(FAMILY, SCHOOL);
  fs.writeFileSync(join(dataDir, DAMAGED), 'rubbish');
  return dataDir;
}

function undisturbed() {
  return contentOf(testDatabase(oldFolder()));
}

function expectToOpenWhole(dataDir: string, expected: object, label?: string) {
  const database = valueOf(openDatabase(dataDir));
  const found = contentOf(database);
  database.close();
  expect(found, label).toEqual(expected);
  expect(releasedNames(dataDir), label).toEqual([]);
  expect(filesIn(dataDir), label).toContainEqual(expect.stringMatching(/^set-aside.*spoilt/));
}

test.for(['kill', 'full', 'error'])(
  'an import that meets "%s" at any write loses nothing',
  { timeout: process.env.EVERY_WRITE ? 0 : 60_000 },
  (FAULT, context) => {
    skipWithout(context, LINUX, program('cc'));
    const LD_PRELOAD = join(tempFolder(), 'failing-disk.so');
    const source = join(import.meta.dirname, 'failing-disk.c');
    execFileSync('cc', ['-shared', '-fPIC', '-o', LD_PRELOAD, source, '-ldl']);
    const expected = undisturbed();
    const oldFiles = filesIn(oldFolder());

    function failAt(call: number) {
      const dataDir = oldFolder();
      const env = { ...process.env, LD_PRELOAD, FAULT, FAULT_AT: `${call}`, FAULT_FOLDER: dataDir };
      const ended = spawnSync(process.execPath, [...COMMAND, dataDir], { env, encoding: 'utf8' });
      const label = `at call ${call}: ${ended.stderr}`;
      expect(ended.stderr, label).not.toMatch(/^\s+at |fault of its own/m);

      const left = filesIn(dataDir);
      if (oldFiles.some((name) => !left.includes(name))) {
        expect(left, label).toContainEqual(expect.stringMatching(/^backups\/.*\.db$/));
      }
      expectToOpenWhole(dataDir, expected, label);
      fs.rmSync(dataDir, { recursive: true });
      return ended;
    }

    const calls = Number(/calls: (\d+)/.exec(failAt(1e9).stderr)?.[1]);
    const count = process.env.EVERY_WRITE ? calls : SAMPLES;
    const ends = range(count).map((index) => failAt(Math.ceil(((index + 0.5) * calls) / count)));
    expect(ends.some(({ status }) => status !== 0)).toBe(true);
  },
);

test('a real disk that is too small says so, and the import ends once there is room', (context) => {
  skipWithout(context, NAMESPACES);
  const [disk, copy] = [tempFolder(), tempFolder()];
  const script = `
    set -e; disk=$1 old=$2 copy=$3; shift 3
    mount -t tmpfs -o size=512k tmpfs "$disk"
    cp -a "$old/." "$disk"
    for size in $(seq 600 200 4000); do
      mount -o remount,size=\${size}k "$disk"
      if "$@" "$disk"; then break; fi
    done
    cp -a "$disk/." "$copy"`;
  const words = ['sh', '-c', script, 'sh', disk, oldFolder(), copy, process.execPath, ...COMMAND];
  const { stdout, stderr } = spawnSync('unshare', ['--mount', ...words], { encoding: 'utf8' });

  expect(stderr).toContain('the disk is full. Free some space');
  expect(stdout).toContain('Week 12');
  expectToOpenWhole(copy, undisturbed());
});
