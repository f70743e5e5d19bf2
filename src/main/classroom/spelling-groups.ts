import { isDeepStrictEqual } from 'node:util';
import type { LessonList, Pupil, SpellingGroupView } from '@shared/classroom/views';
import { languageIn } from '@shared/languages';
import { onceEach, type SpellingWord } from '@shared/languages/spelling';
import { byName, isSameName } from '@shared/text';
import { dealtWords } from '@main/storage/lessons';
import { type ChosenList, readChosenLists } from '@main/storage/rosters';
import { type Change, joinedPupils, type RoomState, setLanguage } from './state';

// Who has which list. Only the teacher's view may say.

function listOfGroup({ groupLists = [] }: RoomState, name: string): LessonList | null {
  return groupLists.find(({ spellingGroup }) => isSameName(spellingGroup, name))?.list ?? null;
}

/** If only groups have lists, the first of those stands in for the class's, so that nobody is idle. */
export function listOf(state: RoomState, pupil: Pupil | undefined): LessonList | null {
  const own = pupil?.spellingGroup ? listOfGroup(state, pupil.spellingGroup) : null;
  return own ?? state.list ?? state.groupLists?.[0]?.list ?? null;
}

/** Each once, with the class's first. */
export function listsIn({ list, groupLists = [] }: RoomState): LessonList[] {
  const all = [...(list ? [list] : []), ...groupLists.map((each) => each.list)];
  return all.filter(({ id }, index) => all.findIndex((each) => each.id === id) === index);
}

export function wordsOfAllLists(state: RoomState): SpellingWord[] {
  return onceEach(listsIn(state).flatMap(({ words }) => words));
}

/** The lists of those who have joined the lesson, each with whose it is. */
export function listsInUse(state: RoomState): { list: LessonList; pupilIds: string[] }[] {
  const pupils = joinedPupils(state);
  const had = listsIn(state).map((list) => ({
    list,
    pupilIds: pupils.filter((pupil) => listOf(state, pupil)?.id === list.id).map(({ id }) => id),
  }));
  return had.filter(({ pupilIds }) => pupilIds.length > 0);
}

export function setGroupList(state: RoomState, name: string, list: LessonList | null): void {
  const others = state.groupLists?.filter(({ spellingGroup }) => !isSameName(spellingGroup, name));
  state.groupLists = [...(others ?? []), ...(list ? [{ spellingGroup: name, list }] : [])];
}

/** A new group that has just the pupils of an old one is that one renamed, and keeps its list. */
export function carryListOver(state: RoomState, pupilIds: string[], name: string): void {
  const moved = new Set(pupilIds);
  const renamed = spellingGroupsIn(state).find((group) =>
    isDeepStrictEqual(new Set(group.pupilIds), moved),
  );
  if (renamed?.list && !hasSpellingGroup(state, name)) setGroupList(state, name, renamed.list);
}

export function chosenLists({ list, groupLists = [] }: RoomState): ChosenList[] {
  const ofGroups = groupLists.map((each) => ({
    listId: each.list.id,
    spellingGroup: each.spellingGroup,
  }));
  return list ? [{ listId: list.id }, ...ofGroups] : ofGroups;
}

/** A class begins a lesson with the lists that it last had, as they read today. */
export function restoreLists(change: Change, classId: string): void {
  const { state, database, data } = change;
  const kept = readChosenLists(database, classId).flatMap(({ listId, spellingGroup }) => {
    const list = data.spellingList(listId);
    return list.ok ? [{ list: list.value, spellingGroup }] : [];
  });
  if (!kept[0]) return;
  state.list = null;
  setLanguage(state, languageIn(kept[0].list).id);
  for (const { list, spellingGroup } of kept) {
    if (spellingGroup === undefined) state.list = list;
    else setGroupList(state, spellingGroup, list);
  }
  noteListInLesson(change);
}

export function hasSpellingGroup({ pupils }: RoomState, name: string): boolean {
  return pupils.some(({ spellingGroup }) => spellingGroup && isSameName(spellingGroup, name));
}

/** After each change. A group's list goes with its last pupil. */
export function dropUnusedLists(change: Change): void {
  const { state } = change;
  const kept = state.groupLists?.filter((each) => hasSpellingGroup(state, each.spellingGroup));
  if (kept?.length === state.groupLists?.length) return;
  const earlier = wordsOfAllLists(state);
  state.groupLists = kept;
  noteListInLesson(change, earlier);
}

/** The lesson's own list is the class's. It keeps any `earlier` list's words that have been dealt. */
export function noteListInLesson({ state, database }: Change, earlier: SpellingWord[] = []): void {
  const { lesson, list } = state;
  const dealt = dealtWords(database, lesson.id);
  const listed = new Set(wordsOfAllLists(state).map(({ word }) => word));
  const kept = onceEach([...lesson.list, ...earlier]).filter(
    ({ word }) => dealt.has(word) && !listed.has(word),
  );
  lesson.list = [...kept, ...(list?.words ?? [])];
  lesson.listName = list?.name ?? (kept.length > 0 ? lesson.listName : '');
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
  return groups.sort(byName);
}
