import { GAME_IDS } from '@shared/games';
import type { GameStats, GameSummary, PlayerStats } from '@shared/library-bridge';
import { itemAt, sum } from '@shared/lists';
import { bestOf } from './score-index';

/** One name's part in one game. */
interface Result {
  game: GameSummary;
  player: GameSummary['players'][number];
}

const FORM_LENGTH = 20;

/**
 * Takes games newest first. "Sam" and "sam" are one person, called as they last were. A game that
 * the host ended early has no fair result, and does not count.
 */
export function statsByName(games: readonly GameSummary[]): PlayerStats[] {
  const byName = new Map<string, Result[]>();
  for (const game of games.filter((each) => !each.endedEarly)) {
    for (const player of game.players) {
      const key = `${player.bot ? 'bot' : 'person'} ${player.name.toLowerCase()}`;
      const results = byName.get(key) ?? [];
      byName.set(key, results);
      results.push({ game, player });
    }
  }
  return [...byName.values()]
    .map(statsOf)
    .sort((a, b) => Number(a.isBot) - Number(b.isBot) || b.games - a.games || b.wins - a.wins);
}

function statsOf(results: Result[]): PlayerStats {
  const { name, bot } = itemAt(results, 0).player;
  const byGame = GAME_IDS.map((id) => results.filter(({ game }) => game.game === id))
    .filter((own) => own.length > 0)
    .map(gameStatsOf);
  const wins = sum(byGame.map((stats) => stats.wins));
  return { name, isBot: bot !== null, games: results.length, wins, byGame };
}

function gameStatsOf(results: Result[]): GameStats {
  const { game, best } = itemAt(results, 0).game;
  const players = results.map((result) => result.player);
  const form = results.slice(0, FORM_LENGTH).map(({ game: { finishedAt }, player }) => ({
    finishedAt,
    total: player.total,
    won: player.won,
  }));
  return {
    game,
    best,
    games: players.length,
    wins: players.filter((player) => player.won).length,
    average: sum(players.map((player) => player.total)) / players.length,
    bestWords: bestOf(players.flatMap((player) => player.words)),
    form: form.reverse(),
  };
}
