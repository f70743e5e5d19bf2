import { Option, type Command } from 'commander';
import { GAME_IDS, type GameId } from '@shared/games';
import { say } from '@shared/i18n';
import { cleanText } from '@shared/text';
import type { Resources } from '@main/host/resources';
import { openLexicon } from '@main/lexicon';
import type { Dictionary } from '@main/lexicon/types';
import { chosenDictionary, type DictionaryFlags, withDictionaryFlags } from './flags';
import { inputLines, printLines } from './lines';

const MAX_ECHO_LENGTH = 200;

export function addCheckCommand(program: Command, { wordsDir }: Resources): void {
  const command = program
    .command('check')
    .description('say whether words are allowed')
    .argument('[word...]', 'with none, they are read from standard input, one a line')
    .addOption(
      new Option('--game <game>', 'whose dictionary').choices(GAME_IDS).default(GAME_IDS[0]),
    )
    .addHelpText('after', '\nPrints a line for each: WORD<TAB>ok, or WORD<TAB>no<TAB>reason.');

  withDictionaryFlags(command).action(
    async (words: string[], flags: DictionaryFlags & { game: GameId }) => {
      const dictionary = openLexicon(wordsDir).dictionary(chosenDictionary(flags.game, flags));
      if (words.length > 0) return printLines(words.map((word) => verdictLine(word, dictionary)));
      if (process.stdin.isTTY) console.error('Type words, one a line. Ctrl+C ends.');
      return printLines(verdictsOnInput(dictionary));
    },
  );
}

async function* verdictsOnInput(dictionary: Dictionary): AsyncGenerator<string> {
  for await (const { text } of inputLines()) yield verdictLine(text, dictionary);
}

function verdictLine(text: string, dictionary: Dictionary): string {
  const verdict = dictionary.verdict(text);
  const answer = verdict.status === 'listed' ? 'ok' : `no\t${say(verdict.why)}`;
  return `${cleanText(text, MAX_ECHO_LENGTH)}\t${answer}`;
}
