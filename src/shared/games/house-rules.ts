import { GAMES, type GameId, type HouseRules } from '.';
import { DEFAULT_LANGUAGE, type LanguageId, languageOf, LANGUAGES } from '@shared/languages';
import type { DictionaryChoice } from './rule-schemas';

export const MIN_SEATS = 2;
export const MAX_SEATS = 6;
export const MAX_SPECTATORS = 30;

/** Turns on which each player may take hints in one game, when hints are limited. */
export const LIMITED_HINTS = 3;

export const PRESETS = ['book', 'family', 'quick'] as const;
export type Preset = (typeof PRESETS)[number];

export function presetRules(
  game: GameId,
  preset: Preset = 'book',
  language = DEFAULT_LANGUAGE.id,
): HouseRules {
  const { book, family, quick } = GAMES[game];
  const dictionary: DictionaryChoice = {
    size: 'standard',
    spelling: 'both',
    abbreviations: book.abbreviations,
    shortestWord: 2,
    familyFilter: true,
    lists: [],
  };
  const byTheBook = {
    game,
    turnSeconds: book.turnSeconds,
    unlistedWords: 'challenge',
    hints: 'off',
    dictionary,
    options: structuredClone(book.options),
  };
  const changes = {
    book: {},
    family: {
      turnSeconds: 'off',
      unlistedWords: 'refuse',
      hints: 'free',
      options: { ...byTheBook.options, ...family },
    },
    quick: { turnSeconds: 30, options: { ...byTheBook.options, ...quick } },
  };
  // TypeScript cannot see that the options were looked up by this same game id.
  const rules = { ...byTheBook, ...changes[preset] } as HouseRules;
  return withLanguage(rules, language);
}

/** The same rules in another language: with its letters. Word lists stay chosen, for when it changes back. */
export function withLanguage<Rules extends HouseRules>(rules: Rules, id: LanguageId): Rules {
  const dictionary = { ...rules.dictionary, language: id };
  if (languageOf(rules).id === id) return { ...rules, dictionary };
  const letters = structuredClone(GAMES[rules.game].lettersIn?.(LANGUAGES[id]));
  return { ...rules, dictionary, options: { ...rules.options, ...letters } };
}
