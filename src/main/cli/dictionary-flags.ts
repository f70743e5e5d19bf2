import { Option, type Command } from 'commander';
import type { GameId } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { type InLanguage, LANGUAGE_IDS, languageIn } from '@shared/languages';
import { type DictionaryChoice, dictionaryChoiceSchema } from '@shared/games/rule-schemas';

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
