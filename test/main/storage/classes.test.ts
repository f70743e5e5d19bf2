import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deleteClass, deletePupil, listClasses, readClass, saveClass } from '@main/storage/classes';
import { lessonOf, rosterOf } from '../../support/classes';
import { reasonOf, valueOf } from '../../support/outcomes';
import { tempFolder } from '../../support/temp-folder';
import { inEnglish, setAsideFiles } from './helpers';

const roster = rosterOf('Ada', 'Quentin');
const first = lessonOf(1, ['ada friend: friend', 'quentin friend: phrend']);

function savedClass() {
  const dataDir = tempFolder();
  valueOf(saveClass(dataDir, roster, first));
  return { dataDir, path: join(dataDir, 'classes', 'oak.class.json') };
}

/** Leaves a damaged copy set aside, and a draft such as a crash leaves. */
function withLeftovers() {
  const { dataDir, path } = savedClass();
  fs.copyFileSync(path, `${path}.0a1b2c3d.tmp`);
  fs.appendFileSync(path, 'damage');
  valueOf(saveClass(dataDir, roster, first));
  return dataDir;
}

function everythingIn(dataDir: string) {
  const paths = fs
    .readdirSync(dataDir, { recursive: true })
    .map((name) => join(dataDir, `${name}`));
  const files = paths.filter((path) => fs.statSync(path).isFile());
  return files.map((path) => fs.readFileSync(path, 'utf8')).join();
}

test('keeps each lesson once, in order of time, and none in which nothing was played', () => {
  const { dataDir } = savedClass();
  const later = lessonOf(8, ['ada cafe: cafe']);
  const pupils = roster.pupils.map((each) => ({
    ...each,
    ability: 1,
    handicap: { extraSwaps: 2 },
  }));
  for (const lesson of [later, first, lessonOf(15, [])]) {
    valueOf(saveClass(dataDir, { ...roster, pupils }, lesson));
  }
  expect(valueOf(readClass(dataDir, 'oak'))).toEqual({
    ...roster,
    pupils,
    lessons: [first, later],
  });
  expect(listClasses(dataDir).classes).toEqual([{ id: 'oak', name: 'Oak', pupils: 2, lessons: 2 }]);
});

test('a roster that is out of date costs nobody their earlier results', () => {
  const { dataDir } = savedClass();
  const later = lessonOf(8, ['ada cafe: cafe']);
  valueOf(saveClass(dataDir, rosterOf('Ada'), later));
  expect(valueOf(readClass(dataDir, 'oak'))).toEqual({ ...roster, lessons: [first, later] });
});

test('sets a damaged class aside, and says so', () => {
  const { dataDir, path } = savedClass();
  fs.truncateSync(path, 100);
  const damaged = fs.readFileSync(path);
  expect(inEnglish(listClasses(dataDir))).toEqual({
    classes: [],
    problems: [expect.stringContaining('A class was damaged')],
  });
  expect(setAsideFiles(dataDir)).toEqual([damaged]);
});

test('leaves a newer class alone', () => {
  const { dataDir, path } = savedClass();
  fs.writeFileSync(path, '{"format":99}');
  expect(reasonOf(saveClass(dataDir, roster))).toContain('newer Wordtable');
  expect(reasonOf(deletePupil(dataDir, 'oak', 'ada'))).toContain('newer Wordtable');
  expect(fs.readFileSync(path, 'utf8')).toBe('{"format":99}');
});

test('a deleted pupil is in no file', () => {
  const dataDir = withLeftovers();
  valueOf(deletePupil(dataDir, 'oak', 'quentin'));
  valueOf(deletePupil(dataDir, 'oak', 'quentin'));
  expect(everythingIn(dataDir)).not.toMatch(/quentin|phrend/i);
  expect(valueOf(readClass(dataDir, 'oak')).lessons[0]?.attempts).toEqual([first.attempts[0]]);
});

test('a deleted class is in no file, and the others stay', () => {
  const dataDir = withLeftovers();
  valueOf(saveClass(dataDir, { ...rosterOf('Zed'), id: 'old-oak', name: 'Elm' }));
  valueOf(deleteClass(dataDir, 'oak'));
  expect(everythingIn(dataDir)).not.toMatch(/Oak|Ada|Quentin/);
  expect(listClasses(dataDir).classes).toMatchObject([{ name: 'Elm' }]);
});

test('an id is never a path', () => {
  const { dataDir } = savedClass();
  const id = '../classes/oak';
  const outcomes = [
    readClass(dataDir, id),
    saveClass(dataDir, { ...roster, id }),
    deleteClass(dataDir, id),
  ];
  for (const outcome of outcomes) expect(reasonOf(outcome)).toBe('That class is no longer there.');
});
