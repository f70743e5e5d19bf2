import { HAND_SIZE } from '@shared/games/spellitony/info';
import { pointsFor, rework } from '@shared/games/spellitony/rework';
import type { SpellitonyOptions } from '@shared/games/spellitony/types';
import { range } from '@shared/lists';
import { type Refusal, refuse } from '@shared/outcome';
import { dealHands, newDeck } from '@main/engine/deck';
import type { Context, Setup } from '@main/engine/game';
import { pickOne } from '@main/engine/random';
import { handOf, type SpellitonyStep } from './state';
import { putWordDown } from './words';

export const MOST_DEALS = 5;
const SEATS_PER_SET = 3;

export function obstacle(options: SpellitonyOptions, seats: number): string | null {
  if (seats <= options.sets * SEATS_PER_SET) return null;
  return `One set of cards serves up to ${SEATS_PER_SET} players. Use two sets for ${seats}.`;
}

export function setUp({ options, seats, random }: Setup<SpellitonyOptions>): SpellitonyStep {
  const step: SpellitonyStep = {
    events: [],
    state: {
      options,
      random,
      phase: 'offers',
      turn: 0,
      deal: 0,
      hands: range(seats).map(() => []),
      offers: [],
      opener: 0,
      turns: [],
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
  state.deck = newDeck(state, () => state.options.sets, state.deal);
  state.hands = dealHands(state.deck, state.hands.length, HAND_SIZE);
  state.offers = state.hands.map(() => null);
  events.push({ type: 'hands-dealt', deal: state.deal });
}

export function offerWord(
  step: SpellitonyStep,
  seat: number,
  word: string | null,
  context: Context,
): Refusal | undefined {
  const { state } = step;
  if (state.phase !== 'offers') return refuse('The opening word has already been chosen.');
  if (state.offers[seat]) return refuse('Your offer is in. Wait for the others.');
  if (word !== null) {
    const cards = rework(word, [], handOf(state, seat));
    if (!cards.ok) return cards;
    const verdict = context.judge(word);
    if (verdict.status === 'barred') return refuse(verdict.reason);
    if (verdict.status === 'unlisted') {
      return refuse(`${verdict.reason} An opening word must be in the dictionary.`);
    }
  }
  recordOffer(step, seat, word);
}

export function recordOffer(step: SpellitonyStep, seat: number, word: string | null): void {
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
  if (!cards.ok) throw new Error(`An accepted offer cannot be laid. ${cards.reason}`);
  step.state.opener = seat;
  putWordDown(step, seat, cards.value, true);
}

function greatest<Item>(items: Item[], measure: (item: Item) => number): Item[] {
  const most = Math.max(...items.map(measure));
  return items.filter((item) => measure(item) === most);
}
