import type { HouseRules } from '@shared/games';
import { LIMITED_HINTS, presetRules, PRESETS, type Preset } from '@shared/house-rules';
import type { ClockSetting } from '@shared/rule-schemas';
import { counted } from '@shared/text';
import type { TableView } from '@shared/views';
import { gameUi } from '@renderer/games';

const HINTS = { off: 'No hints', limited: `Hints on ${LIMITED_HINTS} turns`, free: 'Free hints' };
const SIZES = { everyday: 'Everyday', standard: 'Standard', large: 'Large' };

export function describeClock(clock: ClockSetting): string {
  if (clock === 'off') return 'No clock';
  const inMinutes = clock > 60 && clock % 60 === 0;
  return `${inMinutes ? counted(clock / 60, 'minute') : counted(clock, 'second')} a turn`;
}

/** One of the host's word lists that the rules use. */
export interface ListInUse {
  name: string;
  /** Its words are the whole dictionary. */
  replaces: boolean;
}

export function listsInUse({ listNames, replacingNames = [] }: TableView): ListInUse[] {
  return listNames.map((name) => ({ name, replaces: replacingNames.includes(name) }));
}

/** Every house rule that differs from the book, a few words each. */
export function differences(rules: HouseRules, lists: readonly ListInUse[] = []): string[] {
  const book = presetRules(rules.game);
  const { size, spelling, abbreviations, shortestWord, familyFilter } = rules.dictionary;
  const shipped = [
    size !== book.dictionary.size && `${SIZES[size]} dictionary`,
    spelling !== book.dictionary.spelling && `${spelling.toUpperCase()} spelling only`,
    abbreviations !== book.dictionary.abbreviations &&
      (abbreviations ? 'Abbreviations count' : 'No abbreviations'),
  ];
  return [
    rules.turnSeconds !== book.turnSeconds && describeClock(rules.turnSeconds),
    ...gameUi(rules.game).differences(rules.options),
    rules.unlistedWords !== book.unlistedWords && 'Unknown words are refused',
    rules.hints !== book.hints && HINTS[rules.hints],
    ...(lists.some(({ replaces }) => replaces) ? [] : shipped),
    shortestWord !== book.dictionary.shortestWord && `Words of ${shortestWord} letters or more`,
    !familyFilter && 'Family filter off',
    ...lists.map(({ name, replaces }) =>
      replaces ? `${name} replaces the dictionary` : `Word list: ${name}`,
    ),
  ].filter((difference) => difference !== false);
}

/** A preset's rules, keeping the dictionary that the players agreed and the host's own cards. */
export function withPreset(rules: HouseRules, preset: Preset): HouseRules {
  const base = presetRules(rules.game, preset);
  const { size, spelling, lists } = rules.dictionary;
  return {
    ...base,
    dictionary: { ...base.dictionary, size, spelling, lists },
    options: { ...base.options, ...gameUi(rules.game).ownCards(rules.options) },
  } as HouseRules;
}

/** The preset that these rules amount to, if any. */
export function presetOf(rules: HouseRules): Preset | null {
  const own = differences(rules).join();
  return PRESETS.find((preset) => differences(withPreset(rules, preset)).join() === own) ?? null;
}
