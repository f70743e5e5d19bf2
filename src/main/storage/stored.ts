import { check, type Format, type Stored, whole } from '@shared/formats';
import { type HouseRules, isKnownGame } from '@shared/games';
import { houseRulesSchema } from '@shared/games/schemas';
import { presetRules } from '@shared/games/house-rules';
import { type InLanguage, isLanguageId, naming } from '@shared/languages';
import { refuse, type Refusal } from '@shared/outcome';
import type { StoredRules } from './record-format';

/** What a file holds, as the messages about it select. */
type Kind = 'journal' | 'record' | 'list' | 'settings' | 'people' | 'class';

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    return undefined;
  }
}

/** Reads JSON that names its `format`. */
export function parseStored<Value>(text: string, format: Format<Value>): Stored<Value> {
  return format.read(parseJson(text));
}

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

export function refuseNewer(kind: Kind, path: string): Refusal {
  return refuse('storage.newer', { kind, path });
}

export function refuseDamaged(kind: Kind, keptAt: string): Refusal {
  return refuse('storage.damaged', { kind, path: keptAt });
}

/** Whatever is in a language that this version lacks was written by a newer one. */
export function inKnownLanguage<Value extends { language?: string }>({
  language,
  ...rest
}: Value): Stored<Omit<Value, 'language'> & InLanguage> {
  if (language !== undefined && !isLanguageId(language)) return { is: 'newer' };
  return whole({ ...rest, ...naming(language) });
}
