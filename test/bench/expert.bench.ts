// How long expert thinks, with nothing remembered from earlier games.
import { LEVELS } from '@main/engine/bot-levels';
import type { Bot } from '@main/engine/bot';
import { botFor } from '@main/games';
import { playGame, randomStates } from '@main/bots/simulation';
import { GAME_IDS, type GameId, GAMES } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { testLexicon } from '../support/lexicon';
import { type Figure, percentile } from './figure';

const TURNS = 2000;

function timeTurns(game: GameId) {
  const rules = presetRules(game);
  const nextRandom = randomStates(1);
  const untimed = botFor(game);
  const times: number[] = [];
  const bot: Bot = {
    ...untimed,
    onTurn(sight, mind) {
      const start = performance.now();
      const move = untimed.onTurn(sight, mind);
      if (move.type !== 'ready') times.push(performance.now() - start);
      return move;
    },
  };
  while (times.length < TURNS) {
    const dictionary = testLexicon().dictionary(rules.dictionary);
    const mind = () => ({ level: LEVELS.expert, values: bot.learned, random: nextRandom() });
    const minds = [mind(), mind()];
    playGame({ rules, dictionary, minds, firstDealer: 0, random: nextRandom() }, bot);
  }
  return times;
}

export async function measure(): Promise<Figure[]> {
  return GAME_IDS.map((game) => ({
    name: `Expert’s move in ${GAMES[game].title}, p95`,
    unit: 'ms',
    value: percentile(timeTurns(game), 0.95),
    target: 250,
  }));
}
