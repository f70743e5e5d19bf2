import { useIntervalFn } from '@vueuse/core';
import { type Ref, type ShallowRef, shallowRef, watch } from 'vue';
import type { Message } from '@shared/i18n';
import { type Outcome, succeed } from '@shared/outcome';
import type { LessonRecord, LessonSummary, Roster } from '@shared/classroom/report';
import { reportCsv } from '@shared/classroom/report-csv';
import type { TeacherView } from '@shared/classroom/views';
import { useRoom } from '@renderer/connection/room';

const REFRESH_MS = 3000;
/** Earlier lessons come into sight when an earlier one is chosen. */
const MOST_WEEKS = 10;

/** What the report shows. */
interface Shown {
  roster: Roster;
  /** Every lesson, oldest first. */
  choices: LessonSummary[];
  lesson?: LessonRecord;
  /** The latest lessons up to that one in which anything was tried. */
  weeks: LessonRecord[];
}

interface Reading {
  shown: ShallowRef<Shown | null>;
  problem: ShallowRef<Message | null>;
  refresh(): Promise<void>;
}

/** Only the lessons on show are fetched: an earlier one once, and this one every few seconds. */
export function useClassRecord(
  view: () => TeacherView,
  shownClassId: () => string | null,
  chosenId: Ref<string | undefined>,
): Reading {
  const room = useRoom();
  const shown = shallowRef<Shown | null>(null);
  const problem = shallowRef<Message | null>(null);
  const fetched = new Map<string, LessonRecord>();
  const classAndLesson = (): string => `${shownClassId()} ${view().lessonId}`;
  let latestRead = 0;

  async function read(classId: string): Promise<Outcome<Shown>> {
    const [choices, today] = await Promise.all([
      room.ask({ type: 'class-lessons', classId }),
      room.ask({ type: 'class-record', classId, thisLesson: true }),
    ]);
    if (!choices.ok) return choices;
    if (!today.ok) return today;
    const { lessons, ...roster } = today.value;
    const known = new Map([...fetched, ...lessons.map((each) => [each.id, each] as const)]);

    const chosen = choices.value.find(({ id }) => id === chosenId.value) ?? choices.value.at(-1);
    const upToChosen = choices.value.slice(0, chosen ? choices.value.indexOf(chosen) + 1 : 0);
    const weeks = upToChosen.filter(({ tried }) => tried).slice(-MOST_WEEKS);
    for (const { id: lessonId } of chosen ? [chosen, ...weeks] : []) {
      if (known.has(lessonId)) continue;
      const answer = await room.ask({ type: 'class-record', classId, lessonId });
      if (!answer.ok) return answer;
      for (const lesson of answer.value.lessons) {
        known.set(lessonId, lesson);
        fetched.set(lessonId, lesson);
      }
    }
    return succeed({
      roster,
      choices: choices.value,
      lesson: chosen && known.get(chosen.id),
      weeks: weeks.flatMap(({ id }) => known.get(id) ?? []),
    });
  }

  async function refresh(): Promise<void> {
    const classId = shownClassId();
    if (classId === null) return;
    const thisRead = ++latestRead;
    const answer = await read(classId);
    if (thisRead !== latestRead) return;
    problem.value = answer.ok ? null : answer.why;
    if (answer.ok) shown.value = answer.value;
  }

  function startAfresh(): Promise<void> {
    latestRead++;
    shown.value = null;
    fetched.clear();
    return refresh();
  }

  watch(classAndLesson, startAfresh, { immediate: true });
  watch(chosenId, refresh);
  // A deletion, a merge or a correction changes the earlier lessons too.
  watch(
    [() => view().pupils.length, () => view().corrections],
    ([pupils, corrections], [pupilsBefore, correctionsBefore]) => {
      if (pupils < pupilsBefore || corrections !== correctionsBefore) fetched.clear();
      void refresh();
    },
  );
  // A try at a table need not change the teacher's view, so nothing says when to look.
  useIntervalFn(() => shown.value && room.connection === 'connected' && refresh(), REFRESH_MS);
  return { shown, problem, refresh };
}

/** Of every lesson that the class has had. */
export async function readCsv(classId: string): Promise<Outcome<string>> {
  const lessons: LessonRecord[] = [];
  for (;;) {
    const batch = await useRoom().ask({ type: 'class-record', classId, before: lessons[0]?.id });
    if (!batch.ok) return batch;
    if (batch.value.lessons.length === 0) return succeed(reportCsv({ ...batch.value, lessons }));
    lessons.unshift(...batch.value.lessons);
  }
}
