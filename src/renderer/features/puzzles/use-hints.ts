import { computed, type ComputedRef, ref, shallowRef, watch } from 'vue';
import { lettersOf } from '@shared/games/cards';
import { languageIn } from '@shared/languages';
import { say, t } from '@shared/i18n';
import { type Outcome, succeed } from '@shared/outcome';
import {
  aheadOfPar,
  isFinished,
  playMove,
  positionAfter,
  type Puzzle,
  type PuzzlePosition,
} from '@shared/library/puzzle';
import { inCapitals } from '@renderer/ui/spellings';
import type { PuzzleSource } from '@renderer/connection/puzzles';
import type { PuzzleUi } from '@renderer/table/game-ui';
import type { PuzzleAttempt } from './use-attempt';

/** What everyday words can do from a position. */
type Outlook =
  | { is: 'open'; word: string; makesPar: boolean }
  /** There are words to play, but none leads to the end. */
  | { is: 'lost' }
  | { is: 'stuck' };

/** The word's outline, then its cards, then the word. */
const STEPS = 3;

function placeOf({ board, hand, words }: PuzzlePosition): string {
  return [lettersOf(board), lettersOf(hand), ...words].join(' ');
}

/** The solution's next word, for a player who has followed it so far. */
function nextInSolution(puzzle: Puzzle, position: PuzzlePosition): string | undefined {
  const played = position.words.length;
  const followed = positionAfter(puzzle, puzzle.solution.slice(0, played));
  const isSame = followed.ok && placeOf(followed.value) === placeOf(position);
  return isSame ? puzzle.solution[played] : undefined;
}

async function outlookFrom(
  puzzle: Puzzle,
  position: PuzzlePosition,
  ui: PuzzleUi,
  source: Pick<PuzzleSource, 'puzzle'>,
): Promise<Outcome<Outlook>> {
  const next = nextInSolution(puzzle, position);
  if (next) return succeed({ is: 'open', word: next, makesPar: true });

  const rest = await source.puzzle({
    game: puzzle.game,
    position: ui.rest(puzzle, position),
    language: languageIn(puzzle).id,
  });
  if (!rest.ok) return rest.why.code === 'puzzleSource.noWord' ? succeed({ is: 'stuck' }) : rest;
  const { solution, par, leaves = 0 } = rest.value;
  const [word] = solution;
  if (!word) return succeed({ is: 'stuck' });
  if (leaves > (puzzle.leaves ?? 0)) return succeed({ is: 'lost' });
  return succeed({ is: 'open', word, makesPar: aheadOfPar(puzzle, position.score + par) >= 0 });
}

function clue(puzzle: Puzzle, position: PuzzlePosition, word: string, step: number): string {
  if (step >= STEPS) return t('solving.hintWord', { word: inCapitals(word) });
  const outline = { count: word.length, first: word.charAt(0).toUpperCase() };
  if (step === 1) return t('solving.hintOutline', outline);

  const after = playMove(puzzle, position, word);
  const laid = after.ok ? after.value.board : [];
  const cards = position.hand.filter((card) => laid.some(({ id }) => id === card.id));
  const letters = [...lettersOf(cards)]
    .sort(languageIn(puzzle).compare)
    .map((letter) => letter.toUpperCase());
  return letters.length > 0
    ? t('solving.hintCards', { ...outline, letters })
    : t('solving.hintNoCards', outline);
}

export interface Hints {
  /** The hint for this position, or why there is none. Empty until one is asked for. */
  text: ComputedRef<string>;
  /** No everyday word can be played. The player is told so without asking, and at no cost. */
  isStuck: ComputedRef<boolean>;
  /** Takes the next step. The last one gives the word. */
  take(): Promise<string | undefined>;
}

export function useHints(
  puzzle: Puzzle,
  { position, progress, countHint }: PuzzleAttempt,
  ui: PuzzleUi,
  source: Pick<PuzzleSource, 'puzzle'>,
): Hints {
  const place = computed(() => placeOf(position.value));
  const outlook = shallowRef<Outlook | null>(null);
  const failure = ref('');
  /** By place, so that a hint is still there after an undo or a reload, and is paid for once. */
  const step = computed(() => progress.value.hintSteps?.[place.value] ?? 0);
  let looking: Promise<Outcome<Outlook>> | null = null;

  async function look(): Promise<Outcome<Outlook>> {
    const asked = (looking ??= outlookFrom(puzzle, position.value, ui, source));
    const found = await asked;
    if (asked !== looking) return found;
    if (found.ok) outlook.value = found.value;
    else looking = null;
    return found;
  }

  watch(
    place,
    () => {
      looking = null;
      outlook.value = null;
      failure.value = '';
      if (!progress.value.ended && !isFinished(puzzle, position.value)) void look();
    },
    { immediate: true, flush: 'sync' },
  );

  return {
    isStuck: computed(() => outlook.value?.is === 'stuck'),
    text: computed(() => {
      const ahead = outlook.value;
      if (!ahead || step.value === 0) return failure.value;
      if (ahead.is !== 'open') return t('solving.hintUndo');
      const hint = clue(puzzle, position.value, ahead.word, step.value);
      return ahead.makesPar ? hint : t('solving.hintOffPar', { hint });
    }),
    async take() {
      const askedAt = place.value;
      const found = await look();
      if (askedAt !== place.value) return;
      failure.value = found.ok ? '' : say(found.why);
      if (!found.ok || found.value.is === 'stuck') return;
      if (step.value < (found.value.is === 'open' ? STEPS : 1)) countHint(askedAt);
      return found.value.is === 'open' && step.value === STEPS ? found.value.word : undefined;
    },
  };
}
