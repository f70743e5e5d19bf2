import { lettersOf } from '@shared/games/cards';
import { fitWord } from '@shared/games/wordspiel/fit';
import type { WordSpielEvent, WordSpielView } from '@shared/games/wordspiel/types';
import type { Language } from '@shared/languages';
import { t } from '@shared/i18n';
import { sketchCards } from '@renderer/ui/cards/card-picture';
import type { Lesson, LessonPage } from '@renderer/table/game-ui';

/** A swap before the round changes the cards, and then the player finds a word of their own. */
function firstWord({ line, hand }: WordSpielView, { examples, capitals }: Language): LessonPage {
  const title = t('wordspiel.lesson.firstTitle');
  if (!fitWord(examples.short, lettersOf(line), lettersOf(hand)).ok) {
    const text = t('wordspiel.lesson.firstAnyWord');
    return { title, text };
  }
  const word = capitals(examples.short);
  const [first = '', second = '', third = ''] = word;
  const text = t('wordspiel.lesson.first', { first, second, third, word });
  return { title, text, picture: sketchCards(examples.short.charAt(0) + second + third) };
}

function ownWord({ examples, capitals }: Language): LessonPage {
  const line = capitals(examples.overlap);
  const values = { ending: line.slice(0, -1), letter: line.slice(-1), word: line.slice(-3) };
  return {
    title: t('wordspiel.lesson.ownTitle'),
    text: t('wordspiel.lesson.own', values),
    picture: sketchCards(examples.overlap),
  };
}

export const lesson: Lesson<WordSpielView, WordSpielEvent> = {
  hasBegun: ({ phase, round }) => phase !== 'ready' || round > 1,
  turnTakenBy: (event) =>
    event.type === 'word-laid' || event.type === 'card-kept' || event.type === 'card-placed'
      ? event.seat
      : null,

  pages: (game, language) => [
    {
      title: t('wordspiel.lesson.aimTitle'),
      text: t('wordspiel.lesson.aim'),
    },
    firstWord(game, language),
    ownWord(language),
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
