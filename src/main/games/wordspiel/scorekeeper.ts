import type { Undo } from '@shared/games/real-cards';
import { roundsOf } from '@shared/games/wordspiel/info';
import {
  type RealWordSpielMove,
  realWordSpielMoveSchema,
  type RealWordSpielView,
} from '@shared/games/wordspiel/real-cards';
import type { WordSpielOptions } from '@shared/games/wordspiel/types';
import { range } from '@shared/lists';
import { type Refusal, refuse, succeed } from '@shared/outcome';
import { type Ledger, type MoveSort, scorekeeper, type Vote } from '@main/engine/scorekeeper';
import { dealerOf, type Rounds, scoreRows } from './state';

type Entry = Exclude<RealWordSpielMove, Undo>;
type WordSpielLedger = Ledger<Entry, WordSpielOptions>;

/** Where a ledger's entries have brought the game. */
type Progress = Rounds & Pick<RealWordSpielView, 'phase' | 'round' | 'active'>;

function progressOf({ options, seats, entries, finishingFrom }: WordSpielLedger): Progress {
  const progress: Progress = {
    players: range(seats),
    // So that whoever was named first begins.
    firstDealer: seats - 1,
    rounds: roundsOf(options, seats),
    round: 1,
    points: [],
    phase: 'dealing',
    active: null,
  };
  const earlier = entries.slice(0, finishingFrom ?? undefined);
  for (const entry of earlier) take(progress, entry);
  if (finishingFrom !== null) makeLastRound(progress);
  for (const entry of entries.slice(earlier.length)) take(progress, entry);
  return progress;
}

function take(progress: Progress, entry: Entry | Vote): void {
  function giveTurn(seat: number): void {
    progress.phase = 'turn';
    progress.active = seat % progress.players.length;
  }

  switch (entry.kind) {
    case 'set-dealer':
      progress.firstDealer = entry.seat;
      return;
    case 'begin':
    case 'end-turn':
      return giveTurn((progress.active ?? dealerOf(progress, progress.round)) + 1);
    case 'give-turn':
      return giveTurn(entry.seat);
    case 'end-round':
      progress.phase = 'counting';
      progress.active = null;
      return;
    case 'score-round':
      progress.points[(entry.round ?? progress.round) - 1] = entry.cardsLeft;
      if (entry.round === undefined) closeRound(progress);
  }
}

function closeRound(progress: Progress): void {
  progress.active = null;
  progress.phase = progress.round < progress.rounds ? 'dealing' : 'over';
  if (progress.phase === 'dealing') progress.round++;
}

/** Between rounds, the last is the one just scored. */
function makeLastRound(progress: Progress): void {
  if (progress.phase === 'dealing' && progress.round > 1) {
    progress.round--;
    progress.phase = 'over';
  }
  progress.rounds = progress.round;
}

function whyNot({ phase, points, players }: Progress, entry: Entry): Refusal | undefined {
  if ('seat' in entry && entry.seat >= players.length) return refuse('refused.noSuchSeat');
  if ('cardsLeft' in entry && entry.cardsLeft.length !== players.length) {
    return refuse('refused.notAMove', { fault: 'cardsLeft' });
  }
  const isInTime = {
    'set-dealer': phase === 'dealing' && points.length === 0,
    begin: phase === 'dealing',
    'end-turn': phase === 'turn',
    'give-turn': true,
    'end-round': phase !== 'counting',
    count: phase === 'counting',
    'score-round': !('round' in entry && entry.round) || entry.round <= points.length,
  };
  return isInTime[entry.kind] ? undefined : refuse('refused.lateMove');
}

function sortOf(entry: Entry): MoveSort {
  if (entry.kind === 'end-turn') return 'turn';
  if (entry.kind === 'count') return 'draft';
  return entry.kind === 'score-round' && entry.round !== undefined ? 'edit' : 'host';
}

export const wordSpielScorekeeper = scorekeeper<Entry, WordSpielOptions, RealWordSpielMove>({
  moveSchema: realWordSpielMoveSchema,
  timeLimitMs: () => null,
  sortOf,
  entryFor: (ledger, move) => whyNot(progressOf(ledger), move) ?? succeed(move),
  activeSeat: (ledger) => progressOf(ledger).active,
  isOver: (ledger) => progressOf(ledger).phase === 'over',
  scores: (ledger) => ({ best: 'lowest', rows: scoreRows(progressOf(ledger)) }),

  view(ledger) {
    const progress = progressOf(ledger);
    const { phase, round, rounds, active } = progress;
    const dealer = dealerOf(progress, round);
    const counted = ledger.draft?.kind === 'count' ? ledger.draft.cardsLeft : [];
    return { game: 'wordspiel', phase, round, rounds, dealer, active, counted };
  },
});
