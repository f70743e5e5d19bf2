import type { HouseRules } from '@shared/games';
import { LIMITED_HINTS, presetRules, PRESETS, type Preset } from '@shared/house-rules';
import { languageOf } from '@shared/languages';
import { t } from '@shared/messages';
import type { TableView } from '@shared/views';
import { gameUi } from '@renderer/games';
import { describeClock } from '@renderer/kit/rules/rule-wording';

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
  const language = languageOf(rules);
  const { size, spelling, abbreviations, shortestWord, familyFilter } = rules.dictionary;
  const shipped = [
    size !== book.dictionary.size && t(`lobby.differs.size.${size}`),
    language.hasTwoSpellings &&
      spelling !== book.dictionary.spelling &&
      t('lobby.differs.spelling', { spelling }),
    language.hasShortForms &&
      abbreviations !== book.dictionary.abbreviations &&
      t(abbreviations ? 'lobby.differs.abbreviations' : 'lobby.differs.noAbbreviations'),
  ];
  return [
    rules.turnSeconds !== book.turnSeconds && describeClock(rules.turnSeconds),
    ...gameUi(rules.game).differences(rules.options, language),
    rules.spellingWords === true && t('spelling.rule'),
    rules.unlistedWords !== book.unlistedWords && t('lobby.differs.unlisted'),
    rules.hints !== book.hints &&
      t('lobby.differs.hints', { hints: rules.hints, count: LIMITED_HINTS }),
    ...(lists.some(({ replaces }) => replaces) ? [] : shipped),
    shortestWord !== book.dictionary.shortestWord &&
      t('lobby.differs.shortestWord', { count: shortestWord }),
    !familyFilter && t('lobby.differs.familyFilter'),
    ...lists.map(({ name, replaces }) =>
      t(replaces ? 'lobby.differs.replacingList' : 'lobby.differs.list', { name }),
    ),
  ].filter((difference) => typeof difference === 'string');
}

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
  return PRESETS.find((preset) => isSame(withPreset(rules, preset), rules)) ?? null;
}

/** Rules that have crossed the wire may have their keys in another order, or lack a new switch. */
function isSame(ours: unknown, theirs: unknown): boolean {
  if (!(ours instanceof Object && theirs instanceof Object)) return ours === (theirs ?? false);
  return Object.entries(ours).every(([key, value]) => isSame(value, Reflect.get(theirs, key)));
}
