import { useIntervalFn } from '@vueuse/core';
import { type ShallowRef, shallowRef, watch } from 'vue';
import type { Message } from '@shared/i18n';
import { type Outcome, succeed } from '@shared/outcome';
import { type ClassRecord, type LessonRecord, withLesson } from '@shared/classroom/report';
import type { TeacherView } from '@shared/classroom/views';
import { useRoom } from '@renderer/connection/room';

const REFRESH_MS = 3000;

interface Reading {
  record: ShallowRef<ClassRecord | null>;
  problem: ShallowRef<Message | null>;
  refresh(): Promise<void>;
}

/** The class's results. Earlier lessons are fetched once, and this one every few seconds. */
export function useClassRecord(view: () => TeacherView): Reading {
  const room = useRoom();
  const record = shallowRef<ClassRecord | null>(null);
  const problem = shallowRef<Message | null>(null);
  const occasion = (): string => `${view().classId} ${view().lessonId}`;

  async function readAll(classId: string): Promise<Outcome<ClassRecord>> {
    const lessons: LessonRecord[] = [];
    for (;;) {
      const batch = await room.ask({ type: 'class-record', classId, before: lessons[0]?.id });
      if (!batch.ok) return batch;
      if (batch.value.lessons.length === 0) return succeed({ ...batch.value, lessons });
      lessons.unshift(...batch.value.lessons);
    }
  }

  async function catchUp(known: ClassRecord): Promise<Outcome<ClassRecord>> {
    const fresh = await room.ask({ type: 'class-record', classId: known.id, thisLesson: true });
    if (!fresh.ok) return fresh;
    return succeed(withLesson(fresh.value, known.lessons, fresh.value.lessons[0]));
  }

  async function refresh(): Promise<void> {
    const { classId } = view();
    if (classId === null) return;
    const askedAt = occasion();
    const answer = await (record.value ? catchUp(record.value) : readAll(classId));
    if (askedAt !== occasion()) return;
    problem.value = answer.ok ? null : answer.why;
    if (answer.ok) record.value = answer.value;
  }

  function startAfresh(): Promise<void> {
    record.value = null;
    return refresh();
  }

  watch(occasion, startAfresh, { immediate: true });
  // A try at a table need not change the teacher's view, so nothing says when to look.
  useIntervalFn(() => record.value && room.connection === 'connected' && refresh(), REFRESH_MS);
  return { record, problem, refresh };
}
