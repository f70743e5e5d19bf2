import { lettersOf } from '@shared/games/cards';
import { HAND_SIZE, spellitonyInfo } from '@shared/games/spellitony/info';
import { PUZZLE_TURNS } from '@shared/games/spellitony/puzzle';
import { pointsFor } from '@shared/games/spellitony/rework';
import type { Language } from '@shared/languages';
import { itemAt } from '@shared/lists';
import type { PuzzleDeal } from '@shared/library/puzzle';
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
import { deckOf } from './state';

const { sets } = spellitonyInfo.book.options;
const DECK_SHOWN = 8;
const OPENING = { shortest: 3, longest: 5 };
const FEWEST_OPENINGS = 6;
/** How many words of a list are looked at for the cards of one deal. */
const WORDS_TRIED = 200;

export const spellitonyPuzzles: PuzzleMaker = {
  easeByDay: [1, 0.3, 0.17, 0.1, 0.06, 0.035, 0.018, 0.003],
  arrange,
  solve: search,

  deal(source, { language, index }) {
    const deck = shuffledDeck(source, language);
    const openings = index
      .spelledFrom(deck.slice(0, HAND_SIZE), OPENING.shortest)
      .filter((word) => word.length <= OPENING.longest);
    const [board] = byLot(openings, lotsForWords(source));
    return board ? dealRound(source, language, board, deck) : null;
  },

  *solveGiven(given, words) {
    const deal = { ...given, values: given.values ?? words.language.letterValues };
    const most = deal.turns ?? (deal.deck ? PUZZLE_TURNS : 1);
    for (let turns = most; turns > 0; turns--) {
      const solved = yield* search({ ...deal, turns }, words);
      if (solved) return { ...solved, deal: { ...deal, turns } };
    }
    return null;
  },
};

function shuffledDeck(source: HasRandom, language: Language): string {
  return lettersOf(newDeck(source, deckOf(language, sets), 0));
}

/** Lays a word of the deck's, and deals from the top of what is left. */
function dealRound(
  source: HasRandom,
  { letterValues }: Language,
  board: string,
  deck: string,
): PuzzleDeal {
  const left = afterSpending(deck, board) ?? '';
  return {
    board,
    hand: shuffled(source, [...left.slice(0, HAND_SIZE)]).join(''),
    deck: left.slice(HAND_SIZE, HAND_SIZE + DECK_SHOWN),
    values: letterValues,
    turns: PUZZLE_TURNS,
  };
}

/** Some letters, and as many more as it takes to spell the word too. */
function alsoSpelling(letters: string, word: string): string {
  const spare = [...word].reduce((left, letter) => left.replace(letter, ''), letters);
  return word + spare;
}

/** Brings the cards of a few words to the top of the deck, and lays the shortest word that they make. */
function* arrange(
  source: HasRandom,
  { language, index, featured }: PuzzleWords,
): Search<PuzzleDeal | null> {
  const deck = shuffledDeck(source, language);
  const lotOf = lotsForWords(source);
  let wanted = featured ?? '';
  if (!featured) {
    const listed = index.spelledFrom(deck, 2);
    yield listed.length;
    const tried = byLot(listed, lotOf).slice(0, WORDS_TRIED);
    const room = (tried[0]?.length ?? 0) + HAND_SIZE;
    for (const word of tried) {
      if (alsoSpelling(wanted, word).length <= room) wanted = alsoSpelling(wanted, word);
    }
  }
  const rest = afterSpending(deck, wanted);
  if (rest === null) return null;

  const stacked = wanted + rest;
  const openings = index
    .spelledFrom(stacked.slice(0, Math.max(wanted.length, HAND_SIZE)), 2)
    .filter((word) => word !== featured);
  const [board] = byLot(openings, lotOf).sort((a, b) => a.length - b.length);
  return board ? dealRound(source, language, board, stacked) : null;
}

/**
 * The hand is refilled by as many cards as the word has grown, so the cards in play depend only on
 * the word's length. That bounds what the later turns can score, and few routes need following.
 */
function* search(deal: PuzzleDeal, words: PuzzleWords): Search<Solved | null> {
  const { board, hand, deck = '', spent = [], values = {}, turns = PUZZLE_TURNS } = deal;
  const stood = new Set([board, ...spent]);
  const playsByLength = new Map<number, SeenPlay[]>();
  const ceilings = new Map<string, number>();

  /** Best first, before the rules on repeats and on keeping a card. */
  function spelledAfter(length: number): SeenPlay[] {
    const plays =
      playsByLength.get(length) ??
      words.index
        .spelledFrom(board + hand + deck.slice(0, length - board.length), Math.max(length, 2))
        .filter((word) => !stood.has(word))
        .map((word) => ({
          word,
          worth: pointsFor(word, values),
          sight: sightOf(word, word.length, words),
        }))
        .sort(bestFirst);
    playsByLength.set(length, plays);
    return plays;
  }

  /** No less than these turns can score after a word of this length. */
  function ceiling(length: number, turnsLeft: number): number {
    if (turnsLeft === 0) return 0;
    const key = `${length} ${turnsLeft}`;
    const most =
      ceilings.get(key) ??
      spelledAfter(length).reduce(
        (best, { word, worth }) => Math.max(best, worth + ceiling(word.length, turnsLeft - 1)),
        -Infinity,
      );
    ceilings.set(key, most);
    return most;
  }

  function playsAfter(played: readonly string[]): SeenPlay[] {
    const table = [...(played.at(-1) ?? board)];
    const keepsACard = (word: string): boolean =>
      table.length === 0 || table.some((letter) => word.includes(letter));
    return spelledAfter(table.length).filter(
      ({ word }) => !played.includes(word) && keepsACard(word),
    );
  }

  const best = { par: 0, ease: 0, route: null as Route | null };

  function* follow(route: Route, score: number): Search<void> {
    const turnsLeft = turns - route.words.length;
    if (turnsLeft === 0) {
      if (score > best.par) Object.assign(best, { par: score, ease: 0, route: null });
      best.ease += route.chance;
      best.route = betterRoute(best.route, route, words);
      return;
    }
    const plays = playsAfter(route.words);
    const chances = chancesOf(plays);
    yield 1 + plays.length;
    for (const [rank, { word, worth }] of plays.entries()) {
      if (score + worth + ceiling(word.length, turnsLeft - 1) < best.par) continue;
      const chance = route.chance * itemAt(chances, rank);
      yield* follow({ words: [...route.words, word], chance }, score + worth);
    }
  }

  yield* follow({ words: [], chance: 1 }, 0);
  const { par, ease, route } = best;
  const isInteresting = playsAfter([]).length >= FEWEST_OPENINGS;
  return route && { par, solution: route.words, ease, isInteresting };
}
