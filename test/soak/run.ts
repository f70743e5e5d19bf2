// npm run soak -- [--games 200] [--kills 200] [--class-kills 100] [--clumsy 48] [--seed 1]
import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { MAX_PUPILS } from '@shared/classroom/views';
import { median } from '../bench/figure';
import { soak } from './soak';

/** Memory is flat if it grows no more than this from the second quarter of the games to the last. */
const MOST_GROWTH = 1.05;

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '200' },
    kills: { type: 'string', default: '200' },
    'class-kills': { type: 'string', default: '100' },
    clumsy: { type: 'string', default: '48' },
    seed: { type: 'string', default: '1' },
  },
});
const plan = {
  games: Number(values.games),
  kills: Number(values.kills),
  seed: Number(values.seed),
};
const classKills = Number(values['class-kills']);
const clumsyGames = Number(values.clumsy);
if (
  ![...Object.values(plan), classKills, clumsyGames].every(
    (count) => Number.isInteger(count) && count >= 0,
  )
) {
  throw new Error('--games, --kills, --class-kills, --clumsy and --seed take whole numbers.');
}

function showStatus(status: string) {
  if (process.stderr.isTTY) process.stderr.write(`${status}\r`);
}

const { memory, games, kills, confirmed, disconnects, duplicates, late } = await soak(
  plan,
  showStatus,
);
console.table({ games, kills, confirmed, disconnects, duplicates, late });
console.log('No confirmed move was lost or doubled, and every client agreed with the host.');

if (memory.length >= 4) {
  const quarters = [0, 1, 2, 3].map((n) =>
    median(memory.slice((n * memory.length) / 4, ((n + 1) * memory.length) / 4)),
  );
  const megabytes = quarters.map((bytes) => (bytes / 1e6).toFixed(1)).join(', ');
  console.log(`The host's memory in each quarter of ${memory.length} games: ${megabytes} MB.`);
  if (quarters[3]! > quarters[1]! * MOST_GROWTH) throw new Error('Memory is not flat.');
}

if (classKills > 0) {
  const lesson = { ...plan, games: 0, kills: classKills, pupils: MAX_PUPILS };
  const { games, kills, confirmed, tries, answers } = await soak(lesson, showStatus);
  console.table({ games, kills, confirmed, tries, answers });
  console.log('In a class, no confirmed move was lost or doubled, and the report had every try.');
}

if (clumsyGames > 0) {
  const env = { ...process.env, CLUMSY_SEEDS: `${plan.seed}-${plan.seed + clumsyGames - 1}` };
  const { status } = spawnSync('playwright test clumsy.spec', {
    env,
    shell: true,
    stdio: 'inherit',
  });
  process.exitCode = status ?? 1;
}
