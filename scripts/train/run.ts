// Learns the values by which bots look ahead, from nothing, and writes each game's learned.json.
// With no arguments it trains every game; otherwise those named.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { LEVELS } from '@main/engine/bot-levels';
import { playGame, randomStates } from '@main/bots/simulation';
import type { Feature } from '@main/engine/bot-values';
import type { Course } from '@main/engine/bot';
import { botFor } from '@main/games';
import { openLexicon } from '@main/lexicon';
import { GAME_IDS, type GameId, type HouseRules } from '@shared/games';
import { presetRules } from '@shared/house-rules';
import { itemAt } from '@shared/lists';
import { Learner } from './learner';

const SEED = 1;
/** Overlooking a few words makes it try the second best now and then. */
const PUPIL = { ...LEVELS.expert, sight: 0.97 };

const pathTo = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

function train(game: GameId, course: Course): Record<string, string> {
  const book = presetRules(game);
  const rules = { ...book, options: { ...book.options, ...course.options } } as HouseRules;
  const dictionary = openLexicon(pathTo('out/words')).dictionary(rules.dictionary);
  const nextRandom = randomStates(SEED);
  const learner = new Learner();

  for (let played = 0; played < course.games; played++) {
    const histories: Feature[][][] = [[], []];
    const minds = histories.map((history) => ({
      level: PUPIL,
      values: learner.values,
      random: nextRandom(),
      learn: (outlook: Feature[]) => history.push(outlook),
    }));
    const { sheet } = playGame({ rules, dictionary, minds, firstDealer: 0, random: nextRandom() });
    histories.forEach((history, seat) => {
      const result = course.result(itemAt(sheet.totals, seat), itemAt(sheet.totals, 1 - seat));
      learner.learn(history, result);
    });
  }
  return learner.rows();
}

const named = process.argv.slice(2);
const unknown = named.find((name) => !GAME_IDS.some((game) => game === name));
if (unknown) throw new Error(`There is no game "${unknown}". Try ${GAME_IDS.join(' or ')}.`);

for (const game of GAME_IDS.filter((each) => named.length === 0 || named.includes(each))) {
  const { course } = botFor(game);
  if (!course) continue;
  const file = `src/main/games/${game}/bot/learned.json`;
  console.log(`Playing ${course.games.toLocaleString('en')} games for ${file}…`);
  writeFileSync(pathTo(file), `${JSON.stringify(train(game, course), null, 2)}\n`);
}
