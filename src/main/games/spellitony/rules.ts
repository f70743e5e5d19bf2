import { lettersOf, preferring } from '@shared/games/cards';
import type { TurnFacts } from '@shared/games/game-record';
import { HAND_SIZE, setTurnsOf } from '@shared/games/spellitony/info';
import { spellitonyMoveSchema } from '@shared/games/spellitony/moves';
import { pointsFor, rework, type Rework } from '@shared/games/spellitony/rework';
import type {
  SpellitonyEnding,
  SpellitonyMove,
  SpellitonyOptions,
  SpellitonyTypes,
} from '@shared/games/spellitony/types';
import { languageIn } from '@shared/languages';
import { range } from '@shared/lists';
import { type Message, message, say } from '@shared/i18n';
import { type Refusal, refuse, refuseWith, succeed } from '@shared/outcome';
import { dealHands, newDeck } from '@main/engine/deck';
import {
  type Awaited,
  type Context,
  type Game,
  type OpenWord,
  type Result,
  type Setup,
  stepFrom,
} from '@main/engine/game';
import { pickOne } from '@main/engine/random';
import type { Dictionary } from '@main/lexicon/types';
import { bonusFor } from './bonus';
import { endingByTurns, timeLimitMs } from './circles';
import { chooseFreshWord, layFreshWord, whyFreshWord } from './fresh-word';
import {
  activeSeat,
  canTake,
  chainOf,
  circlesOf,
  deckOf,
  handOf,
  position,
  scoreRows,
  spellitonyPlays,
  type SpellitonyState,
  type SpellitonyStep,
  turnRecord,
  view,
} from './state';

function awaited(state: SpellitonyState): Awaited {
  const { turn, phase, offers } = state;
  if (phase === 'offers') {
    return { turn, seats: range(offers.length).filter((seat) => !offers[seat]) };
  }
  const active = activeSeat(state);
  return { turn, seats: active === null ? [] : [active] };
}

function makeMove(
  step: SpellitonyStep,
  seat: number,
  move: SpellitonyMove,
  context: Context,
): Refusal | undefined {
  if (move.type === 'offer') return offerWord(step, seat, move.word, context);
  if (step.state.phase === 'offers') return refuse('spellitony.rule.offerFirst');
  if (activeSeat(step.state) !== seat) return refuse('illegal.notYourTurn');
  if (move.type === 'play') return makeWord(step, seat, move, context);
  return move.type === 'discard' ? discard(step, seat, move) : pass(step, seat);
}

function result({ phase }: SpellitonyState): Result | null {
  if (phase === 'over') return { kind: 'finished' };
  if (phase !== 'abandoned') return null;
  return { kind: 'abandoned', why: message('spellitony.rule.noOffers', { deals: MOST_DEALS }) };
}

/** How many of the set turns have been played, or else how much of the deck has been drawn. */
function progress(state: SpellitonyState): number {
  const { deck, hands, options, turns } = state;
  const turnsEach = setTurnsOf(options);
  if (turnsEach !== null) return turns.length / (turnsEach * hands.length);
  const afterDeal = languageIn(state).letterSet.length * options.sets - hands.length * HAND_SIZE;
  return Math.max(0, 1 - deck.length / Math.max(1, afterDeal));
}

function prepareTurn(state: SpellitonyState, dictionary: Dictionary): SpellitonyStep | null {
  if (!state.options.freshWords) return null;
  const childWords = dictionary.offerableWords('child');
  const cause = whyFreshWord(state, childWords);
  if (!cause) return null;
  // The word stands first, so that its player's refill is out of the deck.
  const step = stepFrom(state, letWordStand);
  const word = chooseFreshWord(step.state, childWords);
  if (!word) return null;
  layFreshWord(step, word, cause);
  return step;
}

export const spellitony: Game<SpellitonyState, SpellitonyTypes> = {
  moveSchema: spellitonyMoveSchema,
  obstacle,
  timeLimitMs,
  setUp,
  prepareTurn,
  awaited,
  openWord,
  result,
  progress,
  view,
  position,
  plays: spellitonyPlays,
  scores: (state) => ({ best: 'highest', rows: scoreRows(state) }),
  settleWord: (state, stands) => stepFrom(state, stands ? letWordStand : undoWord),
  windDown: (state) => ({ state: { ...state, lastCircle: true }, events: [] }),

  apply(state, seat, move, context) {
    const step = stepFrom(state);
    return makeMove(step, seat, move, context) ?? succeed(step);
  },

  timeOut(state, seat) {
    const step = stepFrom(state);
    if (state.phase === 'offers') recordOffer(step, seat, null);
    else loseTurn(step, seat);
    return step;
  },
};

