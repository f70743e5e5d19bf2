import { Option, type Command } from 'commander';
import { say } from '@shared/i18n';
import { type Outcome, refuseInEnglish, refuseWith, succeed } from '@shared/outcome';
import { cleanText, counted } from '@shared/text';
import { WORD_LIST_USES, type WordListSummary } from '@shared/languages/words';
import type { Resources } from '@main/host/resources';
import type { Database } from '@main/storage/database';
import { inspectWordLists, removeWordList } from '@main/storage/word-lists';
import { dataDirOption, languageOption } from './flags';
import type { ImportFlags } from './words-import';

interface ListFlags {
  dataDir: string;
  json?: boolean;
  readyMade?: boolean;
}

export function addWordsCommand(program: Command, { wordsDir }: Resources): void {
  const words = program.command('words').description('manage your own word lists');
  const addCommand = (usage: string, description: string): Command =>
    words.command(usage).description(description).addOption(dataDirOption());

  addCommand('import', 'make a word list from a file')
    .argument('<file>', 'a .txt, .csv, .tsv, .xlsx or .docx file, or - for standard input')
    .option('--dry-run', 'print the words, sorted, and save nothing')
    .option('--json', 'with --dry-run: print each word, spelling, sentence and clue as JSON')
    .option('--column <name>', 'the column of words: its header, letter or number, or "all"')
    .option('--name <name>', 'what to call the list (default: the name of the file)')
    .addOption(
      new Option('--use <use>', 'add the words, ban them, or replace the dictionary with them')
        .choices(WORD_LIST_USES)
        .default('add'),
    )
    .addOption(languageOption())
    .option('--favour', 'a spelling list: hints and bots favour its words')
    .action(async (file: string, flags: ImportFlags, command: Command) => {
      const { importWords } = await import('./words-import');
      const imported = await importWords(file, flags, wordsDir);
      if (!imported.ok) command.error(say(imported.why));
    });

  addCommand('list', 'show your word lists, one a line')
    .option('--json', 'print them as a JSON array')
    .option('--ready-made', 'show the weekly spelling lists that come with Wordtable instead')
    .action(async ({ dataDir, json = false, readyMade }: ListFlags, command: Command) => {
      if (readyMade) return (await import('./words-ready-made')).printReadyMade(wordsDir, json);
      const { withDatabase } = await import('./data-folder');
      const found = withDatabase(dataDir, allLists);
      if (!found.ok) command.error(say(found.why));
      const lists = found.value;
      if (json) return console.log(JSON.stringify(lists));
      for (const list of lists) console.log(describe(list));
      if (lists.length === 0)
        console.error('No word lists yet. Add one with: wordtable words import FILE');
    });

  addCommand('remove', 'delete a word list')
    .argument('<list>', 'its name or id')
    .action(async (wanted: string, { dataDir }: { dataDir: string }, command: Command) => {
      const { withDatabase } = await import('./data-folder');
      const removed = withDatabase(dataDir, (database) => removeNamed(database, wanted));
      if (!removed.ok) command.error(say(removed.why));
      console.log(`Deleted “${removed.value.name}”.`);
    });
}

function allLists(database: Database): Outcome<WordListSummary[]> {
  const { lists, problems } = inspectWordLists(database);
  return problems[0] ? refuseWith(problems[0]) : succeed(lists);
}

function removeNamed(database: Database, wanted: string): Outcome<WordListSummary> {
  const lists = allLists(database);
  if (!lists.ok) return lists;
  const list = lists.value.find(
    ({ id, name }) => id === wanted || name.toLowerCase() === wanted.toLowerCase(),
  );
  if (!list) {
    const text = `No word list is called “${cleanText(wanted, 60)}”. See them with: wordtable words list`;
    return refuseInEnglish(text);
  }
  const removed = removeWordList(database, list.id);
  return removed.ok ? succeed(list) : removed;
}

function describe({ id, name, use, favoured, wordCount, language }: WordListSummary): string {
  const uses = favoured ? `${use}, favoured` : use;
  return [id, name, counted(wordCount, 'word'), uses, language].join('\t');
}
