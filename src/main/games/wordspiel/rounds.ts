import type { Card } from '@shared/games/cards';
import { handSizeWith, SMALLEST_HAND, swapsWith } from '@shared/games/wordspiel/handicaps';
import { roundsOf } from '@shared/games/wordspiel/info';
import type { WordSpielOptions } from '@shared/games/wordspiel/types';
import type { Handicap } from '@shared/games/handicaps';
import { itemAt, range, sum } from '@shared/lists';
import { type Message, message } from '@shared/i18n';
import { dealHands, newDeck } from '@main/engine/deck';
import type { Setup } from '@main/engine/game';
import { randomBelow, shuffled } from '@main/engine/random';
import { dealWithWords } from './spelling';
import {
  dealerOf,
  dealtWord,
  enterPhase,
  leftOf,
  playerAt,
  type WordSpielState,
  type WordSpielStep,
} from './state';
import { asPrinted, dealtWild, turnWild } from './wild-cards';

export function obstacle(
  options: WordSpielOptions,
  seats: number,
  handicaps: readonly Handicap[] = [],
): Message | null {
  const sizes = range(seats).map((seat) => handSizeWith(options, handicaps[seat]));
  if (Math.min(...sizes) < SMALLEST_HAND) {
    return message('wordspiel.rule.smallHand', { least: SMALLEST_HAND });
  }

  const cards = sum(Object.values(options.letterCounts));
  const needed = sum(sizes) + 1;
  if (cards >= needed) return null;
  if (sizes.some((size) => size !== options.handSize)) {
    return message('wordspiel.rule.smallDeckForHandicaps', { needed, cards });
  }
  return message('wordspiel.rule.smallDeck', { seats, handSize: options.handSize, needed, cards });
}

export function setUp({
  options,
  seats,
  handicaps,
  spellingWords,
  hidesWordLengths,
  firstDealer,
  random,
}: Setup<WordSpielOptions>): WordSpielStep {
  const source = { random };
  const dealer = firstDealer ?? randomBelow(source, seats);
  const step: WordSpielStep = {
    events: [],
    state: {
      options,
      ...(handicaps?.some(changesTheDeal) && { handicaps: [...handicaps] }),
      ...(spellingWords && {
        spelling: spellingWords.map((words) => ({ words: [...words], laid: false })),
      }),
      ...(hidesWordLengths && { hidesWordLengths }),
      random: source.random,
      phase: 'ready',
      turn: 0,
      round: 0,
      rounds: roundsOf(options, seats),
      firstDealer: dealer,
      active: null,
      players: range(seats).map(() => ({ hand: [], faceDown: [], swapsLeft: 0, ready: false })),
      pile: [],
      line: [],
      words: [],
      open: null,
      wordlessTurns: 0,
      stallVotes: [],
      spentWords: [],
      points: [],
    },
  };
  dealRound(step);
  return step;
}

function changesTheDeal({ extraCards, extraSwaps, wildCards }: Handicap): boolean {
  return Boolean(extraCards || extraSwaps || wildCards);
}

function deal(state: WordSpielState, first: number): Card[][] {
  const { options, handicaps = [], spelling } = state;
  const words = spelling?.map((_, seat) => dealtWord(state, seat));
  if (words) return dealWithWords(state, words, first);
  state.pile = newDeck(state, options.letterCounts, state.round);
  const sizes = state.players.map((_, seat) => handSizeWith(options, handicaps[seat]));
  return dealHands(state.pile, sizes, first).map((hand, seat) =>
    turnWild(state, hand, dealtWild(state, seat, hand)),
  );
}

function dealRound({ state, events }: WordSpielStep): void {
  const { options, handicaps = [] } = state;
  state.round++;
  delete state.trueLetters;
  const dealer = dealerOf(state, state.round);
  state.players = deal(state, leftOf(state, dealer)).map((hand, seat) => ({
    hand,
    faceDown: [],
    swapsLeft: swapsWith(options, handicaps[seat]),
    ready: false,
  }));
  for (const spelling of state.spelling ?? []) spelling.laid = false;
  delete state.swaps;
  state.line = [];
  state.words = [];
  state.wordlessTurns = 0;
  state.stallVotes = [];
  enterPhase(state, 'ready');
  events.push({ type: 'round-dealt', round: state.round, dealer });
}

/** The last seat to be ready begins the line, or, after a round's scores, has the next one dealt. */
export function markReady(step: WordSpielStep, seat: number): void {
  const { state } = step;
  playerAt(state, seat).ready = true;
  if (!state.players.every((player) => player.ready)) return;
  if (state.phase === 'scored') dealRound(step);
  else beginLine(step);
}

function beginLine(step: WordSpielStep): void {
  const { state, events } = step;
  const card = drawCard(step);
  if (!card) throw new Error('The deck is too small, which the lobby should have refused.');
  state.line = [card];
  enterPhase(state, 'turn', leftOf(state, dealerOf(state, state.round)));
  events.push({ type: 'line-begun', letter: card.letter });
}

/** `out` is the seat that played its last card, or null for a stalled round. */
export function scoreRound({ state, events }: WordSpielStep, out: number | null): void {
  const points = state.players.map((player) => player.hand.length);
  state.points.push(points);
  for (const player of state.players) player.ready = false;
  enterPhase(state, state.round < state.rounds ? 'scored' : 'over');
  events.push({ type: 'round-scored', round: state.round, out, points });
}

export function makeLastRound({ state }: WordSpielStep): void {
  state.rounds = state.round;
  if (state.phase === 'scored') enterPhase(state, 'over');
}

/** The top card, after a reshuffle if the pile is empty. Undefined when there is nothing to draw. */
export function drawCard(step: WordSpielStep): Card | undefined {
  if (step.state.pile.length === 0) reshuffle(step);
  return step.state.pile.pop();
}

function reshuffle({ state, events }: WordSpielStep): void {
  const freed = state.players.flatMap((player) => player.faceDown.splice(0));
  freed.push(...cutLine(state, startOfLastTwoWords(state)));
  if (freed.length === 0) freed.push(...cutLine(state, startOfBareLine(state)));
  if (freed.length === 0) return;

  state.pile = shuffled(state, freed).map((card) => asPrinted(state, card));
  events.push({ type: 'reshuffled', cards: freed.length });
}

function startOfLastTwoWords({ words, line }: WordSpielState): number {
  return Math.min(line.length - 1, ...words.slice(-2).map((word) => word.start));
}

/** The least that play needs: the last card, or a word that a challenge may yet take back. */
function startOfBareLine({ open, words, line }: WordSpielState): number {
  return open ? itemAt(words, -1).start : line.length - 1;
}

/** Takes the cards before `start` off the line. */
function cutLine(state: WordSpielState, start: number): Card[] {
  const removed = state.line.splice(0, start);
  const shift = (index: number): number => Math.max(0, index - removed.length);
  state.words = state.words
    .map((word) => ({
      ...word,
      start: shift(word.start),
      laidFrom: shift(word.laidFrom),
      end: shift(word.end),
    }))
    .filter((word) => word.end > 0);
  return removed;
}
