import type { Undo } from '@shared/games/real-cards';
import {
  type RealWordSpielMove,
  realWordSpielMoveSchema,
  type RealWordSpielView,
} from '@shared/games/wordspiel/real-cards';
import type { WordSpielOptions } from '@shared/games/wordspiel/types';
import { range } from '@shared/lists';
import { type Refusal, refuse, succeed } from '@shared/outcome';
import { type Ledger, type MoveSort, scorekeeper } from '@main/engine/scorekeeper';
import { dealerOf, type Rounds, scoreRows } from './state';

type Entry = Exclude<RealWordSpielMove, Undo>;
type WordSpielLedger = Ledger<Entry, WordSpielOptions>;

/** Where a ledger's entries have brought the game. */
type Standing = Rounds & Pick<RealWordSpielView, 'phase' | 'round' | 'active'>;

function standingOf({ options, seats, entries, finishingFrom }: WordSpielLedger): Standing {
  const standing: Standing = {
    players: range(seats),
    // So that whoever was named first begins.
    firstDealer: seats - 1,
    rounds: options.rounds === 'one-each' ? seats : options.rounds,
    round: 1,
    points: [],
    phase: 'dealing',
    active: null,
  };
  const earlier = entries.slice(0, finishingFrom ?? undefined);
  for (const entry of earlier) take(standing, entry);
  if (finishingFrom !== null) makeLastRound(standing);
  for (const entry of entries.slice(earlier.length)) take(standing, entry);
  return standing;
}

function take(standing: Standing, entry: Entry): void {
  function giveTurn(seat: number): void {
    standing.phase = 'turn';
    standing.active = seat % standing.players.length;
  }

  switch (entry.kind) {
    case 'set-dealer':
      standing.firstDealer = entry.seat;
      return;
    case 'begin':
    case 'end-turn':
      return giveTurn((standing.active ?? dealerOf(standing, standing.round)) + 1);
    case 'give-turn':
      return giveTurn(entry.seat);
    case 'end-round':
      standing.phase = 'counting';
      standing.active = null;
      return;
    case 'score-round':
      standing.points[(entry.round ?? standing.round) - 1] = entry.cardsLeft;
      if (entry.round === undefined) closeRound(standing);
  }
}

function closeRound(standing: Standing): void {
  standing.active = null;
  standing.phase = standing.round < standing.rounds ? 'dealing' : 'over';
  if (standing.phase === 'dealing') standing.round++;
}

/** Between rounds, the last is the one just scored. */
function makeLastRound(standing: Standing): void {
  if (standing.phase === 'dealing' && standing.round > 1) {
    standing.round--;
    standing.phase = 'over';
  }
  standing.rounds = standing.round;
}

function whyNot({ phase, points, players }: Standing, entry: Entry): Refusal | undefined {
  if ('seat' in entry && entry.seat >= players.length) return refuse('refused.noSuchSeat');
  if (entry.kind === 'score-round' && entry.cardsLeft.length !== players.length) {
    return refuse('refused.notAMove', { fault: 'cardsLeft' });
  }
  const isInTime = {
    'set-dealer': phase === 'dealing' && points.length === 0,
    begin: phase === 'dealing',
    'end-turn': phase === 'turn',
    'give-turn': true,
    'end-round': phase !== 'counting',
    'score-round': !('round' in entry && entry.round) || entry.round <= points.length,
  };
  return isInTime[entry.kind] ? undefined : refuse('refused.lateMove');
}

function sortOf(entry: Entry): MoveSort {
  if (entry.kind === 'end-turn') return 'turn';
  return entry.kind === 'score-round' && entry.round !== undefined ? 'edit' : 'host';
}

export const wordSpielScorekeeper = scorekeeper<Entry, WordSpielOptions, RealWordSpielMove>({
  moveSchema: realWordSpielMoveSchema,
  timeLimitMs: () => null,
  sortOf,
  entryFor: (ledger, move) => whyNot(standingOf(ledger), move) ?? succeed(move),
  activeSeat: (ledger) => standingOf(ledger).active,
  isOver: (ledger) => standingOf(ledger).phase === 'over',
  scores: (ledger) => ({ best: 'lowest', rows: scoreRows(standingOf(ledger)) }),

  view(ledger) {
    const standing = standingOf(ledger);
    const { phase, round, rounds, active } = standing;
    return { game: 'wordspiel', phase, round, rounds, dealer: dealerOf(standing, round), active };
  },
});
