import type { LessonList, SpellingGroupView } from '@shared/classroom/views';
import { isSameName } from '@shared/text';
import type { RoomState } from './state';

// Who has which list. Only the teacher's view may say.

export function listOfGroup({ groupLists = [] }: RoomState, name: string): LessonList | null {
  return groupLists.find(({ spellingGroup }) => isSameName(spellingGroup, name))?.list ?? null;
}

/** Each is called what its first pupil's is. */
export function spellingGroupsIn(state: RoomState): SpellingGroupView[] {
  const groups: SpellingGroupView[] = [];
  for (const { id, spellingGroup: name } of state.pupils) {
    if (!name) continue;
    const group = groups.find((each) => isSameName(each.name, name));
    if (group) group.pupilIds.push(id);
    else groups.push({ name, pupilIds: [id], list: listOfGroup(state, name) });
  }
  return groups.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}
