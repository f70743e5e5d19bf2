import type { Handicap } from './handicaps';
import { LIMITED_HINTS } from './house-rules';
import { t } from '@shared/i18n';

/** "2 cards fewer and 1 extra swap". Empty if the handicap changes nothing. */
export function describeHandicap(handicap: Handicap = {}): string {
  const { extraCards = 0, extraSwaps = 0, headStart = 0, extraPercent = 0, hints } = handicap;
  const { wildCards = 0, wordBonus = 0 } = handicap;
  const parts = [
    wildCards > 0 && t('handicap.wildCards', { count: wildCards }),
    extraCards < 0 && t('handicap.fewerCards', { count: -extraCards }),
    extraCards > 0 && t('handicap.moreCards', { count: extraCards }),
    extraSwaps > 0 && t('handicap.swaps', { count: extraSwaps }),
    wordBonus > 0 && t('handicap.wordBonus', { count: wordBonus }),
    headStart > 0 && t('handicap.headStart', { count: headStart }),
    extraPercent > 0 && t('handicap.share', { count: extraPercent }),
    hints === 'limited' && t('handicap.limitedHints', { count: LIMITED_HINTS }),
    hints === 'free' && t('handicap.freeHints'),
    handicap.safeTries === true && t('handicap.safeTries'),
  ];
  return t('handicap.parts', { parts: parts.filter((part) => part !== false) });
}
