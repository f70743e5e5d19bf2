import { among } from '@shared/protocol/among';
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
} from '@shared/protocol/client-messages';
import { givesAway } from '@shared/languages/clue';
import { type Language, languageOf, LANGUAGES } from '@shared/languages';
import { itemAt } from '@shared/lists';
import { type Outcome, type Refusal, refuse, refuseWith, succeed } from '@shared/outcome';
import type { Answers } from '@shared/protocol';
import { checkAnswer, trulySpelled } from '@main/lexicon/spellings';
import type { Connection } from './connections';
import { answerWord } from './dispute';
import { manageMatch, notInPlay } from './host-actions';
import { arrangeLobby, setRules } from './lobby';
import { takeStep } from './match';
import { comeBack, managePeople } from './people';
import type { NetworkChecker } from './ports';
import type { PuzzleQuery } from '@main/library/puzzles';
import { setLook } from './remembering';
import { gameRecord } from './scores';
import { leave, NO_SUCH_SEAT, sit, stand } from './seats';
import { noteHelp, secretWordOf, takeSpellingHelp, wordToSay } from './spelling';
import { type Change, gameOf, matchOf, peopleAt } from './state';
import type { Store } from './store';
import { isHost, seatShown, seatsOf, type Viewer } from './views';
import { dictionaryOf, judge, takeHint } from './words';

const NOT_YOURS = refuse('refused.notYourSeat');
const HOST_ONLY = refuse('refused.hostOnly');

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
  if (viewer.isScreen) return refuse('refused.onlyWatches');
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
  if (!member) return refuse('refused.notAtTable');
  switch (action.type) {
    case 'sit':
      return sit(change, member, action.name);
    case 'stand':
      return stand(change, member, action.seatId);
    case 'set-look': {
      const seat = change.state.seats.find(({ id }) => id === action.seatId);
      if (!seat) return NO_SUCH_SEAT;
      const mayChange = isHost(viewer) || seat.memberId === member.id;
      return mayChange ? setLook(change, seat, action) : NOT_YOURS;
    }
    case 'leave':
      return leave(change, member);
    case 'come-back':
      return comeBack(change, member.id);
    case 'show':
      return show(change, viewer, action.seat);
    case 'read':
      if (action.reading === (viewer.reading ?? false)) return;
      change.effects.push(() => (viewer.reading = action.reading));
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

/** An action by a seat, whose right to act has been checked. */
export function play(change: Change, action: PlayAction): Refusal | undefined {
  const refusal = notInPlay(change);
  if (refusal) return refusal;
  if (matchOf(change).pause) return refuse('refused.paused');
  if (action.type === 'move') return move(change, action);
  if (action.type === 'hint') return takeHint(change, action.seat);
  if (action.type === 'spelling-help') return takeSpellingHelp(change, action.seat);
  return answerWord(change, action);
}

/** What becomes of an accent depends on the table's language, which a move's schema cannot know. */
function withWordFolded(move: unknown, language: Language): unknown {
  const word = (move as { word?: unknown } | null | undefined)?.word;
  return typeof word === 'string' ? { ...(move as object), word: language.fold(word) } : move;
}

function move(change: Change, action: Extract<PlayAction, { type: 'move' }>): Refusal | undefined {
  const [game, match] = [gameOf(change), matchOf(change)];
  const parsed = game.moveSchema.safeParse(
    withWordFolded(action.move, languageOf(change.state.rules)),
  );
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path, message }) =>
      path.length > 0 ? `${path.join('.')}: ${message}` : message,
    );
    return refuse('refused.notAMove', { fault: itemAt(faults, 0) });
  }
  if (match.dispute) return refuse('refused.wordBeingDecided');
  // A move made off turn answers no turn, so it cannot be late.
  const { turn, seats } = game.awaited(match.cards);
  if (seats.includes(action.seat) && action.turn !== turn) {
    return refuse('refused.lateMove');
  }

  const step = game.apply(match.cards, action.seat, parsed.data, {
    judge: (word) => judge(change, word, action.seat),
    people: peopleAt(change),
  });
  if (!step.ok) return refuseWith(trulySpelled(step.why, dictionaryOf(change)));
  takeStep(change, step.value);
}

const HISTORY_PAGE = 100;

export function answer(
  store: Store,
  viewer: Connection,
  query: Exclude<Query, { type: 'analyse' } | PuzzleQuery>,
  checkNetwork?: NetworkChecker,
): Outcome<Answers[keyof Answers]> {
  const context = store.context();
  const seat = seatShown(context, viewer);
  switch (query.type) {
    case 'check': {
      const verdict = judge(context, query.word, seat);
      return (
        noteSeen(store, seat, [query.word]) ??
        succeed(checkAnswer(query.word, verdict, dictionaryOf(context)))
      );
    }
    case 'define': {
      const { rules } = context.state;
      const own = languageOf(rules);
      const language = query.language ? LANGUAGES[query.language] : own;
      const word = language.fold(query.word);
      const lists = language === own ? rules.dictionary.lists : [];
      const meaning = context.data.define(word, lists, language.id);
      const texts = meaning?.senses.map(
        ({ base, text, example = '' }) => `${base} ${text} ${example}`,
      );
      return noteSeen(store, seat, [word, ...(texts ?? [])]) ?? succeed(meaning);
    }
    case 'spellings': {
      const { language = languageOf(context.state.rules).id } = query;
      return succeed(context.data.spellings(query.words, language));
    }
    case 'spelling-word':
      return wordToSay(context, seat);
    case 'history':
      return succeed(store.history.log.filter(({ n }) => n < query.before).slice(-HISTORY_PAGE));
    case 'record': {
      const record = gameRecord(context, store.history.turns);
      return record ? succeed(record) : refuse('refused.reviewTooSoon');
    }
    case 'keep-voted-words':
      return isHost(viewer) ? keepVotedWords(store) : HOST_ONLY;
    case 'check-network':
      if (!isHost(viewer)) return HOST_ONLY;
      return checkNetwork
        ? succeed(checkNetwork(viewer.peer.address))
        : refuse('refused.noNetwork');
  }
}

/** The dictionary is always open, but seeing one's own spelling word in it counts as help. */
function noteSeen(store: Store, seat: number | null, texts: string[]): Refusal | undefined {
  const secret = secretWordOf(store.context(), seat);
  if (seat === null || !secret) return;
  const words = texts.flatMap((text) => text.split(/\P{L}+/u));
  const language = languageOf(store.context().state.rules);
  if (words.some((word) => givesAway(word, secret, language))) {
    return store.commit((change) => void noteHelp(change, seat));
  }
}

/** Adds them to a word list, and that list to the rules, so that they stand in later games. */
function keepVotedWords(store: Store): Outcome<number> {
  const { state, data } = store.context();
  const words = state.match?.votedWords.map(({ word }) => word) ?? [];
  if (words.length === 0) return refuse('refused.noVotedWords');
  const list = data.keepWords(words, languageOf(state.rules));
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
