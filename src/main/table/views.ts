import { withLanguage } from '@shared/games/house-rules';
import { jointName } from '@shared/games/teams';
import { languageOf } from '@shared/languages';
import type { Handicap } from '@shared/games/handicaps';
import { message } from '@shared/i18n';
import type { GameView } from '@shared/games';
import { itemAt } from '@shared/lists';
import type {
  Countdown,
  DisputeView,
  HostView,
  LogEntry,
  MatchView,
  Pause,
  TableView,
  View,
  YouView,
} from '@shared/protocol/views';
import type { OpenWord } from '@main/engine/game';
import { lazy } from '@shared/lazy';
import { spellingsFor } from '@main/lexicon/spellings';
import { openWordOf, undecidedSeats, waitsOnSharedDevice } from './dispute';
import { fairnessView } from './fairness';
import { hintOnThisTurn, hintsLeft } from './hints';
import { obstacle } from './lobby';
import { namesakeQuestions, returners } from './namesakes';
import { sheetFor } from './own-part';
import { botSpeedOf, soloSeat } from './pace';
import { turnedAway } from './people';
import { unseatedPeople } from './remembering';
import { scoreSheet } from './scores';
import { screenTokenFor } from '@main/runtime/tokens';
import { spellingView } from './spelling';
import {
  dealtGameOf,
  type Dispute,
  gameOf,
  hasCover,
  holdsSeat,
  HOST_ID,
  isHeldBy,
  isPresent,
  isSharedDevice,
  matchOf,
  phaseOf,
  type Context,
  scorekeeperOf,
  seatsPlayedBy,
  seatsWhere,
  type SharedDraft,
  sittersAt,
  type StoredPause,
  type Timer,
} from './state';
import { teammateView } from './teams';
import { runningTimers } from './timers';
import { dictionaryOf, listsInUse } from './words';

/** One connection, as far as its view depends on it. */
export interface Viewer {
  memberId: string;
  /** A table view, which has no seats and no powers, whoever opened it. */
  isScreen: boolean;
  isHost: boolean;
  /** The seat for which a shared device has lifted its cover. */
  uncovered: number | null;
  /** Something lies over the table on this device. */
  reading?: boolean;
  draft?: SharedDraft;
}

/** Whatever several devices see alike is the very same object in each one's view. */
export function viewsOf(
  context: Context,
  table: TableView,
  events: LogEntry[],
): (viewer: Viewer) => View {
  const dictionary = dictionaryOf(context);
  const { match } = context.state;
  const realCards = match ? scorekeeperOf(context)?.view(match.cards) : undefined;
  const open = spellingsFor([table.match, events, realCards], dictionary).spellings;
  const withSpellings = (game: GameView | null, hint?: unknown): Omit<View, 'table' | 'you'> => {
    // A hint or an opening offer is secret, and so is its spelling.
    const own = spellingsFor([hint, game], dictionary).spellings;
    return { game, spellings: own ? { ...open, ...own } : open };
  };
  const withNoHand = lazy(() => withSpellings(cardsView(context, null)));

  return (viewer) => {
    const you = youView(context, viewer);
    const { game, spellings } =
      you.showing === null
        ? withNoHand()
        : withSpellings(cardsView(context, you.showing), you.hint);
    return { table, you, game, realCards, spellings };
  };
}

export function tableView(context: Context, log: readonly LogEntry[], urls: string[]): TableView {
  const { state, presence } = context;
  const lists = listsInUse(context);
  return {
    id: state.id,
    name: state.name,
    phase: phaseOf(state),
    rules: withLanguage(state.rules, languageOf(state.rules).id),
    listNames: lists.map((list) => list.name),
    replacingNames: lists.filter(({ use }) => use === 'replace').map((list) => list.name),
    seats: state.seats.map((seat) => ({
      seatId: seat.id,
      name: jointName(sittersAt(seat)),
      team:
        seat.teammate &&
        sittersAt(seat).map(({ id, name, memberId }) => ({ seatId: id, name, memberId })),
      look: seat.look,
      memberId: seat.memberId,
      bot: seat.bot,
      present: isPresent(context, seat),
      isHost: isHeldBy(seat, HOST_ID),
      clock: seat.clock,
    })),
    firstDealerId: state.firstDealerId,
    fair: state.fair,
    spectators: state.members
      .filter(({ id }) => presence.isConnected(id) && !holdsSeat(state, id))
      .map(({ id, name, wantsSeat }) => ({
        memberId: id,
        name,
        wantsSeat,
        isHost: id === HOST_ID,
      })),
    invite: context.door.invitation(urls),
    obstacle: state.match ? null : obstacle(context),
    notice: state.notice,
    botSpeed: botSpeedOf(state),
    showsHints: state.showsHints ?? false,
    match: state.match && matchView(context, log),
  };
}

export function matchView(context: Context, log: readonly LogEntry[]): MatchView {
  const match = matchOf(context);
  const { turn, seats } = gameOf(context).awaited(match.cards);
  const word = match.end ? null : openWordOf(context);
  const running = runningTimers(context);
  const clockOf = (timer?: Timer | null): Countdown | null =>
    timer ? countdown(timer, running.includes(timer)) : null;
  return {
    id: match.id,
    turn,
    awaited: match.end
      ? []
      : seats.map((seat) => ({ seat, clock: clockOf(match.seatTimers[seat]) })),
    gameClock: clockOf(match.gameTimer),
    pause: match.pause && pauseView(match.pause),
    finishing: match.finishing,
    endedEarly: match.end?.early ?? false,
    openWord: word && {
      wordId: word.id,
      seat: word.seat,
      word: word.word,
      listed: word.listed,
      ends: word.ends,
      dispute: match.dispute && disputeView(context, word, match.dispute),
    },
    sheet: sheetFor(scoreSheet(context), []),
    log: [...log],
  };
}

