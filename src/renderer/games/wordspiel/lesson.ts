import { lettersOf } from '@shared/cards';
import { fitWord } from '@shared/games/wordspiel/fit';
import type { WordSpielEvent, WordSpielView } from '@shared/games/wordspiel/types';
import { sketchCards } from '@renderer/kit/cards/card-picture';
import type { Lesson, LessonPage } from '@renderer/table/game-ui';

/** A swap before the round changes the cards, and then the player finds a word of their own. */
function firstWord({ line, hand }: WordSpielView): LessonPage {
  const title = 'Start with the end of the line';
  if (!fitWord('pet', lettersOf(line), lettersOf(hand)).ok) {
    const text =
      'Make a word that begins with the card on the table, then press Play. Stuck? Press Hint.';
    return { title, text };
  }
  const text = 'The line is just a P. Tap your E and your T to make PET, then press Play.';
  return { title, text, picture: sketchCards('pET') };
}

export const lesson: Lesson<WordSpielView, WordSpielEvent> = {
  hasBegun: ({ phase, round }) => phase !== 'ready' || round > 1,
  turnTakenBy: (event) =>
    event.type === 'word-laid' || event.type === 'card-kept' || event.type === 'card-placed'
      ? event.seat
      : null,

  pages: (game) => [
    {
      title: 'Get rid of your cards',
      text: 'These ten cards are yours. Use them all up before the bot does. Press Ready to begin.',
    },
    firstWord(game),
    {
      title: 'Now make your own word',
      text: 'On your turn, start from the line’s last letter, or its last few. If it ended in CAR, a T would make ART. Stuck? Press Hint.',
      picture: sketchCards('cART'),
    },
    {
      title: 'When you have no word',
      text: 'On your next turn, try No word. You get a hidden card. Keep it, or put it on the line for the bot to deal with.',
    },
    {
      title: 'That’s WordSpiel!',
      text: 'Each card left after a round is a point, and the fewest points wins. While you wait, Swap trades in an awkward card.',
    },
  ],
};
