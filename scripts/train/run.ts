// Learns the values by which bots look ahead, from nothing, and writes each game's learned.json.
// With no arguments it trains every game; otherwise those named.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { LEVELS } from '@main/engine/bot-levels';
import { playGame } from '@main/bots/simulation';
import { randomStates } from '@main/bots/tournament';
import type { Feature } from '@main/engine/bot-values';
import { openLexicon } from '@main/lexicon';
import { GAME_IDS, type GameId, type HouseRules, type TypesByGame } from '@shared/games';
import { presetRules } from '@shared/house-rules';
import { itemAt } from '@shared/lists';
import { Learner } from './learner';

interface Course<Id extends GameId> {
  games: number;
  options: Partial<TypesByGame[Id]['options']>;
  /** What it is worth, from 0 to 1, to finish with these points against those. */
  result(own: number, other: number): number;
}

const COURSES: { [Id in GameId]: Course<Id> } = {
  // Rounds are alike, so each is a game here. Their points add up, so the margin counts.
  wordspiel: {
    games: 40_000,
    options: { rounds: 1 },
    result: (own, other) => 0.5 + Math.max(-4, Math.min(4, other - own)) / 8,
  },
  spellitony: {
    games: 40_000,
    options: {},
    result: (own, other) => 0.5 + Math.sign(own - other) / 2,
  },
};

const SEED = 1;
/** Overlooking a few words makes it try the second best now and then. */
const PUPIL = { ...LEVELS.expert, sight: 0.97 };

const pathTo = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

function train(game: GameId): Record<string, string> {
  const course = COURSES[game];
  const book = presetRules(game);
  const rules = { ...book, options: { ...book.options, ...course.options } } as HouseRules;
  const dictionary = openLexicon(pathTo('out/words')).dictionary(rules.dictionary);
  const nextRandom = randomStates(SEED);
  const learner = new Learner();

  for (let played = 0; played < course.games; played++) {
    const diaries: Feature[][][] = [[], []];
    const minds = diaries.map((diary) => ({
      level: PUPIL,
      values: learner.values,
      random: nextRandom(),
      learn: (outlook: Feature[]) => diary.push(outlook),
    }));
    const { sheet } = playGame({ rules, dictionary, minds, firstDealer: 0, random: nextRandom() });
    diaries.forEach((diary, seat) => {
      const result = course.result(itemAt(sheet.totals, seat), itemAt(sheet.totals, 1 - seat));
      learner.learn(diary, result);
    });
  }
  return learner.rows();
}

const named = process.argv.slice(2);
const unknown = named.find((name) => !GAME_IDS.some((game) => game === name));
if (unknown) throw new Error(`There is no game "${unknown}". Try ${GAME_IDS.join(' or ')}.`);

for (const game of GAME_IDS.filter((each) => named.length === 0 || named.includes(each))) {
  const file = `src/main/games/${game}/bot/learned.json`;
  console.log(`Playing ${COURSES[game].games.toLocaleString('en')} games for ${file}…`);
  writeFileSync(pathTo(file), `${JSON.stringify(train(game), null, 2)}\n`);
}