const MOST_DEALS = 5;
const SEATS_PER_SET = 3;

function obstacle(options: SpellitonyOptions, seats: number): Message | null {
  if (seats <= options.sets * SEATS_PER_SET) return null;
  return message('spellitony.rule.oneSet', { most: SEATS_PER_SET, seats });
}

function setUp(setup: Setup<SpellitonyOptions>): SpellitonyStep {
  const { options, language, seats, handicaps, random } = setup;
  const step: SpellitonyStep = {
    events: [],
    state: {
      options,
      language: languageIn({ language }).id,
      random,
      phase: 'offers',
      turn: 0,
      deal: 0,
      hands: range(seats).map(() => []),
      offers: [],
      opener: 0,
      turns: [],
      wordBonuses: range(seats).map((seat) => handicaps?.[seat]?.wordBonus ?? 0),
      word: [],
      deck: [],
      faceUp: [],
      open: null,
      lastCircle: false,
      ending: null,
    },
  };
  deal(step);
  return step;
}

function deal({ state, events }: SpellitonyStep): void {
  state.deal++;
  state.turn++;
  state.deck = newDeck(state, deckOf(languageIn(state), state.options.sets), state.deal);
  state.hands = dealHands(
    state.deck,
    state.hands.map(() => HAND_SIZE),
  );
  state.offers = state.hands.map(() => null);
  events.push({ type: 'hands-dealt', deal: state.deal });
}

function offerWord(
  step: SpellitonyStep,
  seat: number,
  word: string | null,
  context: Context,
): Refusal | undefined {
  const { state } = step;
  if (state.phase !== 'offers') return refuse('spellitony.rule.offersClosed');
  if (state.offers[seat]) return refuse('spellitony.rule.alreadyOffered');
  if (word !== null) {
    const cards = rework(word, [], handOf(state, seat));
    if (!cards.ok) return cards;
    const verdict = context.judge(word);
    if (verdict.status === 'barred') return refuseWith(verdict.why);
    if (verdict.status === 'unlisted') {
      return refuse('spellitony.rule.unlistedOffer', { why: verdict.why });
    }
  }
  recordOffer(step, seat, word);
}

function recordOffer(step: SpellitonyStep, seat: number, word: string | null): void {
  step.state.offers[seat] = { word };
  step.events.push({ type: 'offer-made', seat });
  if (step.state.offers.every((offer) => offer !== null)) showOffers(step);
}

function showOffers(step: SpellitonyStep): void {
  const { state, events } = step;
  const bids = state.offers.map((offer, seat) =>
    offer?.word
      ? { seat, word: offer.word, points: pointsFor(offer.word, state.options.letterValues) }
      : null,
  );
  const made = bids.filter((bid) => bid !== null);
  const best = greatest(
    greatest(made, (bid) => bid.points),
    (bid) => bid.word.length,
  );
  const winner = best.length > 0 ? pickOne(state, best) : null;
  const points = bids.map((bid) => bid?.points ?? null);
  events.push({ type: 'offers-shown', points, opener: winner?.seat ?? null });

  if (winner) layOpening(step, winner.seat, winner.word);
  else if (state.deal < MOST_DEALS) deal(step);
  else state.phase = 'abandoned';
}

function layOpening(step: SpellitonyStep, seat: number, word: string): void {
  const cards = rework(word, [], handOf(step.state, seat));
  if (!cards.ok) throw new Error(`An accepted offer cannot be laid. ${say(cards.why)}`);
  step.state.opener = seat;
  putWordDown(step, seat, cards.value, true);
  note(step, { offers: step.state.offers.map((offer) => offer?.word ?? null) });
}

/** Adds what the coach will need to the record of the turn. */
function note({ turn }: SpellitonyStep, notes: TurnFacts): void {
  if (turn) turn.notes = notes;
}

function greatest<Item>(items: Item[], measure: (item: Item) => number): Item[] {
  const most = Math.max(...items.map(measure));
  return items.filter((item) => measure(item) === most);
}

function makeWord(
  step: SpellitonyStep,
  seat: number,
  { word, cards = [] }: Extract<SpellitonyMove, { type: 'play' }>,
  context: Context,
): Refusal | undefined {
  const { state } = step;
  if (chainOf(state).includes(word)) {
    return refuse('spellitony.rule.repeat', { word: word.toUpperCase() });
  }
  const change = rework(word, state.word, preferring(cards, handOf(state, seat)));
  if (!change.ok) return change;
  const verdict = context.judge(word);
  if (verdict.status === 'barred') return refuseWith(verdict.why);

  letWordStand(step);
  putWordDown(step, seat, change.value, verdict.status === 'listed');
}

