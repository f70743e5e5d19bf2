import {
  type Action,
  peopleActionSchema,
  lobbyActionSchema,
  type MemberAction,
  type PlayAction,
  playActionSchema,
  type Query,
  querySchema,
  matchActionSchema,
} from '@shared/client-messages';
import { itemAt } from '@shared/lists';
import { type Outcome, type Refusal, refuse, succeed } from '@shared/outcome';
import type { Answers } from '@shared/protocol';
import { foldWord } from '@shared/text';
import type { Connection } from './connections';
import { answerWord } from './dispute';
import { referee } from './host-actions';
import { arrangeLobby, setRules } from './lobby';
import { takeStep } from './match';
import { managePeople } from './people';
import type { NetworkChecker } from './ports';
import { gameRecord } from './scores';
import { leave, sit, stand } from './seats';
import { type Change, gameOf, matchOf, peopleAt, phaseOf } from './state';
import type { Store } from './store';
import { isHost, seatsOf, type Viewer } from './views';
import { judge, takeHint } from './words';

const NOT_YOURS = refuse('That is not your seat.');
export const HOST_ONLY = refuse('Only the host can do that.');

/** A test for the actions of one schema, among actions that have been checked already. */
function among<Kind extends Action>(schema: {
  options: readonly { shape: { type: { value: string } } }[];
  parse(data: unknown): Kind;
}): (action: Action) => action is Kind {
  const types = schema.options.map((option) => option.shape.type.value);
  return (action): action is Kind => types.includes(action.type);
}

export const isQuery = among(querySchema);
const isPlay = among(playActionSchema);
const isLobby = among(lobbyActionSchema);
const isAboutMatch = among(matchActionSchema);
const isAboutPeople = among(peopleActionSchema);

/** Carries out an action, if this connection has the right to it. */
export function perform(
  change: Change,
  viewer: Viewer,
  action: Exclude<Action, Query>,
): Refusal | undefined {
  if (viewer.isScreen) return refuse('A table view only watches.');
  if (isPlay(action)) {
    return seatsOf(change, viewer).includes(action.seat) ? play(change, action) : NOT_YOURS;
  }
  if (isLobby(action)) return isHost(viewer) ? arrangeLobby(change, action) : HOST_ONLY;
  if (isAboutMatch(action)) return isHost(viewer) ? manageMatch(change, action) : HOST_ONLY;
  if (isAboutPeople(action)) return isHost(viewer) ? managePeople(change, action) : HOST_ONLY;
  return takePlace(change, viewer, action);
}

function takePlace(change: Change, viewer: Viewer, action: MemberAction): Refusal | undefined {
  const member = change.state.members.find(({ id }) => id === viewer.memberId);
  if (!member) return refuse('You are no longer at this table.');
  switch (action.type) {
    case 'sit':
      return sit(change, member, action.name);
    case 'stand':
      return stand(change, member, action.seatId);
    case 'leave':
      return leave(change, member);
    case 'show':
      return show(change, viewer, action.seat);
  }
}

/** Lifting a cover starts that seat's clock. */
function show(change: Change, viewer: Viewer, seat: number | null): Refusal | undefined {
  const { state, effects } = change;
  if (seat !== null) {
    const own = seatsOf(change, viewer);
    if (!own.includes(seat)) return NOT_YOURS;
    const timer = state.match?.seatTimers[seat];
    if (timer) timer.started = true;
    if (own.length === 1) delete itemAt(state.seats, seat).covered;
  }
  if (viewer.uncovered !== seat) effects.push(() => (viewer.uncovered = seat));
}

/** Why nothing can be done to the game just now, if there is a reason. */
export function notInPlay({ state }: Change): Refusal | undefined {
  if (phaseOf(state) === 'lobby') return refuse('The game has not started.');
  if (phaseOf(state) === 'over') return refuse('The game is over.');
}

/** An action by a seat, whose right to act has been checked. */
export function play(change: Change, action: PlayAction): Refusal | undefined {
  const refusal = notInPlay(change);
  if (refusal) return refusal;
  if (matchOf(change).pause) return refuse('The game is paused. The host can carry on.');
  if (action.type === 'move') return move(change, action);
  if (action.type === 'hint') return takeHint(change, action.seat);
  return answerWord(change, action);
}

function move(change: Change, action: Extract<PlayAction, { type: 'move' }>): Refusal | undefined {
  const [game, match] = [gameOf(change), matchOf(change)];
  const parsed = game.moveSchema.safeParse(action.move);
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path, message }) =>
      path.length > 0 ? `${path.join('.')}: ${message}` : message,
    );
    return refuse(`That is not a move in this game (${faults[0]}).`);
  }
  if (match.dispute) return refuse('Wait a moment: the last word is being decided.');
  // A move made off turn answers no turn, so it cannot be late.
  const { turn, seats } = game.awaited(match.cards);
  if (seats.includes(action.seat) && action.turn !== turn) {
    return refuse('Too late: the table has changed since. Look again.');
  }

  const step = game.apply(match.cards, action.seat, parsed.data, {
    judge: (word) => judge(change, word),
    people: peopleAt(change),
  });
  if (!step.ok) return step;
  takeStep(change, step.value);
}

const HISTORY_PAGE = 100;

export function answer(
  store: Store,
  viewer: Connection,
  query: Query,
  checkNetwork?: NetworkChecker,
): Outcome<Answers[keyof Answers]> {
  const context = store.context();
  switch (query.type) {
    case 'check':
      return succeed(judge(context, query.word));
    case 'define':
      return succeed(context.data.define(foldWord(query.word)));
    case 'history':
      return succeed(store.history.log.filter(({ n }) => n < query.before).slice(-HISTORY_PAGE));
    case 'record': {
      const record = gameRecord(context, store.history.turns);
      return record ? succeed(record) : refuse('The review is for when the game is over.');
    }
    case 'keep-voted-words':
      return isHost(viewer) ? keepVotedWords(store) : HOST_ONLY;
    case 'check-network':
      if (!isHost(viewer)) return HOST_ONLY;
      return checkNetwork
        ? succeed(checkNetwork(viewer.peer.address))
        : refuse('This table is not on a network.');
  }
}

/** Adds them to a word list, and that list to the rules, so that they stand in later games. */
function keepVotedWords(store: Store): Outcome<number> {
  const { state, data } = store.context();
  const words = state.match?.votedWords.map(({ word }) => word) ?? [];
  if (words.length === 0) return refuse('No word has been voted in during this game.');
  const list = data.keepWords(words);
  if (!list.ok) return list;

  const failure = store.commit((change) => {
    const { rules, match } = change.state;
    // The table itself made this change to the list, so nobody needs warning of it.
    delete match?.wordLists?.[list.value.id];
    rules.dictionary.lists.push(list.value.id);
    return setRules(change, rules);
  });
  return failure ?? succeed(words.length);
}
