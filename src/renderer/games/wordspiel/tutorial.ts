import { lettersOf } from '@shared/games/cards';
import { fitWord } from '@shared/games/wordspiel/fit';
import type { WordSpielEvent, WordSpielView } from '@shared/games/wordspiel/types';
import type { Language } from '@shared/languages';
import { t } from '@shared/i18n';
import { sketchCards } from '@renderer/ui/cards/card-picture';
import type { Tutorial, TutorialPage } from '@renderer/table/game-ui';

/** A swap before the round changes the cards, and then the player finds a word of their own. */
function firstWord({ line, hand }: WordSpielView, { examples, capitals }: Language): TutorialPage {
  const title = t('wordspiel.tutorial.firstTitle');
  if (!fitWord(examples.short, lettersOf(line), lettersOf(hand)).ok) {
    const text = t('wordspiel.tutorial.firstAnyWord');
    return { title, text };
  }
  const word = capitals(examples.short);
  const [first = '', second = '', third = ''] = word;
  const text = t('wordspiel.tutorial.first', { first, second, third, word });
  return { title, text, picture: sketchCards(examples.short.charAt(0) + second + third) };
}

function ownWord({ examples, capitals }: Language): TutorialPage {
  const line = capitals(examples.overlap);
  const values = { ending: line.slice(0, -1), letter: line.slice(-1), word: line.slice(-3) };
  return {
    title: t('wordspiel.tutorial.ownTitle'),
    text: t('wordspiel.tutorial.own', values),
    picture: sketchCards(examples.overlap),
  };
}

export const tutorial: Tutorial<WordSpielView, WordSpielEvent> = {
  hasBegun: ({ phase, round }) => phase !== 'ready' || round > 1,
  turnTakenBy: (event) =>
    event.type === 'word-laid' || event.type === 'card-kept' || event.type === 'card-placed'
      ? event.seat
      : null,

  pages: (game, language) => [
    {
      title: t('wordspiel.tutorial.aimTitle'),
      text: t('wordspiel.tutorial.aim'),
    },
    firstWord(game, language),
    ownWord(language),
    {
      title: t('wordspiel.tutorial.noWordTitle'),
      text: t('wordspiel.tutorial.noWord'),
    },
    {
      title: t('wordspiel.tutorial.lastTitle'),
      text: t('wordspiel.tutorial.last'),
    },
  ],
};
