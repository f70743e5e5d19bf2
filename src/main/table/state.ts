import type { Ability, Handicap } from '@shared/games/handicaps';
import { itemAt } from '@shared/lists';
import { type Message } from '@shared/i18n';
import type { BotLevel, BotSpeed } from '@shared/games/bots';
import type { GameEvent, GameId, HouseRules } from '@shared/games';
import type { Look } from '@shared/library/looks';
import type { ClockSetting } from '@shared/games/rule-schemas';
import type { Correction, ScoreSheet } from '@shared/games/score-sheet';
import type { Attempt, SpellingWord } from '@shared/languages/spelling';
import type { Hint, Pause, TableEvent } from '@shared/protocol/views';
import type { Game, Referee, TurnRecord } from '@main/engine/game';
import type { RandomState } from '@main/engine/random';
import type { Scorekeeper } from '@main/engine/scorekeeper';
import { engineFor, GAME_PARTS } from '@main/games';
import type { Clock } from '@main/runtime/clock';
import { type Door, type DoorState, shutDoor } from '@main/runtime/door';
import type { Refusal } from '@shared/outcome';
import type { Draft } from '@main/runtime/store';
import type { HostData } from './ports';
import { newId, newToken } from '@main/runtime/tokens';

/** All that a table needs to carry on after a restart. Plain JSON, saved whole. */
export interface TableState extends DoorState {
  /** At a class's table: how many of the room's handovers it has carried out. */
  handovers?: number;
  id: string;
  name: string;
  /** It names somebody, as a release's did by default, so is told only to those who are in. */
  isNamePrivate?: boolean;
  rules: HouseRules;
  /** The first is the host. */
  members: Member[];
  seats: Seat[];
  firstDealerId: string | null;
  notice: Message | null;
  /** People whom the host removed, and has not let back in. */
  removed?: Removed[];
  /** Names that the host has admitted in spite of the family filter. */
  admittedNames?: string[];
  /** Left out until the host chooses: see `botSpeedOf`. */
  botSpeed?: BotSpeed;
  /** The host lets everybody see who takes hints. */
  showsHints?: boolean;
  /** Make it fair is on. */
  fair?: boolean;
  /** The last number given to a member, a seat or a correction. */
  serial: number;
  match: Match | null;
}

/** A device that has been let in. */
export interface Member {
  id: string;
  token: string;
  /** The id of its device's token, which outlasts the table. The host has none. */
  deviceId?: string;
  /** Empty if it gave none. */
  name: string;
  wantsSeat: boolean;
  /** The id of a member that had gone, one of whose seats the host gave to this one. */
  replaces?: string;
  /** With real cards: the id of the seat whose turns it may end. */
  follows?: string;
  /** Said goodbye during a game, so its seats go when the game does. */
  left: boolean;
}

export interface Removed {
  id: string;
  name: string;
  /** Null if they had not connected since the host started. */
  address: string | null;
  deviceId?: string;
}

export interface Seat {
  id: string;
  name: string;
  /** Who the host remembers them as. A bot's own seat has nobody. */
  personId?: string;
  look?: Look;
  memberId: string | null;
  bot: BotLevel | null;
  clock: ClockSetting | 'table';
  /** For the table's present game. It changes only in the lobby. */
  handicap?: Handicap;
  /** The host chose the handicap, so Make it fair leaves it alone. */
  setByHand?: boolean;
  /** Its person's, as the host gave it and games have moved it. */
  ability?: Ability;
  /** The game and the person for which the handicap and the ability were last looked up. */
  recalled?: { game: GameId; personId?: string };
  /** The bot was seated with its person present, so their reconnecting does not unseat it. */
  botStays?: boolean;
  /** Its person was removed, so it goes when the game does. */
  vacated?: boolean;
  /** It was left alone on a shared device, which somebody else may be holding. */
  covered?: boolean;
  /** Its words for the next game, by round, if a room has planned them. */
  spellingWords?: SpellingWord[];
  /** In a lesson with several lists, the one that its words are from. No view may say. */
  listId?: string;
  /** In a team, the second person. */
  teammate?: Sitter;
}

/** Somebody in a seat. A teammate keeps the id of the seat that they gave up. */
export type Sitter = Pick<Seat, 'id' | 'name' | 'personId' | 'look' | 'memberId' | 'ability'>;

