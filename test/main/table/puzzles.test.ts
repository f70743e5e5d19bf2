import { describe, expect, it, vi } from 'vitest';
import { pickOne, randomFromSeed, shuffled } from '@main/engine/random';
import { spellitony } from '@main/games/spellitony/rules';
import { wordSpiel } from '@main/games/wordspiel/rules';
import { indexWords } from '@main/lexicon/word-index';
import { everydayWords, makePuzzle, parDictionary, Puzzles } from '@main/library/puzzles';
import { lettersOf } from '@shared/games/cards';
import { GAMES } from '@shared/games';
import { LANGUAGES } from '@shared/languages';
import { range, sum } from '@shared/lists';
import { dayNumber } from '@shared/dates';
import {
  aheadOfPar,
  isFinished,
  playMove,
  positionAfter,
  type Puzzle,
  PUZZLE_GAMES,
  type PuzzleDeal,
  type PuzzlePosition,
  type PuzzleRequest,
  startOf,
} from '@shared/library/puzzle';
import { testLexicon } from '../../support/lexicon';
import { valueOf, whyOf } from '../../support/outcomes';
import { Playing, spellitonyAt, wordSpielAt } from '../../support/positions';
import { daysFrom } from '../../support/puzzles';
import { TableRig } from '../../support/table-rig';

const newPuzzles = () => new Puzzles((choice) => testLexicon().dictionary(choice));
const puzzles = newPuzzles();
const make = async (request: PuzzleRequest) => valueOf(await puzzles.make(request));
const everyday = everydayWords(testLexicon().dictionary(parDictionary('wordspiel')));
const only = (list: string[]) => ({
  language: LANGUAGES.en,
  index: indexWords(list),
  isSimple: () => true,
});
const MONDAY = '2027-01-04';

/** Every position that any words of the list can lead to, with every overlap, and no cleverness. */
function everyPosition(puzzle: Puzzle, list: string[], from = startOf(puzzle)): PuzzlePosition[] {
  const line = lettersOf(from.board);
  const moves = list.flatMap((word): { word: string; overlap?: number }[] =>
    puzzle.game === 'wordspiel'
      ? range(word.length)
          .filter((overlap) => overlap > 0 && line.endsWith(word.slice(0, overlap)))
          .map((overlap) => ({ word, overlap }))
      : [{ word }],
  );
  const next = moves.map((move) => playMove(puzzle, from, move));
  return [from, ...next.flatMap((to) => (to.ok ? everyPosition(puzzle, list, to.value) : []))];
}

/** Made-up words of few letters, which overlap and repeat far more than real ones. */
function smallCase(seed: number, count: number) {
  const source = { random: randomFromSeed(seed) };
  const letters = (length: number) =>
    range(length)
      .map(() => pickOne(source, [...'aaeestq']))
      .join('');
  const list = [...new Set(range(count).map(() => letters(pickOne(source, [2, 3, 3, 4, 5]))))];
  return { list, letters };
}

const given = (game: Puzzle['game'], deal: PuzzleDeal): Puzzle => ({
  game,
  ...deal,
  par: 0,
  solution: [],
});

