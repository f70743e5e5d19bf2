import { WILD } from '@shared/games/cards';
import { t } from '@shared/i18n';
import { hasApostrophe } from '@shared/library/list-entry';

/** What a screen reader calls the card with this letter. */
export function cardName(letter: string): string {
  if (hasApostrophe(letter)) return t('kit.apostrophe');
  return letter === WILD ? t('kit.wildCard') : letter.toUpperCase();
}
