import { type Command, InvalidArgumentError, Option } from 'commander';
import { type GameId, GAMES } from '@shared/games';
import { type InLanguage, languageIn } from '@shared/languages';
import { say } from '@shared/i18n';
import { type Outcome, succeed } from '@shared/outcome';
import { dayNumber, localDate } from '@shared/dates';
import {
  DIFFICULTIES,
  type Difficulty,
  LARGEST_SEED,
  type Puzzle,
  PUZZLE_GAMES,
  type PuzzleRequest,
} from '@shared/library/puzzle';
import { counted } from '@shared/text';
import type { PuzzleWords } from '@main/engine/puzzle';
import { GAME_PARTS } from '@main/games';
import type { Resources } from '@main/host/resources';
import { openLexicon } from '@main/lexicon';
import { everydayWords, makePuzzle, parDictionary } from '@main/library/puzzles';
import { languageOption, wholeNumber } from './flags';
import { printLines } from './lines';
import { indexWordFile } from './word-list-flag';

interface PuzzleFlags extends InLanguage {
  game: GameId;
  date?: string;
  seed?: number;
  difficulty?: Difficulty;
  wordList?: string;
  json?: boolean;
}

export function addPuzzleCommand(program: Command, { wordsDir }: Resources): void {
  const command = program
    .command('puzzle')
    .description('print a daily or practice puzzle, with its par and a solution')
    .addOption(
      new Option('--game <game>', 'which game').choices(PUZZLE_GAMES).makeOptionMandatory(),
    )
    .addOption(
      new Option('--date <YYYY-MM-DD>', 'that day’s puzzle; today’s unless given')
        .argParser(readDate)
        .conflicts('seed'),
    )
    .option('--seed <N>', 'a practice puzzle', wholeNumber(0, LARGEST_SEED))
    .addOption(
      new Option('--difficulty <level>', 'with --seed; medium unless given').choices(DIFFICULTIES),
    )
    .addOption(languageOption())
    .option('--word-list <file>', 'use only these words, for par too')
    .option('--json', 'print one JSON object');

  command.action(async (flags: PuzzleFlags) => {
    if (flags.difficulty && flags.seed === undefined) {
      command.error('--difficulty needs --seed. A day’s difficulty comes from its weekday.');
    }
    const words = await wordsFor(flags, wordsDir);
    const made = words.ok ? await makePuzzle(requestOf(flags), words.value) : words;
    if (!made.ok) return command.error(say(made.why));
    const { puzzle } = made.value;
    await printLines(flags.json ? [asJson(puzzle)] : asText(puzzle));
  });
}

function readDate(text: string): string {
  if (dayNumber(text) !== null) return text;
  throw new InvalidArgumentError('Give a real day as YYYY-MM-DD, such as 2027-03-01.');
}

function requestOf({ game, date, seed, difficulty = 'medium' }: PuzzleFlags): PuzzleRequest {
  if (seed !== undefined) return { game, seed, difficulty };
  return { game, date: date ?? localDate(new Date()) };
}

async function wordsFor(flags: PuzzleFlags, wordsDir: string): Promise<Outcome<PuzzleWords>> {
  const language = languageIn(flags);
  if (flags.wordList === undefined) {
    const choice = parDictionary(flags.game, language.id);
    return succeed(everydayWords(openLexicon(wordsDir).dictionary(choice)));
  }
  const listed = await indexWordFile(flags.wordList, wordsDir, language);
  return listed.ok ? succeed({ language, index: listed.value, isSimple: () => true }) : listed;
}

function asJson({ game, board, hand, deck, par, solution }: Puzzle): string {
  return JSON.stringify({ [GAME_PARTS[game].board.field]: board, hand, deck, par, solution });
}

function asText({ game, date, difficulty, board, hand, deck, ...goal }: Puzzle): string[] {
  const cards = (letters: string): string => [...letters.toUpperCase()].join(' ');
  const rows = {
    [GAME_PARTS[game].board.field]: cards(board),
    hand: cards(hand),
    ...(deck && { deck: cards(deck) }),
    par: counted(goal.par, goal.values ? 'point' : 'word'),
    solution: goal.solution.join(', '),
  };
  return [
    `${GAMES[game].title}, ${date ?? 'practice'}, ${difficulty}`,
    ...Object.entries(rows).map(([name, value]) => `${name.padEnd(10)}${value}`),
  ];
}
