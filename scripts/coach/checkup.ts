import type { Analysis } from '@shared/library/analysis';
import type { BotLevel } from '@shared/games/bots';
import type { HouseRules } from '@shared/games';
import { itemAt, range, sum } from '@shared/lists';
import { playGame, randomStates } from '@main/bots/simulation';
import { LEVELS } from '@main/engine/bot-levels';
import { learnedIn } from '@main/engine/bot-values';
import { botFor } from '@main/games';
import type { Dictionary } from '@main/lexicon/types';
import { analyse, type PlayedGame } from '@main/library/analysis';

export interface Trial {
  rules: HouseRules;
  dictionary: Dictionary;
  /** The bots of each game, by seat. The games go round this list. */
  tables: readonly (readonly BotLevel[])[];
  games: number;
  seed: number;
}

export interface Judged {
  bots: readonly BotLevel[];
  analysis: Analysis;
}

export function* gamesOf(trial: Trial): Generator<PlayedGame & Pick<Judged, 'bots'>> {
  const { rules, dictionary, tables } = trial;
  const nextRandom = randomStates(trial.seed);
  const values = learnedIn(dictionary, rules.game) ?? botFor(rules.game).learned;
  for (const game of range(trial.games)) {
    const bots = itemAt(tables, game % tables.length);
    const minds = bots.map((bot) => ({ level: LEVELS[bot], values, random: nextRandom() }));
    const firstDealer = Math.floor(game / tables.length) % bots.length;
    const played = playGame({ rules, dictionary, minds, firstDealer, random: nextRandom() });
    yield { bots, rules, ...played };
  }
}

export async function judgeGames(trial: Trial): Promise<Judged[]> {
  const judged: Judged[] = [];
  for (const game of gamesOf(trial)) {
    judged.push({ bots: game.bots, analysis: await analyse(game, trial.dictionary) });
  }
  return judged;
}

const mean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;

export function meanAccuracy(games: readonly Judged[], level: BotLevel): number {
  return mean(
    games.flatMap(({ bots, analysis }) =>
      analysis.seats.flatMap(({ accuracy }, seat) =>
        bots[seat] === level ? (accuracy ?? []) : [],
      ),
    ),
  );
}

/** A chance that the coach stated, and the share of the win that the seat went on to take. */
export interface Forecast {
  stated: number;
  won: number;
}

/** Every seat's chance as every turn began. */
export function forecastsOf(games: readonly Judged[]): Forecast[] {
  return games.flatMap(({ analysis: { chances } }) => {
    if (!chances) return [];
    const result = itemAt(chances, -1);
    const pair = (stated: number, seat: number): Forecast => ({
      stated,
      won: itemAt(result, seat),
    });
    return chances.slice(0, -1).flatMap((turn) => turn.map(pair));
  });
}

export function brierScore(forecasts: readonly Forecast[]): number {
  return mean(forecasts.map(({ stated, won }) => (stated - won) ** 2));
}

export const BANDS = 5;

/** The mean forecast within each band of stated chances. */
export function reliability(forecasts: readonly Forecast[]): Forecast[] {
  return range(BANDS).map((band) => {
    const within = forecasts.filter(
      ({ stated }) => Math.min(BANDS - 1, Math.floor(stated * BANDS)) === band,
    );
    return {
      stated: mean(within.map(({ stated }) => stated)),
      won: mean(within.map(({ won }) => won)),
    };
  });
}
