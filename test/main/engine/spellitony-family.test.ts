import { describe, expect, it } from 'vitest';
import { spellitony } from '@main/games/spellitony/rules';
import type { SpellitonyState } from '@main/games/spellitony/state';
import { lettersOf } from '@shared/games/cards';
import { presetRules } from '@shared/games/house-rules';
import { testLexicon } from '../../support/lexicon';
import { Playing, spellitonyAt } from '../../support/positions';
import { seated } from '../../support/table-rig';

const dictionary = () => testLexicon().dictionary(presetRules('spellitony').dictionary);
const play = (word: string) => ({ type: 'play', word }) as const;

function at(word: string, hands: string[], more: Partial<SpellitonyState> = {}, deck?: string) {
  const state = spellitonyAt(word, hands, { turnsEach: 6, freshWords: true, deck });
  return new Playing(spellitony, { ...state, ...more });
}

/** Lays any fresh word that is due, as a table does after each step. */
function prepared(game: ReturnType<typeof at>) {
  const step = spellitony.prepareTurn!(game.state, dictionary());
  if (step) game.state = step.state;
  return game.view();
}

const allCards = ({ deck, word, hands }: SpellitonyState) =>
  [deck, word, ...hands]
    .flat()
    .map(({ id }) => id)
    .sort();

describe('a set number of turns', () => {
  it('ends the game when all have had them, and no wordless circle does so sooner', () => {
    const game = at('cat', ['bdefghi', 'jklmnop']);
    const numbers = [];
    while (game.view().active !== null) {
      numbers.push(game.view().turn!.number);
      game.timeOut(game.view().active!);
    }
    expect(numbers).toEqual([1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]);
    expect(game.view()).toMatchObject({ ending: 'turns', turn: { number: 6, of: 6 } });
  });

  it('is not in a game that a release saved', () => {
    const { options, ...state } = spellitonyAt('planets', ['bdefghi', 'jklmnop']);
    const { sets, timeLimitMinutes, letterValues, wordlessCircles } = options;
    const old = { ...state, options: { sets, timeLimitMinutes, letterValues, wordlessCircles } };
    expect(prepared(new Playing(spellitony, old))).toMatchObject({ turn: null, fresh: null });
  });
});

describe('a fresh word', () => {
  it('replaces one of seven letters, scores for nobody, and loses no card', () => {
    const game = at('planet', ['sbdfghi', 'jkmouvw']).move(0, play('planets'));
    const before = game.state;
    const { word, chain, fresh, active } = prepared(game);
    expect({ fresh, active }).toEqual({ fresh: 'long', active: 1 });
    expect(chain).toEqual(['planet', 'planets', lettersOf(word)]);
    expect([3, 4]).toContain(word.length);
    expect(dictionary().vocabularyOf(lettersOf(word))).toBe('child');
    expect(spellitony.scores(game.state)).toEqual(spellitony.scores(before));
    expect(allCards(game.state)).toEqual(allCards(before));
    expect(game.refusal(1, play(lettersOf(word))).code).toBe('spellitony.rule.repeat');
  });

  it('comes after each whole circle with no word', () => {
    const game = at('quiz', ['bdefghi', 'jklmnop']);
    const lengths = [0, 1, 0, 1].map((seat) => prepared(game.timeOut(seat)).chain.length);
    expect(lengths).toEqual([1, 2, 2, 3]);
    expect(game.view().fresh).toBe('stuck');
  });

  it('is left out when none fits', () => {
    const game = at('ox', ['bdefghi', 'jklmnop'], {}, 'qz');
    expect(prepared(game.timeOut(0).timeOut(1))).toMatchObject({ chain: ['ox'], active: 0 });
  });

  it('waits while an unlisted word may be undone', () => {
    const game = at('planet', ['zbdfghi', 'jkmouvw']).move(0, play('planetz'));
    expect(prepared(game).fresh).toBeNull();
    expect(prepared(game.settle(true)).fresh).toBe('long');
  });

  it('comes to a seat with a bonus and no easy word, unless it is well ahead', () => {
    const hands = ['bdfgjkv', 'aelmnop'];
    const ahead = {
      opener: 0,
      turns: [
        { word: 'quip', worth: 30 },
        { word: 'quiz', worth: 18 },
      ],
    };
    expect(prepared(at('quiz', hands)).fresh).toBeNull();
    expect(prepared(at('quiz', hands, { wordBonuses: [5, 0] })).fresh).toBe('hard');
    expect(prepared(at('cat', hands, { wordBonuses: [5, 0] })).fresh).toBeNull();
    expect(prepared(at('quiz', hands, { wordBonuses: [5, 0], ...ahead })).fresh).toBeNull();
  });

  it('is laid by a table as soon as it is due', () => {
    const { ana, ben } = seated(at('planet', ['sbdfghi', 'jkmouvw']).state, 2, 'spellitony');
    ana.play('planets');
    expect(ben.view.game).toMatchObject({ fresh: 'long', active: 1 });
  });
});

describe('a bonus', () => {
  // BAT is worth 5.
  it.each([
    [30, 10],
    [5, 10],
    [1, 2],
  ])('against %i points is %i, in the word’s event and its cell', (worth, bonus) => {
    const turns = [{ word: 'cat', worth }];
    const game = at('cat', ['bdefghi', 'jklmnop'], { turns, wordBonuses: [10, 0] });
    expect(game.move(0, play('bat')).events[0]).toMatchObject({ points: 5, bonus });
    const [cell] = spellitony.scores(game.state).rows[0]!.cells;
    expect(cell).toEqual({ word: 'bat', points: 5 + bonus, bonus });
  });

  it('is gone at a lead of five, and is never for no word', () => {
    const helped = () => at('cat', ['zdefghi', 'jklmnop'], { wordBonuses: [10, 0] });
    const cellOf = ({ state }) => spellitony.scores(state).rows[0]!.cells[0];
    expect(cellOf(helped().move(0, play('chat')))).toEqual({ word: 'chat', points: 8 });
    expect(cellOf(helped().timeOut(0))).toEqual({ points: 0 });
  });
});
