import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import type { RoomWish } from '@main/host';
import { savedGames, savedLesson } from '@main/host/saved-games';
import { listHosted } from '@main/storage/hosted';
import { listLessons, readLesson } from '@main/storage/lessons';
import { listClasses } from '@main/storage/rosters';
import { addWordList } from '@main/storage/word-lists';
import { range } from '@shared/lists';
import { tablePath } from '@shared/protocol';
import { TestClient } from '../../support/client';
import { testDatabase } from '../../support/database';
import { startTestRoom } from '../../support/host';
import { hearWord } from '../../support/lesson';
import { valueOf } from '../../support/outcomes';
import { RoomClient } from '../../support/room-client';
import { tempFolder } from '../../support/temp-folder';

const DAY_MS = 24 * 60 * 60 * 1000;

/** Closing a database's file drops this process's locks on it, so another process reads it. */
function inAnotherProcess(script: string, ...values: string[]) {
  return execFileSync(process.execPath, ['-p', script, ...values], { encoding: 'utf8' });
}

/** The data folder as a crash would leave it now. */
function afterCrash(dataDir: string) {
  const copy = tempFolder();
  // Windows does not let a locked file be read, and neither kind outlasts a crash.
  const filter = '(path) => !/(locks|-shm)$/.test(path)';
  const script = `fs.cpSync(process.argv[1], process.argv[2], { recursive: true, filter: ${filter} })`;
  inAnotherProcess(script, dataDir, copy);
  return copy;
}

function filesWith(text: string, dataDir: string) {
  const folder = afterCrash(dataDir);
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .filter(({ parentPath, name }) => readFileSync(join(parentPath, name)).includes(text))
    .map(({ name }) => name);
}

function attemptsIn(dataDir: string, classId: string) {
  const database = testDatabase(dataDir);
  return listLessons(database, classId).flatMap(({ id }) => readLesson(database, id)!.attempts);
}

async function open(dataDir: string, room: RoomWish = 'new') {
  const host = await startTestRoom({ room, dataDir });
  onTestFinished(() => host.close({ save: false }));
  const address = host.localAddress;
  return { host, address, dataDir, teacher: await RoomClient.enter(address, host.hostToken) };
}

async function lessonOf(size: number, listName = 'Week 1') {
  const dataDir = tempFolder();
  const database = testDatabase(dataDir);
  const details = { name: listName, use: 'add', favoured: true } as const;
  const list = valueOf(addWordList(database, details, ['because', 'friend', 'school']));
  database.close();
  const opened = await open(dataDir);
  const { address, teacher } = opened;
  const names = range(size).map((index) => `Pupil ${index + 1}`);
  await teacher.must({ type: 'new-class', name: 'Oak', names });
  await teacher.must({ type: 'choose-list', listId: list.id });
  const pupils = await Promise.all(names.map((name) => RoomClient.pupil(address, name)));
  return { ...opened, pupils };
}

type Lesson = Awaited<ReturnType<typeof lessonOf>>;

/** Everybody answers the first word of an all-at-once round, which is not revealed. */
async function answer({ teacher, pupils }: Lesson) {
  await teacher.must({ type: 'start-dictation' });
  const { word } = (await teacher.as('teacher')).dictation!.word;
  await Promise.all(pupils.map((pupil) => pupil.must({ type: 'answer', number: 1, word })));
}

async function dictate(lesson: Lesson) {
  await answer(lesson);
  await lesson.teacher.must({ type: 'reveal-word', number: 1 });
  await lesson.teacher.must({ type: 'end-dictation' });
}

