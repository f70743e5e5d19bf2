import { BOT_LEVELS } from '@shared/games/bots';
import { peopleIn } from '@shared/games/teams';
import { GAME_IDS } from '@shared/games';
import type {
  BookPlayer,
  GameStats,
  GameSummary,
  PlayerStats,
  SeatSummary,
} from '@shared/library/score-book';
import { itemAt, sum } from '@shared/lists';
import { playerOf, type Roll } from './roll';
import { bestOf } from '@shared/library/summary';

/** One player's part in one game. */
interface Result {
  game: GameSummary;
  player: SeatSummary;
}

interface Career {
  who: BookPlayer;
  results: Result[];
}

const FORM_LENGTH = 20;

/**
 * Takes games newest first, so somebody known only by name is called as they last were. A game that
 * the host ended early has no fair result, and does not count.
 */
export function statsByPlayer(games: readonly GameSummary[], roll: Roll): PlayerStats[] {
  const careers = new Map<string, Career>(
    roll.people.map(playerOf).map((who) => [who.key, { who, results: [] }]),
  );
  for (const game of games) {
    for (const player of game.players) {
      for (const who of peopleIn(player).flatMap((each) => roll.playerIn(each) ?? [])) {
        const career = careers.get(who.key) ?? { who, results: [] };
        careers.set(who.key, career);
        if (!game.endedEarly) addResult(career.results, { game, player });
      }
    }
  }
  const rank = ({ bot }: BookPlayer): number => (bot ? BOT_LEVELS.indexOf(bot) : -1);
  return [...careers.values()]
    .map(statsOf)
    .sort((a, b) => rank(a) - rank(b) || b.games - a.games || b.wins - a.wins);
}

/** Two bots of one level in a game have played it once, and the better total counts. */
function addResult(results: Result[], result: Result): void {
  const { game, player } = result;
  const last = results.at(-1);
  if (last?.game !== game) {
    results.push(result);
    return;
  }
  const lead = player.total - last.player.total;
  if (game.best === 'highest' ? lead > 0 : lead < 0) last.player = player;
}

function statsOf({ who, results }: Career): PlayerStats {
  const byGame = GAME_IDS.map((id) => results.filter(({ game }) => game.game === id))
    .filter((own) => own.length > 0)
    .map(gameStatsOf);
  const wins = sum(byGame.map((stats) => stats.wins));
  return { ...who, games: results.length, wins, byGame };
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
