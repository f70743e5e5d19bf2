import { pickCards } from '@shared/cards';
import { spellitonyInfo } from '@shared/games/spellitony/info';
import { pointsFor } from '@shared/games/spellitony/rework';
import type { SpellitonyEvent, SpellitonyView } from '@shared/games/spellitony/types';
import { t } from '@shared/messages';
import { sketchCards } from '@renderer/kit/cards/card-picture';
import type { Lesson, LessonPage } from '@renderer/table/game-ui';

const values = spellitonyInfo.book.options.letterValues;

/** If nobody offers a word there is a new deal, and then the player finds a word of their own. */
function firstWord({ hand }: SpellitonyView): LessonPage {
  const title = t('spellitony.lesson.firstTitle');
  if (pickCards('fish', hand).missing) {
    return { title, text: t('spellitony.lesson.firstAnyWord') };
  }
  const text = t('spellitony.lesson.first', { points: pointsFor('fish', values) });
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
      title: t('spellitony.lesson.changeTitle'),
      text: t('spellitony.lesson.change'),
      picture: sketchCards('caRt', values),
    },
    {
      title: t('spellitony.lesson.noWordTitle'),
      text: t('spellitony.lesson.noWord'),
    },
    {
      title: t('spellitony.lesson.lastTitle'),
      text: t('spellitony.lesson.last'),
    },
  ],
};
