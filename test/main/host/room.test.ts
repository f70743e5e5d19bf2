import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { type RoomHostOptions, startRoom } from '@main/host/room';
import { savedRooms } from '@main/host/room-files';
import { savedTables } from '@main/host/saved-games';
import { listClasses, readClass } from '@main/storage/classes';
import { addWordList } from '@main/storage/word-lists';
import { range } from '@shared/lists';
import { tablePath } from '@shared/protocol';
import { TestClient } from '../../support/client';
import { testLexicon } from '../../support/lexicon';
import { valueOf } from '../../support/outcomes';
import { RoomClient } from '../../support/room-client';
import { tempFolder } from '../../support/temp-folder';

const DAY_MS = 24 * 60 * 60 * 1000;

function filesIn(folder: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
}

async function open(dataDir: string, room: RoomHostOptions['room'] = 'new') {
  const network = { port: 0, listen: '127.0.0.1', mdns: false, pageDir: dataDir };
  const host = valueOf(await startRoom({ ...network, room, dataDir, lexicon: testLexicon() }));
  onTestFinished(() => host.close({ save: false }));
  const address = host.localAddress;
  return { host, address, dataDir, teacher: await RoomClient.enter(address, host.hostToken) };
}

async function lessonOf(size: number) {
  const dataDir = tempFolder();
  const details = { name: 'Week 1', use: 'add', favoured: true } as const;
  const list = valueOf(addWordList(dataDir, details, ['because', 'friend', 'school']));
  const opened = await open(dataDir);
  const { address, teacher } = opened;
  const names = range(size).map((index) => `Pupil ${index + 1}`);
  await teacher.must({ type: 'new-class', name: 'Oak', names });
  await teacher.must({ type: 'choose-list', listId: list.id });
  const pupils = await Promise.all(names.map((name) => RoomClient.pupil(address, name)));
  return { ...opened, pupils };
}

/** Everybody tries the first word of an all-at-once round, which gives the lesson some results. */
async function dictate({ teacher, pupils }: Awaited<ReturnType<typeof lessonOf>>) {
  await teacher.must({ type: 'start-dictation' });
  const { dictation } = await teacher.as('teacher');
  for (const pupil of pupils)
    await pupil.must({ type: 'answer', number: 1, word: dictation!.word.word });
  await teacher.must({ type: 'reveal-word', number: 1 });
  await teacher.must({ type: 'end-dictation' });
}

/** The data folder as a crash would leave it now. */
function afterCrash(dataDir: string) {
  const copy = tempFolder();
  cpSync(dataDir, copy, { recursive: true, filter: (path) => !path.includes('.lock') });
  return copy;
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
    expect(savedTables(copy).saved).toEqual([]);
    expect(savedRooms(copy).rooms).toMatchObject([{ roomId: host.roomId, name: 'Oak' }]);
    const resumed = await open(copy, { resume: host.roomId });
    expect(resumed.host.hostToken).toBe(host.hostToken);
    expect(resumed.host.view()).toMatchObject({ paused: true, troubles: [] });
    const after = await (await RoomClient.enter(resumed.address, pupils[0]!.token)).sitDown();
    expect(after.view.game).toEqual(before.view.game);
    const { attempts } = (await resumed.teacher.report()).lessons[0]!;
    expect(attempts).toEqual(expect.arrayContaining(tried));
  });

  it.each(['a new room', 'the next day'])('ends a saved lesson at %s', async (when) => {
    const lesson = await lessonOf(2);
    const { host, dataDir, pupils } = lesson;
    await dictate(lesson);
    const { classId } = host.view();
    await host.close({ save: true });
    expect((await pupils[0]!.closed)?.cause).toBe('suspended');
    expect(savedRooms(dataDir).rooms).toHaveLength(1);

    if (when === 'a new room') await open(dataDir);
    else savedRooms(dataDir, Date.now() + DAY_MS);
    expect(readdirSync(join(dataDir, 'rooms'))).not.toContain(host.roomId);
    expect(valueOf(readClass(dataDir, classId!)).lessons[0]!.attempts).toHaveLength(2);
  });

  it('has what a table has only just saved in the report, and after a crash', async () => {
    const { teacher, pupils, host, dataDir } = await lessonOf(1);
    await teacher.must({ type: 'start-tables' });
    const seat = await pupils[0]!.sitDown();
    const { word } = (await seat.must({ type: 'spelling-word' })) as { word: string };
    await seat.must({ type: 'check', word });
    const copy = afterCrash(dataDir);
    const helped = [{ word, helped: true }];
    expect((await teacher.report()).lessons[0]!.attempts).toMatchObject(helped);

    savedRooms(copy, Date.now() + DAY_MS);
    const { lessons } = valueOf(readClass(copy, host.view().classId!));
    expect(lessons[0]!.attempts).toMatchObject(helped);
  });

  it.each(['pupil', 'class'])('lets no lesson left saved restore a deleted %s', async (what) => {
    const lesson = await lessonOf(2);
    const { host, dataDir } = lesson;
    await dictate(lesson);
    const { classId, pupils } = host.view();
    await host.close({ save: true });
    const before = afterCrash(dataDir);
    const next = await open(dataDir);
    // As if the new room had failed to end it.
    cpSync(join(before, 'rooms'), join(dataDir, 'rooms'), { recursive: true });

    await next.teacher.must({ type: 'choose-class', classId: classId! });
    if (what === 'class') await next.teacher.must({ type: 'delete-class', classId: classId! });
    else await next.teacher.must({ type: 'delete-pupil', pupilId: pupils[0]!.id });
    savedRooms(dataDir, Date.now() + DAY_MS);
    expect(listClasses(dataDir).classes).toHaveLength(what === 'class' ? 0 : 1);
    const left = filesIn(dataDir).map((path) => readFileSync(path, 'utf8'));
    expect(left.join()).not.toContain('Pupil 1');
  });

  it('tells of a damaged lesson, and deleting its class reaches what is left of it', async () => {
    const { teacher, pupils, host, dataDir } = await lessonOf(2);
    await teacher.must({ type: 'start-tables' });
    await pupils[0]!.sitDown();
    const { classId } = host.view();
    await host.close({ save: true });
    const journal = join(dataDir, 'rooms', host.roomId, 'games', `${host.roomId}.journal`);
    writeFileSync(journal, readFileSync(journal, 'utf8').replaceAll('lesson', 'lessen'));

    const next = await open(dataDir);
    expect(next.host.troubles()).toMatchObject([{ code: 'storage.damaged' }]);
    await next.teacher.must({ type: 'delete-class', classId: classId! });
    const left = filesIn(dataDir).map((path) => readFileSync(path, 'utf8'));
    expect(left.join()).not.toContain('Pupil 1');
  });

  it('leaves only the class and its list behind', async () => {
    const { teacher, pupils, host, dataDir } = await lessonOf(2);
    await teacher.must({ type: 'start-tables' });
    await pupils[0]!.sitDown();
    await teacher.must({ type: 'finish-tables', when: 'now' });
    await host.close({ save: false });
    expect(filesIn(dataDir)).toHaveLength(2);
  });
});
