// Seeded games between bots, from which a language's cards are tuned and judged.
import { playGame, playTournament, randomStates } from '@main/bots/simulation';
import { LEVELS } from '@main/engine/bot-levels';
import { botFor } from '@main/games';
import type { Dictionary } from '@main/lexicon/types';
import type { BotLevel } from '@shared/games/bots';
import type { LetterTable } from '@shared/games/cards';
import type { HouseRules } from '@shared/games';
import { itemAt, range, sum } from '@shared/lists';

export interface Trial {
  rules: HouseRules;
  dictionary: Dictionary;
  games: number;
  seed: number;
}

/** The share of turns with no word, between two bots of one level. */
export function wordlessShare(trial: Trial, level: BotLevel): number {
  const results = playTournament({ ...trial, bots: [level, level] });
  return (
    sum(results.map(({ wordlessTurns }) => wordlessTurns)) / sum(results.map(({ turns }) => turns))
  );
}

/** The first bot's share of the wins. */
export function winShare(trial: Trial, bots: readonly BotLevel[]): number {
  return itemAt(playTournament({ ...trial, bots }), 0).wins / trial.games;
}

/** For each letter in WordSpiel, the chance that a medium bot which holds it lays it in a turn. */
export function sheddingRates({ rules, dictionary, games, seed }: Trial): LetterTable {
  const nextRandom = randomStates(seed);
  const values = botFor(rules.game).learned;
  const held: LetterTable = {};
  const laid: LetterTable = {};
  const count = (letters: string, table: LetterTable): void => {
    for (const letter of letters) table[letter] = (table[letter] ?? 0) + 1;
  };

  for (const game of range(games)) {
    const minds = range(2).map(() => ({ level: LEVELS.medium, values, random: nextRandom() }));
    const firstDealer = game % minds.length;
    const { turns } = playGame({ rules, dictionary, minds, firstDealer, random: nextRandom() });
    for (const { seat, hands, played } of turns) {
      count(itemAt(hands, seat), held);
      if (played) count(played.word.slice(-played.worth), laid);
    }
  }
  const rateOf = (letter: string): number => (laid[letter] ?? 0) / (held[letter] ?? 1);
  return Object.fromEntries(dictionary.language.alphabet.map((each) => [each, rateOf(each)]));
}
