import { type Command, InvalidArgumentError, Option } from 'commander';
import type { GameId } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { type InLanguage, LANGUAGE_IDS, languageIn } from '@shared/languages';
import { type DictionaryChoice, dictionaryChoiceSchema } from '@shared/games/rule-schemas';
import { defaultDataDir } from '@main/host/flag-values';

export interface DictionaryFlags extends InLanguage {
  dictionary?: DictionaryChoice['size'];
  spelling?: DictionaryChoice['spelling'];
  shortest?: string;
  abbreviations?: boolean;
  familyFilter: boolean;
}

export const DICTIONARY_FLAGS: (keyof DictionaryFlags)[] = [
  'dictionary',
  'spelling',
  'shortest',
  'abbreviations',
  'familyFilter',
];

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function dataDirOption(): Option {
  return new Option('--data-dir <dir>', 'where games and word lists are kept').default(
    defaultDataDir(),
  );
}

/** Commander names the choices when it is given another. */
export function languageOption(help = 'the language of the words; en unless given'): Option {
  return new Option('--language <language>', help).choices(LANGUAGE_IDS);
}

/** The lobby's dictionary choices, as flags. */
export function withDictionaryFlags(command: Command): Command {
  const { size, spelling } = dictionaryChoiceSchema.shape;
  const oneOf = (flag: string, help: string, choices: readonly string[]): Option =>
    new Option(flag, help).choices(choices);
  return command
    .addOption(languageOption())
    .addOption(oneOf('--dictionary <size>', 'standard unless given', size.options))
    .addOption(oneOf('--spelling <kind>', 'both unless given', spelling.options))
    .addOption(oneOf('--shortest <letters>', 'the shortest word; 2 unless given', ['2', '3', '4']))
    .option('--abbreviations', 'allow abbreviations, as WordSpiel does')
    .option('--no-abbreviations', 'refuse abbreviations, as Spellitony does')
    .option('--no-family-filter', 'allow slurs and obscenities');
}

/** The game's own dictionary, with whatever the flags change. */
export function chosenDictionary(game: GameId, flags: DictionaryFlags): DictionaryChoice {
  const book = presetRules(game).dictionary;
  return {
    language: languageIn(flags).id,
    size: flags.dictionary ?? book.size,
    spelling: flags.spelling ?? book.spelling,
    shortestWord: Number(flags.shortest ?? book.shortestWord),
    abbreviations: flags.abbreviations ?? book.abbreviations,
    familyFilter: flags.familyFilter,
    lists: [],
  };
}
