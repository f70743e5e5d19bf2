// Derives a language's cards, and measures its games for docs/performance.md.
import { Argument, Command } from 'commander';
import { wholeNumber } from '@main/cli/flags';
import { openLexicon } from '@main/lexicon';
import { BOT_LEVELS, type BotLevel } from '@shared/games/bots';
import type { LetterTable } from '@shared/games/cards';
import { GAME_IDS, GAMES, type HouseRules } from '@shared/games';
import { presetRules, PRESETS } from '@shared/games/house-rules';
import { DEFAULT_LANGUAGE, LANGUAGE_IDS, type LanguageId, LANGUAGES } from '@shared/languages';
import { itemAt, range, sum } from '@shared/lists';
import { WORDS_DIR } from '../words/sources';
import { deckFrom, highestFirst, setFrom, sharesIn, tableText, valuesFrom } from './letters';
import { sheddingRates, type Trial, winShare, wordlessShare } from './trials';

/** The cards are judged on other games than those that chose them. */
const TUNING_SEED = 2;
const CHECKING_SEED = 1;

const DECK_SIZE = sum(Object.values(DEFAULT_LANGUAGE.letterCounts));
const LEANS = [0, 0.1, 0.2, 0.3, 0.4];
const TUNED_FOR: BotLevel[] = ['easy', 'medium', 'hard'];
const TUNING_GAMES = 60;
const SHEDDING_GAMES = 200;

/** The game that is dealt from `letterCounts`, in which a deck is tried. */
const DECK_GAME = itemAt(
  GAME_IDS.filter((game) => 'letterCounts' in presetRules(game).options),
  0,
);

const lexicon = openLexicon(WORDS_DIR);

function trialOf(rules: HouseRules, games: number, seed: number): Trial {
  return { rules, dictionary: lexicon.dictionary(rules.dictionary), games, seed };
}

function printRow(label: string, shares: readonly number[]): void {
  const cells = shares.map((share) => `${Math.round(100 * share)}%`);
  console.log(`| ${[label, ...cells].join(' | ')} |`);
}

function deckTrial(language: LanguageId, letterCounts: LetterTable): Trial {
  const book = presetRules(DECK_GAME, 'book', language);
  const rules = { ...book, options: { ...book.options, letterCounts } } as HouseRules;
  const trial = trialOf(rules, TUNING_GAMES, TUNING_SEED);
  // Bots are trained on the deck, so the deck must not be chosen by their training.
  return { ...trial, dictionary: { ...trial.dictionary, learned: () => undefined } };
}

function printCards(id: LanguageId): void {
  const language = LANGUAGES[id];
  const shares = sharesIn(lexicon.dictionary(presetRules(DECK_GAME, 'book', id).dictionary));
  function wordlessIn(trial: Trial, label: string): number[] {
    const wordless = TUNED_FOR.map((level) => wordlessShare(trial, level));
    printRow(label, wordless);
    return wordless;
  }

  console.log(`Turns with no word: ${TUNED_FOR.join(', ')}`);
  const english = deckTrial(DEFAULT_LANGUAGE.id, DEFAULT_LANGUAGE.letterCounts);
  const goals = wordlessIn(english, DEFAULT_LANGUAGE.name);
  const candidates = LEANS.map((lean) => {
    const deck = deckFrom(language, shares, DECK_SIZE, lean);
    const trial = deckTrial(id, deck);
    const wordless = wordlessIn(trial, `Lean ${lean}`);
    const miss = sum(wordless.map((share, at) => (share - itemAt(goals, at)) ** 2));
    return { lean, deck, trial, miss };
  });
  const { lean, deck, trial } = itemAt(
    candidates.sort((a, b) => a.miss - b.miss),
    0,
  );

  const hardestFirst = highestFirst(sheddingRates({ ...trial, games: SHEDDING_GAMES })).reverse();
  const { awkward, handy } = DEFAULT_LANGUAGE.shedding;
  console.log(`For src/shared/languages/${id}.ts, with a lean of ${lean}:`, {
    shedding: {
      hardestFirst: hardestFirst.join(''),
      awkward: hardestFirst.slice(0, awkward.length).join(''),
      handy: hardestFirst.slice(-handy.length).sort(language.compare).join(''),
    },
    commonestFirst: highestFirst(shares.anywhere).join(''),
    letterCounts: tableText(deck),
    letterSet: setFrom(language, shares),
    letterValues: tableText(valuesFrom(language, shares)),
  });
}

function printWordless(language: LanguageId, { games }: { games: number }): void {
  console.log(`Turns with no word: ${BOT_LEVELS.join(', ')}`);
  for (const game of GAME_IDS) {
    for (const preset of PRESETS) {
      const trial = trialOf(presetRules(game, preset, language), games, CHECKING_SEED);
      const shares = BOT_LEVELS.map((level) => wordlessShare(trial, level));
      printRow(`${GAMES[game].title}, ${preset}`, shares);
    }
  }
}

function printLadder(language: LanguageId, { games }: { games: number }): void {
  const rungs = range(BOT_LEVELS.length - 1).map((at) => BOT_LEVELS.slice(at, at + 2).reverse());
  console.log(`Wins: ${rungs.map((bots) => bots.join(' over ')).join(', ')}`);
  for (const game of GAME_IDS) {
    const trial = trialOf(presetRules(game, 'book', language), games, CHECKING_SEED);
    const shares = rungs.map((bots) => winShare(trial, bots));
    printRow(GAMES[game].title, shares);
  }
}

const program = new Command('npm run tune --');
const command = (name: string, description: string): Command =>
  program
    .command(name)
    .description(description)
    .addArgument(new Argument('<language>').choices(LANGUAGE_IDS));

command('cards', 'derive the decks, the values and the orders of letters').action(printCards);
command('wordless', 'measure the share of turns with no word')
  .option('--games <n>', 'for each figure', wholeNumber(1, 1_000_000), 100)
  .action(printWordless);
command('ladder', 'measure how often each level beats the one below')
  .option('--games <n>', 'for each pair', wholeNumber(1, 1_000_000), 200)
  .action(printLadder);
program.parse();
