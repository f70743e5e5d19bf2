import { checkAnswer } from '@main/lexicon/spellings';
import { type GameId, GAMES } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { type LanguageId, languageIn } from '@shared/languages';
import { itemAt } from '@shared/lists';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { dayNumber, MS_PER_DAY } from '@shared/dates';
import type { Difficulty, Puzzle, PuzzleDeal, PuzzleRequest } from '@shared/library/puzzle';
import type { DictionaryChoice } from '@shared/games/rule-schemas';
import { cleanText } from '@shared/text';
import type { PuzzleMaker, PuzzleWords, Search, Solved } from '@main/engine/puzzle';
import { randomFromSeed } from '@main/engine/random';
import { GAME_PARTS } from '@main/games';
import type { Dictionary } from '@main/lexicon/types';
import { indexWords, joinIndexes } from '@main/lexicon/word-index';
import { Pacer } from '@main/pacer';
import type { Verdict } from '@shared/languages/words';

/** From Monday. Practice at a difficulty is like any of its days. */
const WEEK: Difficulty[] = ['easy', 'easy', 'medium', 'medium', 'medium', 'hard', 'hard'];
/** Day 0, 1 January 1970, was a Thursday. */
const FIRST_WEEKDAY = 3;
/** Keeps the days' deals apart from those of the small seeds that people type. */
const FIRST_DAILY_SEED = 1_500_000_000;

// Work is bounded by counting, never by a clock, so that a slow computer makes the same puzzle.
const MOST_DEALS = 400;
const MOST_FEATURED_DEALS = 40;
/** After so many shuffles with no solution, the words are too few to leave to chance. */
const MOST_VAIN_SHUFFLES = 60;
const MOST_WORDS_TRIED = { dealing: 1_500_000, givenPosition: 150_000 };
const MOST_FEATURED_WORDS = 3;

interface Found {
  puzzle: Omit<Puzzle, 'game'>;
  ease: number;
  /** How many times too easy or too hard it is, where 1 is just right. */
  misfit: number;
}

/** Runs a search in slices, because the same process may be running a game. */
class Effort {
  private readonly pacer = new Pacer();
  private tried = 0;

  constructor(private readonly mostTried: number) {}

  get isSpent(): boolean {
    return this.tried > this.mostTried;
  }

  /** Null too if the work runs out. */
  async run<Result>(search: Search<Result | null>): Promise<Result | null> {
    while (!this.isSpent) {
      const step = search.next();
      if (this.pacer.needsRest) await this.pacer.rest();
      if (step.done) return step.value;
      this.tried += step.value;
    }
    return null;
  }
}

function misfitOf({ ease, isInteresting }: Solved, most: number, least: number): number {
  const tooFar = Math.max(1, ease / most, least / ease);
  // A dull deal is taken only when the words allow no other.
  return isInteresting ? tooFar : tooFar * 1e6;
}

/** Deals until a puzzle is as hard as these weekdays should be, or else gives the nearest. */
async function findDeal(
  maker: PuzzleMaker,
  words: PuzzleWords,
  seed: number,
  [firstDay, lastDay]: [number, number],
): Promise<Found | null> {
  const [most, least] = [itemAt(maker.easeByDay, firstDay), itemAt(maker.easeByDay, lastDay + 1)];
  const { featured } = words;
  const source = { random: randomFromSeed(seed) };
  const effort = new Effort(MOST_WORDS_TRIED.dealing);
  let nearest: Found | null = null;
  let arranging = featured !== undefined;

  const mostDeals = featured ? MOST_FEATURED_DEALS : MOST_DEALS;
  for (let deals = 0; deals < mostDeals && nearest?.misfit !== 1 && !effort.isSpent; deals++) {
    arranging ||= !nearest && deals >= MOST_VAIN_SHUFFLES;
    const deal: PuzzleDeal | null = arranging
      ? await effort.run(maker.arrange(source, words))
      : maker.deal(source, words);
    const solved: Solved | null = deal && (await effort.run(maker.solve(deal, words)));
    if (!deal || !solved || (featured && !solved.solution.includes(featured))) continue;
    const { par, solution, ease } = solved;
    const puzzle = { ...deal, par, solution, ...(featured && { featured }) };
    const found: Found = { puzzle, ease, misfit: misfitOf(solved, most, least) };
    if (!nearest || found.misfit < nearest.misfit) nearest = found;
  }
  return nearest;
}

/** A puzzle, with the chance that the model player makes its par at the first try. */
export interface RatedPuzzle {
  puzzle: Puzzle;
  ease: number;
}

