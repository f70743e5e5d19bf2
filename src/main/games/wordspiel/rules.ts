import {
  type Card,
  explainShortage,
  isWild,
  lettersOf,
  pickCards,
  preferring,
} from '@shared/games/cards';
import { fitWord } from '@shared/games/wordspiel/fit';
import { isBetweenRounds } from '@shared/games/wordspiel/info';
import { wordSpielMoveSchema } from '@shared/games/wordspiel/moves';
import type { WordSpielMove, WordSpielTypes } from '@shared/games/wordspiel/types';
import { itemAt, range } from '@shared/lists';
import { type Refusal, refuse, refuseWith, succeed } from '@shared/outcome';
import { type Awaited, type Context, type Game, type OpenWord, stepFrom } from '@main/engine/game';
import { drawCard, makeLastRound, markReady, obstacle, scoreRound, setUp } from './rounds';
import { spellingRule, wordToSpell } from './spelling';
import {
  CIRCLES_TO_VOTE,
  enterPhase,
  isInPlay,
  isStalled,
  leftOf,
  noteTurn,
  playerAt,
  position,
  scoreRows,
  view,
  wordlessCircles,
  handAfter,
  wordSpielPlays,
  type WordSpielState,
  type WordSpielStep,
} from './state';
import { laidAs, takenBack, turnWild } from './wild-cards';

const SECONDS_TO_CHOOSE = 10;
const CIRCLES_TO_END = 20;

function awaited(state: WordSpielState): Awaited {
  const { turn, phase, active } = state;
  if (isBetweenRounds(phase)) {
    const seats = range(state.players.length).filter((seat) => !playerAt(state, seat).ready);
    return { turn, seats };
  }
  const seats = active === null ? [] : [active];
  return phase === 'choosing' ? { turn, seats, seconds: SECONDS_TO_CHOOSE } : { turn, seats };
}

/** The rounds that are scored, and of this one as much as the shortest hand has shed. */
function progress(state: WordSpielState): number {
  const fewest = Math.min(...state.players.map(({ hand }) => hand.length));
  const shed = isInPlay(state) ? Math.max(0, 1 - fewest / state.options.handSize) : 0;
  return (state.points.length + (state.phase === 'going-out' ? 1 : shed)) / state.rounds;
}

function makeMove(
  step: WordSpielStep,
  seat: number,
  move: WordSpielMove,
  context: Context,
): Refusal | undefined {
  const { phase, active } = step.state;
  if (move.type === 'swap') return swapCard(step, seat, move.card);
  if (move.type === 'score-now') return voteToScore(step, seat, context.people);
  if (move.type === 'ready') {
    if (!isBetweenRounds(phase)) return refuse('wordspiel.rule.roundBegun');
    if (playerAt(step.state, seat).ready) return refuse('wordspiel.rule.alreadyReady');
    markReady(step, seat);
    return;
  }

  if (active !== seat) return refuse('illegal.notYourTurn');
  if (move.type === 'draw') return haveNoWord(step, seat, move);
  if (phase === 'choosing') return refuse('wordspiel.rule.timeUp');
  return move.type === 'spell' ? spellWord(step, seat, move) : playWord(step, seat, move, context);
}

export const wordSpiel: Game<WordSpielState, WordSpielTypes> = {
  moveSchema: wordSpielMoveSchema,
  obstacle,
  timeLimitMs: () => null,
  setUp,
  awaited,
  openWord,
  progress,
  view,
  position,
  spelling: spellingRule,
  plays: (position, _options, words) => wordSpielPlays(position, words),
  handAfter,
  scores: (state) => ({ best: 'lowest', rows: scoreRows(state) }),
  settleWord: (state, stands) => stepFrom(state, stands ? letWordStand : takeWordBack),
  windDown: (state) => stepFrom(state, makeLastRound),
  result: (state) => (state.phase === 'over' ? { kind: 'finished' } : null),

  apply(state, seat, move, context) {
    const step = stepFrom(state);
    return makeMove(step, seat, move, context) ?? succeed(step);
  },

  timeOut(state, seat) {
    const step = stepFrom(state);
    // The turn's number stays, so a draw sent just as time ran out is still good.
    if (state.phase === 'turn') step.state.phase = 'choosing';
    else if (state.phase === 'choosing') drawBlind(step, seat, null);
    else markReady(step, seat);
    return step;
  },
};

