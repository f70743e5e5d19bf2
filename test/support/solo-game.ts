import { seatBots } from '@main/bots/driver';
import { randomFromSeed } from '@main/engine/random';
import type { BotSpeed } from '@shared/games/bots';
import type { HouseRules } from '@shared/games';
import { nextAction } from './simple-player';
import { TableRig } from './table-rig';

const STEP_MS = 50;

/** The seconds that a seeded game against an easy bot takes, for a person who never stops to think. */
export function secondsWaited(rules: HouseRules, speed?: BotSpeed) {
  const { table, clock, host } = new TableRig(rules.game, rules);
  const stop = seatBots({ table, clock, random: randomFromSeed(1) });
  if (speed) host.must({ type: 'set-bot-speed', speed });
  host.must({ type: 'add-bot', level: 'easy' });
  host.must({ type: 'start' });
  const start = clock.now();
  while (host.view.table.phase === 'playing') {
    const action = nextAction(host.view);
    if (action) host.must(action);
    else clock.advance(STEP_MS);
  }
  stop();
  return { seconds: (clock.now() - start) / 1000, turns: host.match.turn };
}
