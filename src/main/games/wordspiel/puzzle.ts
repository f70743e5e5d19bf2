import { lettersOf } from '@shared/games/cards';
import { wordSpielInfo } from '@shared/games/wordspiel/info';
import type { Language } from '@shared/languages';
import { itemAt, range, sum } from '@shared/lists';
import type { PuzzleDeal } from '@shared/library/puzzle';
import { MAX_WORD_LENGTH } from '@shared/text';
import { newDeck } from '@main/engine/deck';
import {
  bestFirst,
  afterSpending,
  betterRoute,
  byLot,
  chancesOf,
  type PuzzleMaker,
  type PuzzleWords,
  type Route,
  type Search,
  type SeenPlay,
  sightOf,
  type Solved,
} from '@main/engine/puzzle';
import { type HasRandom, lotsForWords, shuffled } from '@main/engine/random';

const { handSize } = wordSpielInfo.book.options;
const INTERESTING = { fewestWords: 3, mostWords: 5, fewestOpenings: 4 };

export const wordSpielPuzzles: PuzzleMaker = {
  easeByDay: [1, 0.07, 0.035, 0.012, 0.004, 0.001, 0.0002, 0.00001],
  arrange,

  deal(source, { language }) {
    const letters = shuffledDeck(source, language);
    return { board: letters.slice(0, 1), hand: letters.slice(1, 1 + handSize) };
  },

  *solve(deal, words) {
    const solved = yield* search(deal, words, 'any');
    return solved?.leaves ? null : solved;
  },

  *solveGiven(deal, words) {
    const solved = (yield* search(deal, words, 'any')) ?? (yield* search(deal, words, 'default'));
    return solved && { ...solved, deal: { board: deal.board, hand: deal.hand, spent: deal.spent } };
  },
};

function shuffledDeck(source: HasRandom, { letterCounts }: Language): string {
  return lettersOf(newDeck(source, letterCounts, 0));
}

/** Chains words until they have used a hand's worth of the deck, and deals those cards. */
function* arrange(
  source: HasRandom,
  { language, index, featured }: PuzzleWords,
): Search<PuzzleDeal | null> {
  const deck = shuffledDeck(source, language);
  const lotOf = lotsForWords(source);
  const deadEnds = new Set<string>();

  function* grow(line: string): Search<string | null> {
    const [room, left] = [1 + handSize - line.length, afterSpending(deck, line)];
    if (left === null || room < 0 || deadEnds.has(line)) return null;
    if (room === 0) return line;
    const endings = range(line.length).flatMap((start) =>
      index.extending(line.slice(start), left).map((word) => word.slice(line.length - start)),
    );
    yield line.length + endings.length;
    const fitting = endings.filter((ending) => ending.length <= room);
    for (const ending of byLot(fitting, lotOf)) {
      const whole = yield* grow(line + ending);
      if (whole) return whole;
    }
    deadEnds.add(line);
    return null;
  }

  for (const start of featured ? [featured] : byLot(language.alphabet, lotOf)) {
    const line = yield* grow(start);
    if (line) return { board: line.charAt(0), hand: shuffled(source, [...line.slice(1)]).join('') };
  }
  return null;
}

/** One way to lay a word: `added` comes from the hand, and what is before it from the line. */
interface Join extends SeenPlay {
  added: string;
  letters: number;
}

/** All the ways of play that leave the same cards, and the same end of the line to build on. */
interface Place {
  tail: string;
  /** In alphabetical order. */
  hand: string;
  /** That the model player gets here. */
  chance: number;
  /** Null if it takes a chosen overlap, which a list of words cannot tell. */
  route: Route | null;
}

/** A quick first test. Letters that share a bit, as Ñ and Q do, only get past it to the full one. */
function letterBits(letters: string): number {
  let bits = 0;
  for (let at = 0; at < letters.length; at++) bits |= 1 << (letters.charCodeAt(at) % 32);
  return bits;
}

