import { type Command, InvalidArgumentError, Option } from 'commander';
import { GAME_IDS, type GameId, GAMES, type HouseRules } from '@shared/games';
import {
  type Ability,
  abilityOf,
  fairHandicaps,
  type Handicap,
  amountsOf,
} from '@shared/games/handicaps';
import { MAX_SEATS, MIN_SEATS, type Preset, presetRules, PRESETS } from '@shared/games/house-rules';
import { type InLanguage, languageIn, LANGUAGES } from '@shared/languages';
import { LARGEST_SEED } from '@shared/library/puzzle';
import { itemAt, sum } from '@shared/lists';
import { say } from '@shared/i18n';
import { cleanText, counted } from '@shared/text';
import { playTournament, type BotResult, winInterval } from '@main/bots/simulation';
import { BOT_NAMES, type BotName, LEVELS, type ModelPlayer } from '@main/engine/bot-levels';
import type { Resources } from '@main/host/resources';
import { openLexicon } from '@main/lexicon';
import type { WordList } from '@main/lexicon/types';
import { languageOption, wholeNumber } from './flags';
import { readSpellingFile } from './spelling-file';

interface Flags extends InLanguage {
  game: GameId;
  preset: Preset;
  bots: BotName[];
  games: number;
  seed: number;
  fair?: boolean;
  spellingList?: string;
  json?: boolean;
}

const MOST_GAMES = 10_000_000;
const BAR_WIDTH = 30;
/** `greedy` plays between hard and expert. A host would call each child Just starting. */
const MODEL_ABILITIES: Record<ModelPlayer, Ability> = {
  greedy: 2.5,
  short: 0,
  hinted: 0,
  stuck: 0,
};

function readBots(text: string): BotName[] {
  const bots = text.split(',').map((each) => {
    const bot = BOT_NAMES.find((name) => name === each.trim().toLowerCase());
    if (bot) return bot;
    const choices = BOT_NAMES.join(', ');
    throw new InvalidArgumentError(`There is no bot "${cleanText(each, 40)}". Use ${choices}.`);
  });
  if (bots.length >= MIN_SEATS && bots.length <= MAX_SEATS) return bots;
  throw new InvalidArgumentError(
    `Name ${MIN_SEATS} to ${MAX_SEATS} bots with commas between them, as in easy,medium.`,
  );
}

/** Redraws one line of the terminal, and wipes it after the last game. */
function progressBar(games: number): (played: number) => void {
  return (played) => {
    const filled = Math.floor((played / games) * BAR_WIDTH);
    const bar = `[${'#'.repeat(filled).padEnd(BAR_WIDTH, '-')}] ${played}/${games}`;
    process.stderr.write(`\r${played < games ? bar : `${' '.repeat(bar.length)}\r`}`);
  };
}

function isModel(bot: BotName): bot is ModelPlayer {
  return bot in MODEL_ABILITIES;
}

/** Only what each can use, which leaves out safe tries, and hints for most. */
function handicapsFor(bots: BotName[], rules: HouseRules): Handicap[] {
  const abilities = bots.map((bot) => (isModel(bot) ? MODEL_ABILITIES[bot] : abilityOf(bot)));
  return fairHandicaps(abilities, rules).map((handicap, seat) => ({
    ...amountsOf(handicap),
    ...(LEVELS[itemAt(bots, seat)].takesHints && { hints: handicap.hints }),
  }));
}

function inWords({ wildCards, extraCards, extraSwaps, wordBonus, hints }: Handicap = {}): string {
  const parts = [
    wildCards && counted(wildCards, 'wild card'),
    extraCards && `${counted(Math.abs(extraCards), 'card')} ${extraCards < 0 ? 'fewer' : 'more'}`,
    extraSwaps && `${counted(extraSwaps, 'swap')} more`,
    wordBonus && `up to ${counted(wordBonus, 'point')} more a word`,
    hints && `${hints} hints`,
  ];
  return parts.filter(Boolean).join(', ') || 'none';
}

/** By seat: the spelling words that it laid in all, and in its worst game. */
function spellingFigures(results: BotResult[]): { laid: number[]; fewestInAGame: number[] } {
  return {
    laid: results.map(({ spelled }) => sum(spelled)),
    fewestInAGame: results.map(({ spelled }) => spelled.reduce((a, b) => Math.min(a, b))),
  };
}

