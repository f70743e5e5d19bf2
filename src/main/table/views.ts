import type { GameView } from '@shared/games';
import { itemAt } from '@shared/lists';
import type {
  Countdown,
  DisputeView,
  HostView,
  LogEntry,
  MatchView,
  TableView,
  YouView,
} from '@shared/views';
import type { OpenWord } from '@main/engine/game';
import { gameOf, isPresent, matchOf, type Scene } from './change';
import { openWordOf, undecidedSeats, waitsOnSharedDevice } from './dispute';
import { turnedAway } from './door';
import { hintOnThisTurn, hintsLeft } from './hints';
import { obstacle } from './lobby';
import { screenTokenFor } from './secrets';
import { scoreSheet } from './sheet';
import {
  type Dispute,
  hasCover,
  holdsSeat,
  HOST_ID,
  phaseOf,
  seatsPlayedBy,
  type Timer,
} from './state';
import { runningTimers } from './timers';

const LOG_ENTRIES_IN_VIEW = 8;

/** One connection, as far as its view depends on it. */
export interface Viewer {
  memberId: string;
  /** A table view, which has no seats and no powers, whoever opened it. */
  isScreen: boolean;
  /** The seat for which a shared device has lifted its cover. */
  uncovered: number | null;
}

export function tableView(scene: Scene, log: readonly LogEntry[], urls: string[]): TableView {
  const { state, presence, library } = scene;
  const { lists } = state.rules.dictionary;
  const listsInUse =
    lists.length > 0 ? library.wordLists().filter(({ id }) => lists.includes(id)) : [];
  return {
    id: state.id,
    name: state.name,
    phase: phaseOf(state),
    rules: state.rules,
    listNames: listsInUse.map((list) => list.name),
    replacingNames: listsInUse.filter(({ use }) => use === 'replace').map((list) => list.name),
    seats: state.seats.map((seat) => ({
      seatId: seat.id,
      name: seat.name,
      memberId: seat.memberId,
      bot: seat.bot,
      present: isPresent(scene, seat),
      isHost: seat.memberId === HOST_ID,
      clock: seat.clock,
    })),
    firstDealerId: state.firstDealerId,
    spectators: state.members
      .filter(({ id }) => presence.isConnected(id) && !holdsSeat(state, id))
      .map(({ id, name, wantsSeat }) => ({ memberId: id, name, wantsSeat })),
    invite: { urls, code: state.code, locked: state.locked },
    obstacle: state.match ? null : obstacle(scene),
    notice: state.notice,
    match: state.match && matchView(scene, log),
  };
}

function matchView(scene: Scene, log: readonly LogEntry[]): MatchView {
  const match = matchOf(scene);
  const { turn, seats } = gameOf(scene).awaited(match.cards);
  const word = match.end ? null : openWordOf(scene);
  const running = runningTimers(scene);
  const clockOf = (timer?: Timer | null): Countdown | null =>
    timer ? countdown(timer, running.includes(timer)) : null;
  return {
    id: match.id,
    turn,
    awaited: match.end
      ? []
      : seats.map((seat) => ({ seat, clock: clockOf(match.seatTimers[seat]) })),
    gameClock: clockOf(match.gameTimer),
    pause: match.pause,
    finishing: match.finishing,
    endedEarly: match.end?.early ?? false,
    openWord: word && {
      wordId: word.id,
      seat: word.seat,
      word: word.word,
      listed: word.listed,
      ends: word.ends,
      dispute: match.dispute && disputeView(scene, word, match.dispute),
    },
    sheet: scoreSheet(scene),
    log: log.slice(-LOG_ENTRIES_IN_VIEW),
  };
}

function countdown({ msLeft, msTotal }: Timer, running: boolean): Countdown {
  return { msLeft: Math.ceil(msLeft), msTotal, running };
}

function disputeView(scene: Scene, word: OpenWord, dispute: Dispute): DisputeView {
  const undecided = undecidedSeats(scene, word, dispute);
  const time = countdown(dispute.timer, !matchOf(scene).pause);
  switch (dispute.stage) {
    case 'waiting':
      return {
        stage: 'waiting',
        undecided,
        countdown: waitsOnSharedDevice(scene, undecided) ? null : time,
      };
    case 'appeal':
      return { stage: 'appeal', challenger: dispute.challenger, countdown: time };
    case 'vote':
      return { stage: 'vote', undecided, yes: dispute.yes, no: dispute.no, countdown: time };
  }
}

export function isHost(viewer: Viewer): boolean {
  return viewer.memberId === HOST_ID && !viewer.isScreen;
}

export function seatsOf({ state }: Scene, viewer: Viewer): number[] {
  return viewer.isScreen ? [] : seatsPlayedBy(state, viewer.memberId);
}

export function youView(scene: Scene, viewer: Viewer): YouView {
  const seats = seatsOf(scene, viewer);
  const isInView = (seat: number): boolean =>
    seat === viewer.uncovered || !hasCover(scene.state, itemAt(scene.state.seats, seat));
  const showing = seats.find(isInView) ?? null;
  const hinted = showing !== null && scene.state.match ? hintOnThisTurn(scene, showing) : null;
  return {
    memberId: viewer.memberId,
    host: isHost(viewer) ? hostView(scene) : null,
    seats,
    showing,
    hint: hinted?.hint ?? null,
    hintsLeft: hintsLeft(scene, showing),
  };
}

function hostView(scene: Scene): HostView {
  return {
    wordLists: scene.library.wordLists(),
    screenToken: screenTokenFor(itemAt(scene.state.members, 0).token),
    turnedAway: turnedAway(scene),
    troubles: [...scene.troubles.values()],
  };
}

export function cardsView(scene: Scene, seat: number | null): GameView | null {
  const { match } = scene.state;
  return match && gameOf(scene).view(match.cards, seat);
}
