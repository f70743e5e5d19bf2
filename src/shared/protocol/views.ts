import type { BotLevel, BotSpeed } from '@shared/games/bots';
import type { GameEvent, GameView, HouseRules, RealCardsView } from '@shared/games';
import type { Ability, Handicap } from '@shared/games/handicaps';
import type { Look } from '@shared/library/looks';
import type { Message } from '@shared/i18n';
import type { ClockSetting } from '@shared/games/rule-schemas';
import type { ScoreSheet, SheetHandicaps } from '@shared/games/score-sheet';
import type { SpellingView } from '@shared/languages/spelling';
import type { Spellings, WordListSummary } from '@shared/languages/words';
import type { Invitation, Knock } from './door';

// A `seat` is a position in `TableView.seats`, clockwise. Positions shift in the lobby, so
// requests that rearrange the table name a seat by its `seatId` instead.

/** Everything that one device may know. It is never altered once it has been built. */
export interface View {
  table: TableView;
  you: YouView;
  /** The cards as `you.showing` sees them, or as a spectator does. Null if none are dealt. */
  game: GameView | null;
  /** In place of `game`, at a table that plays with real cards. */
  realCards?: RealCardsView;
  /** For the words anywhere in this view. */
  spellings?: Spellings;
}

/** What everybody at the table sees alike. */
export interface TableView {
  id: string;
  name: string;
  phase: 'lobby' | 'playing' | 'over';
  rules: HouseRules;
  /** The names of the host's word lists that the rules use. */
  listNames: string[];
  /** Those of them that replace the dictionary. */
  replacingNames: string[];
  seats: SeatView[];
  /** Null leaves it to chance. */
  firstDealerId: string | null;
  /** Make it fair is on. */
  fair?: boolean;
  /** Connected devices that hold no seat. The name is empty if they gave none. */
  spectators: { memberId: string; name: string; wantsSeat: boolean; isHost: boolean }[];
  invite: Invitation;
  /** In the lobby: why the game cannot start yet. */
  obstacle: Message | null;
  /** Something to know: why the last game went unplayed, or why the rules have changed. */
  notice: Message | null;
  botSpeed: BotSpeed;
  showsHints: boolean;
  match: MatchView | null;
}

export interface SeatView {
  seatId: string;
  /** Unique at this table. A team's is made of both its people's. */
  name: string;
  /** The two who share the seat. The first has its `seatId`, `look` and `memberId`. */
  team?: Pick<SeatView, 'seatId' | 'name' | 'memberId'>[];
  /** No two seats share a picture. */
  look?: Look;
  /** The device that holds the seat; null for a bot's own seat. */
  memberId: string | null;
  /** Set while a bot plays the seat, its own or a person's. */
  bot: BotLevel | null;
  /** A bot is always present. */
  present: boolean;
  isHost: boolean;
  clock: ClockSetting | 'table';
}

/** Time is always sent as what is left, so that no device's own clock matters. */
export interface Countdown {
  msLeft: number;
  msTotal: number;
  running: boolean;
}

export interface Pause {
  cause: 'host' | 'challenge' | 'restored' | 'sleep' | 'storage' | 'fault';
  why: Message;
}

export interface MatchView {
  id: string;
  /** A move names this number, so that a late one is refused. */
  turn: number;
  /** The seats whose move the game needs, each with its clock if it has one. */
  awaited: { seat: number; clock: Countdown | null }[];
  /** The time limit of the whole game. */
  gameClock: Countdown | null;
  pause: Pause | null;
  /** The game ends after this round. */
  finishing: boolean;
  endedEarly: boolean;
  openWord: OpenWordView | null;
  sheet: ScoreSheet;
  /** The last few entries, oldest first. A `history` request gives earlier ones. */
  log: LogEntry[];
}

/** The word that can still be challenged. While it has a dispute, no move is accepted. */
export interface OpenWordView {
  wordId: number;
  seat: number;
  word: string;
  listed: boolean;
  /** It would end the round or the game. */
  ends: boolean;
  dispute: DisputeView | null;
}

