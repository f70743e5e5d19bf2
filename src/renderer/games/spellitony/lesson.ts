import { pickCards } from '@shared/cards';
import { spellitonyInfo } from '@shared/games/spellitony/info';
import { pointsFor } from '@shared/games/spellitony/rework';
import type { SpellitonyEvent, SpellitonyView } from '@shared/games/spellitony/types';
import { sketchCards } from '@renderer/kit/cards/card-picture';
import type { Lesson, LessonPage } from '@renderer/table/game-ui';

const values = spellitonyInfo.book.options.letterValues;

/** If nobody offers a word there is a new deal, and then the player finds a word of their own. */
function firstWord({ hand }: SpellitonyView): LessonPage {
  const title = 'The best word goes first';
  if (pickCards('fish', hand).missing) {
    return { title, text: 'Make a word from your cards, then press Offer. Stuck? Press Hint.' };
  }
  const text = `Each card shows its points. Tap F, I, S and H to make FISH for ${pointsFor('fish', values)} points, then press Offer.`;
  return { title, text, picture: sketchCards('fish', values) };
}

export const lesson: Lesson<SpellitonyView, SpellitonyEvent> = {
  hasBegun: ({ phase }) => phase !== 'offers',
  turnTakenBy(event) {
    // The opening word, all of it from the hand, belongs to the first page.
    if (event.type === 'word-made')
      return event.added.length < event.word.length ? event.seat : null;
    return event.type === 'discarded' || event.type === 'passed' ? event.seat : null;
  },

  pages: (game) => [
    firstWord(game),
    {
      title: 'Change the word',
      text: 'Tap the table’s cards and your own to spell a new word. To turn CAT into CART, tap C, A, your R, T, then Play. Stuck? Press Hint.',
      picture: sketchCards('caRt', values),
    },
    {
      title: 'When you have no word',
      text: 'On your next turn, try No word. You give up one card and take another, but you score nothing.',
    },
    {
      title: 'That’s Spellitony!',
      text: 'You score the whole word each time. When nobody can make a new one, the most points wins.',
    },
  ],
};
