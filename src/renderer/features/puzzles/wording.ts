import { GAMES } from '@shared/games';
import { t } from '@shared/i18n';
import type { Puzzle } from '@shared/library/puzzle';
import { type DiaryEntry, gradeOf, type PuzzleResult } from '@shared/library/diary';

function resultInWords(puzzle: Puzzle, result: PuzzleResult): string {
  const against = gradeOf(puzzle, result);
  if (against === 'gave-up') return t('daily.gaveUp');
  const { score, hints } = result;
  const best = GAMES[puzzle.game].puzzle?.best ?? 'lowest';
  const scores = t('daily.solved', { best, score, against, par: puzzle.par, hints });
  return against === 'played' ? t('daily.played', { scores }) : scores;
}

/** How far a puzzle has got, in a line. */
export function describePlay(play: DiaryEntry | undefined): string | null {
  if (play?.result) return resultInWords(play.puzzle, play.result);
  const count = play?.progress?.words.length ?? 0;
  return count > 0 ? t('daily.begun', { count }) : null;
}

/** For somebody who has yet to play: it has no letter or word, nor any word's length. */
export function resultToShare(puzzle: Puzzle, result: PuzzleResult, streak: number): string {
  const heading = t('daily.shared', { game: GAMES[puzzle.game].title, date: puzzle.date ?? '' });
  const running = streak > 1 ? [t('daily.streak', { days: streak })] : [];
  return [heading, resultInWords(puzzle, result), ...running].join('\n');
}
