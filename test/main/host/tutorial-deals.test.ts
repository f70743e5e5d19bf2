import { describe, expect, it } from 'vitest';
import { LANGUAGE_IDS, type LanguageId, LANGUAGES } from '@shared/languages';
import { engineFor } from '@main/games';
import { tutorialRules } from '@main/host/starting-rules';
import { tutorialRandom } from '@main/host/tutorials';
import { gameUi } from '@renderer/games';
import type { GameId, GameMove } from '@shared/games';
import { withLanguage } from '@shared/games/house-rules';
import { testLexicon } from '../../support/lexicon';
import { valueOf } from '../../support/outcomes';

const [CHILD, BOT] = [0, 1];

function tutorialTable(id: GameId, language: LanguageId = 'en') {
  const game = engineFor(id);
  const rules = withLanguage(tutorialRules(id), language);
  const { options, dictionary: choice } = rules;
  const dictionary = testLexicon().dictionary(choice);
  const random = tutorialRandom(rules)();

  function after(state: unknown, seat: number, move: GameMove) {
    const outcome = game.apply(state, seat, move, { judge: dictionary.verdict, people: [CHILD] });
    return valueOf(outcome).state;
  }
  const easyWords = (state: unknown, seat: number) =>
    game
      .plays(game.position(state, seat)!, options, dictionary.offerableWords('child'))
      .map(({ word }) => word);

  return {
    dealt: game.setUp({ options, language, seats: 2, firstDealer: null, random }).state,
    after,
    easyWords,
    dictionary,
    page: (state: unknown, number: number) =>
      gameUi(id).tutorial.pages(game.view(state, CHILD), LANGUAGES[language])[number - 1]!.text,
    /** The fewest words that the child could be left with, whatever the easy bot replies. */
    fewestAnswers(state: unknown) {
      const replies = easyWords(state, BOT).filter((word) => word.length <= 5);
      expect(replies).not.toEqual([]);
      const answers = replies.map((word) =>
        easyWords(after(state, BOT, { type: 'play', word }), CHILD),
      );
      return Math.min(...answers.map((words) => words.length));
    },
  };
}

describe('the WordSpiel tutorial', () => {
  const { dealt, after, page, fewestAnswers } = tutorialTable('wordspiel');
  const begun = (state: unknown) =>
    after(after(state, BOT, { type: 'ready' }), CHILD, { type: 'ready' });

  it('lets the child begin with the word that it names, and go on after any reply', () => {
    expect(page(begun(dealt), 2)).toContain('make PET');
    const played = after(begun(dealt), CHILD, { type: 'play', word: 'pet' });
    expect(fewestAnswers(played)).toBeGreaterThanOrEqual(3);
  });

  it('names no word once a swap has changed the cards', () => {
    const card = engineFor('wordspiel').view(dealt, CHILD).hand[0]!.id;
    expect(page(begun(after(dealt, CHILD, { type: 'swap', card })), 2)).not.toContain('PET');
  });
});

describe('the Spellitony tutorial', () => {
  const { dealt, after, page, easyWords, fewestAnswers } = tutorialTable('spellitony');

  it('names a word that beats any offer of the bot’s, and goes on after any reply', () => {
    expect(page(dealt, 1)).toContain('FISH for 9 points');
    const offered = after(dealt, CHILD, { type: 'offer', word: 'fish' });
    const opened = easyWords(offered, BOT).map((word) =>
      after(offered, BOT, { type: 'offer', word }),
    );
    for (const state of opened) {
      expect(engineFor('spellitony').view(state, CHILD)).toMatchObject({ chain: ['fish'] });
    }
    expect(fewestAnswers(opened[0])).toBeGreaterThanOrEqual(3);
  });

  it('names no word that a new deal cannot make', () => {
    const none = { type: 'offer', word: null } as const;
    expect(page(after(after(dealt, CHILD, none), BOT, none), 1)).not.toContain('FISH');
  });
});

describe.each(LANGUAGE_IDS)('the examples in %s', (language) => {
  const { examples } = LANGUAGES[language];

  it('are dealt to the child, who is told to play them', () => {
    const spiel = tutorialTable('wordspiel', language);
    const begun = spiel.after(spiel.after(spiel.dealt, BOT, { type: 'ready' }), CHILD, {
      type: 'ready',
    });
    expect(spiel.page(begun, 2)).toContain(`make ${examples.short.toUpperCase()}`);
    expect(spiel.easyWords(begun, CHILD)).toContain(examples.short);

    const tony = tutorialTable('spellitony', language);
    expect(tony.page(tony.dealt, 1)).toContain(`make ${examples.opening.toUpperCase()}`);
    expect(tony.easyWords(tony.dealt, CHILD)).toContain(examples.opening);
  });

  it('are all in the dictionary', () => {
    const { overlap, insertion, chain, changes, offers } = examples;
    const words = [
      overlap,
      overlap.slice(0, -1),
      overlap.slice(-3),
      insertion,
      insertion.replace(/[A-Z]/, ''),
      ...chain,
      ...changes,
      ...offers,
    ];
    const { dictionary } = tutorialTable('wordspiel', language);
    expect(
      words.filter((word) => dictionary.verdict(word.toLowerCase()).status !== 'listed'),
    ).toEqual([]);
  });
});
