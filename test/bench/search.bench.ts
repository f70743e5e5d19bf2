// Finds every legal word for positions like those of real games, by the index and by a plain scan.
import { deepStrictEqual } from 'node:assert';
import { engineFor } from '@main/games';
import type { Position } from '@main/engine/game';
import { GAME_IDS, GAMES, type GameId } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { LANGUAGES } from '@shared/languages';
import { range } from '@shared/lists';
import { testLexicon } from '../support/lexicon';
import { type Figure, median } from './figure';

const POSITIONS = 200;
const ROUNDS = 7;

const spare = new Int8Array(128);

/** Fills `spare` with a count of each letter, for `fits` to draw on. */
function hold(letters: string) {
  spare.fill(0);
  for (let at = 0; at < letters.length; at++) spare[letters.charCodeAt(at)]!++;
}

/** Stops at the first letter that is lacking and allocates nothing, so the baseline is a fair one. */
function fits(word: string, from: number) {
  let at = from;
  while (at < word.length && spare[word.charCodeAt(at)]! > 0) spare[word.charCodeAt(at++)]!--;
  const whole = at === word.length;
  while (at > from) spare[word.charCodeAt(--at)]!++;
  return whole;
}

/** One pass over the word list for each position. */
const SCANS: Record<GameId, (position: Position, words: string[]) => string[]> = {
  wordspiel({ board, hand }, words) {
    hold(hand);
    const endings = range(board.length).map((start) => board.slice(start));
    const byInitial = range(128).map((code) => endings.filter((end) => end.charCodeAt(0) === code));
    return words.filter((word) => {
      for (const end of byInitial[word.charCodeAt(0)]!) {
        if (end.length < word.length && word.startsWith(end) && fits(word, end.length)) return true;
      }
      return false;
    });
  },
  spellitony({ board, hand }, words) {
    hold(board + hand);
    const keepsACard = (word: string) => [...board].some((letter) => word.includes(letter));
    return words.filter(
      (word) => word.length >= board.length && fits(word, 0) && word !== board && keepsACard(word),
    );
  },
};

function positionsFor(game: GameId, everyday: string[]): Position[] {
  let seed = 1;
  const pick = <Item>(items: readonly Item[]) =>
    items[(seed = (seed * 48271) % (2 ** 31 - 1)) % items.length]!;
  const draw = (deck: readonly string[], count: number) =>
    range(count)
      .map(() => pick(deck))
      .join('');
  const { letterCounts } = GAMES.wordspiel.book.options;
  const deck = LANGUAGES.en.alphabet.flatMap((letter) => [...letter.repeat(letterCounts[letter]!)]);
  return range(POSITIONS).map((index) =>
    game === 'wordspiel'
      ? { board: draw(everyday, 1 + (index % 8)), hand: draw(deck, 1 + (index % 10)), spent: [] }
      : { board: pick(everyday), hand: draw(LANGUAGES.en.alphabet, 7), spent: [] },
  );
}

function microsecondsEach(positions: Position[], search: (position: Position) => unknown) {
  const start = performance.now();
  positions.forEach((position) => search(position));
  return ((performance.now() - start) * 1000) / positions.length;
}

function measureGame(game: GameId): Figure {
  const rules = presetRules(game);
  const dictionary = testLexicon().dictionary(rules.dictionary);
  const everyLetter = LANGUAGES.en.alphabet.join('').repeat(12);
  const words = dictionary.legalWords().spelledFrom(everyLetter, 2).sort().join().split(',');
  const positions = positionsFor(
    game,
    dictionary.offerableWords('everyday').spelledFrom(everyLetter, 2).sort(),
  );
  const fast = (position: Position) =>
    engineFor(game).plays(position, rules.options, dictionary.legalWords());
  const plain = (position: Position) => SCANS[game](position, words);
  for (const position of positions) {
    deepStrictEqual(
      fast(position)
        .map(({ word }) => word)
        .sort(),
      plain(position),
    );
  }

  const many = range(20).flatMap(() => positions);
  const rounds = range(ROUNDS).map(() => ({
    fast: microsecondsEach(many, fast),
    plain: microsecondsEach(positions, plain),
  }));
  return {
    name: `All legal words for a ${GAMES[game].title} position`,
    unit: 'µs',
    value: median(rounds.map((round) => round.fast)),
    baseline: {
      name: 'a scan of the word list',
      value: median(rounds.map((round) => round.plain)),
    },
    target: 1 / 50,
  };
}

export async function measure(): Promise<Figure[]> {
  return GAME_IDS.map(measureGame);
}