/** The word that a device is building, for its teammate to see. */
export interface SharedDraft {
  matchId: string;
  seat: number;
  word: string;
}

export interface Timer {
  msLeft: number;
  msTotal: number;
}

export interface SeatTimer extends Timer {
  /** On a shared device, not until the cover is lifted. */
  started: boolean;
}

export type Dispute =
  | { stage: 'waiting'; accepted: number[]; timer: Timer }
  | { stage: 'appeal'; challenger: number; timer: Timer }
  | { stage: 'vote'; yes: number[]; no: number[]; timer: Timer };

/** Without `why`, the cause says it all. */
export type StoredPause = Pick<Pause, 'cause'> & Partial<Pause>;

/** One game, from the deal until the table goes back to the lobby. */
export interface Match {
  id: string;
  /** The engine's state, which only the engine looks into. */
  cards: unknown;
  /** The engine's turn and allowance when the seats' timers were last wound. */
  timersWoundFor: string;
  seatTimers: (SeatTimer | null)[];
  gameTimer: Timer | null;
  pause: StoredPause | null;
  /** The latest word that the table has seen laid. */
  wordId: number | null;
  dispute: Dispute | null;
  beganWithOnePerson: boolean;
  votedWords: ScoreSheet['votedWords'];
  corrections: Correction[];
  /** It began with Make it fair on. Left out of a game that a release saved. */
  isFair?: boolean;
  /** Only in a game that a release saved: what the table's options become once it is cleared away. */
  nextOptions?: object;
  /** By seat: the turns on which it took a hint, and the latest hint. */
  hintCounts: number[];
  hints: ({ turn: number; word: string | null; hint: Hint } | null)[];
  /** By id: the host's word lists, as they were when the table last looked. */
  wordLists?: Record<string, ListPrint>;
  /** With Make it fair, by seat: the ability at the deal, or null if the game cannot test it. */
  abilities?: (Ability | null)[];
  /** With Spelling words: those that may be dealt, and how the people have got on. */
  spelling?: { words: SpellingWord[]; attempts: SeatAttempt[] };
  finishing: boolean;
  /** Once the game is cut short: how many rows its sheet had before. */
  plannedRows?: number;
  end: { at: string; early: boolean } | null;
}

/** One person's go at the word of one deal. It is there from the deal, and grows as they try. */
export interface SeatAttempt extends Attempt {
  /** Never changes, and no other attempt of any game has it. */
  id: string;
  seatId: string;
  /** Who played the seat. Whoever takes it over has an attempt of their own. */
  memberId: string;
  personId?: string;
  round: number;
  /** How many times they asked for help. */
  helpSteps: number;
}

export interface ListPrint {
  name: string;
  /** Differs if the list's words or its use do. */
  fingerprint: string;
}

export const HOST_ID = 'host';

export function newTable(name: string, rules: HouseRules): TableState {
  return {
    id: newId(),
    name,
    rules,
    members: [{ id: HOST_ID, token: newToken(), name: '', wantsSeat: false, left: false }],
    seats: [],
    firstDealerId: null,
    ...shutDoor(),
    notice: null,
    serial: 0,
    match: null,
  };
}

export function phaseOf({ match }: TableState): 'lobby' | 'playing' | 'over' {
  if (!match) return 'lobby';
  return match.end ? 'over' : 'playing';
}

/** The seat stands for its first person. */
export function sittersAt(seat: Seat): Sitter[] {
  return seat.teammate ? [seat, seat.teammate] : [seat];
}

export function everybodyIn(seats: readonly Seat[]): Sitter[] {
  return seats.flatMap(sittersAt);
}

/** The seat in which somebody sits, alone or in a team. */
export function seatUnder({ seats }: TableState, sitter: Sitter): Seat {
  return itemAt(
    seats.filter((seat) => sittersAt(seat).includes(sitter)),
    0,
  );
}

/** The ids of the members that hold a seat. */
export function holdersOf(seat: Seat): string[] {
  return sittersAt(seat)
    .map(({ memberId }) => memberId)
    .filter((id) => id !== null);
}

export function isHeldBy(seat: Seat, memberId: string): boolean {
  return seat.memberId === memberId || seat.teammate?.memberId === memberId;
}

export function holdsSeat(state: TableState, memberId: string): boolean {
  return state.seats.some((seat) => isHeldBy(seat, memberId));
}

