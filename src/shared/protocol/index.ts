import type { CallResults } from '@shared/api';
import type { GameRecord } from '@shared/games/game-record';
import { GAME_IDS, type GameId } from '@shared/games';
import { DEFAULT_LANGUAGE, isLanguageId, type LanguageId } from '@shared/languages';
import type { FarewellCause } from './farewell';
import type { NetworkCheck } from './network-check';
import type { SealOffer } from './seal';
import type { Message } from '@shared/i18n';
import { type FieldPatches, type Patch, patched } from './patch';
import type { ClassRecord, LessonSummary } from '@shared/classroom/report';
import type { RoomView } from '@shared/classroom/views';
import type { SpellingWord } from '@shared/languages/spelling';
import type { Hint, LogEntry, View } from './views';
import type { Verdict, WordListSummary } from '@shared/languages/words';

export type { FarewellCause };

export const PROTOCOL_VERSION = 2;
export const DEFAULT_PORT = 47800;
export const SOCKET_PATH = '/socket';

/** Pages cannot see WebSocket pings, so the host also says `heartbeat` this often. */
export const HEARTBEAT_MS = 2000;
/** Either side gives up on a connection that has been silent this long. */
export const SILENCE_MS = 7000;

/** What strangers are told in place of a name. */
export const NAMELESS = 'Wordtable';

/** What anybody on the network may know of a table. */
export interface TableSummary {
  tableId: string;
  name: string;
  game: GameId;
  language: LanguageId;
  seats: number;
  /** Its players have real cards, so a guest comes to watch. */
  realCards?: true;
  playing: boolean;
  locked: boolean;
  needsCode: boolean;
  /** It is a class's room, and `seats` counts its pupils. */
  room?: true;
}

/** What each query answers. Other actions answer nothing. */
export interface Answers extends CallResults {
  check: Verdict;
  'whose-word': number[];
  'cards-hint': Hint[];
  history: LogEntry[];
  'spelling-word': SpellingWord;
  record: GameRecord;
  /** How many words were kept. */
  'keep-voted-words': number;
  'check-network': NetworkCheck;
}

/** What each of a room's queries answers. */
export interface RoomAnswers extends CallResults {
  'class-lessons': LessonSummary[];
  'class-record': ClassRecord;
  'list-missed-words': WordListSummary;
}

export type AnyAnswer = Answers[keyof Answers] | RoomAnswers[keyof RoomAnswers];

/** A room's view has one part. A table's parts are those of `View`. */
export interface RoomParts {
  room: RoomView;
}

/** A whole view: the first on a socket, or one that a patch stands for. */
export type Update<Parts = View> = Parts & {
  type: 'update';
  /** Counted from 1 on each socket. */
  seq: number;
  /** The log entries that this update adds, to animate; none on joining, or in a room. */
  events: LogEntry[];
};

/** How each part differs from the update whose `seq` is one less. */
export type UpdatePatch<Parts = View> = Partial<Record<keyof Parts, Patch>> & {
  type: 'patch';
  seq: number;
  /** A number stands for that many entries at the end of the view's log. */
  events: LogEntry[] | number;
};

/** The update that a patch stands for, or null if it does not fit the last one. */
export function updateFrom<Parts = View>(
  last: Update<Parts> | undefined,
  { seq, events, ...parts }: UpdatePatch<Parts>,
): Update<Parts> | null {
  if (last?.seq !== seq - 1) return null;
  try {
    const next = patched(last, parts as FieldPatches) as Update<Parts> & Partial<View>;
    const log = next.table?.match?.log ?? [];
    const added = typeof events === 'number' ? log.slice(log.length - events) : events;
    return { ...next, type: 'update', seq, events: added };
  } catch {
    return null;
  }
}

/** All that a socket which is not on loopback is told until it is sealed. */
export interface SealGreeting {
  type: 'greeting';
  protocol: number;
  seal: SealOffer;
}

export type ServerMessage<Parts = View> =
  /** Sent as the socket opens, so that a client shows its token only to the table it is for. */
  | ({ type: 'greeting'; protocol: number; hostId?: string } & TableSummary)
  | { type: 'welcome'; token: string; device?: string }
  | Update<Parts>
  | UpdatePatch<Parts>
  /** An accepted action's update is sent before its result. */
  | { type: 'result'; id: string; ok: true; value?: AnyAnswer }
  /** `id` is null when the message was too malformed to have one. */
  | { type: 'result'; id: string | null; ok: false; why: Message }
  | { type: 'heartbeat' }
  /** The last message before the host closes the socket. */
  | { type: 'farewell'; cause: FarewellCause; why: Message };

/** Another computer's table, whose game may be one that this version lacks. */
export interface HeardTable extends Omit<TableSummary, 'game'> {
  game: string;
}

export interface FoundTable extends HeardTable {
  /** Likeliest to connect first. */
  addresses: string[];
  port: number;
}

/** The tables on the network, and how they were looked for. */
export interface Discovery {
  tables: FoundTable[];
  /** False when the app was started with `--no-mdns`. */
  enabled: boolean;
  /** Each adapter that was tried, with what went wrong on it. */
  adapters: { name: string; address: string; problem: Message | null }[];
}

/** The id of every guest's tutorial. */
export const TUTORIAL_TABLE_ID = 'tutorial';

export interface TutorialWish {
  game: GameId;
  language: LanguageId;
}

/** Where a socket finds a private tutorial, in place of the host's table. */
export function tutorialPath(game: GameId, language = DEFAULT_LANGUAGE.id): string {
  return `${SOCKET_PATH}?tutorial=${game}&language=${language}`;
}

/** What a socket's path asks for: a game's tutorial, one that there is not, or else the table. */
export function readSocketPath(path: string): TutorialWish | 'unknown-tutorial' | 'table' {
  const query = new URLSearchParams(path.slice(SOCKET_PATH.length));
  const [asked, language] = [query.get('tutorial'), query.get('language')];
  if (asked === null) return 'table';
  const game = GAME_IDS.find((each) => each === asked);
  if (!game) return 'unknown-tutorial';
  return { game, language: isLanguageId(language) ? language : DEFAULT_LANGUAGE.id };
}

/** Where a socket finds one of a room's tables, or the host's private one. */
export function tablePath(tableId: string): string {
  return `${SOCKET_PATH}?table=${tableId}`;
}

/** Which of a room's tables a socket's path asks for, if any. */
export function tableIdIn(path: string): string | null {
  return new URLSearchParams(path.slice(SOCKET_PATH.length)).get('table');
}
