import type { HouseRules } from '@shared/games';
import { itemAt } from '@shared/lists';
import { type BotName, LEVELS } from '@main/engine/bot-levels';
import { randomBelow, randomFromSeed, type RandomState } from '@main/engine/random';
import { botFor } from '@main/games';
import type { Dictionary } from '@main/lexicon/types';
import { playGame, type Sheet } from './simulation';

export interface Tournament {
  rules: HouseRules;
  dictionary: Dictionary;
  bots: readonly BotName[];
  games: number;
  seed: number;
  onGame?(played: number): void;
}

/** How one bot did. */
export interface Standing {
  bot: BotName;
  /** A shared win is split between the winners. */
  wins: number;
  points: number;
  turns: number;
  /** How many times it played each word. */
  words: Map<string, number>;
}

/** A supply of unrelated random states, the same for the same seed. */
export function randomStates(seed: number): () => RandomState {
  const source = { random: randomFromSeed(seed) };
  return () => randomFromSeed(randomBelow(source, 2 ** 31));
}

function winnersOf({ best, totals }: Sheet): number[] {
  const top = best === 'lowest' ? Math.min(...totals) : Math.max(...totals);
  return [...totals.keys()].filter((seat) => totals[seat] === top);
}

/** Plays seeded games in which the bots take turns to start. The standings are in their order. */
export function playTournament(tournament: Tournament): Standing[] {
  const { rules, dictionary, bots, games } = tournament;
  const nextRandom = randomStates(tournament.seed);
  const { learned } = botFor(rules.game);
  const standings = bots.map((bot): Standing => ({
    bot,
    wins: 0,
    points: 0,
    turns: 0,
    words: new Map(),
  }));

  for (let game = 0; game < games; game++) {
    const minds = bots.map((bot) => ({
      level: LEVELS[bot],
      values: learned,
      random: nextRandom(),
    }));
    const firstDealer = game % bots.length;
    const { sheet, turns } = playGame({
      rules,
      dictionary,
      minds,
      firstDealer,
      random: nextRandom(),
    });

    const winners = winnersOf(sheet);
    for (const seat of winners) itemAt(standings, seat).wins += 1 / winners.length;
    sheet.totals.forEach((points, seat) => (itemAt(standings, seat).points += points));
    for (const { seat, played } of turns) {
      const standing = itemAt(standings, seat);
      standing.turns++;
      if (played) standing.words.set(played.word, (standing.words.get(played.word) ?? 0) + 1);
    }
    tournament.onGame?.(game + 1);
  }
  return standings;
}

/** Wilson's 95% interval for a share of wins. */
export function winInterval(wins: number, games: number): [low: number, high: number] {
  const z = 1.96;
  const middle = (wins + z ** 2 / 2) / (games + z ** 2);
  const margin = (z / (games + z ** 2)) * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4);
  return [Math.max(0, middle - margin), Math.min(1, middle + margin)];
}
