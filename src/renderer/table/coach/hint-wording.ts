import { t } from '@shared/i18n';
import type { Hint } from '@shared/protocol/views';
import { inCapitals, writtenOut } from '@renderer/ui/spellings';

interface HintWording {
  text: string;
  /** The label of the button that goes on from here. */
  next: string;
  /** The cards to show face up, and how many follow them face down. */
  letters?: string;
  hidden?: number;
  /** The text and the cards in one go, for a screen reader. */
  spoken?: string;
}

export function wordingOf(taken: Hint): HintWording {
  switch (taken.step) {
    case 'none':
      return { text: t('hintNote.none'), next: t('ok') };
    case 'none-easy':
      return { text: t('hintNote.noneEasy'), next: t('ok') };
    case 'exists':
      return { text: t('hintNote.exists'), next: t('hintNote.showStart') };
    case 'start': {
      const { length: count, start: letters } = taken;
      const text = t('hintNote.start', { count });
      const spoken = t('hintNote.startSpoken', {
        text,
        letters: [...letters.toUpperCase()].join(', '),
      });
      return {
        text,
        next: t('hintNote.showWord'),
        letters,
        hidden: count - letters.length,
        spoken,
      };
    }
    case 'word': {
      const word = inCapitals(taken.word);
      const spoken = t('hintNote.wordSpoken', { word });
      // The cards cannot show its accents.
      const isPlain = writtenOut(taken.word) === taken.word;
      const text = isPlain ? t('hintNote.word') : `${t('hintNote.word')} ${word}`;
      return { text, next: t('hintNote.useWord'), letters: taken.word, spoken };
    }
  }
}
