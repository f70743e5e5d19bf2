import type { HostMode } from '@shared/protocol/bridge';
import type { GameId, HouseRules } from '@shared/games';
import { presetRules, withLanguage, withLettersOf, withPreset } from '@shared/games/house-rules';
import type { LanguageId } from '@shared/languages';
import type { Database } from '@main/storage/database';
import { readSettings, updateSettings } from '@main/storage/settings';

// The rules that a new table begins with, which follow from the last that the host chose.

export function startingRules(database: Database, game: GameId, mode: HostMode): HouseRules {
  if (mode === 'tutorial') return tutorialRules(game);
  const settings = readSettings(database);
  const rules = settings.rules[game] ?? presetRules(game);
  if (mode === 'lan') return rules;
  // Until its own are chosen, a game alone has the table's rules, and hints.
  return (
    settings.soloRules?.[game] ?? (rules.hints === 'off' ? { ...rules, hints: 'free' } : rules)
  );
}

/** The book's game, as a first game is, at a table as gentle as a family's. */
export function tutorialRules(game: GameId): HouseRules {
  return { ...presetRules(game, 'family'), options: presetRules(game).options } as HouseRules;
}

/** The cards in the box are played by the book, in the words that the host last chose. */
export function realCardsRules(
  database: Database,
  game: GameId,
  language?: LanguageId,
): HouseRules {
  const saved = startingRules(database, game, 'lan');
  const book = withPreset(language ? withLanguage(saved, language) : saved, 'book');
  const { familyFilter } = saved.dictionary;
  return { ...book, dictionary: { ...book.dictionary, familyFilter }, spellingWords: undefined };
}

/** The owner's letter values hold for dealt games too. No other rule of real cards does. */
export function rememberLetters(database: Database, rules: HouseRules): void {
  const saved = startingRules(database, rules.game, 'lan');
  updateSettings(database, { rules: { [rules.game]: withLettersOf(saved, rules) } });
}