describe('a hosted room', () => {
  it('seats forty pupils from one address, each with two sockets', async () => {
    const { teacher, pupils, address } = await lessonOf(40);
    await teacher.must({ type: 'start-tables' });
    const seated = await Promise.all(pupils.map((pupil) => pupil.sitDown()));
    expect(seated.map(({ view }) => view.you.seats.length)).toEqual(pupils.map(() => 1));
    const lost = new TestClient(address, undefined, tablePath('none'));
    expect((await lost.closed)?.cause).toBe('closed');
  });

  it('resumes from what is on disk: pupils, hands and the report', async () => {
    const lesson = await lessonOf(3);
    const { teacher, pupils, host } = lesson;
    await dictate(lesson);
    await teacher.must({ type: 'start-tables' });
    const before = await pupils[0]!.sitDown();
    const tried = (await teacher.report()).lessons[0]!.attempts.filter(({ tries }) => tries.length);
    expect(tried).toHaveLength(3);

    const copy = afterCrash(lesson.dataDir);
    const { roomId } = host.view();
    expect(savedGames(testDatabase(copy)).games).toEqual([]);
    expect(savedLesson(testDatabase(copy))).toMatchObject({ roomId, name: 'Oak' });
    const resumed = await open(copy, { resume: roomId });
    expect(resumed.host.hostToken).toBe(host.hostToken);
    expect(resumed.host.view()).toMatchObject({ paused: true, troubles: [] });
    const after = await (await RoomClient.enter(resumed.address, pupils[0]!.token)).sitDown();
    expect(after.view.game).toEqual(before.view.game);
    const { attempts } = (await resumed.teacher.report()).lessons[0]!;
    expect(attempts).toEqual(expect.arrayContaining(tried));
  });

  it('offers a saved lesson until the next day, and a new room ends it', async () => {
    const lesson = await lessonOf(2);
    const { host, dataDir, pupils } = lesson;
    await dictate(lesson);
    const { classId, roomId } = host.view();
    await host.close({ save: true });
    expect((await pupils[0]!.closed)?.cause).toBe('suspended');
    const database = testDatabase(dataDir);
    expect(savedLesson(database)).toMatchObject({ roomId });
    expect(savedLesson(database, Date.now() + DAY_MS)).toBeNull();

    const next = await open(dataDir);
    expect(listHosted(database, ['room'])).toMatchObject([{ id: next.host.view().roomId }]);
    expect(attemptsIn(dataDir, classId!)).toHaveLength(2);
  });

  it.each(['Ctrl+C', 'a crash', 'the lesson’s end'])(
    'keeps ten answers that were not revealed through %s',
    async (what) => {
      const lesson = await lessonOf(10);
      const { host, dataDir } = lesson;
      await answer(lesson);
      const { classId } = host.view();
      if (what !== 'a crash') await host.close({ save: what === 'Ctrl+C' });
      const kept = attemptsIn(afterCrash(dataDir), classId!);
      expect(kept.map(({ tries }) => tries)).toEqual(range(10).map(() => [kept[0]!.word]));
    },
  );

  it('has what a table has only just saved in the report, and after a crash', async () => {
    const { teacher, pupils, host, dataDir } = await lessonOf(1);
    await teacher.must({ type: 'start-tables' });
    const seat = await pupils[0]!.sitDown();
    const word = await hearWord(seat);
    await seat.must({ type: 'check', word });
    const helped = [{ word, helped: true }];
    expect(attemptsIn(afterCrash(dataDir), host.view().classId!)).toMatchObject(helped);
    expect((await teacher.report()).lessons[0]!.attempts).toMatchObject(helped);
  });

  it('refuses a second room on its folder, and goes on unharmed', async () => {
    const { host, dataDir, teacher } = await lessonOf(1);
    const { roomId } = host.view();
    for (const room of ['new', { resume: roomId }] as const) {
      await expect(startTestRoom({ dataDir, room })).rejects.toHaveProperty(
        'cause.code',
        'storage.roomLocked',
      );
    }
    await teacher.must({ type: 'start-tables' });
    expect(listHosted(host.database, ['room'])).toMatchObject([{ id: roomId }]);
  });

  it.each(['pupil', 'class'])('lets no lesson left saved restore a deleted %s', async (what) => {
    const lesson = await lessonOf(2);
    const { host, dataDir, teacher } = lesson;
    await dictate(lesson);
    await teacher.must({ type: 'start-tables' });
    const { classId, pupils } = host.view();
    await host.close({ save: true });
    const next = await open(dataDir);

    await next.teacher.must({ type: 'choose-class', classId: classId! });
    if (what === 'class') await next.teacher.must({ type: 'delete-class', classId: classId! });
    else await next.teacher.must({ type: 'delete-pupil', pupilId: pupils[0]!.id });
    expect(listClasses(next.host.database)).toHaveLength(what === 'class' ? 0 : 1);
    expect(filesWith('Pupil 1', dataDir)).toEqual([]);
  });

  it.each([
    ['on the roster', 'Pupil 1'],
    ['who typed their name', 'Quentin'],
  ])('leaves no byte of a pupil %s, deleted in a game after a crash', async (_, name) => {
    const lesson = await lessonOf(2, `Words for ${name}`);
    const typist = await RoomClient.enter(lesson.address);
    await typist.must({ type: 'type-name', name: 'Quentin' });
    const { claims } = await lesson.teacher.as('teacher', (view) => view.claims.length > 0);
    await lesson.teacher.must({ type: 'allow-claims', claimIds: claims.map(({ id }) => id) });
    lesson.pupils.push(typist);
    await dictate(lesson);
    await lesson.teacher.must({ type: 'start-tables' });
    await typist.sitDown();
    const { roomId, pupils } = lesson.host.view();

    const { host, teacher, dataDir } = await open(afterCrash(lesson.dataDir), { resume: roomId });
    await teacher.must({ type: 'pause-tables', paused: false });
    expect(filesWith(name, dataDir)).not.toEqual([]);
    const pupilId = pupils.find((pupil) => pupil.name === name)!.id;
    await teacher.must({ type: 'delete-pupil', pupilId });
    expect(filesWith(name, dataDir)).toEqual([]);
    expect(host.view()).toMatchObject({ troubles: [], groups: [{ phase: 'playing' }] });
    await host.close({ save: true });
    expect(filesWith(name, dataDir)).toEqual([]);
  });

  it('leaves only the class and its list behind', async () => {
    const { teacher, pupils, host, dataDir } = await lessonOf(2);
    await teacher.must({ type: 'start-tables' });
    await pupils[0]!.sitDown();
    await teacher.must({ type: 'finish-tables', when: 'now' });
    await host.close({ save: false });
    const database = testDatabase(dataDir);
    for (const table of ['hosted', 'history', 'requests', 'matches']) {
      expect(database.all(`SELECT * FROM ${table}`)).toEqual([]);
    }
    expect(listClasses(database)).toMatchObject([{ name: 'Oak', pupils: 2 }]);
  });
});
