// Learns the values by which bots look ahead, and writes them for each game.
// With no arguments it trains every game in English; otherwise those named, in any --language.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { LEVELS } from '@main/engine/bot-levels';
import { playGame, randomStates } from '@main/bots/simulation';
import type { Feature } from '@main/engine/bot-values';
import type { Course } from '@main/engine/bot';
import { botFor } from '@main/games';
import { openLexicon } from '@main/lexicon';
import { learnedFile } from '@main/lexicon/learned-values';
import { GAME_IDS, type GameId, type HouseRules } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { DEFAULT_LANGUAGE, isLanguageId, type LanguageId } from '@shared/languages';
import { itemAt } from '@shared/lists';
import { Learner } from './learner';

const SEED = 1;
/** Overlooking a few words makes it try the second best now and then. */
const PUPIL = { ...LEVELS.expert, sight: 0.97 };

/** English is learned from nothing. Other languages start from its values, and need fewer games. */
const SHARE_OF_COURSE = 0.1;

const pathTo = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

function train(game: GameId, language: LanguageId, course: Course): Record<string, string> {
  const book = presetRules(game, 'book', language);
  const rules = { ...book, options: { ...book.options, ...course.options } } as HouseRules;
  const dictionary = openLexicon(pathTo('out/words')).dictionary(rules.dictionary);
  const nextRandom = randomStates(SEED);
  const learner = new Learner(language === DEFAULT_LANGUAGE.id ? {} : botFor(game).learned);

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

const { values, positionals: named } = parseArgs({
  allowPositionals: true,
  options: { language: { type: 'string', default: DEFAULT_LANGUAGE.id } },
});
const { language } = values;
if (!isLanguageId(language)) throw new Error(`There is no language "${language}".`);
const unknown = named.find((name) => !GAME_IDS.some((game) => game === name));
if (unknown) throw new Error(`There is no game "${unknown}". Try ${GAME_IDS.join(' or ')}.`);

for (const game of GAME_IDS.filter((each) => named.length === 0 || named.includes(each))) {
  const { course } = botFor(game);
  if (!course) continue;
  const isEnglish = language === DEFAULT_LANGUAGE.id;
  const games = isEnglish ? course.games : course.games * SHARE_OF_COURSE;
  const file = isEnglish
    ? `src/main/games/${game}/bot/learned.json`
    : `resources/words/${language}/${learnedFile(game)}`;
  mkdirSync(dirname(pathTo(file)), { recursive: true });
  console.log(`Playing ${games.toLocaleString('en')} games for ${file}…`);
  const rows = train(game, language, { ...course, games });
  writeFileSync(pathTo(file), `${JSON.stringify(rows, null, 2)}\n`);
}