/** The same request and words always give the same puzzle. `featuring` says what may be brought back. */
export async function makePuzzle(
  request: PuzzleRequest,
  words: PuzzleWords,
  featuring: (word: string) => PuzzleWords | null = () => null,
): Promise<Outcome<RatedPuzzle>> {
  const { game } = request;
  const maker = GAME_PARTS[game].puzzles;
  if (!maker) return refuse('puzzleSource.noneForGame', { game: GAMES[game].title });
  const named = { game, language: words.language.id };
  const labelled = (found: Found | null, label: Partial<Puzzle>): Outcome<RatedPuzzle> =>
    found
      ? succeed({ puzzle: { ...named, ...found.puzzle, ...label }, ease: found.ease })
      : refuse('puzzleSource.noDeal');

  if ('position' in request) {
    const effort = new Effort(MOST_WORDS_TRIED.givenPosition);
    const solved = await effort.run(maker.solveGiven(request.position, words));
    if (!solved) return refuse(effort.isSpent ? 'puzzleSource.tooBig' : 'puzzleSource.noWord');
    const { par, solution, leaves, ease } = solved;
    const goal = { par, solution, ...(leaves && { leaves }) };
    return succeed({ puzzle: { ...named, ...solved.deal, ...goal }, ease });
  }

  if ('date' in request) {
    const { date } = request;
    const day = dayNumber(date);
    if (day === null) return refuse('puzzleSource.badDate', { date: cleanText(date, 40) });
    const weekday = (((day + FIRST_WEEKDAY) % 7) + 7) % 7;
    const found = await findDeal(maker, words, FIRST_DAILY_SEED + day, [weekday, weekday]);
    return labelled(found, { date, difficulty: itemAt(WEEK, weekday) });
  }

  const { seed, difficulty } = request;
  const days: [number, number] = [WEEK.indexOf(difficulty), WEEK.lastIndexOf(difficulty)];
  const featured = (request.words ?? []).flatMap(
    (word) => featuring(words.language.fold(word)) ?? [],
  );
  let found: Found | null = null;
  for (const each of [...featured.slice(0, MOST_FEATURED_WORDS), words]) {
    found ??= await findDeal(maker, each, seed, days);
  }
  return labelled(found, { difficulty });
}

export function everydayWords(dictionary: Dictionary): PuzzleWords {
  return {
    language: dictionary.language,
    index: dictionary.offerableWords('everyday'),
    isSimple: (word) => dictionary.vocabularyOf(word) === 'child',
  };
}

/** The everyday words, and this one too however rare it is. Null for one that is never offered. */
function wordsFeaturing(dictionary: Dictionary, word: string): PuzzleWords | null {
  if (!dictionary.isOfferable(word)) return null;
  const words = { ...everydayWords(dictionary), featured: word };
  if (words.index.spelledFrom(word, word.length).includes(word)) return words;
  return { ...words, index: joinIndexes([words.index, indexWords([word])]) };
}

/** What par is made from: the book's dictionary without abbreviations, and no list of the host's. */
export function parDictionary(game: GameId, language?: LanguageId): DictionaryChoice {
  return { ...presetRules(game, 'book', language).dictionary, abbreviations: false };
}

/** How far from its own day a host serves its guests: a week, and a day for the time zones. */
const FURTHEST_SHARED_DAY = 8;
const DAYS_REMEMBERED = 60;
const MOST_WAITING = 40;

/** Makes puzzles one at a time, and each day's only once, however many ask. */
export class Puzzles {
  private readonly dictionaries = new Map<string, Dictionary>();
  private readonly days = new Map<string, Promise<Outcome<Puzzle>>>();
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  constructor(private readonly open: (choice: DictionaryChoice) => Dictionary) {}

  /** For a device at a table, when the host's time of day is `now`. */
  async makeForGuest(request: PuzzleRequest, now: number): Promise<Outcome<Puzzle>> {
    const day = 'date' in request ? dayNumber(request.date) : null;
    const isFar =
      day !== null && Math.abs(day - Math.floor(now / MS_PER_DAY)) > FURTHEST_SHARED_DAY;
    return isFar ? refuse('puzzleSource.farDate') : this.make(request);
  }

  /** A player may use any word that the game's book allows. */
  check(word: string, game: GameId, language?: LanguageId): Verdict {
    const dictionary = this.dictionary(presetRules(game, 'book', language).dictionary);
    return checkAnswer(word, dictionary.verdict(word), dictionary);
  }

  async make(request: PuzzleRequest): Promise<Outcome<Puzzle>> {
    const day =
      'date' in request ? `${request.game} ${languageIn(request).id} ${request.date}` : null;
    const known = day && this.days.get(day);
    if (known) return known;
    if (this.waiting >= MOST_WAITING) return refuse('puzzleSource.busy');

    this.waiting++;
    const made = this.queue.then(() => this.makeNow(request)).finally(() => this.waiting--);
    this.queue = made.catch(() => day && this.days.delete(day));
    if (this.days.size >= DAYS_REMEMBERED) this.days.clear();
    if (day) this.days.set(day, made);
    return made;
  }

  private async makeNow(request: PuzzleRequest): Promise<Outcome<Puzzle>> {
    // Quick puzzles never rest, so a queue of them would otherwise run as one.
    await new Pacer().rest();
    const dictionary = this.dictionary(parDictionary(request.game, request.language));
    const made = await makePuzzle(request, everydayWords(dictionary), (word) =>
      wordsFeaturing(dictionary, word),
    );
    return made.ok ? succeed(made.value.puzzle) : made;
  }

  private dictionary(choice: DictionaryChoice): Dictionary {
    const key = JSON.stringify(choice);
    const dictionary = this.dictionaries.get(key) ?? this.open(choice);
    this.dictionaries.set(key, dictionary);
    return dictionary;
  }
}
