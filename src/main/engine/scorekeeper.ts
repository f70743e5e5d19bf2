import type { z } from 'zod';
import type { GameOptions, RealCardsMove, RealCardsView } from '@shared/games';
import type { LedgerView, Undo } from '@shared/games/real-cards';
import type { ScoreSheet } from '@shared/games/score-sheet';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import type { Context, Referee, Step } from './game';

/** Many times what the longest game needs. Every entry is saved and read again at each move. */
export const MAX_ENTRIES = 5000;

/** A word that the dictionary lacks was let stand. It is the same entry in every game. */
export interface Vote extends VotedWord {
  kind: 'let-stand';
}

type VotedWord = ScoreSheet['votedWords'][number];

/** The state of a game with real cards: what the players have entered. All else is worked out. */
export interface Ledger<Entry, Options> {
  options: Options;
  seats: number;
  /** Oldest first. A correction is one too, so it can be undone like any other. */
  entries: readonly (Entry | Vote)[];
  /** What has been tapped in of the next entry. It lasts as long as the turn. */
  draft?: Entry;
  /** Goes up with each change but a correction or its undoing, which leaves the timer running. */
  turn: number;
  isTimeUp: boolean;
  /** How many entries there were when the game was told to finish, by the clock or the host. */
  finishingFrom: number | null;
}

/** Keeps the time and the score of a game whose cards it cannot see. */
export interface Scorekeeper<
  State = unknown,
  Options = GameOptions,
  Move = RealCardsMove,
> extends Referee<State, Options, Move> {
  view(state: State): RealCardsView;
  /** Begins the present turn afresh, which makes any move that is on its way late. */
  restartTurn(state: State): Step<State>;
  /** Takes back `windDown`. Null if something has been entered since. */
  playOn(state: State): Step<State> | null;
  letStand(state: State, voted: VotedWord): Step<State>;
  votedWords(state: State): VotedWord[];
  sortOf(move: Move): MoveSort;
}

/**
 * An `edit` changes what was entered, and a `draft` is no entry yet. A `turn` is the awaited
 * player's own, and `host` is not.
 */
export type MoveSort = 'turn' | 'edit' | 'draft' | 'host';

type OwnView<View> = View extends LedgerView ? Omit<View, keyof LedgerView> : never;

/** What one game makes of a ledger. */
export interface LedgerRules<Entry, Options, Move> extends Pick<
  Referee<Ledger<Entry, Options>, Options>,
  'timeLimitMs' | 'scores'
> {
  moveSchema: z.ZodType<Move | Undo>;
  sortOf(move: Exclude<Move, Undo> | Entry): MoveSort;
  /** The entry that a move makes. The table has checked that a `turn` is the awaited seat's. */
  entryFor(
    ledger: Ledger<Entry, Options>,
    move: Exclude<Move, Undo>,
    context: Context,
  ): Outcome<Entry>;
  /** Whose turn it is, if anybody's. The clocks run only then. */
  activeSeat(ledger: Ledger<Entry, Options>): number | null;
  isUntimed?(ledger: Ledger<Entry, Options>): boolean;
  isOver(ledger: Ledger<Entry, Options>): boolean;
  view(ledger: Ledger<Entry, Options>): OwnView<RealCardsView>;
}

function isVote(entry: { kind: string }): entry is Vote {
  return entry.kind === 'let-stand';
}

export function scorekeeper<Entry extends { kind: string }, Options, Move extends { kind: string }>(
  rules: LedgerRules<Entry, Options, Move>,
): Scorekeeper<Ledger<Entry, Options>, Options, Move | Undo> {
  type State = Ledger<Entry, Options>;
  const stepTo = (state: State): Step<State> => ({ state, events: [] });
  const onNewTurn = (state: State): State => ({
    ...state,
    turn: state.turn + 1,
    isTimeUp: false,
    draft: undefined,
  });
  const isEntry = (move: Move | Undo): move is Exclude<Move, Undo> => move.kind !== 'undo';

  function undo(state: State, { entry }: Undo): Outcome<Step<State>> {
    const last = state.entries.at(-1);
    if (last === undefined) return refuse('refused.nothingToUndo');
    if (entry !== undefined && entry !== state.entries.length) return refuse('refused.lateMove');
    const entries = state.entries.slice(0, -1);
    const finishingFrom = state.finishingFrom && Math.min(state.finishingFrom, entries.length);
    const undone = { ...state, entries, finishingFrom };
    const isEdit = isVote(last) || rules.sortOf(last) === 'edit';
    const isSameTurn = isEdit && rules.activeSeat(undone) === rules.activeSeat(state);
    return succeed(stepTo(isSameTurn ? undone : onNewTurn(undone)));
  }

  return {
    moveSchema: rules.moveSchema,
    timeLimitMs: rules.timeLimitMs,
    scores: rules.scores,
    sortOf: (move) => (isEntry(move) ? rules.sortOf(move) : 'edit'),
    setUp: ({ options, seats }) =>
      stepTo({ options, seats, entries: [], turn: 0, isTimeUp: false, finishingFrom: null }),
    restartTurn: (state) => stepTo(onNewTurn(state)),
    timeOut: (state) => stepTo({ ...state, isTimeUp: true }),
    windDown: (state) => stepTo({ ...state, finishingFrom: state.entries.length }),
    playOn: (state) =>
      state.finishingFrom === state.entries.length
        ? stepTo(onNewTurn({ ...state, finishingFrom: null }))
        : null,
    letStand: (state, voted) =>
      stepTo({ ...state, entries: [...state.entries, { kind: 'let-stand', ...voted }] }),
    votedWords: ({ entries }) => entries.filter(isVote).map(({ seat, word }) => ({ seat, word })),
    result: (state) => (rules.isOver(state) ? { kind: 'finished' } : null),

    apply(state, _seat, move, context) {
      if (!isEntry(move)) return undo(state, move as Undo);
      if (state.entries.length >= MAX_ENTRIES) return refuse('refused.padFull');
      const entry = rules.entryFor(state, move, context);
      if (!entry.ok) return entry;
      if (rules.sortOf(move) === 'draft') return succeed(stepTo({ ...state, draft: entry.value }));
      const entered = { ...state, entries: [...state.entries, entry.value] };
      return succeed(stepTo(rules.sortOf(move) === 'edit' ? entered : onNewTurn(entered)));
    },

    awaited(state) {
      const seat = rules.activeSeat(state);
      return {
        turn: state.turn,
        seats: seat === null ? [] : [seat],
        isTimeUp: state.isTimeUp,
        isUntimed: rules.isUntimed?.(state),
      };
    },

    view: (state) => ({
      ...rules.view(state),
      entries: state.entries.length,
      isTimeUp: state.isTimeUp,
    }),
  };
}
