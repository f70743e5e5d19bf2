import { itemAt } from '@shared/lists';
import type { Message } from '@shared/i18n';
import { type Outcome, succeed } from '@shared/outcome';
import { DEFAULT_PORT } from '@shared/protocol';
import { MAX_PUPILS, type TeacherView } from '@shared/classroom/views';
import { watchInviteUrls } from '@main/net/adapters';
import { advertise } from '@main/net/advertise';
import { roomQuotas } from '@main/net/limits';
import { startServer } from '@main/net/server';
import { classRules } from '@main/classroom/groups';
import { Room } from '@main/classroom/room';
import { newRoom, type RoomState } from '@main/classroom/state';
import {
  type BackgroundJournal,
  createBackgroundJournal,
  openBackgroundJournal,
} from '@main/storage/background-journal';
import { systemClock } from '@main/runtime/clock';
import { unguessableRandom } from '@main/runtime/tokens';
import type { Host, HostOptions } from '.';
import { openHostData } from './host-data';
import { ListUpload } from './list-upload';
import {
  adding,
  discardRoom,
  discardRoomsOf,
  removeRoomFolder,
  roomFolder,
  SAVED_ROOM,
  type SavedRoomEntry,
  savedRooms,
  tableFiles,
} from './room-files';

export interface RoomHostOptions extends Omit<HostOptions, 'table'> {
  /** A new room ends any lesson that was saved, whose results stay with its class. */
  room: 'new' | { resume: string };
  /** Left out: `MAX_PUPILS`. The limits on sockets follow it. */
  mostPupils?: number;
}

/** A running room with its server, advertisement, journals and tables. Its host is the teacher. */
export interface RoomHost extends Omit<Host, 'mode' | 'view'> {
  roomId: string;
  view(): TeacherView;
}

/** Opens a class's room and puts it on the network: the same for the desktop app and the command. */
export async function startRoom(options: RoomHostOptions): Promise<Outcome<RoomHost>> {
  const { dataDir, pageDir, listen, mostPupils = MAX_PUPILS } = options;
  const opening = openRoom(options);
  if (!opening.ok) return opening;
  const { state, entries, journal, problems } = opening.value;
  let port = options.port ?? entries.at(-1)?.port ?? DEFAULT_PORT;

  const upload = new ListUpload(dataDir, () => room.wordListsChanged());
  const room: Room = new Room({
    state,
    entries,
    dataDir,
    mostPupils,
    // As at a lesson's table, nothing is kept of the games, the people or the rules.
    data: openHostData(dataDir, options.lexicon, 'tutorial'),
    clock: options.clock ?? systemClock,
    newRandom: options.newRandom ?? unguessableRandom,
    journal: adding(journal, () => ({ port })),
    files: tableFiles(dataDir, state.id),
    endSavedLessonsOf: (classId) => discardRoomsOf(dataDir, classId),
    answerList: (query) => upload.answer(query),
  });
  const { clock } = room;
  const closeJournal = (keep: boolean): void => {
    journal.close();
    // A room that cannot be deleted is only offered again.
    if (!keep) removeRoomFolder(dataDir, state.id);
  };

  const endpoint = { port, listen, orNextFree: options.port === undefined };
  const quotas = roomQuotas(mostPupils);
  const server = await startServer({ ...endpoint, pageDir, room, clock, quotas });
  if (!server.ok) {
    closeJournal(entries.length > 0);
    return server;
  }
  const { localAddress, close: closeServer } = server.value;
  port = server.value.port;
  room.open([...problems, ...(options.room === 'new' ? endSavedLessons(dataDir) : [])]);

  const stops: (() => unknown)[] = [
    watchInviteUrls({ port, listen }, (urls) => room.setInviteUrls(urls)),
  ];
  if (options.mdns) stops.push(advertise({ table: room, port, listen, clock }).stop);

  async function close({ save }: { save: boolean }): Promise<void> {
    const keep = save && room.view().classId !== null;
    const stopping = stops.map((stop) => stop());
    const filed = room.close({ save: keep });
    closeJournal(keep || !filed.ok);
    await Promise.all([...stopping, closeServer()]);
  }
  let closing: Promise<void> | undefined;

  return succeed({
    roomId: state.id,
    localAddress,
    hostToken: state.teacherToken,
    view: () => room.view(),
    onChange: (listener) => room.onChange(listener),
    troubles: () => room.view().troubles,
    fail: (error) => room.fail(error),
    pause: () => room.pause(),
    wordListsChanged: () => room.wordListsChanged(),
    close: (how) => (closing ??= close(how)),
  });
}

/** A new room or a saved one, before it is on the network. */
interface Opening {
  state: RoomState;
  entries: SavedRoomEntry[];
  journal: BackgroundJournal<SavedRoomEntry>;
  /** What was wrong with the saved lesson. */
  problems: Message[];
}

function openRoom({ room, dataDir, clock = systemClock }: RoomHostOptions): Outcome<Opening> {
  if (room === 'new') {
    const state = newRoom(classRules(), clock.timeOfDay());
    const created = createBackgroundJournal(roomFolder(dataDir, state.id), state.id, SAVED_ROOM);
    if (!created.ok) return created;
    return succeed({ state, entries: [], journal: created.value, problems: [] });
  }
  const opened = openBackgroundJournal(roomFolder(dataDir, room.resume), room.resume, SAVED_ROOM);
  if (!opened.ok) return opened;
  const { journal, entries, problem } = opened.value;
  const { state } = itemAt(entries, -1);
  return succeed({ state, entries, journal, problems: problem ? [problem] : [] });
}

/** Or resuming one would put an old roster in place of a newer. Returns what went wrong. */
function endSavedLessons(dataDir: string): Message[] {
  const { rooms, problems } = savedRooms(dataDir);
  const discarded = rooms.map(({ roomId }) => discardRoom(dataDir, roomId));
  return [...problems, ...discarded.flatMap((each) => (each.ok ? [] : each.why))];
}