/** The words that these cards could ever make, by what the line must end in. */
function joinsOf({ board, hand, spent = [] }: PuzzleDeal, words: PuzzleWords): Map<string, Join[]> {
  const joins = new Map<string, Join[]>();
  for (const word of words.index.spelledFrom(board.slice(-MAX_WORD_LENGTH) + hand, 2)) {
    if (spent.includes(word)) continue;
    for (let overlap = word.length - 1; overlap > 0; overlap--) {
      const [start, added] = [word.slice(0, overlap), word.slice(overlap)];
      // A start with no joins is kept, as the line may yet grow into a longer one.
      const others = joins.get(start) ?? [];
      joins.set(start, others);
      if (afterSpending(hand, added) === null) continue;
      const sight = sightOf(word, added.length, words);
      others.push({ word, added, worth: added.length, letters: letterBits(added), sight });
    }
  }
  return joins;
}

/**
 * Breadth first, a word at a time, so the first place with the fewest cards took the fewest words.
 * Null if no word can be played, or if par cannot be made with the default overlaps.
 */
function* search(
  deal: PuzzleDeal,
  words: PuzzleWords,
  overlaps: 'any' | 'default',
): Search<Solved | null> {
  const joins = joinsOf(deal, words);
  yield joins.size;

  /** The longest end of the line that begins a word. Nothing before it can matter again. */
  function tailOf(line: string): string {
    let tail = line.slice(-MAX_WORD_LENGTH);
    while (tail && !joins.has(tail)) tail = tail.slice(1);
    return tail;
  }

  /** A word that fits in two ways comes first with its default, which sheds more. */
  function playsAt({ tail, hand }: Place): Join[] {
    const lacking = ~letterBits(hand);
    const plays: Join[] = [];
    for (let start = 0; start < tail.length; start++) {
      for (const join of joins.get(tail.slice(start)) ?? []) {
        if (!(join.letters & lacking) && afterSpending(hand, join.added) !== null) plays.push(join);
      }
    }
    return plays.sort(bestFirst);
  }

  const hand = [...deal.hand].sort().join('');
  const start = { tail: tailOf(deal.board), hand, chance: 1, route: { words: [], chance: 1 } };
  const seen = new Set<string>();
  let best = { leaves: hand.length, par: 0, places: [] as Place[] };
  let places: Place[] = [start];

  for (let par = 1; places.length > 0 && best.leaves > 0; par++) {
    const reached = new Map<string, Place>();
    for (const from of places) {
      const plays = playsAt(from);
      const named = new Set<string>();
      const defaults = plays.filter(({ word }) => !named.has(word) && named.add(word));
      const chances = chancesOf(defaults);
      const chosen = overlaps === 'any' && defaults.length < plays.length;
      const others = chosen ? plays.filter((play) => !defaults.includes(play)) : [];

      for (const [rank, { word, added }] of [...defaults, ...others].entries()) {
        const [tail, left] = [tailOf(from.tail + added), afterSpending(from.hand, added) ?? ''];
        const key = `${tail} ${left}`;
        if (seen.has(key)) continue;
        const place = reached.get(key) ?? { tail, hand: left, chance: 0, route: null };
        reached.set(key, place);
        const chance = chances[rank];
        if (chance === undefined || !from.route) continue;
        place.chance += from.chance * chance;
        const route = { words: [...from.route.words, word], chance: from.route.chance * chance };
        place.route = betterRoute(place.route, route, words);
      }
      yield 1 + plays.length;
    }
    for (const key of reached.keys()) seen.add(key);
    places = [...reached.values()];
    const leaves = places.reduce((least, place) => Math.min(least, place.hand.length), Infinity);
    if (leaves < best.leaves) {
      best = { leaves, par, places: places.filter((place) => place.hand.length === leaves) };
    }
  }

  const { leaves, par } = best;
  const routes = best.places.flatMap(({ route }) => route ?? []);
  if (routes.length === 0) return null;
  return {
    par,
    solution: routes.reduce((kept, route) => betterRoute(kept, route, words), itemAt(routes, 0))
      .words,
    ...(leaves > 0 && { leaves }),
    ease: sum(best.places.map(({ chance }) => chance)),
    isInteresting:
      par >= INTERESTING.fewestWords &&
      par <= INTERESTING.mostWords &&
      playsAt(start).length >= INTERESTING.fewestOpenings,
  };
}
