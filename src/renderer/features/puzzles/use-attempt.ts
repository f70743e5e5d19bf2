import { computed, type ComputedRef, shallowRef, type ShallowRef } from 'vue';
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

/** One player's go at one puzzle. */
export interface Attempt {
  progress: ShallowRef<PuzzleProgress>;
  position: ComputedRef<PuzzlePosition>;
  /** Null until the puzzle has ended. */
  result: ComputedRef<PuzzleResult | null>;
  /** A finish short of par does not end the puzzle: the player may undo, and try for better. */
  play(move: PuzzleMove): Outcome;
  undo(): void;
  restart(): void;
  countHint(): void;
  end(how: NonNullable<PuzzleProgress['ended']>): void;
}

export function useAttempt(puzzle: Puzzle, stored?: PuzzleProgress): Attempt {
  const fits = stored && positionAfter(puzzle, stored.moves ?? stored.words).ok;
  const progress = shallowRef<PuzzleProgress>(
    fits ? stored : { words: [], hints: stored?.hints ?? 0 },
  );
  const moves = computed(() => progress.value.moves ?? progress.value.words);
  const position = computed(() => {
    const reached = positionAfter(puzzle, moves.value);
    return reached.ok ? reached.value : startOf(puzzle);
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
    result: computed(() => {
      const { words, hints, ended } = progress.value;
      if (!ended) return null;
      const { score } = position.value;
      return { words, hints, solved: ended === 'solved', score, par: puzzle.par };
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
    countHint: () => change({ hints: progress.value.hints + 1 }),
    end: (ended) => change({ ended }),
  };
}
