import { Option, type Command } from 'commander';
import { z } from 'zod';
import { GAME_IDS, type GameId, GAMES } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { DEFAULT_LANGUAGE, type Language, languageIn } from '@shared/languages';
import { say } from '@shared/i18n';
import { type Outcome, refuseInEnglish, succeed } from '@shared/outcome';
import { cleanText } from '@shared/text';
import type { Play, Position } from '@main/engine/game';
import { engineFor, GAME_PARTS } from '@main/games';
import type { Resources } from '@main/host/resources';
import { openLexicon } from '@main/lexicon';
import {
  chosenDictionary,
  DICTIONARY_FLAGS,
  type DictionaryFlags,
  withDictionaryFlags,
} from './flags';
import { inputLines, printLines } from './lines';
import { indexWordFile } from './word-list-flag';

interface MovesFlags extends DictionaryFlags {
  game?: GameId;
  hand?: string;
  played?: string[];
  wordList?: string;
  json?: boolean;
  /** Each game adds a flag for its board. */
  [field: string]: unknown;
}

type Solver = (position: GamePosition) => Play[];

const fieldOf = (game: GameId): string => GAME_PARTS[game].board.field;

/** What the games call the cards on the table. */
const BOARD_FIELDS = GAME_IDS.map(fieldOf);

function examples(): string {
  const boards = GAME_IDS.map((id) => GAME_PARTS[id].board);
  const byFlags = boards.flatMap((board) => board.examples);
  const byJson = boards.flatMap((board) => board.jsonExamples ?? []);
  return [
    '\nPrints WORD<TAB>cards shed, or WORD<TAB>points, best first.\n\nExamples:',
    ...byFlags.map((flags) => `  wordtable moves ${flags}`),
    ...byJson.map((json) => `  echo '${json}' | wordtable moves --json`),
  ].join('\n');
}

export function addMovesCommand(program: Command, { wordsDir }: Resources): void {
  const boardFlags = BOARD_FIELDS.map((field) => `--${field}`).join(' or ');
  const command = program
    .command('moves')
    .description('list every legal word for a position')
    .addOption(new Option('--game <game>', `else told by ${boardFlags}`).choices(GAME_IDS));
  for (const id of GAME_IDS) {
    const { field, value, help } = GAME_PARTS[id].board;
    command.option(`--${field} <${value}>`, `${GAMES[id].title}: ${help}`);
  }
  command
    .option('--hand <letters>', 'your cards')
    .option('--played <words...>', 'words that may not be played again')
    .option('--json', 'print {"words": [...]}; with no --hand, read positions from standard input')
    .addOption(
      new Option(
        '--word-list <file>',
        'use these words in place of the whole dictionary',
      ).conflicts(DICTIONARY_FLAGS),
    )
    .addHelpText('after', examples());

  withDictionaryFlags(command).action(async (flags: MovesFlags) => {
    const done = await listMoves(flags, wordsDir);
    if (!done.ok) command.error(say(done.why));
  });
}

async function listMoves(flags: MovesFlags, wordsDir: string): Promise<Outcome> {
  const language = languageIn(flags);
  const readPosition = positionReader(language);
  const listed =
    flags.wordList === undefined
      ? undefined
      : await indexWordFile(flags.wordList, wordsDir, language);
  if (listed && !listed.ok) return listed;
  const lexicon = openLexicon(wordsDir);
  const solve: Solver = (position) => {
    const { game } = position;
    const words = listed?.value ?? lexicon.dictionary(chosenDictionary(game, flags)).legalWords();
    return engineFor(game).plays(position, presetRules(game, 'book', language.id).options, words);
  };

  const { played, json } = flags;
  if (json && [...BOARD_FIELDS, 'hand', 'played'].every((field) => flags[field] === undefined)) {
    if (process.stdin.isTTY) console.error('Type positions as JSON, one a line. Ctrl+C ends.');
    await printLines(answersToInput(readPosition, solve, language));
    return succeed(undefined);
  }

  const spent = played?.flatMap((words) => words.split(/[\s,]+/));
  const position = readPosition({ ...flags, played: spent }, (name) => `--${name}`);
  if (!position.ok) return refuseInEnglish(`${say(position.why)} See: wordtable moves --help`);
  const plays = solve(position.value);
  if (plays.length === 0 && !json) console.error('No word can be played here.');
  await printLines(json ? [asJson(plays, language)] : bestFirst(plays, language));
  return succeed(undefined);
}