/** A reshuffle needs the last two, and a challenge may take one away. */
const WORDS_REMEMBERED = 3;

function playWord(
  step: WordSpielStep,
  seat: number,
  move: Extract<WordSpielMove, { type: 'play' }>,
  context: Context,
): Refusal | undefined {
  const { state } = step;
  const { word } = move;
  const player = playerAt(state, seat);
  const fit = fitWord(word, lettersOf(state.line), lettersOf(player.hand), move.overlap);
  if (!fit.ok) return fit;
  const verdict = context.judge(word);
  if (verdict.status === 'barred') return refuseWith(verdict.why);
  if (state.spentWords.includes(word)) {
    return refuse('wordspiel.rule.repeat', { word: word.toUpperCase() });
  }

  layWord(step, seat, { ...move, overlap: fit.value, listed: verdict.status === 'listed' });
}

/** The right spelling goes down whole. A wrong one costs nothing, and the turn goes on. */
function spellWord(
  step: WordSpielStep,
  seat: number,
  { word, cards }: Extract<WordSpielMove, { type: 'spell' }>,
): Refusal | undefined {
  const wanted = wordToSpell(step.state, seat);
  if (!wanted) return refuse('spelling.noWord');
  const shortage = explainShortage(word, word, lettersOf(playerAt(step.state, seat).hand));
  if (shortage) return refuseWith(shortage);
  if (word === wanted) layWord(step, seat, { word, cards, overlap: 0, listed: true });
  else step.tried = { seat, word };
}

interface Laying {
  word: string;
  overlap: number;
  listed: boolean;
  cards?: number[];
}

function layWord(step: WordSpielStep, seat: number, laying: Laying): void {
  const { state, events } = step;
  const { word, overlap, cards = [] } = laying;
  const player = playerAt(state, seat);
  const { picked } = pickCards(word.slice(overlap), preferring(cards, player.hand));
  letWordStand(step);
  noteTurn(step, seat, { word, worth: picked.length });

  // Joined to the line or not, it has been spelled.
  const isSpelled = word === wordToSpell(state, seat);
  const listed = laying.listed || isSpelled;
  if (isSpelled) {
    itemAt(state.spelling ?? [], seat).laid = true;
    step.tried = { seat, word };
  }

  const laidFrom = state.line.length;
  player.hand = player.hand.filter((card) => !picked.includes(card));
  state.line.push(...picked.map((card, index) => laidAs(card, word.charAt(overlap + index))));
  state.words.push({ seat, word, start: laidFrom - overlap, laidFrom, end: state.line.length });
  state.words = state.words.slice(-WORDS_REMEMBERED);
  state.open = { id: state.turn, listed };
  if (state.options.noRepeats) state.spentWords.push(word);
  events.push({ type: 'word-laid', seat, word, overlap, listed });

  if (player.hand.length === 0) enterPhase(state, 'going-out');
  else enterPhase(state, 'turn', leftOf(state, seat));
}

function openWord({ open, words, phase }: WordSpielState): OpenWord | null {
  if (!open) return null;
  const { seat, word } = itemAt(words, -1);
  return { ...open, seat, word, ends: phase === 'going-out' };
}

/** Closes the open word, if there is one, in its player's favour. */
function letWordStand(step: WordSpielStep): void {
  const { state } = step;
  const open = openWord(state);
  if (!open) return;
  state.open = null;
  state.wordlessTurns = 0;
  state.stallVotes = [];
  if (open.ends) scoreRound(step, open.seat);
}

/** The open word is not allowed: its player takes the cards back, and draws one more. */
function takeWordBack(step: WordSpielStep): void {
  const { state, events } = step;
  const { seat, word, laidFrom } = itemAt(state.words, -1);
  const { hand } = playerAt(state, seat);
  const cards = state.line.splice(laidFrom);
  state.words.pop();
  state.open = null;
  state.spentWords = state.spentWords.filter((spent) => spent !== word);
  hand.push(...cards.map(takenBack));

  const penalty = drawCard(step);
  if (penalty) hand.push(penalty);
  events.push({ type: 'taken-back', seat, word, cards: cards.length, drew: Boolean(penalty) });
  endWordlessTurn(step, seat);
}

