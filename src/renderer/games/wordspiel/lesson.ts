import { lettersOf } from '@shared/cards';
import { fitWord } from '@shared/games/wordspiel/fit';
import type { WordSpielEvent, WordSpielView } from '@shared/games/wordspiel/types';
import { t } from '@shared/messages';
import { sketchCards } from '@renderer/kit/cards/card-picture';
import type { Lesson, LessonPage } from '@renderer/table/game-ui';

/** A swap before the round changes the cards, and then the player finds a word of their own. */
function firstWord({ line, hand }: WordSpielView): LessonPage {
  const title = t('wordspiel.lesson.firstTitle');
  if (!fitWord('pet', lettersOf(line), lettersOf(hand)).ok) {
    const text = t('wordspiel.lesson.firstAnyWord');
    return { title, text };
  }
  const text = t('wordspiel.lesson.first');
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
      title: t('wordspiel.lesson.aimTitle'),
      text: t('wordspiel.lesson.aim'),
    },
    firstWord(game),
    {
      title: t('wordspiel.lesson.ownTitle'),
      text: t('wordspiel.lesson.own'),
      picture: sketchCards('cART'),
    },
    {
      title: t('wordspiel.lesson.noWordTitle'),
      text: t('wordspiel.lesson.noWord'),
    },
    {
      title: t('wordspiel.lesson.lastTitle'),
      text: t('wordspiel.lesson.last'),
    },
  ],
};
