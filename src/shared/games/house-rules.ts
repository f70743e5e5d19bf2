import { GAMES, type GameId, type HouseRules } from '.';
import { DEFAULT_LANGUAGE, type LanguageId, languageOf, LANGUAGES } from '@shared/languages';
import type { ClockSetting, DictionaryChoice } from './rule-schemas';

export const MIN_SEATS = 2;
export const MAX_SEATS = 6;
export const MAX_SPECTATORS = 30;

/** Turns on which each player may take hints in one game, when hints are limited. */
export const LIMITED_HINTS = 3;

/** The time for a turn at a seat with this clock. */
export function turnSecondsWith(rules: HouseRules, clock: ClockSetting | 'table'): ClockSetting {
  return clock === 'table' ? rules.turnSeconds : clock;
}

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

/** The same rules in another language. Word lists and the host's own letters wait for a change back. */
export function withLanguage<Rules extends HouseRules>(rules: Rules, id: LanguageId): Rules {
  const dictionary = { ...rules.dictionary, language: id };
  const before = languageOf(rules).id;
  if (before === id) return { ...rules, dictionary };

  const { [id]: letters = usualLetters(rules.game, id), ...aside } = rules.lettersAside ?? {};
  const left = letterOptions(rules);
  const isOwn = !isSame(usualLetters(rules.game, before), left);
  const lettersAside = isOwn ? { ...aside, [before]: left } : aside;
  return {
    ...rules,
    dictionary,
    options: { ...rules.options, ...letters },
    lettersAside: Object.keys(lettersAside).length > 0 ? lettersAside : undefined,
  };
}

/** A preset's rules, keeping the words that the players agreed and the host's own cards. */
export function withPreset(rules: HouseRules, preset: Preset): HouseRules {
  const base = presetRules(rules.game, preset, languageOf(rules).id);
  const { spellingWords, lettersAside } = rules;
  const { size, spelling, lists } = rules.dictionary;
  return {
    ...base,
    ...(spellingWords && { spellingWords }),
    ...(lettersAside && { lettersAside }),
    dictionary: { ...base.dictionary, size, spelling, lists },
    options: { ...base.options, ...letterOptions(rules) },
  } as HouseRules;
}

/** The first preset that these rules amount to, wholly or in the given parts. */
export function presetOf(rules: HouseRules, parts?: (keyof HouseRules)[]): Preset | null {
  const named = withLanguage(rules, languageOf(rules).id);
  const fits = (preset: HouseRules): boolean =>
    parts ? parts.every((part) => isSame(preset[part], named[part])) : isSame(preset, named);
  return PRESETS.find((preset) => fits(withPreset(rules, preset))) ?? null;
}

/**
 * Another game's `saved` rules, at a table that has been playing by `table`. The words, the hints
 * and what a wrong word costs carry over. So does the preset, unless that game was customised.
 */
export function carriedOver(table: HouseRules, saved: HouseRules): HouseRules {
  const own = withLanguage(saved, languageOf(table).id);
  const preset = presetOf(table, ['turnSeconds', 'unlistedWords', 'hints']);
  const isCustomised = presetOf(own, ['turnSeconds', 'options']) === null;
  return {
    ...(preset && !isCustomised ? withPreset(own, preset) : own),
    unlistedWords: table.unlistedWords,
    hints: table.hints,
    // Each game's own book settles this.
    dictionary: { ...table.dictionary, abbreviations: own.dictionary.abbreviations },
  };
}

/** These rules, with the cards that `other` has in its language. */
export function withLettersOf(rules: HouseRules, other: HouseRules): HouseRules {
  const alike = withLanguage(rules, languageOf(other).id);
  const changed = { ...alike, options: { ...alike.options, ...letterOptions(other) } };
  return withLanguage(changed as HouseRules, languageOf(rules).id);
}

function usualLetters(game: GameId, language: LanguageId): object {
  return structuredClone(GAMES[game].lettersIn?.(LANGUAGES[language]) ?? {});
}

/** The options that describe the cards, which each language has its own of. */
function letterOptions(rules: HouseRules): object {
  const usual = usualLetters(rules.game, languageOf(rules).id);
  return Object.fromEntries(Object.entries(rules.options).filter(([option]) => option in usual));
}

/** Rules that have crossed the wire may have their keys in another order, or lack a new switch. */
function isSame(ours: unknown, theirs: unknown): boolean {
  if (!(ours instanceof Object && theirs instanceof Object))
    return (ours ?? false) === (theirs ?? false);
  return Object.entries(ours).every(([key, value]) => isSame(value, Reflect.get(theirs, key)));
}
