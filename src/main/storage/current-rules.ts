import { check, type Stored } from '@shared/formats';
import { type HouseRules, isKnownGame } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { houseRulesSchema } from '@shared/games/schemas';
import { isLanguageId } from '@shared/languages';
import type { StoredRules } from './record-format';

/** A house rule that was added since these were stored is played by the book. */
export function currentRules(stored: StoredRules): Stored<HouseRules> {
  if (!isKnownGame(stored.game)) return { is: 'newer' };
  const { language } = stored.dictionary;
  if (typeof language === 'string' && !isLanguageId(language)) return { is: 'newer' };
  const book = presetRules(stored.game, 'book', isLanguageId(language) ? language : undefined);
  return check(houseRulesSchema, {
    ...book,
    ...stored,
    dictionary: { ...book.dictionary, ...stored.dictionary },
    options: { ...book.options, ...stored.options },
  });
}
