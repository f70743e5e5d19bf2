import { computed, type ComputedRef, shallowRef, type ShallowRef } from 'vue';
import { GAMES } from '@shared/games';
import type { PuzzleProgress, PuzzleResult } from '@shared/library/diary';
import { type Outcome, succeed } from '@shared/outcome';
import {
  aheadOfPar,
  isFinished,
  playMove,
  positionAfter,
  type Puzzle,
  type PuzzleMove,
  type PuzzlePosition,
  startOf,
} from '@shared/library/puzzle';

/** A diary takes only so much of one puzzle. */
const HINTED_PLACES_KEPT = 15;

/** One player's go at one puzzle. */
export interface PuzzleAttempt {
  progress: ShallowRef<PuzzleProgress>;
  position: ComputedRef<PuzzlePosition>;
  /** Whether finishing here would solve it: the end is reached, or par is. */
  wouldSolve: ComputedRef<boolean>;
  /** Null until the puzzle has ended. */
  result: ComputedRef<PuzzleResult | null>;
  /** A finish short of par does not end the puzzle: the player may undo, and try for better. */
  play(move: PuzzleMove): Outcome;
  undo(): void;
  restart(): void;
  /** Pays for one more step of the hint at a position. */
  countHint(place: string): void;
  end(how: NonNullable<PuzzleProgress['ended']>): void;
}

export function useAttempt(puzzle: Puzzle, stored?: PuzzleProgress): PuzzleAttempt {
  const fits = stored && positionAfter(puzzle, stored.moves ?? stored.words).ok;
  const progress = shallowRef<PuzzleProgress>(
    fits ? stored : { words: [], hints: stored?.hints ?? 0 },
  );
  const moves = computed(() => progress.value.moves ?? progress.value.words);
  const position = computed(() => {
    const reached = positionAfter(puzzle, moves.value);
    return reached.ok ? reached.value : startOf(puzzle);
  });

  const wouldSolve = computed(() => {
    const { score } = position.value;
    // Where fewer words are better, an unfinished puzzle is always ahead of par.
    const hasPar = GAMES[puzzle.game].puzzle?.best === 'highest' && aheadOfPar(puzzle, score) >= 0;
    return hasPar || isFinished(puzzle, position.value);
  });

  function change(part: Partial<PuzzleProgress>): void {
    if (!progress.value.ended) progress.value = { ...progress.value, ...part };
  }

  function backTo(count: number): void {
    change({ words: progress.value.words.slice(0, count), moves: moves.value.slice(0, count) });
  }

  return {
    progress,
    position,
    wouldSolve,
    result: computed(() => {
      const { words, hints, ended } = progress.value;
      if (!ended) return null;
      const { score } = position.value;
      const stoppedShort = ended === 'solved' && !wouldSolve.value;
      const solved = ended === 'solved' && !stoppedShort;
      return {
        words,
        hints,
        solved,
        ...(stoppedShort && { stoppedShort }),
        score,
        par: puzzle.par,
      };
    }),
    play(move) {
      const next = playMove(puzzle, position.value, move);
      if (!next.ok) return next;
      change({ words: next.value.words, moves: [...moves.value, move] });
      if (isFinished(puzzle, next.value) && aheadOfPar(puzzle, next.value.score) >= 0)
        change({ ended: 'solved' });
      return succeed(undefined);
    },
    undo: () => backTo(-1),
    restart: () => backTo(0),
    countHint(place) {
      const { [place]: taken = 0, ...elsewhere } = progress.value.hintSteps ?? {};
      const steps = [...Object.entries(elsewhere), [place, taken + 1]].slice(-HINTED_PLACES_KEPT);
      change({ hints: progress.value.hints + 1, hintSteps: Object.fromEntries(steps) });
    },
    end: (ended) => change({ ended }),
  };
}
