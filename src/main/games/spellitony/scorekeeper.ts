import type { Undo } from '@shared/games/real-cards';
import {
  type RealSpellitonyMove,
  realSpellitonyMoveSchema,
  type WrittenTurn,
} from '@shared/games/spellitony/real-cards';
import { pointsFor } from '@shared/games/spellitony/rework';
import type { SpellitonyEnding, SpellitonyOptions } from '@shared/games/spellitony/types';
import { type Refusal, refuse, refuseWith, succeed } from '@shared/outcome';
import type { Context } from '@main/engine/game';
import { type Ledger, type MoveSort, scorekeeper } from '@main/engine/scorekeeper';
import {
  type Circles,
  endingByTurns,
  rowsOf,
  seatOfTurn,
  timeLimitMs,
  turnOfSeat,
  wordlessTurns,
} from './circles';

type Entry = Exclude<RealSpellitonyMove, Undo>;
type SpellitonyLedger = Ledger<Entry, SpellitonyOptions>;
type Turn = Circles['turns'][number];

const SORTS: Record<Entry['kind'], MoveSort> = {
  'set-opener': 'host',
  word: 'turn',
  'no-word': 'turn',
  amend: 'edit',
  out: 'host',
};

function scored({ word, points }: WrittenTurn, { letterValues }: SpellitonyOptions): Turn {
  if (word) return { word, worth: points ?? pointsFor(word, letterValues) };
  return points ? { worth: points } : null;
}

function circlesOf({ options, seats, entries }: SpellitonyLedger): Circles {
  const turns: Turn[] = [];
  const circles = { options, seats, opener: 0, turns };
  for (const entry of entries) {
    if (entry.kind === 'set-opener') circles.opener = entry.seat;
    if (entry.kind === 'word') turns.push(scored(entry, options));
    if (entry.kind === 'no-word') turns.push(null);
    if (entry.kind === 'amend') {
      turns[turnOfSeat(circles, entry.row, entry.seat)] = scored(entry, options);
    }
  }
  return circles;
}

function endingOf(ledger: SpellitonyLedger): SpellitonyEnding | null {
  const { entries, finishingFrom } = ledger;
  if (entries.some(({ kind }) => kind === 'out')) return 'out-of-cards';
  // Whoever is thinking when the time ends still has that turn, and so have the rest of the circle.
  const sinceTime = finishingFrom === null ? [] : entries.slice(finishingFrom);
  const isTimeUp = sinceTime.some(({ kind }) => kind !== 'let-stand' && SORTS[kind] === 'turn');
  return endingByTurns(circlesOf(ledger), isTimeUp);
}

function activeSeat(ledger: SpellitonyLedger): number | null {
  const circles = circlesOf(ledger);
  return endingOf(ledger) ? null : seatOfTurn(circles, circles.turns.length);
}

/** The players can see the cards, and have their own dictionary. Neither is a reason to refuse. */
function whyNotWritten(
  { word, points }: WrittenTurn,
  otherTurns: readonly Turn[],
  context: Context,
): Refusal | undefined {
  if (!word) return;
  const verdict = context.judge(word);
  if (verdict.status === 'barred') return refuseWith(verdict.why);
  if (points === undefined && otherTurns.some((turn) => turn?.word === word)) {
    return refuse('spellitony.rule.repeat', { word: word.toUpperCase() });
  }
}

function whyNot(circles: Circles, entry: Entry, context: Context): Refusal | undefined {
  const { turns, seats, options } = circles;
  if ('seat' in entry && entry.seat >= seats) return refuse('refused.noSuchSeat');
  if (entry.kind === 'set-opener') {
    return turns.length > 0 ? refuse('spellitony.rule.offersClosed') : undefined;
  }
  if (entry.kind === 'amend') {
    const amended = turnOfSeat(circles, entry.row, entry.seat);
    if (amended >= turns.length) return refuse('refused.lateMove');
    return whyNotWritten(entry, turns.toSpliced(amended, 1), context);
  }
  if (entry.kind === 'word' && scored(entry, options)) return whyNotWritten(entry, turns, context);
  return turns.length === 0 ? refuse('spellitony.rule.openWithWord') : undefined;
}

export const spellitonyScorekeeper = scorekeeper<Entry, SpellitonyOptions, RealSpellitonyMove>({
  moveSchema: realSpellitonyMoveSchema,
  timeLimitMs,
  sortOf: ({ kind }) => SORTS[kind],
  entryFor: (ledger, move, context) => whyNot(circlesOf(ledger), move, context) ?? succeed(move),
  activeSeat,
  // Until the opening word, the players are dealing and comparing their offers.
  isUntimed: (ledger) => circlesOf(ledger).turns.length === 0,
  isOver: (ledger) => endingOf(ledger) !== null,
  scores: (ledger) => ({ best: 'highest', rows: rowsOf(circlesOf(ledger)) }),

  view(ledger) {
    const circles = circlesOf(ledger);
    return {
      game: 'spellitony',
      active: activeSeat(ledger),
      turnsPlayed: circles.turns.length,
      chain: circles.turns.flatMap((turn) => turn?.word ?? []),
      wordlessTurns: wordlessTurns(circles),
      ending: endingOf(ledger),
    };
  },
});
