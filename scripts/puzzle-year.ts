// Prints how hard each weekday's puzzles are over a year, for docs/performance.md.
import { GAME_PARTS } from '@main/games';
import { openLexicon } from '@main/lexicon';
import { everydayWords, makePuzzle, parDictionary, type RatedPuzzle } from '@main/library/puzzles';
import { itemAt, range, sum } from '@shared/lists';
import { say } from '@shared/i18n';
import { PUZZLE_GAMES } from '@shared/library/puzzle';
import { WORDS_DIR } from './words/sources';

const FIRST_MONDAY = Date.UTC(2027, 0, 4);
const WEEKS = 52;

const mean = (numbers: number[]): number => sum(numbers) / numbers.length;

for (const game of PUZZLE_GAMES) {
  const words = everydayWords(openLexicon(WORDS_DIR).dictionary(parDictionary(game)));
  const bands = GAME_PARTS[game].puzzles?.easeByDay ?? [];
  const rows: Record<string, object> = {};
  for (const [weekday, name] of ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'].entries()) {
    const made: RatedPuzzle[] = [];
    for (const week of range(WEEKS)) {
      const day = new Date(FIRST_MONDAY + (week * 7 + weekday) * 86_400_000);
      const rated = await makePuzzle({ game, date: day.toISOString().slice(0, 10) }, words);
      if (!rated.ok) throw new Error(say(rated.why));
      made.push(rated.value);
    }
    const eases = made.map(({ ease }) => ease).sort((a, b) => a - b);
    const solutions = made.flatMap(({ puzzle }) => puzzle.solution);
    const [most, least] = [itemAt(bands, weekday), itemAt(bands, weekday + 1)];
    rows[name] = {
      'par in 1 try of': Math.round(1 / itemAt(eases, WEEKS / 2)),
      'off its band': eases.filter((ease) => ease > most || ease < least).length,
      'mean par': mean(made.map(({ puzzle }) => puzzle.par)).toFixed(1),
      'word length': mean(solutions.map((word) => word.length)).toFixed(1),
      '% a child’s': Math.round(100 * mean(solutions.map((word) => Number(words.isSimple(word))))),
    };
  }
  console.log(game);
  console.table(rows);
}
