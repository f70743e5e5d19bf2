import { hasApostrophe } from '@shared/library/list-entry';
import { range } from '@shared/lists';
import { markOf, wasTried } from '@shared/languages/marks';
import type { Attempt } from '@shared/languages/spelling';
import { type HasRandom, shuffled } from './random';

/** As many as the longest game has rounds. A shorter game leaves the last ones undealt. */
const WORDS_PLANNED = 10;

export interface Speller {
  /** Oldest first, from earlier lessons too. */
  attempts: readonly Attempt[];
  /** A bot's words do not count towards covering the list. */
  isBot?: boolean;
  /** The words that may be dealt to them, if not all may. */
  only?: ReadonlySet<string>;
}

/** The words that were not right first time when they were last tried. */
function missedBy({ attempts }: Speller): Set<string> {
  const missed = new Set<string>();
  for (const attempt of attempts) {
    const mark = markOf(attempt);
    if (mark === 'first-time') missed.delete(attempt.word);
    else if (mark !== 'untried') missed.add(attempt.word);
  }
  return missed;
}

function count(counts: Map<string, number>, word: string): void {
  counts.set(word, (counts.get(word) ?? 0) + 1);
}

function triedBy(spellers: readonly Speller[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const attempt of spellers.flatMap(({ attempts }) => attempts)) {
    if (wasTried(attempt)) count(counts, attempt.word);
  }
  return counts;
}

/** Keeps those with the least of the first cost, then of those the least of the next, and so on. */
function cheapest<Item>(items: Item[], costs: ((item: Item) => number | boolean)[]): Item[] {
  return costs.reduce((left, cost) => {
    const least = Math.min(...left.map((item) => Number(cost(item))));
    return left.filter((item) => Number(cost(item)) === least);
  }, items);
}

/** A game never needs more, and a list may be as long as a dictionary. */
const MOST_WORDS_WEIGHED = 500;

/**
 * The words for a game, by table, seat and round. Every other round brings back a word that the
 * player missed. The rest are those that they, and then the whole class, have met least.
 */
export function planSpelling<Word extends { word: string }>(
  source: HasRandom,
  list: readonly Word[],
  tables: readonly (readonly Speller[])[],
): Word[][][] {
  // No game has a card for an apostrophe.
  const playable = list.filter(({ word }) => !hasApostrophe(word));
  const mixed = shuffled(source, playable);
  const metByClass = triedBy(tables.flat());
  const plans = tables.map((spellers) =>
    spellers.map((speller) => ({
      isBot: speller.isBot,
      words: mixed
        .filter(({ word }) => speller.only?.has(word) ?? true)
        .slice(0, MOST_WORDS_WEIGHED),
      missed: missedBy(speller),
      met: triedBy([speller]),
      dealt: [] as Word[],
    })),
  );

  for (const round of range(WORDS_PLANNED)) {
    for (const table of plans) {
      for (const { isBot, words, missed, met, dealt } of table) {
        const [next] = cheapest(words, [
          // A neighbour would lay the answer on the table.
          (each) => table.some((other) => other.dealt[round] === each),
          (each) => dealt.filter((earlier) => earlier === each).length,
          ({ word }) => round % 2 === 0 && !missed.has(word),
          ({ word }) => met.get(word) ?? 0,
          ({ word }) => metByClass.get(word) ?? 0,
          (each) => table.some((other) => other.dealt.includes(each)),
        ]);
        if (!next) continue;
        dealt.push(next);
        if (!isBot) count(metByClass, next.word);
      }
    }
  }
  return plans.map((table) => table.map(({ dealt }) => dealt));
}
