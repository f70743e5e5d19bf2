// Measures what Make it fair learns. Two bots play as people whom the host wrongly took for equals,
// and it prints how often the weaker wins as the games go by.
// Usage: npx tsx scripts/learning.ts GAME WEAKER STRONGER [FAMILIES] [STEP]
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { playGame, randomStates } from '@main/bots/simulation';
import { LEVELS } from '@main/engine/bot-levels';
import { botFor } from '@main/games';
import { openLexicon } from '@main/lexicon';
import { abilitiesAfter, LEARNING_STEP } from '@shared/games/abilities';
import { BOT_LEVELS } from '@shared/games/bots';
import { GAME_IDS } from '@shared/games';
import { abilityOf, fairHandicaps } from '@shared/games/handicaps';
import { presetRules } from '@shared/games/house-rules';
import { itemAt, range, sum } from '@shared/lists';

const SEED = 1;
const STRETCHES = 3;
const GAMES_IN_STRETCH = 4;

const [, , ...given] = process.argv;
const game = z.enum(GAME_IDS).parse(given[0]);
const levels = z.array(z.enum(BOT_LEVELS)).length(2).parse(given.slice(1, 3));
const families = Number(given[3] ?? 50);
const step = Number(given[4] ?? LEARNING_STEP);

const rules = presetRules(game);
const lexicon = openLexicon(fileURLToPath(new URL('../out/words', import.meta.url)));
const dictionary = lexicon.dictionary(rules.dictionary);
const nextRandom = randomStates(SEED);

/** The weaker player's share of each game's win. */
function playFamily(family: number): number[] {
  const guess = Math.floor(sum(levels.map(abilityOf)) / 2);
  let abilities = [guess, guess];
  return range(STRETCHES * GAMES_IN_STRETCH).map((played) => {
    const { sheet } = playGame({
      rules,
      dictionary,
      minds: levels.map((level) => ({
        level: LEVELS[level],
        values: botFor(game).learned,
        random: nextRandom(),
      })),
      handicaps: fairHandicaps(abilities, rules),
      firstDealer: (family + played) % 2,
      random: nextRandom(),
    });
    abilities = abilitiesAfter(abilities, sheet, step).map((ability) => ability ?? guess);
    const lead = Math.sign(itemAt(sheet.totals, 0) - itemAt(sheet.totals, 1));
    return (1 + (sheet.best === 'lowest' ? -lead : lead)) / 2;
  });
}

const results = range(families).map(playFamily);
for (const stretch of range(STRETCHES)) {
  const [from, to] = [stretch * GAMES_IN_STRETCH, (stretch + 1) * GAMES_IN_STRETCH];
  const wins = results.flatMap((shares) => shares.slice(from, to));
  console.log(`Games ${from + 1}–${to}: ${Math.round((100 * sum(wins)) / wins.length)}%`);
}
