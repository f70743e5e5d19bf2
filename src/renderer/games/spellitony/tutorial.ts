import { pickCards } from '@shared/games/cards';
import { pointsFor } from '@shared/games/spellitony/rework';
import type { SpellitonyEvent, SpellitonyView } from '@shared/games/spellitony/types';
import type { Language } from '@shared/languages';
import { t } from '@shared/i18n';
import { sketchCards } from '@renderer/ui/cards/card-picture';
import type { Tutorial, TutorialPage } from '@renderer/table/game-ui';

/** If nobody offers a word there is a new deal, and then the player finds a word of their own. */
function firstWord({ hand }: SpellitonyView, language: Language): TutorialPage {
  const { examples, letterValues, capitals } = language;
  const title = t('spellitony.tutorial.firstTitle');
  if (pickCards(examples.opening, hand).missing) {
    return { title, text: t('spellitony.tutorial.firstAnyWord') };
  }
  const word = capitals(examples.opening);
  const points = pointsFor(examples.opening, letterValues);
  const text = t('spellitony.tutorial.first', { letters: [...word], word, points });
  return { title, text, picture: sketchCards(examples.opening, letterValues) };
}

function changingTheWord({ examples, letterValues, capitals }: Language): TutorialPage {
  const picture = sketchCards(examples.insertion, letterValues);
  const to = capitals(picture.letters);
  const [at = 0] = picture.marked;
  const [before, after] = [to.slice(0, at), to.slice(at + 1)];
  const text = t('spellitony.tutorial.change', {
    from: before + after,
    to,
    before: [...before].join(', '),
    letter: to.charAt(at),
    after: [...after].join(', '),
  });
  return { title: t('spellitony.tutorial.changeTitle'), text, picture };
}

export const tutorial: Tutorial<SpellitonyView, SpellitonyEvent> = {
  hasBegun: ({ phase }) => phase !== 'offers',
  turnTakenBy(event) {
    // The opening word, all of it from the hand, belongs to the first page.
    if (event.type === 'word-made')
      return event.added.length < event.word.length ? event.seat : null;
    return event.type === 'discarded' || event.type === 'passed' ? event.seat : null;
  },

  pages: (game, language) => [
    firstWord(game, language),
    changingTheWord(language),
    {
      title: t('spellitony.tutorial.noWordTitle'),
      text: t('spellitony.tutorial.noWord'),
    },
    {
      title: t('spellitony.tutorial.lastTitle'),
      text: t('spellitony.tutorial.last'),
    },
  ],
};