function pauseView({ cause, why = message(`pausedBy.${cause}`) }: StoredPause): Pause {
  return { cause, why };
}

function countdown({ msLeft, msTotal }: Timer, running: boolean): Countdown {
  return { msLeft: Math.ceil(msLeft), msTotal, running };
}

function disputeView(context: Context, word: OpenWord, dispute: Dispute): DisputeView {
  const undecided = undecidedSeats(context, word, dispute);
  const time = countdown(dispute.timer, runningTimers(context).includes(dispute.timer));
  switch (dispute.stage) {
    case 'waiting':
      return {
        stage: 'waiting',
        undecided,
        countdown: waitsOnSharedDevice(context, undecided) ? null : time,
      };
    case 'appeal':
      return { stage: 'appeal', challenger: dispute.challenger, countdown: time };
    case 'vote':
      return { stage: 'vote', undecided, yes: dispute.yes, no: dispute.no, countdown: time };
  }
}

export function seatsOf({ state }: Context, viewer: Viewer): number[] {
  return viewer.isScreen ? [] : seatsPlayedBy(state, viewer.memberId);
}

/** The seats whose help a device may know of: its own, or for the host, all. */
export function seatsKnownTo(context: Context, { isScreen, isHost, memberId }: Viewer): number[] {
  return isScreen ? [] : seatsWhere(context, (seat) => isHost || isHeldBy(seat, memberId));
}

/** The seat whose hand a device is showing. */
export function seatShown(context: Context, viewer: Viewer): number | null {
  const { state } = context;
  const isShared = isSharedDevice(state, viewer.memberId);
  const isInView = (seat: number): boolean =>
    seat === viewer.uncovered || !(isShared || hasCover(state, itemAt(state.seats, seat)));
  return seatsOf(context, viewer).find(isInView) ?? null;
}

function youView(context: Context, viewer: Viewer): YouView {
  const seats = seatsOf(context, viewer);
  const showing = seatShown(context, viewer);
  const handicaps = handicapsKnownTo(context, viewer);
  const hinted = showing !== null && context.state.match ? hintOnThisTurn(context, showing) : null;
  const isAlone =
    seats.length > 0 && phaseOf(context.state) === 'playing' && soloSeat(context.state) !== null;
  return {
    memberId: viewer.memberId,
    host: viewer.isHost ? hostView(context) : null,
    seats,
    showing,
    follows: followedBy(context, viewer),
    reading: isAlone ? (viewer.reading ?? false) : undefined,
    hint: hinted?.hint ?? null,
    hintsLeft: hintsLeft(context, showing),
    spelling: spellingView(context, showing),
    handicaps,
    sheetHandicaps: handicaps && sheetHandicapsKnownTo(context, viewer),
    personIds: personIdsOf(context, viewer),
    teammate: teammateView(context, viewer.memberId, showing),
  };
}

export function followedBy({ state }: Context, viewer: Viewer): YouView['follows'] {
  return viewer.isScreen
    ? undefined
    : state.members.find(({ id }) => id === viewer.memberId)?.follows;
}

function personIdsOf({ state }: Context, viewer: Viewer): YouView['personIds'] {
  const own = state.seats.flatMap((seat): [string, string][] => {
    const { personId } = sittersAt(seat).find(({ memberId }) => memberId === viewer.memberId) ?? {};
    return personId && !viewer.isScreen ? [[seat.id, personId]] : [];
  });
  return own.length > 0 ? Object.fromEntries(own) : undefined;
}

function handicapsKnownTo(context: Context, viewer: Viewer): YouView['handicaps'] {
  const known = seatsKnownTo(context, viewer).flatMap((seat): [string, Handicap][] => {
    const { id, handicap } = itemAt(context.state.seats, seat);
    return handicap ? [[id, handicap]] : [];
  });
  return known.length > 0 ? Object.fromEntries(known) : undefined;
}

function sheetHandicapsKnownTo(context: Context, viewer: Viewer): YouView['sheetHandicaps'] {
  if (!context.state.match) return undefined;
  return sheetFor(scoreSheet(context), seatsKnownTo(context, viewer)).handicaps;
}

function hostView(context: Context): HostView {
  const { state, data } = context;
  // Or every move would read the whole family, with nothing to show for it.
  const people = state.match && !data.hasUnsettledNamesake() ? [] : data.people();
  return {
    wordLists: data.wordLists(),
    screenToken: screenTokenFor(itemAt(state.members, 0).token),
    people: unseatedPeople(context, people),
    namesakes: namesakeQuestions(context, people),
    returners: returners(context),
    knocks: context.door.knocking(),
    turnedAway: turnedAway(context),
    troubles: [...context.troubles.values()],
    ...fairnessView(state),
    hintCounts: state.match?.hintCounts ?? [],
  };
}

export function cardsView(context: Context, seat: number | null): GameView | null {
  const { match } = context.state;
  return (match && dealtGameOf(context)?.view(match.cards, seat)) ?? null;
}