/** The positions that a device plays: its own, less any that a bot has taken over. */
export function seatsPlayedBy(state: TableState, memberId: string): number[] {
  return seatsWhere({ state }, (seat) => isHeldBy(seat, memberId) && !seat.bot);
}

export function isSharedDevice(state: TableState, memberId: string): boolean {
  return seatsPlayedBy(state, memberId).length > 1;
}

/** Not so for a team, if either has a device to themselves. */
export function isOnSharedDevice(state: TableState, seat: Seat): boolean {
  const holders = holdersOf(seat);
  return !seat.bot && holders.length > 0 && holders.every((id) => isSharedDevice(state, id));
}

/** Whether the seat's hand is shown only when somebody lifts the cover. */
export function hasCover(state: TableState, seat: Seat): boolean {
  if (state.rules.realCards) return false;
  return isOnSharedDevice(state, seat) || (seat.covered === true && !seat.bot);
}

/** Who is here just now. It lasts only as long as the connections, so it is not in the state. */
export interface Presence {
  isConnected(memberId: string): boolean;
  /** Whether a shared device has lifted its cover for this seat. */
  isUncovered(seat: number): boolean;
  /** Whether a member has the rules, or a dialog, open over the table. */
  isReading(memberId: string): boolean;
  draftOf(memberId: string): SharedDraft | undefined;
  /** Where a member last connected from, if it has since the host started. */
  addressOf(memberId: string): string | null;
  /** The latest people to be refused for their name, whom the host may let in. */
  refusedNames: readonly { id: string; name: string }[];
}

export interface Services {
  data: HostData;
  clock: Clock;
  newRandom(): RandomState;
}

/** What the host has to know and guests must not: the latest message on each subject. */
export type Troubles = Map<string, Message>;

/** A table, with all that its rules need to know of the world. */
export interface Context extends Services {
  state: TableState;
  presence: Presence;
  door: Door;
  troubles: Troubles;
}

/** A finished turn, or a note that the last turn's word was lost to a challenge. */
export type TurnNote = TurnRecord | 'refused';

/** A copy of the table that an action alters in place. Nobody sees it until it has been saved. */
export interface Change extends Context, Draft<TableState> {
  events: (TableEvent | GameEvent)[];
  turns: TurnNote[];
}

export type Alteration = (change: Change) => Refusal | undefined;

export function gameOf(context: Pick<Context, 'state'>): Referee {
  return scorekeeperOf(context) ?? engineFor(context.state.rules.game);
}

/** Undefined at a table that plays with real cards. */
export function dealtGameOf({ state: { rules } }: Pick<Context, 'state'>): Game | undefined {
  return rules.realCards ? undefined : engineFor(rules.game);
}

/** With real cards they are entries, so that Undo takes them back. */
export function votedWordsOf(context: Pick<Context, 'state'>): ScoreSheet['votedWords'] {
  const { match } = context.state;
  if (!match) return [];
  return scorekeeperOf(context)?.votedWords(match.cards) ?? match.votedWords;
}

/** Undefined at a table whose cards are dealt. */
export function scorekeeperOf({
  state: { rules },
}: Pick<Context, 'state'>): Scorekeeper | undefined {
  return rules.realCards && GAME_PARTS[rules.game].scorekeeper;
}

/** For code that runs only while there is a game. */
export function matchOf({ state }: Pick<Context, 'state'>): Match {
  if (!state.match) throw new Error('There is no game at this table.');
  return state.match;
}

/** With real cards everybody is at the table itself, whatever the devices do. */
export function isPresent({ state, presence }: Context, seat: Seat): boolean {
  if (state.rules.realCards) return true;
  return seat.bot !== null || holdersOf(seat).some((id) => presence.isConnected(id));
}

/** Whether this one person is connected, whatever their teammate does. */
export function isHere({ presence }: Context, { memberId }: Sitter): boolean {
  return memberId !== null && presence.isConnected(memberId);
}

export function seatsWhere(
  { state }: Pick<Context, 'state'>,
  test: (seat: Seat, position: number) => boolean,
): number[] {
  const positions: number[] = [];
  state.seats.forEach((seat, position) => {
    if (test(seat, position)) positions.push(position);
  });
  return positions;
}

/** The seats that connected people are playing. */
export function peopleAt(context: Context): number[] {
  return seatsWhere(context, (seat) => !seat.bot && isPresent(context, seat));
}
