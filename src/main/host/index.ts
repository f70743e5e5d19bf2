import { MAX_PUPILS, type TeacherView } from '@shared/classroom/views';
import { GAME_IDS, type GameId, type HouseRules } from '@shared/games';
import { withLanguage } from '@shared/games/house-rules';
import type { LanguageId } from '@shared/languages';
import { itemAt } from '@shared/lists';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { NAMELESS } from '@shared/protocol';
import type { HostMode } from '@shared/protocol/bridge';
import type { TableView } from '@shared/protocol/views';
import { cleanText, MAX_TABLE_NAME_LENGTH } from '@shared/text';
import { seatBots } from '@main/bots/driver';
import { classRules } from '@main/classroom/groups';
import { Room } from '@main/classroom/room';
import { addRoom, removeRoom, savedRoom } from '@main/classroom/saved';
import { newRoom } from '@main/classroom/state';
import { roomQuotas } from '@main/net/limits';
import { systemClock } from '@main/runtime/clock';
import { unguessableRandom } from '@main/runtime/tokens';
import { FAMILY_CIRCLE } from '@main/storage/admissions';
import type { Database } from '@main/storage/database';
import { addHosted, removeHosted } from '@main/storage/hosted';
import { ROOM_LOCK } from '@main/storage/locks';
import { memoryDatabase } from '@main/storage/open';
import { readSettings } from '@main/storage/settings';
import { beginRealCards } from '@main/table/real-cards';
import { saveHomeGoes } from '@main/table/home-goes';
import { savedTable } from '@main/table/saved';
import { type Alteration, newTable, type TableState } from '@main/table/state';
import { Table } from '@main/table/table';
import { openHostData } from './host-data';
import { type Host, type HostOptions, type Opened, start } from './start';
import { startingRules } from './starting-rules';
import { guestTutorials, tutorialRandom } from './tutorials';

interface NewTable {
  name: string;
  mode: HostMode;
  game?: GameId;
  language?: LanguageId;
}

interface RealCardsTable {
  name: string;
  players: string[];
  rules: HouseRules;
}

/** A new table, or the id of a saved one. */
export type TableWish = NewTable | RealCardsTable | { resume: string };

/** A new room ends any lesson that was saved, whose results stay with its class. */
export type RoomWish = 'new' | { resume: string };

const GONE = refuse('storage.savedGameGone');

/** Opens a table with its bots, and serves it. */
export function startTable(
  options: HostOptions,
  table: TableWish,
): Promise<Outcome<Host<TableView>>> {
  if ('resume' in table) {
    return start(options, table.resume, () => {
      const saved = savedTable(options.database, table.resume);
      if (!saved || saved.kind === 'class-table' || saved.kind === 'room') return GONE;
      return succeed({ ...openTable(options, saved.kind, saved.state), savedPort: saved.port });
    });
  }

  if ('players' in table) return startRealCards(options, table);

  const { mode } = table;
  const state = newTableState(options.database, table);
  // A tutorial leaves nothing behind.
  const database = mode === 'tutorial' ? memoryDatabase(options.database) : options.database;
  return start({ ...options, database }, mode === 'tutorial' ? null : state.id, () =>
    succeed({
      ...openTable({ ...options, database }, mode, state),
      add: () => addHosted(database, { id: state.id, kind: mode, state }),
    }),
  );
}

/** It has no lobby, so its match begins as soon as it is served. */
function startRealCards(
  options: HostOptions,
  { name, players, rules }: RealCardsTable,
): Promise<Outcome<Host<TableView>>> {
  const state = newTable(tableName(name), { ...rules, realCards: true, spellingWords: undefined });
  return start(options, state.id, () =>
    succeed({
      ...openTable(options, 'lan', state, (change) => beginRealCards(change, players)),
      add: () => addHosted(options.database, { id: state.id, kind: 'lan', state }),
    }),
  );
}

function tableName(typed: string): string {
  return cleanText(typed, MAX_TABLE_NAME_LENGTH) || NAMELESS;
}

function newTableState(database: Database, { name, mode, game, language }: NewTable): TableState {
  const { lastGame, fair } = readSettings(database);
  const rules = startingRules(database, game ?? lastGame ?? itemAt(GAME_IDS, 0), mode);
  const state = newTable(tableName(name), language ? withLanguage(rules, language) : rules);
  return { ...state, fair: fair?.[mode] };
}

function openTable(
  options: HostOptions,
  mode: HostMode,
  state: TableState,
  begin?: Alteration,
): Opened<TableView> {
  const { database, clock = systemClock, newRandom: usual = unguessableRandom } = options;
  const newRandom = mode === 'tutorial' ? tutorialRandom(state.rules) : usual;
  const data = { ...openHostData(options, mode), api: options.api };
  const circle = mode === 'lan' ? FAMILY_CIRCLE : undefined;
  const saveResults = saveHomeGoes.bind(null, database);
  const table = new Table({ database, state, data, clock, newRandom, circle, saveResults });
  return {
    hosted: table,
    mode,
    entrances: { table, tutorial: guestTutorials(options, table) },
    remove: () => removeHosted(database, state.id),
    served(checkNetwork) {
      table.checkNetwork = checkNetwork;
      if (begin) table.direct(begin);
      if (state.rules.realCards) return;
      return seatBots({ table, clock: table.clock, random: newRandom() });
    },
  };
}

/** Opens a class's room with its tables, and serves it. Its host is the teacher. */
export function startRoom(
  options: HostOptions,
  wanted: RoomWish,
): Promise<Outcome<Host<TeacherView>>> {
  const { database, api, mostPupils = MAX_PUPILS } = options;
  const { clock = systemClock, newRandom = unguessableRandom } = options;
  return start(options, ROOM_LOCK, () => {
    const saved = wanted === 'new' ? undefined : savedRoom(database);
    if (wanted !== 'new' && saved?.id !== wanted.resume) return GONE;
    const state = saved?.state ?? newRoom(classRules(), clock.timeOfDay());

    const room = new Room({
      database,
      state,
      clock,
      newRandom,
      mostPupils,
      data: { ...openHostData(options, 'lan'), api },
    });
    return succeed({
      hosted: room,
      mode: 'lan',
      savedPort: saved?.port,
      entrances: { room, quotas: roomQuotas(mostPupils) },
      add: saved ? undefined : () => addRoom(database, state),
      remove: () => removeRoom(database),
    });
  });
}
