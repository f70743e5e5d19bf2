import type { TeacherView } from '@shared/classroom/views';

/** Whether there are words to ask: the class's, or any group's. */
export function hasWords({ list, spellingGroups }: TeacherView): boolean {
  return list !== null || spellingGroups.some((group) => group.list);
}