function asJson(
  { game, language, preset, bots, games, seed, spellingList }: Flags,
  results: BotResult[],
  handicaps?: Handicap[],
): string {
  const wins = results.map((result) => result.wins);
  const words = results.map((result) => Object.fromEntries(result.words));
  const turns = sum(results.map((result) => result.turns));
  const wordlessTurns = sum(results.map((result) => result.wordlessTurns));
  return JSON.stringify({
    game,
    language,
    preset,
    bots,
    games,
    seed,
    handicaps,
    wins,
    turns,
    wordlessTurns,
    words,
    spellingWords: spellingList === undefined ? undefined : spellingFigures(results),
  });
}

function asTable(
  { game, language, preset, games, seed, spellingList }: Flags,
  results: BotResult[],
  handicaps?: Handicap[],
): string {
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
  const rows = results.map(({ bot, wins, points, turns, spelled }, seat) => [
    bot,
    String(Number(wins.toFixed(2))),
    percent(wins / games),
    winInterval(wins, games).map(percent).join('–'),
    (points / games).toFixed(1),
    (turns / games).toFixed(1),
    ...(spellingList === undefined ? [] : [(sum(spelled) / games).toFixed(1)]),
    handicaps ? inWords(handicaps[seat]) : '',
  ]);
  const heading = ['Bot', 'Wins', 'Share', '95% interval', 'Points/game', 'Turns/game'];
  if (spellingList !== undefined) heading.push('Spelled/game');
  if (handicaps) heading.push('Handicap');
  const lines = [heading, ...rows].map((row) => row.map((cell) => cell.padEnd(14)).join(''));
  const rules = preset === 'book' ? '' : `, ${preset} rules`;
  const words = language ? ` in ${LANGUAGES[language].name}` : '';
  const title = `${GAMES[game].title}${words}${rules}: ${counted(games, 'game')}, seed ${seed}`;
  return [title, ...lines.map((line) => line.trimEnd())].join('\n');
}

async function listToSpell(
  path: string,
  { game, language }: Flags,
  wordsDir: string,
  command: Command,
): Promise<WordList> {
  if (!GAMES[game].hasSpellingWords) {
    command.error(`${GAMES[game].title} has no Spelling words rule. Leave out --spelling-list.`);
  }
  const list = await readSpellingFile(path, wordsDir, languageIn({ language }));
  return list.ok ? list.value : command.error(say(list.why));
}

export function addSimulateCommand(program: Command, resources: Resources): void {
  const game = new Option('--game <game>', 'the game to play').choices(GAME_IDS);
  const preset = new Option('--preset <preset>', 'the house rules').choices(PRESETS);
  program
    .command('simulate')
    .description('play bots against each other, and count their wins')
    .addOption(game.makeOptionMandatory())
    .requiredOption('--bots <a,b,…>', `one for each seat: ${BOT_NAMES.join(', ')}`, readBots)
    .addOption(preset.default('book'))
    .addOption(languageOption())
    .option('--games <n>', 'how many games to play', wholeNumber(1, MOST_GAMES), 100)
    .option('--seed <s>', 'the same seed gives the same games', wholeNumber(0, LARGEST_SEED), 1)
    .option('--fair', 'give each bot the handicap for its ability')
    .option('--spelling-list <file>', 'deal every seat one of this file’s words in each round')
    .option('--json', 'print each bot’s wins and words, and the turns played, as JSON')
    .action(async (flags: Flags, command: Command) => {
      const rules = presetRules(flags.game, flags.preset, flags.language);
      const path = flags.spellingList;
      const lexicon = openLexicon(resources.wordsDir);
      const list =
        path === undefined
          ? undefined
          : await listToSpell(path, flags, resources.wordsDir, command);
      const dictionary = lexicon.dictionary(rules.dictionary, list && [list]);
      const onGame = process.stderr.isTTY ? progressBar(flags.games) : undefined;
      const handicaps = flags.fair ? handicapsFor(flags.bots, rules) : undefined;
      const results = playTournament({
        ...flags,
        rules,
        handicaps,
        dictionary,
        spellingList: list && [...list.words],
        onGame,
      });
      console.log((flags.json ? asJson : asTable)(flags, results, handicaps));
    });
}
