// A class with 200 lessons behind it against one with 20. Each host has a process of its own, and
// they take turns.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import type { ClassRecord, LessonRecord, Roster } from '@shared/classroom/report';
import { MAX_PUPILS } from '@shared/classroom/views';
import { range } from '@shared/lists';
import type { SpellingRecord } from '@shared/spelling/record';
import { saveClass } from '../support/classes';
import { inFolder } from '../support/in-folder';
import { pupilNames, saveWeeksWords, WEEKS_WORDS } from '../support/lesson';
import { RoomClient } from '../support/room-client';
import { readHostLink, spawnServe } from '../support/served';
import { type Figure, median } from './figure';
import { type Starter, withHosts } from './hosts';

const [FEW, MANY] = [20, 200];
const WORDS_TRIED = 10;
/** Each lesson's list has this many that no earlier one had. */
const NEW_WORDS = 2;
const LESSONS_SHOWN = 10;
/** Each has a latecomer of its own. */
const ROUNDS = 7;

const names = pupilNames(MAX_PUPILS);
const look = { colour: 'coral', picture: 'cat' } as const;
const roster: Roster = {
  id: randomUUID(),
  name: 'Year 4',
  pupils: names.map((name) => ({ id: randomUUID(), name, look })),
};

/** The week's words again and again, with another ending each time round. */
function wordAt(n: number) {
  const { length } = WEEKS_WORDS;
  return WEEKS_WORDS[n % length]! + String.fromCharCode(97 + Math.floor(n / length));
}

/** Every pupil has a go at half of the list, and slips on every third word. */
function pastLesson(day: number): LessonRecord {
  const words = WEEKS_WORDS.map((_, n) => wordAt(day * NEW_WORDS + n));
  const attempts = roster.pupils.flatMap(({ id: pupilId }, place) =>
    range(WORDS_TRIED).map((n) => {
      const word = words[(place + n) % words.length]!;
      const tries = n % 3 === 0 ? [word.slice(0, -1), word] : [word];
      return { key: randomUUID(), pupilId, at: 'table' as const, word, tries, helped: false };
    }),
  );
  return {
    id: randomUUID(),
    startedAt: new Date(2024, 0, 1 + day).toISOString(),
    listName: 'This week',
    list: words.map((word) => ({ word, spelling: word, sentence: null })),
    attempts,
    played: words.map((word) => ({ word, times: 20 })),
  };
}

function hostAfter(start: Starter, count: number) {
  const lessons = range(count).map(pastLesson);
  const [child, dataDir] = start((folder) => {
    inFolder(folder, (database) => saveClass(database, roster, lessons));
    return spawnServe(folder, [], { isClass: true });
  });
  return { lessons, dataDir, link: readHostLink(child) };
}

/** A lesson under way, which some of the class have yet to join. */
async function classAt({ lessons, dataDir, link }: ReturnType<typeof hostAfter>) {
  const { port, hostToken } = await link;
  const classId = roster.id;
  const listId = saveWeeksWords(dataDir);
  const teacher = await RoomClient.enter(port, hostToken);
  await teacher.must({ type: 'choose-class', classId });
  await teacher.must({ type: 'choose-list', listId });
  const pupils = await Promise.all(names.slice(ROUNDS).map((name) => RoomClient.pupil(port, name)));
  await teacher.must({ type: 'start-tables' });
  await Promise.all(pupils.map((pupil) => pupil.sitDown()));
  const latecomers = names.slice(0, ROUNDS);

  async function read(which: { lessonId?: string; before?: string; thisLesson?: boolean }) {
    const record = await teacher.must({ type: 'class-record', classId, ...which });
    return (record as ClassRecord).lessons;
  }

  return {
    /** What the page asks for: the list of lessons, this one, and the latest few. */
    async report() {
      await Promise.all([
        teacher.must({ type: 'class-lessons', classId }),
        read({ thisLesson: true }),
      ]);
      for (const { id: lessonId } of lessons.slice(-LESSONS_SHOWN)) {
        const [lesson] = await read({ lessonId });
        assert.equal(lesson?.attempts.length, MAX_PUPILS * WORDS_TRIED);
      }
    },
    async childsPage() {
      const record = await teacher.must({
        type: 'spelling-record',
        personId: roster.pupils[0]!.id,
      });
      const { secure, toLearn } = record as SpellingRecord;
      assert.equal(secure.length + toLearn.length, WORDS_TRIED + NEW_WORDS * (lessons.length - 1));
    },
    async everyLesson() {
      teacher.received.length = 0;
      const unread = new Set(lessons.map(({ id }) => id));
      for (let batch = await read({}); batch[0]; batch = await read({ before: batch[0].id })) {
        for (const { id } of batch) unread.delete(id);
      }
      assert.equal(unread.size, 0);
    },
    async lateJoin() {
      const pupil = await RoomClient.pupil(port, latecomers.pop()!, teacher);
      await pupil.sitDown();
    },
  };
}

const TASKS = [
  { task: 'report', name: 'Opening the report', target: 2 },
  { task: 'childsPage', name: 'Opening a child’s page', target: 2 },
  { task: 'everyLesson', name: 'Reading every lesson for an export', target: (1.5 * MANY) / FEW },
  { task: 'lateJoin', name: 'A late join → seated', target: 2 },
] as const;

export function measure() {
  return withHosts(async (start) => {
    // Saving a history blocks this process, and a host would drop its silent sockets meanwhile.
    const [large, small] = [hostAfter(start, MANY), hostAfter(start, FEW)];
    const classes = [await classAt(small), await classAt(large)];
    const figures: Figure[] = [];
    for (const { task, name, target } of TASKS) {
      const times = classes.map((): number[] => []);
      for (let round = 0; round < ROUNDS; round++) {
        for (const [n, each] of classes.entries()) {
          const began = performance.now();
          await each[task]();
          times[n]!.push(performance.now() - began);
        }
      }
      const [few, many] = times.map(median);
      const baseline = { name: `${FEW} lessons`, value: few! };
      figures.push({
        name: `${name}, after ${MANY} lessons`,
        unit: 'ms',
        value: many!,
        baseline,
        target,
      });
    }
    return figures;
  });
}
