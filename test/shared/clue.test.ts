import { expect, test } from 'vitest';
import { clueFor, isTryAt } from '@shared/languages/clue';
import { LANGUAGES } from '@shared/languages';

test.each([
  ['island', 'Island life suits an ISLANDER on these islands.', '_ life suits an _ on these _.'],
  ['cafe', 'The café’s door is shut.', 'The _’s door is shut.'],
  ['hope', 'She was hoping, and I hoped too.', 'She was _, and I _ too.'],
  ['happy', 'He is happier, not unhappy.', 'He is _, not _.'],
  ['stop', 'It stopped at the bus-stop.', 'It _ at the bus-_.'],
  ['knife', 'Knives are sharp.', '_ are sharp.'],
  ['running', 'Running is what runners do.', '_ is what runners do.'],
  ['believed', 'I believe that he believed it.', 'I _ that he _ it.'],
  ['ear', 'My ears hear my heart.', 'My _ hear my heart.'],
  ['an', 'An ant and an egg.', '_ ant and _ egg.'],
  ['island', 'Land with water all round it.', 'Land with water all round it.'],
])('the clue to %s blanks every form of it, and no other word', (word, sentence, shown) => {
  expect(clueFor({ word, spelling: word, sentence }).around.join('_')).toBe(shown);
});

test.each([
  ['es', 'niño', 'El niño y las niñas ven un nido.', 'El _ y las _ ven un nido.'],
  ['es', 'luz', '¿Una luz o dos luces?', '¿Una _ o dos _?'],
  ['es', 'cantar', 'Cantó, y ahora cantamos.', '_, y ahora _.'],
  ['fr', 'ete', 'L’été, on se lève tôt.', 'L’_, on se lève tôt.'],
  ['fr', 'cheval', 'Un cheval, des chevaux.', 'Un _, des _.'],
  ['fr', 'coeur', 'Mon cœur court.', 'Mon _ court.'],
] as const)('a clue in %s blanks the forms of %s', (id, word, sentence, shown) => {
  expect(clueFor({ word, spelling: word, sentence }, LANGUAGES[id]).around.join('_')).toBe(shown);
});

test('a word with no sentence has only its length for a clue', () => {
  expect(clueFor({ word: 'yacht', spelling: 'yacht', sentence: null })).toEqual({
    around: [],
    length: 5,
  });
});

test.each([
  ['seperate', 'separate', true],
  ['enuf', 'enough', true],
  ['nolledge', 'knowledge', true],
  ['arbol', 'árbol', true],
  ['sep', 'separate', false],
  ['and', 'island', false],
  ['window', 'water', false],
])('%s as a try at %s: %s', (text, word, isTry) => {
  expect(isTryAt(text, word)).toBe(isTry);
});
