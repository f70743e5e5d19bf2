import type { HouseRules } from '@shared/games';
import { LIMITED_HINTS, presetRules } from '@shared/games/house-rules';
import { languageOf } from '@shared/languages';
import { t } from '@shared/i18n';
import type { TableView } from '@shared/protocol/views';
import { describeClock } from '@renderer/ui/rules/rule-wording';
import type { GameUi } from './game-ui';

/** One of the host's word lists that the rules use. */
export interface ListInUse {
  name: string;
  /** Its words are the whole dictionary. */
  replaces: boolean;
}

export function listsInUse({ listNames, replacingNames }: TableView): ListInUse[] {
  return listNames.map((name) => ({ name, replaces: replacingNames.includes(name) }));
}

/** Every house rule that differs from the book, a few words each. */
export function differences(
  rules: HouseRules,
  ui: GameUi,
  lists: readonly ListInUse[] = [],
): string[] {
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
    ...ui.differences(rules.options, language),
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
