import type { MatchAction } from '@shared/protocol/client-messages';
import { type Refusal, refuse } from '@shared/outcome';
import { cleanText } from '@shared/text';
import { phaseOf } from './state';
import { answerWord, openWordOf, settleByDictionary } from './dispute';
import { endMatch, forgetPastTroubles, timeOut, windDown } from './match';
import { pauseGame } from './pause';
import { scoreSheet } from './scores';
import { type Change, gameOf, matchOf } from './state';

const MAX_CORRECTIONS = 50;
const MAX_NOTE_LENGTH = 200;

type ActionOf<Type> = Extract<MatchAction, { type: Type }>;

/** Why nothing can be done to the game just now, if there is a reason. */
export function notInPlay({ state }: Change): Refusal | undefined {
  if (phaseOf(state) === 'lobby') return refuse('refused.notStarted');
  if (phaseOf(state) === 'over') return refuse('refused.gameOver');
}

/** The host's powers over a game. */
export function manageMatch(change: Change, action: MatchAction): Refusal | undefined {
  // Scores can still be put right when the game is over.
  if (change.state.match && (action.type === 'correct' || action.type === 'undo-correction')) {
    return amendScores(change, action);
  }
  const refusal = notInPlay(change);
  if (refusal) return refusal;

  const match = matchOf(change);
  switch (action.type) {
    case 'pause':
      return pauseGame(change, 'host');
    case 'resume':
      return resume(change);
    case 'skip':
      return skip(change, action);
    case 'finish-after-round':
      if (!match.finishing) windDown(change, 'host');
      return;
    case 'end-game':
      settleByDictionary(change);
      endMatch(change, { early: true });
  }
}

export function resume(change: Change): undefined {
  const match = matchOf(change);
  if (!match.pause) return;
  match.pause = null;
  change.events.push({ type: 'resumed' });
  change.effects.push(() => forgetPastTroubles(change));
}

function skip(change: Change, { seat, turn }: ActionOf<'skip'>): Refusal | undefined {
  const [game, match] = [gameOf(change), matchOf(change)];
  if (match.pause) return refuse('refused.resumeFirst');
  const word = openWordOf(change);
  if (word && match.dispute?.stage === 'waiting' && seat < change.state.seats.length) {
    return answerWord(change, { type: 'accept', seat, wordId: word.id });
  }
  if (match.dispute) return refuse('refused.wordBeingDecided');

  const isAwaited = (): boolean => {
    const awaited = game.awaited(match.cards);
    return awaited.turn === turn && awaited.seats.includes(seat);
  };
  if (!isAwaited()) return refuse('refused.notAwaited');
  change.events.push({ type: 'skipped', seat });
  // A turn may have more than one allowance of time.
  while (isAwaited()) timeOut(change, seat);
}

function amendScores(
  change: Change,
  action: ActionOf<'correct' | 'undo-correction'>,
): Refusal | undefined {
  const { leaders } = scoreSheet(change);
  const refusal = action.type === 'correct' ? correct(change, action) : undo(change, action);
  announceNewWinners(change, leaders);
  return refusal;
}

/** Says again that the game is over, if a correction has taken the lead from these seats. */
export function announceNewWinners(change: Change, leaders: readonly number[]): void {
  const winners = scoreSheet(change).leaders;
  const { end } = matchOf(change);
  if (end && winners.join() !== leaders.join()) {
    change.events.push({ type: 'game-over', winners, early: end.early });
  }
}

function correct(change: Change, action: ActionOf<'correct'>): Refusal | undefined {
  const { state, events } = change;
  const { corrections } = matchOf(change);
  const { seat, points } = action;
  const note = cleanText(action.note, MAX_NOTE_LENGTH);
  if (seat >= state.seats.length) return refuse('refused.noSuchSeat');
  if (points === 0) return refuse('refused.noPoints');
  if (!note) return refuse('refused.noNote');
  if (corrections.length >= MAX_CORRECTIONS) {
    return refuse('refused.tooManyCorrections', { most: MAX_CORRECTIONS });
  }
  corrections.push({ id: ++state.serial, seat, points, note });
  events.push({ type: 'corrected', seat, points, note });
}

function undo(change: Change, { correctionId }: ActionOf<'undo-correction'>): Refusal | undefined {
  const match = matchOf(change);
  const undone = match.corrections.find(({ id }) => id === correctionId);
  if (!undone) return refuse('refused.alreadyUndone');
  match.corrections = match.corrections.filter((correction) => correction !== undone);
  change.events.push({ type: 'correction-undone', seat: undone.seat, points: undone.points });
}
