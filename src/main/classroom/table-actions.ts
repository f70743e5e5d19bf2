import { type LanguageId, languageIn, languageOf } from '@shared/languages';
import { handicapIn } from '@shared/games/handicaps';
import { renewedRules } from '@shared/games/renewal';
import { range } from '@shared/lists';
import { type Refusal, refuse } from '@shared/outcome';
import type { TablesAction } from '@shared/classroom/actions';
import type { LessonList } from '@shared/classroom/views';
import { engineFor } from '@main/games';
import { hasResults } from '@main/storage/lessons';
import { dealGame, gatherLoners, isPlaying, movePupil, regroup } from './groups';
import { isPractising } from './practice';
import {
  hasSpellingGroup,
  listsIn,
  noteListInLesson,
  setGroupList,
  wordsOfAllLists,
} from './spelling-groups';
import {
  attendanceOf,
  type Change,
  newLesson,
  pupilOf,
  type RoomState,
  setLanguage,
} from './state';

const NO_SUCH_TABLE = refuse('groups.tableGone');
const NOBODY_HERE = refuse('groups.nobodyHere');

/** The teacher's powers over the tables. */
export function arrangeTables(change: Change, action: TablesAction): Refusal | undefined {
  const { state } = change;
  switch (action.type) {
    case 'choose-list':
      return chooseList(change, action.listId, action.spellingGroup);
    case 'set-plan': {
      const { plan } = state;
      const { rules = plan.rules, tableSize = plan.tableSize, bots = plan.bots } = action;
      const refusal = changeLanguage(change, languageOf(rules).id);
      if (!refusal) state.plan = { rules: renewedRules(rules), tableSize, bots };
      return refusal;
    }
    case 'regroup':
      if (state.attendance.length === 0) return NOBODY_HERE;
      if (state.groups.some(isPlaying)) return refuse('groups.finishFirst');
      return void regroup(change, action.by);
    case 'move-pupil': {
      if (!attendanceOf(state, action.pupilId)) return refuse('groups.notJoined');
      const to = action.groupId === null ? null : state.groups.find(hasId(action.groupId));
      return to === undefined ? NO_SUCH_TABLE : movePupil(state, action.pupilId, to);
    }
    case 'start-tables':
      return startTables(change, action.groupId);
    case 'pause-tables':
      state.paused = action.paused;
      return;
    case 'resume-table':
      return state.groups.some(hasId(action.groupId)) ? undefined : NO_SUCH_TABLE;
    case 'finish-tables':
      return void finishTables(state, action.when);
  }
}

function hasId(groupId: string): (group: { id: string }) => boolean {
  return ({ id }) => id === groupId;
}

function isBusy(state: RoomState): boolean {
  return state.dictation !== null || isPractising(state) || state.groups.some(isPlaying);
}

/** A lesson's report is in one language, so a new language after any result begins a new lesson. */
function changeLanguage(change: Change, id: LanguageId): Refusal | undefined {
  const { state, clock, database } = change;
  const before = languageIn(state.lesson).id;
  if (before === id) return;
  if (isBusy(state)) return refuse('groups.languageInUse');
  if (hasResults(database, state.lesson.id)) state.lesson = newLesson(clock.timeOfDay(), before);
  setLanguage(state, id);
}

/** The lesson takes the list's language. */
function chooseList(
  change: Change,
  listId: string | null,
  spellingGroup?: string,
): Refusal | undefined {
  const { state, data } = change;
  if (isBusy(state)) return refuse('groups.listInUse');
  if (spellingGroup !== undefined && !hasSpellingGroup(state, spellingGroup))
    return refuse('groups.spellingGroupGone');
  const list = listId === null ? null : data.spellingList(listId);
  if (list && !list.ok) return list;
  const refusal = list && takeLanguageOf(change, list.value, spellingGroup);
  if (refusal) return refusal;
  const earlier = wordsOfAllLists(state);
  if (spellingGroup === undefined) state.list = list && list.value;
  else setGroupList(state, spellingGroup, list && list.value);
  noteListInLesson(change, earlier);
}

/** The class's list sets the language. A group's does only if it is the first. */
function takeLanguageOf(
  change: Change,
  list: LessonList,
  spellingGroup?: string,
): Refusal | undefined {
  const { state } = change;
  const { id } = languageIn(list);
  const mustMatch = spellingGroup !== undefined && listsIn(state).length > 0;
  if (mustMatch && id !== languageIn(state.lesson).id) return refuse('groups.oneLanguage');
  return changeLanguage(change, id);
}

function startTables(change: Change, groupId?: string): Refusal | undefined {
  const { state } = change;
  if (state.attendance.length === 0) return NOBODY_HERE;
  if (state.groups.length === 0) regroup(change, 'random');
  if (groupId === undefined) gatherLoners(state);
  const chosen = groupId === undefined ? state.groups : state.groups.filter(hasId(groupId));
  if (chosen.length === 0) return NO_SUCH_TABLE;

  for (const group of chosen.filter((each) => !isPlaying(each))) {
    const { rules, seats, pupilIds } = dealGame(state, group);
    const handicaps = range(seats).map(
      (seat) => handicapIn(rules.game, pupilOf(state, pupilIds[seat] ?? '')?.handicap) ?? {},
    );
    const why = engineFor(rules.game).obstacle(rules.options, seats, handicaps);
    if (why) return refuse('groups.cannotStart', { number: group.number, why });
  }
  if (groupId === undefined) state.paused = false;
  state.practice = null;
}

function finishTables({ groups }: RoomState, when: 'now' | 'after-round'): void {
  for (const { game } of groups.filter(isPlaying)) game.finish = when;
}
