import type { HouseRules } from '@shared/games';
import { presetRules, PRESETS, type Preset, withLanguage } from '@shared/games/house-rules';
import { languageOf } from '@shared/languages';
import { gameUi } from '@renderer/games';

/** A preset's rules, keeping the words that the players agreed and the host's own cards. */
export function withPreset(rules: HouseRules, preset: Preset): HouseRules {
  const base = presetRules(rules.game, preset, languageOf(rules).id);
  const { size, spelling, lists } = rules.dictionary;
  return {
    ...base,
    ...(rules.spellingWords && { spellingWords: true }),
    dictionary: { ...base.dictionary, size, spelling, lists },
    options: { ...base.options, ...gameUi(rules.game).ownCards(rules.options) },
  } as HouseRules;
}

/** The preset that these rules amount to, if any. */
export function presetOf(rules: HouseRules): Preset | null {
  const named = withLanguage(rules, languageOf(rules).id);
  return PRESETS.find((preset) => isSame(withPreset(rules, preset), named)) ?? null;
}

/** Whether the host has changed the deck, or the letters' values, from their language's own. */
export function hasOwnCards(rules: HouseRules): boolean {
  const usual = presetRules(rules.game, 'book', languageOf(rules).id);
  return !isSame(gameUi(rules.game).ownCards(usual.options), rules.options);
}

/** Rules that have crossed the wire may have their keys in another order, or lack a new switch. */
function isSame(ours: unknown, theirs: unknown): boolean {
  if (!(ours instanceof Object && theirs instanceof Object)) return ours === (theirs ?? false);
  return Object.entries(ours).every(([key, value]) => isSame(value, Reflect.get(theirs, key)));
}
