import { WILD } from '@shared/games/cards';
import { t } from '@shared/i18n';

/** What a screen reader calls the card with this letter. */
export function cardName(letter: string): string {
  return letter === WILD ? t('kit.wildCard') : letter.toUpperCase();
}