/** A bad line gets an answer too, so that the answers stay in step with the positions. */
async function* answersToInput(
  readPosition: PositionReader,
  solve: Solver,
  language: Language,
): AsyncGenerator<string> {
  for await (const { number, text } of inputLines()) {
    const position = readJsonPosition(text, readPosition);
    if (position.ok) {
      yield asJson(solve(position.value), language);
    } else {
      console.error(`Line ${number}: ${say(position.why)}`);
      process.exitCode = 1;
      yield JSON.stringify({ error: say(position.why) });
    }
  }
}

function asJson(plays: Play[], { compare }: Language): string {
  return JSON.stringify({ words: plays.map(({ word }) => word).sort(compare) });
}

function bestFirst(plays: Play[], { compare }: Language): string[] {
  return plays
    .toSorted((a, b) => b.worth - a.worth || compare(a.word, b.word))
    .map(({ word, worth }) => `${word}\t${worth}`);
}

interface GamePosition extends Position {
  game: GameId;
}

/** `label` gives a field's name as the user wrote it: as a flag, or as a key. */
type PositionReader = (fields: unknown, label: (field: string) => string) => Outcome<GamePosition>;

interface PositionFields {
  game?: GameId;
  hand: string;
  played?: string[] | null;
}

function positionReader({ fold, isPlain, capitals, alphabet }: Language): PositionReader {
  const further = alphabet.filter((letter) => !DEFAULT_LANGUAGE.isPlain(letter));
  const allowed = ['A to Z', ...further.map(capitals)].join(' and ');
  // As people type them: in either case, and with spaces or commas between.
  const letters = z
    .string({ error: ({ input }) => (input === undefined ? 'is missing' : 'must be text') })
    .transform((text) => fold(text).replace(/[\s,]/g, ''))
    .refine((text) => text === '' || isPlain(text), `can have only the letters ${allowed}`);
  const schema = z.object(
    {
      game: z
        .string('must be text')
        .transform((text) => fold(text))
        .pipe(z.enum(GAME_IDS, `must be ${GAME_IDS.join(' or ')}`))
        .optional(),
      ...Object.fromEntries(BOARD_FIELDS.map((field) => [field, letters.optional()])),
      hand: letters,
      played: z.array(letters, 'must be a list of words').nullish(),
    },
    'must be a JSON object',
  );
  return (fields, label) => positionOf(schema.safeParse(fields), label);
}

function positionOf(
  parsed: z.ZodSafeParseResult<PositionFields>,
  label: (field: string) => string,
): Outcome<GamePosition> {
  if (!parsed.success) {
    const [field] = parsed.error.issues[0]?.path ?? [];
    const subject = field === undefined ? 'A position' : label(String(field));
    return refuseInEnglish(`${subject} ${parsed.error.issues[0]?.message}.`);
  }

  const { hand, played, ...rest } = parsed.data;
  const given: Record<string, string | undefined> = rest;
  const implied = GAME_IDS.filter((id) => given[fieldOf(id)] !== undefined);
  const game = rest.game ?? implied[0];
  if (!game) {
    const ways = GAME_IDS.map((id) => `${label(fieldOf(id))} for ${id}`).join(', or ');
    return refuseInEnglish(`Say what is on the table: ${ways}.`);
  }
  const { field, mayBeEmpty } = GAME_PARTS[game].board;
  const stray = implied.find((id) => id !== game && given[fieldOf(id)]);
  if (stray) return refuseInEnglish(`${game} takes ${label(field)}, not ${label(fieldOf(stray))}.`);
  const board = given[field] ?? '';
  if (board === '' && !mayBeEmpty)
    return refuseInEnglish(`${label(field)} needs at least one letter.`);
  return succeed({ game, board, hand, spent: played ?? [] });
}

function readJsonPosition(text: string, readPosition: PositionReader): Outcome<GamePosition> {
  try {
    return readPosition(JSON.parse(text), (field) => `"${field}"`);
  } catch {
    return refuseInEnglish(`This is not a whole JSON object on one line: ${cleanText(text, 40)}`);
  }
}
