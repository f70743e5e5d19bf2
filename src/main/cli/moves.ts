import { Option, type Command } from 'commander';
import { GAME_IDS, type GameId } from '@shared/games';
import { presetRules } from '@shared/house-rules';
import { sum } from '@shared/lists';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { cleanText, counted } from '@shared/text';
import type { Play } from '@main/engine/game';
import { engineFor } from '@main/games';
import type { Resources } from '@main/host/resources';
import { openLexicon } from '@main/lexicon';
import type { WordIndex } from '@main/lexicon/types';
import { indexWords } from '@main/lexicon/word-index';
import {
  chosenDictionary,
  DICTIONARY_FLAGS,
  type DictionaryFlags,
  withDictionaryFlags,
} from './dictionary-flags';
import { inputLines, printLines } from './lines';
import { type GamePosition, readJsonPosition, readPosition } from './positions';

interface MovesFlags extends DictionaryFlags {
  game?: GameId;
  line?: string;
  table?: string;
  hand?: string;
  played?: string[];
  wordList?: string;
  json?: boolean;
}

type Solver = (position: GamePosition) => Play[];

const EXAMPLES = `
Prints WORD<TAB>cards shed, or WORD<TAB>points, best first.

Examples:
  wordtable moves --line alien --hand ergystop
  wordtable moves --table quiz --hand ckaeltr
  wordtable moves --game spellitony --hand quizart     (the opening)
  echo '{"game": "wordspiel", "line": "fun", "hand": "nyo"}' | wordtable moves --json`;

export function addMovesCommand(program: Command, { wordsDir }: Resources): void {
  const command = program
    .command('moves')
    .description('list every legal word for a position')
    .addOption(new Option('--game <game>', 'else told by --line or --table').choices(GAME_IDS))
    .option('--line <letters>', 'WordSpiel: the line, or its last few cards')
    .option('--table <word>', 'Spellitony: the word on the table')
    .option('--hand <letters>', 'your cards')
    .option('--played <words...>', 'words that may not be played again')
    .option('--json', 'print {"words": [...]}; with no --hand, read positions from standard input')
    .addOption(
      new Option(
        '--word-list <file>',
        'use these words in place of the whole dictionary',
      ).conflicts(DICTIONARY_FLAGS),
    )
    .addHelpText('after', EXAMPLES);

  withDictionaryFlags(command).action(async (flags: MovesFlags) => {
    const done = await listMoves(flags, wordsDir);
    if (!done.ok) command.error(done.reason);
  });
}

async function listMoves(flags: MovesFlags, wordsDir: string): Promise<Outcome> {
  const listed = flags.wordList === undefined ? undefined : await readWordList(flags.wordList);
  if (listed && !listed.ok) return listed;
  const lexicon = openLexicon(wordsDir);
  const solve: Solver = (position) => {
    const { game } = position;
    const words = listed?.value ?? lexicon.dictionary(chosenDictionary(game, flags)).legalWords();
    return engineFor(game).plays(position, presetRules(game).options, words);
  };

  const { game, line, table, hand, played, json } = flags;
  if (json && (line ?? table ?? hand ?? played) === undefined) {
    if (process.stdin.isTTY) console.error('Type positions as JSON, one a line. Ctrl+C ends.');
    await printLines(answersToInput(solve));
    return succeed(undefined);
  }

  const spent = played?.flatMap((words) => words.split(/[\s,]+/));
  const position = readPosition({ game, line, table, hand, played: spent }, (name) => `--${name}`);
  if (!position.ok) return refuse(`${position.reason} See: wordtable moves --help`);
  const plays = solve(position.value);
  if (plays.length === 0 && !json) console.error('No word can be played here.');
  await printLines(json ? [asJson(plays)] : bestFirst(plays));
  return succeed(undefined);
}

/** A bad line gets an answer too, so that the answers stay in step with the positions. */
async function* answersToInput(solve: Solver): AsyncGenerator<string> {
  for await (const { number, text } of inputLines()) {
    const position = readJsonPosition(text);
    if (position.ok) {
      yield asJson(solve(position.value));
    } else {
      console.error(`Line ${number}: ${position.reason}`);
      process.exitCode = 1;
      yield JSON.stringify({ error: position.reason });
    }
  }
}

function asJson(plays: Play[]): string {
  return JSON.stringify({ words: plays.map(({ word }) => word).sort() });
}

function bestFirst(plays: Play[]): string[] {
  return plays
    .toSorted((a, b) => b.worth - a.worth || (a.word < b.word ? -1 : 1))
    .map(({ word, worth }) => `${word}\t${worth}`);
}

async function readWordList(path: string): Promise<Outcome<WordIndex>> {
  const [{ readUpToLimit }, { readWordFile }] = await Promise.all([
    import('./words-import'),
    import('@main/storage/import'),
  ]);
  const bytes = await readUpToLimit(path);
  if (!bytes.ok) return bytes;
  const name = cleanText(path, 400);
  const file = await readWordFile(bytes.value);
  if (!file.ok) return refuse(`${name}: ${file.reason}`);

  const { column, words, skipped } = file.value;
  if (words.length === 0) {
    const why = column === null ? 'It is not clear which column has the words' : 'It has no words';
    return refuse(`${name}: ${why}. Look into it with: wordtable words import --dry-run`);
  }
  const left = sum(skipped.map(({ count }) => count));
  if (left > 0)
    console.error(`${name}: skipped ${counted(left, 'item')} that could not be played.`);
  return succeed(indexWords(words));
}
