import { range, sum } from '@shared/lists';
import type { ScoreSheet } from '@shared/score-sheet';
import { gameOf, matchOf, type Scene } from './change';

export function scoreSheet(scene: Pick<Scene, 'state'>): ScoreSheet {
  const { cards, corrections, hintCounts, votedWords } = matchOf(scene);
  const { best, rows } = gameOf(scene).scores(cards);
  const seats = range(scene.state.seats.length);
  const totals = seats.map(
    (seat) =>
      sum(rows.map((row) => row.cells[seat]?.points ?? 0)) +
      sum(corrections.map((correction) => (correction.seat === seat ? correction.points : 0))),
  );

  const anyScore = corrections.length > 0 || rows.some((row) => row.cells.some(Boolean));
  const bestTotal = best === 'lowest' ? Math.min(...totals) : Math.max(...totals);
  const leaders = anyScore ? seats.filter((seat) => totals[seat] === bestTotal) : [];
  return { best, rows, corrections, totals, leaders, hints: hintCounts, votedWords };
}