function putWordDown(step: SpellitonyStep, seat: number, change: Rework, listed: boolean): void {
  const { state, events } = step;
  const word = lettersOf(change.word);
  const points = pointsFor(word, state.options.letterValues);
  const play = { word, worth: points };
  const bonus = bonusFor(state, seat, points);
  const help = bonus > 0 && { bonus };
  step.turn = turnRecord(state, seat, play);

  const before = { wordBefore: state.word, handBefore: handOf(state, seat) };
  state.open = { id: state.turn, seat, listed, ...before };
  state.word = change.word;
  state.hands[seat] = change.hand;
  state.turns.push({ ...play, ...help });
  const [added, taken] = [lettersOf(change.added), lettersOf(change.taken)];
  events.push({ type: 'word-made', seat, word, points, ...help, added, taken, listed });
  // A word that may be undone must not let its player see the deck.
  if (listed) refill(step, seat);
  endTurn(state);
}

function refill({ state, events }: SpellitonyStep, seat: number): void {
  const hand = handOf(state, seat);
  const cards = Math.min(HAND_SIZE - hand.length, state.deck.length);
  if (cards === 0) return;
  hand.push(...state.deck.splice(-cards).reverse());
  events.push({ type: 'refilled', seat, cards });
}

function openWord({ open, word, phase }: SpellitonyState): OpenWord | null {
  if (!open) return null;
  const { id, seat, listed } = open;
  return { id, seat, word: lettersOf(word), listed, ends: phase === 'ending' };
}

/** Closes the open word, if there is one, in its player's favour. */
function letWordStand(step: SpellitonyStep): void {
  const { state } = step;
  if (!state.open) return;
  refill(step, state.open.seat);
  state.open = null;
  if (state.phase === 'ending') state.phase = 'over';
}

/** The open word is not allowed: it never stood, and its turn had no word. */
function undoWord({ state, events }: SpellitonyStep): void {
  if (!state.open) return;
  const { seat, wordBefore, handBefore } = state.open;
  events.push({ type: 'word-undone', seat, word: lettersOf(state.word) });
  state.word = wordBefore;
  state.hands[seat] = handBefore;
  state.turns.splice(-1, 1, null);
  state.open = null;
  endTurn(state);
}

function discard(
  step: SpellitonyStep,
  seat: number,
  move: Extract<SpellitonyMove, { type: 'discard' }>,
): Refusal | undefined {
  const { state, events } = step;
  const hand = handOf(state, seat);
  const old = hand.find((card) => card.id === move.card);
  if (!old) return refuse('illegal.notInHand');

  beginWordlessTurn(step, seat);
  const choices = { faceUp: state.faceUp.at(-1)?.letter ?? null, hasDeck: state.deck.length > 0 };
  note(step, { discard: { letter: old.letter, take: move.take, ...choices } });
  const fromDeck = move.take === 'deck';
  // Taken first, so that the face-up card on offer is never this discard.
  const taken = (fromDeck ? state.deck : state.faceUp).pop();
  if (!taken) return refuse(fromDeck ? 'spellitony.rule.emptyDeck' : 'spellitony.rule.noFaceUp');
  state.hands[seat] = hand.map((card) => (card === old ? taken : card));
  state.faceUp.push(old);
  const took = fromDeck ? null : taken.letter;
  events.push({ type: 'discarded', seat, letter: old.letter, took });
  endTurn(state);
}

function pass(step: SpellitonyStep, seat: number): Refusal | undefined {
  const { deck, faceUp } = canTake(step.state);
  if (deck || faceUp) return refuse('spellitony.rule.mustDiscard');
  loseTurn(step, seat);
}

/** No word, no discard and no draw. */
function loseTurn(step: SpellitonyStep, seat: number): void {
  beginWordlessTurn(step, seat);
  step.events.push({ type: 'passed', seat });
  endTurn(step.state);
}

function beginWordlessTurn(step: SpellitonyStep, seat: number): void {
  letWordStand(step);
  step.turn = turnRecord(step.state, seat, null);
  step.state.turns.push(null);
}

function endingOf(state: SpellitonyState): SpellitonyEnding | null {
  const { hands, deck, lastCircle } = state;
  // While the deck lasts, an empty hand is only waiting for its refill.
  if (deck.length === 0 && hands.some((hand) => hand.length === 0)) return 'out-of-cards';
  return endingByTurns(circlesOf(state), lastCircle);
}

/** Passes play on, or ends the game; a last word must first outlive its challenge. */
function endTurn(state: SpellitonyState): void {
  state.turn++;
  state.ending = endingOf(state);
  if (!state.ending) state.phase = 'turn';
  else state.phase = state.open ? 'ending' : 'over';
}