function haveNoWord(
  step: WordSpielStep,
  seat: number,
  { choice, wild, trade }: Extract<WordSpielMove, { type: 'draw' }>,
): Refusal | undefined {
  const { options } = step.state;
  if (wild !== undefined && !options.wildCards) return refuse('wordspiel.rule.noWild');
  // The kept card is the price. Without one, passing would beat playing a short word.
  if (wild !== undefined && choice !== 'keep') return refuse('wordspiel.rule.keepForWild');
  if (trade !== undefined && !options.trade) return refuse('wordspiel.rule.noTrade');
  const named = wild ?? trade;
  const card = playerAt(step.state, seat).hand.find(({ id }) => id === named);
  if (named !== undefined && !card) return refuse('illegal.notInHand');
  if (card && isWild(card)) return refuse('wordspiel.rule.alreadyWild');
  drawBlind(step, seat, choice, wild === undefined ? { traded: card } : { wild: card });
}

/**
 * A turn with no word: the choice, and any card to turn wild or trade, are settled before a card is
 * seen. With no choice made, the card is placed.
 */
function drawBlind(
  step: WordSpielStep,
  seat: number,
  choice: 'keep' | 'place' | null,
  { wild, traded }: { wild?: Card; traded?: Card } = {},
): void {
  const { state, events } = step;
  letWordStand(step);
  noteTurn(step, seat, null, {
    ...(choice && { draw: choice }),
    ...(wild && { wild: wild.letter }),
    ...(traded && { traded: traded.letter }),
  });

  const card = drawCard(step);
  if (!card) {
    events.push({ type: 'draw-skipped', seat });
  } else if (choice === 'keep') {
    playerAt(state, seat).hand.push(card);
    events.push({ type: 'card-kept', seat });
  } else {
    state.line.push(card);
    events.push({ type: 'card-placed', seat, letter: card.letter });
  }
  if (wild) {
    const player = playerAt(state, seat);
    // A last card seldom fits, so the one that joins it is wild too.
    const wasLast = player.hand.every((each) => each === wild || each === card);
    player.hand = turnWild(state, player.hand, wasLast ? player.hand : [wild]);
    events.push({ type: 'turned-wild', seat });
  }
  if (traded && replaceCard(step, seat, traded))
    events.push({ type: 'swapped', seat, trade: true });
  endWordlessTurn(step, seat);
}

function swapCard(step: WordSpielStep, seat: number, cardId: number): Refusal | undefined {
  const { state, events } = step;
  const player = playerAt(state, seat);
  if (state.phase !== 'ready' && (!isInPlay(state) || state.active === seat)) {
    return refuse('wordspiel.rule.swapLater');
  }
  if (player.swapsLeft === 0) return refuse('wordspiel.rule.noSwaps');
  const old = player.hand.find((card) => card.id === cardId);
  if (!old) return refuse('illegal.notInHand');
  if (isWild(old)) return refuse('wordspiel.rule.alreadyWild');

  const swap = { seat, hand: lettersOf(player.hand), letter: old.letter };
  if (!replaceCard(step, seat, old)) return refuse('wordspiel.rule.nothingToSwap');
  player.swapsLeft--;
  (state.swaps ??= []).push(swap);
  events.push({ type: 'swapped', seat });
}

/** Lays a card face down, and gives the top card its place. False when there is nothing to draw. */
function replaceCard(step: WordSpielStep, seat: number, old: Card): boolean {
  // Drawn first, so that a reshuffle cannot hand the old card straight back.
  const replacement = drawCard(step);
  if (!replacement) return false;
  const player = playerAt(step.state, seat);
  player.hand = player.hand.map((card) => (card === old ? replacement : card));
  player.faceDown.push(old);
  return true;
}

function endWordlessTurn(step: WordSpielStep, seat: number): void {
  const { state } = step;
  state.wordlessTurns++;
  if (wordlessCircles(state) >= CIRCLES_TO_END) scoreRound(step, null);
  else enterPhase(state, 'turn', leftOf(state, seat));
}

function voteToScore(
  step: WordSpielStep,
  seat: number,
  people: readonly number[],
): Refusal | undefined {
  const { state, events } = step;
  if (!isStalled(state)) {
    return refuse('wordspiel.rule.notStalled', { circles: CIRCLES_TO_VOTE });
  }
  if (!people.includes(seat)) return refuse('wordspiel.rule.noVote');

  if (!state.stallVotes.includes(seat)) {
    state.stallVotes.push(seat);
    events.push({ type: 'stall-vote', seat });
  }
  const votes = people.filter((person) => state.stallVotes.includes(person));
  if (votes.length > people.length / 2) scoreRound(step, null);
}
