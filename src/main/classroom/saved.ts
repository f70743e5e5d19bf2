import { isDeepStrictEqual } from 'node:util';
import { shutDoor } from '@main/runtime/door';
import type { Database } from '@main/storage/database';
import {
  addHosted,
  type Hosted,
  listHosted,
  readHosted,
  removeHosted,
  saveState,
  withCurrentRules,
} from '@main/storage/hosted';
import { dropEmptyLessons, saveLesson, saveLessonLists } from '@main/storage/lessons';
import { readRoster, saveChosenLists, saveRoster } from '@main/storage/rosters';
import { t } from '@main/host-locale';
import { newTable } from '@main/table/state';
import { gamesIn } from './groups';
import { chosenLists, listOf, listsIn } from './spelling-groups';
import type { RoomState } from './state';

// A room's class outlasts it, so is stored apart from the rest of its state.

type StoredRoom = Omit<RoomState, 'class' | 'pupils'> & { classId: string | null };

function stored(state: RoomState): object {
  return { ...state, class: undefined, pupils: undefined, classId: state.class?.id ?? null };
}

/** A data folder has one at most. */
export function savedRoom(database: Database): Hosted<RoomState> | undefined {
  const [saved] = listHosted<StoredRoom>(database, ['room']);
  const plan = saved && withCurrentRules(saved.state.plan);
  if (!saved || !plan) return undefined;
  const { classId, ...rest } = saved.state;
  const roster = classId === null ? undefined : readRoster(database, classId);
  const state = {
    ...rest,
    ...shutDoor(rest),
    plan,
    // The clock that it was charged by has gone.
    practice: rest.practice && { ...rest.practice, chargedAt: null },
    // A group whose table was lost to damage waits for the teacher to start it again.
    groups: rest.groups.map((group) =>
      group.game && !readHosted(database, group.game.tableId) ? { ...group, game: null } : group,
    ),
    class: roster ? { id: roster.id, name: roster.name } : null,
    pupils: roster?.pupils ?? [],
  };
  return { ...saved, state };
}

/** It takes the place of any other, whose results stay with their class. */
export function addRoom(database: Database, state: RoomState): void {
  removeRoom(database);
  addHosted(database, { id: state.id, kind: 'room', state: stored(state) });
}

export function saveRoom(database: Database, state: RoomState, before: RoomState): void {
  const differs = (part: keyof RoomState): boolean => !isDeepStrictEqual(state[part], before[part]);
  if (state.lesson.id !== before.lesson.id) dropEmptyLessons(database);
  if (state.class && (differs('class') || differs('pupils'))) {
    saveRoster(database, { ...state.class, pupils: state.pupils });
  }
  if (state.class && differs('lesson')) saveLesson(database, state.class.id, state.lesson);
  const parts = ['lesson', 'pupils', 'list', 'groupLists'] as const;
  if (state.class && parts.some(differs)) saveWhoHasWhat(database, state);
  if (state.class && (['class', 'list', 'groupLists'] as const).some(differs)) {
    saveChosenLists(database, state.class.id, chosenLists(state));
  }
  saveState(database, state.id, stored(state));
  addNewTables(database, state, before);
}

function saveWhoHasWhat(database: Database, state: RoomState): void {
  const lists = listsIn(state).filter(({ id }) => id !== state.list?.id);
  const pupils = state.pupils.map((pupil) => ({
    ...pupil,
    listId: lists.find(({ id }) => id === listOf(state, pupil)?.id)?.id,
  }));
  saveLessonLists(database, state.lesson.id, lists, pupils);
}

/** A game and its table are saved together, so that a full disk cannot leave one without the other. */
function addNewTables(database: Database, state: RoomState, before: RoomState): void {
  const earlier = new Set(gamesIn(before).map(({ tableId }) => tableId));
  for (const { number, game } of state.groups) {
    if (!game || earlier.has(game.tableId)) continue;
    const id = game.tableId;
    const table = { ...newTable(t('groups.tableName', { number }), game.rules), id, locked: true };
    addHosted(database, { id, kind: 'class-table', roomId: state.id, state: table });
  }
}

/** Removes the tables whose games have been replaced. They must have been closed. */
export function removeOldTables(database: Database, state: RoomState): void {
  const kept = JSON.stringify(gamesIn(state).map(({ tableId }) => tableId));
  const sql = 'DELETE FROM hosted WHERE room_id = ? AND id NOT IN (SELECT value FROM json_each(?))';
  database.run(sql, state.id, kept);
}

export function removeRoom(database: Database): void {
  for (const { id } of listHosted(database, ['room'])) removeHosted(database, id);
  dropEmptyLessons(database);
}
