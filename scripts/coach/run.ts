// Checks the coach against seeded games between bots, and prints figures for docs/performance.md.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Command, Option } from 'commander';
import { BOT_LEVELS, type BotLevel } from '@shared/games/bots';
import { GAME_IDS, type GameId, GAMES } from '@shared/games';
import { type Preset, presetRules } from '@shared/games/house-rules';
import type { InLanguage } from '@shared/languages';
import { range } from '@shared/lists';
import { languageOption } from '@main/cli/flags';
import { GAME_PARTS } from '@main/games';
import { openLexicon } from '@main/lexicon';
import {
  BANDS,
  brierScore,
  forecastsOf,
  judgeGames,
  meanAccuracy,
  reliability,
  type Trial,
} from './checkup';
import { fitWeights } from './fit';

const FITTING_SEED = 1;
const CHECKING_SEED = 2;
const GAMES_READ = 200;

const equals = (seats: number): BotLevel[][] =>
  BOT_LEVELS.map((level) => range(seats).map(() => level));
const NEIGHBOURS: BotLevel[][] = range(BOT_LEVELS.length - 1).map((at) =>
  BOT_LEVELS.slice(at, at + 2),
);

interface Setting {
  name: string;
  tables: BotLevel[][];
  preset?: Preset;
  /** Its share of `--games`. */
  share: number;
}

const SETTINGS: Setting[] = [
  { name: 'Two equals', tables: equals(2), share: 1 },
  { name: 'Two, a level apart', tables: NEIGHBOURS, share: 0.5 },
  { name: 'Two equals, Family', tables: equals(2), preset: 'family', share: 0.5 },
  { name: 'Three equals', tables: equals(3), share: 0.25 },
  { name: 'Four equals', tables: equals(4), share: 0.25 },
];

const flags = new Command('npm run check:coach --')
  .addOption(new Option('--game <id>', 'one game only').choices(GAME_IDS))
  .addOption(languageOption())
  .option('--games <count>', 'how many games to read, and how many between two equals')
  .option('--sentences', 'only check what the review says against the cards')
  .option('--fit', 'print new weights for a coach’s chances, from another seed')
  .parse()
  .opts<InLanguage & { game?: GameId; games?: string; sentences?: boolean; fit?: boolean }>();
if (!/^[1-9]\d*$/.test(flags.games ?? '1'))
  throw new Error('--games takes a whole number above 0.');

const lexicon = openLexicon(fileURLToPath(new URL('../../out/words', import.meta.url)));

function trialOf(game: GameId, { tables, preset, share }: Setting, seed: number): Trial {
  const rules = presetRules(game, preset, flags.language);
  const games = Math.ceil(Number(flags.games ?? GAME_PARTS[game].coach?.sample) * share);
  return { rules, dictionary: lexicon.dictionary(rules.dictionary), tables, games, seed };
}

const figure = (value: number, digits = 0): string =>
  Number.isNaN(value) ? '–' : value.toFixed(digits);

function printTable(headings: readonly string[], rows: readonly string[][]): void {
  const lines = [headings, headings.map(() => '---'), ...rows];
  console.log(`${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n`);
}

async function check(game: GameId): Promise<void> {
  const accuracies: string[][] = [];
  const chances: string[][] = [];
  for (const setting of SETTINGS) {
    const trial = trialOf(game, setting, CHECKING_SEED);
    const games = await judgeGames(trial);
    const levels = BOT_LEVELS.map((level) => figure(meanAccuracy(games, level)));
    accuracies.push([setting.name, String(trial.games), ...levels]);

    const forecasts = forecastsOf(games);
    const evenShare = 1 / (setting.tables[0]?.length ?? 1);
    const guesses = forecasts.map(({ won }) => ({ stated: evenShare, won }));
    const bands = reliability(forecasts).map(
      ({ stated, won }) => `${figure(100 * stated)} / ${figure(100 * won)}`,
    );
    const scores = [forecasts, guesses].map((each) => figure(brierScore(each), 3));
    chances.push([setting.name, ...bands, ...scores]);
  }
  const width = 100 / BANDS;
  const bands = range(BANDS).map((band) => `${band * width}–${(band + 1) * width}%`);
  printTable([GAMES[game].title, 'Games', ...BOT_LEVELS], accuracies);
  printTable([GAMES[game].title, ...bands, 'Brier', 'Guessing'], chances);
}

function fit(game: GameId): void {
  const model = GAME_PARTS[game].coach?.model;
  if (!model) return;
  const byTheBook = SETTINGS.filter((setting) => !setting.preset);
  const weights = fitWeights(
    model,
    byTheBook.map((each) => trialOf(game, each, FITTING_SEED)),
  );
  console.log(`${GAMES[game].title}: ${weights.map((weight) => weight.toFixed(2)).join(', ')}`);
}

/** The suite's own test, over many more games. */
function checkSentences(game: GameId): void {
  const vitest = fileURLToPath(new URL('../../node_modules/vitest/vitest.mjs', import.meta.url));
  const env = { ...process.env, COACH_GAMES: flags.games ?? String(GAMES_READ) };
  const test = ['run', 'test/main/coach/sentences.test.ts', '--testNamePattern', game];
  const { status } = spawnSync(process.execPath, [vitest, ...test], { env, stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}

for (const game of flags.game ? [flags.game] : GAME_IDS.filter((id) => GAME_PARTS[id].coach)) {
  if (flags.fit) {
    fit(game);
    continue;
  }
  checkSentences(game);
  if (!flags.sentences) await check(game);
}