export type DisputeView =
  /** Opponents accept or challenge. There is no countdown when one of them shares a device. */
  | { stage: 'waiting'; undecided: number[]; countdown: Countdown | null }
  /** Challenged and not in the dictionary: its player appeals or gives it up. */
  | { stage: 'appeal'; challenger: number; countdown: Countdown }
  | { stage: 'vote'; undecided: number[]; yes: number[]; no: number[]; countdown: Countdown };

/** What only this device sees. */
export interface YouView {
  memberId: string;
  /** Null unless this device has the host's powers. */
  host: HostView | null;
  /** The seats that this device plays. More than one is pass and play. */
  seats: number[];
  /** The seat whose hand is in `game`. Null for a spectator, and while the cover is down. */
  showing: number | null;
  /** With real cards: the id of the seat whose turns this watching device may end. */
  follows?: string;
  /** The hint taken on this turn. */
  hint: Hint | null;
  /** Null when hints are free. */
  hintsLeft: number | null;
  /** With Spelling words, for the seat that is showing. */
  spelling?: SpellingView;
  /** Only for somebody playing alone: whether this device has stopped the clocks with `read`. */
  reading?: boolean;
  /** By seat id, whole: this device's own seats' handicaps, or for the host, everybody's. */
  handicaps?: Record<string, Handicap>;
  /** The sheet's, with the blanks filled in for those same seats. */
  sheetHandicaps?: SheetHandicaps;
  /** By seat id, who plays this device's own seats. An id alone opens nothing. */
  personIds?: Record<string, string>;
  /** Who plays the seat on show from another device, and the word that they are building. */
  teammate?: { name: string; draft: string };
}

export interface HostView {
  wordLists: WordListSummary[];
  /** For a table view's link. It can only watch. */
  screenToken: string;
  /** In the lobby: those whom this computer remembers and who have no seat, latest first. */
  people: { id: string; name: string; look: Look }[];
  /** Seats that may be this remembered person's. With `hasSeat`, they have another already. */
  namesakes: { seatId: string; name: string; hasSeat: boolean }[];
  /** Seats whose people seem to have come on this other device. */
  returners: { seatId: string; name: string; memberId: string }[];
  knocks: Knock[];
  /** Those whom `let-in` would admit: refused for their name, or removed. */
  turnedAway: { id: string; name: string; why: 'name' | 'removed' }[];
  /** What this computer could not read or save. These name its folders, so guests never see them. */
  troubles: Message[];
  /** By seat id, for the people whose ability the host has given. */
  abilities?: Record<string, Ability>;
  /** The ids of the seats whose handicaps Make it fair leaves alone. */
  setByHand?: string[];
  /** By seat, the turns on which it took a hint in this game. */
  hintCounts: number[];
}

export type Hint =
  | { step: 'none' | 'none-easy' }
  | { step: 'exists' }
  | { step: 'start'; length: number; start: string }
  | { step: 'word'; word: string };

export type TableEvent =
  | { type: 'game-started' }
  | { type: 'timed-out'; seat: number }
  | { type: 'skipped'; seat: number }
  | { type: 'challenged'; seat: number; against: number; word: string }
  | { type: 'appealed'; seat: number; word: string }
  | { type: 'word-stood'; seat: number; word: string; by: 'dictionary' | 'vote' }
  | { type: 'word-refused'; seat: number; word: string }
  | { type: 'hinted'; seat: number }
  | { type: 'paused'; cause: Pause['cause'] }
  | { type: 'resumed' }
  | { type: 'finishing'; cause: 'host' | 'time' }
  /** `to` names the person whose device took the seat. */
  | { type: 'seat-handed'; seat: number; to: string }
  | { type: 'seat-renamed'; seat: number; from: string }
  | { type: 'bot-seated'; seat: number; level: BotLevel }
  | { type: 'bot-left'; seat: number }
  | { type: 'player-removed'; seat: number }
  | { type: 'teammate-removed'; seat: number }
  | { type: 'corrected'; seat: number; points: number; note: string }
  | { type: 'correction-undone'; seat: number; points: number }
  /** Said again when a correction changes the winners. In a game ended `early`, they only led. */
  | { type: 'game-over'; winners: number[]; early?: boolean };

/** Something that happened in plain sight. Entries are numbered from 1 in each game. */
export type LogEntry = (TableEvent | GameEvent) & { n: number };