describe('par, against trying everything', () => {
  it('is the fewest words that shed the most cards in WordSpiel', async () => {
    const kinds = new Set<string>();
    for (const seed of range(150)) {
      const { list, letters } = smallCase(seed, 22);
      const position = { board: letters(1 + (seed % 3)), hand: letters(7) };
      const all = everyPosition(given('wordspiel', position), list);
      const made = await makePuzzle({ game: 'wordspiel', position }, only(list));
      expect(made.ok).toBe(all.length > 1);
      kinds.add(!made.ok ? 'stuck' : made.value.puzzle.leaves ? 'part' : 'whole');
      if (!made.ok) continue;

      const { puzzle } = made.value;
      const end = valueOf(positionAfter(puzzle, puzzle.solution));
      expect([isFinished(puzzle, end), end.score]).toEqual([true, puzzle.par]);
      // A solution names no overlaps, so it may fall short only of a best that needs one chosen.
      const best = all.toSorted((a, b) => a.hand.length - b.hand.length || a.score - b.score);
      const { hand, score } = best[0]!;
      const isPlain = ({ words }: PuzzlePosition) => {
        const replayed = positionAfter(given('wordspiel', position), words);
        return replayed.ok && replayed.value.hand.length === hand.length;
      };
      if (best.some((each) => each.score === score && isPlain(each))) {
        expect([puzzle.leaves ?? 0, puzzle.par], `seed ${seed}`).toEqual([hand.length, score]);
      }
    }
    expect([...kinds].sort()).toEqual(['part', 'stuck', 'whole']);
  });

  it('is the most points in Spellitony', async () => {
    let compared = 0;
    for (const seed of range(60)) {
      const { list, letters } = smallCase(seed, 16);
      const { letterValues: values } = GAMES.spellitony.book.options;
      const position = { board: letters(2), hand: letters(5), deck: letters(seed % 4), values };
      const ends = everyPosition(given('spellitony', position), list).filter(
        ({ words }) => words.length === 3,
      );
      if (ends.length === 0) continue;
      const request = { game: 'spellitony', position: { ...position, turns: 3 } } as const;
      const { puzzle } = valueOf(await makePuzzle(request, only(list)));
      expect(puzzle.par, `seed ${seed}`).toBe(Math.max(...ends.map(({ score }) => score)));
      expect(valueOf(positionAfter(puzzle, puzzle.solution)).score).toBe(puzzle.par);
      compared++;
    }
    expect(compared).toBeGreaterThan(40);
  });

  it.each(PUZZLE_GAMES)('cannot be beaten in a %s deal from a short list', async (game) => {
    const short = everyday.index.spelledFrom('aaeeiostnrdl', 3).filter(({ length }) => length < 6);
    for (const seed of range(4)) {
      const list = shuffled({ random: randomFromSeed(seed) }, short).slice(0, 25);
      const { puzzle } = valueOf(await makePuzzle({ game, seed, difficulty: 'easy' }, only(list)));
      const ends = everyPosition(puzzle, list).filter((end) => isFinished(puzzle, end));
      expect(Math.max(...ends.map(({ score }) => aheadOfPar(puzzle, score)))).toBe(0);
      expect(list).toEqual(expect.arrayContaining(puzzle.solution));
    }
  });
});

describe('the daily puzzle', () => {
  it('sheds all ten cards at a real WordSpiel table', async () => {
    for (const date of daysFrom(MONDAY, 14)) {
      const { board, hand, par, solution } = await make({ game: 'wordspiel', date });
      const playing = new Playing(wordSpiel, wordSpielAt(board, [hand, 'q']));
      for (const word of solution) {
        playing.state = { ...playing.state, active: 0 };
        playing.move(0, { type: 'play', word });
      }
      expect([board.length, hand.length, solution.length]).toEqual([1, 10, par]);
      expect(playing.state.players[0]!.hand).toEqual([]);
    }
  });

  it('scores its par at a real Spellitony table', async () => {
    for (const date of daysFrom(MONDAY, 14)) {
      const { board, hand, deck, par, solution } = await make({ game: 'spellitony', date });
      const playing = new Playing(spellitony, spellitonyAt(board, [hand], { deck }));
      for (const word of solution) playing.move(0, { type: 'play', word });
      expect([hand.length, solution.length]).toEqual([7, 3]);
      expect(sum(playing.state.turns.map((turn) => turn!.worth))).toBe(par);
    }
  });

  it.each(PUZZLE_GAMES)('gets harder each day of a %s week, in everyday words', async (game) => {
    const eases = [];
    for (const date of daysFrom(MONDAY, 7)) {
      const { puzzle, ease } = valueOf(await makePuzzle({ game, date }, everyday));
      eases.push(ease);
      for (const word of puzzle.solution) {
        expect(everyday.index.spelledFrom(word, word.length)).toContain(word);
      }
    }
    expect(eases).toEqual(eases.toSorted((a, b) => b - a));
  });

  // A failure here means that computers on different versions would disagree about these days.
  it('has not moved', async () => {
    const lines = [];
    for (const game of PUZZLE_GAMES) {
      for (const date of daysFrom(MONDAY, 7)) {
        const { difficulty, board, hand, deck = '-', par, solution } = await make({ game, date });
        lines.push([date, difficulty, board, hand, deck, par, ...solution].join(' '));
      }
    }
    expect(lines).toMatchInlineSnapshot(`
      [
        "2027-01-04 easy d teaoiyfrac - 4 diary yet taco of",
        "2027-01-05 easy z iseliolnao - 3 zeal lions soil",
        "2027-01-06 medium s auoeotlofn - 3 snout tool leaf",
        "2027-01-07 medium r pyiraoedtn - 3 radio open entry",
        "2027-01-08 medium w aceronagma - 3 woman nag grace",
        "2027-01-09 hard s ufeourbhsa - 4 sofas sure eh hub",
        "2027-01-10 hard d txeenocinc - 4 do once excite ten",
        "2027-01-04 easy ram sijfvwz baiklbyp 34 jaws jabs jams",
        "2027-01-05 easy toy zlkfblz asqvepsj 32 folk lazy okay",
        "2027-01-06 medium any drjqkou hnzsbupo 33 junk jury handy",
        "2027-01-07 medium bogs ixllfzn bdhftjxc 37 flings dozing folding",
        "2027-01-08 medium now sspovdg clypjlry 33 swoops clowns scowls",
        "2027-01-09 hard wrap lwgnqdi opxjdefi 43 warping wrapping dropping",
        "2027-01-10 hard red wnfaucj qdpakiuq 36 dwarf funded prawned",
      ]
    `);
  });

  it.each(['2027-02-29', '2027-13-01', '2027-1-4', 'today', ''])(
    'has none for "%s"',
    async (date) => {
      expect(dayNumber(date)).toBeNull();
      expect(whyOf(await puzzles.make({ game: 'wordspiel', date })).code).toBe(
        'puzzleSource.badDate',
      );
    },
  );
});

