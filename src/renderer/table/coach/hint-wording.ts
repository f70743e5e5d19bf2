import { counted } from '@shared/text';
import type { Hint } from '@shared/views';

export interface HintWording {
  text: string;
  /** The cards to show face up, and how many follow them face down. */
  letters: string;
  hidden: number;
  /** The label of the button that goes on from here. */
  next: string;
  /** All of it in one go, for a screen reader. */
  spoken: string;
}

function plain(text: string, next: string): HintWording {
  return { text, letters: '', hidden: 0, next, spoken: text };
}

export function wordingOf(hint: Hint): HintWording {
  switch (hint.step) {
    case 'none':
      return plain('The coach can’t find a word here either. It is fine to have no word.', 'OK');
    case 'exists':
      return plain('Yes, you can make a word. Can you find it?', 'Show how it starts');
    case 'start': {
      const text = `It has ${counted(hint.length, 'letter')}, and starts:`;
      const spoken = `${text} ${[...hint.start.toUpperCase()].join(', ')}.`;
      const hidden = hint.length - hint.start.length;
      return { text, letters: hint.start, hidden, next: 'Show the word', spoken };
    }
    case 'word': {
      const spoken = `You can make ${hint.word.toUpperCase()}. Press Hint again to use it.`;
      return {
        text: 'You can make:',
        letters: hint.word,
        hidden: 0,
        next: 'Use this word',
        spoken,
      };
    }
  }
}