describe('practice', () => {
  it.each([
    ['wordspiel', 'toxic'],
    ['spellitony', 'quiver'],
  ] as const)('brings back a word in %s: %s', async (game, word) => {
    const puzzle = await make({ game, seed: 1, difficulty: 'medium', words: ['zzzz', word] });
    expect(puzzle.featured).toBe(word);
    expect(puzzle.solution).toContain(word);
    expect(isFinished(puzzle, valueOf(positionAfter(puzzle, puzzle.solution)))).toBe(true);
  });

  it('deals as usual when no word can be brought back', async () => {
    const request = { game: 'wordspiel', seed: 7, difficulty: 'hard' } as const;
    expect(await make({ ...request, words: ['internationally', '!'] })).toEqual(
      await make(request),
    );
  });
});

describe('a given position', () => {
  it('is one turn of Spellitony when the deck is not known', async () => {
    const position = { board: 'quiz', hand: 'ckvvjjx', spent: ['quack'] };
    const puzzle = await make({ game: 'spellitony', position });
    expect(puzzle).toMatchObject({ turns: 1, par: 17, solution: ['quick'] });
  });

  it('says so when there is no word, or too many ways to search', async () => {
    const refusal = async (board: string, hand: string) =>
      whyOf(await puzzles.make({ game: 'wordspiel', position: { board, hand } })).code;
    expect(await refusal('q', 'vvx')).toBe('puzzleSource.noWord');
    expect(await refusal('s', 'aabcdeeefghiilmnooprssttuvwy')).toBe('puzzleSource.tooBig');
  });
});

describe('a guest', () => {
  async function ask(action: Parameters<TableRig['host']['act']>[0]) {
    const guest = new TableRig('wordspiel').join('Ben');
    guest.act(action, 'asked');
    return vi.waitUntil(() => guest.received.find(({ type }) => type === 'result'), 5000);
  }

  it('gets the day that the desktop would make', async () => {
    const request = { game: 'spellitony', date: '2029-12-31' } as const;
    expect(await ask({ type: 'puzzle', request })).toMatchObject({ value: await make(request) });
  });

  it('is refused a day far from the host’s', async () => {
    expect(
      await ask({ type: 'puzzle', request: { game: 'wordspiel', date: '2030-03-01' } }),
    ).toMatchObject({ ok: false, why: { code: 'puzzleSource.farDate' } });
  });

  it('has words judged by the puzzle’s game, and not the table’s', async () => {
    expect(
      await ask({ type: 'check-puzzle-word', game: 'spellitony', word: 'dept' }),
    ).toMatchObject({ value: { status: 'unlisted', why: { code: 'verdict.abbreviation' } } });
  });

  it('cannot queue work without end', async () => {
    const busy = newPuzzles();
    const position = { board: 'a', hand: 't' };
    const answers = await Promise.all(
      range(41).map(() => busy.make({ game: 'wordspiel', position })),
    );
    expect(answers.filter(({ ok }) => ok)).toHaveLength(40);
    expect(whyOf(answers[40]!).code).toBe('puzzleSource.busy');
  });
});
