import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { clueOf } from '@main/lexicon/spelling-list';
import { type LanguageId, LANGUAGES } from '@shared/languages';
import { clueFor, readingOf } from '@shared/languages/clue';
import { listWordOf } from '@shared/library/list-entry';
import { testLexicon } from '../../support/lexicon';

function clue(id: string, spelling: string, note: string, ownClue?: string) {
  const language = LANGUAGES[id as LanguageId];
  const entry = { word: listWordOf(spelling, language), spelling, note, ownClue };
  return clueOf(entry, testLexicon(), language);
}

const CASES = readFileSync('test/fixtures/cases/clues.tsv', 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t') as [string, string, string, string]);

test.each(CASES)('%s %s: %s', (id, word, sentence, allowed) => {
  expect(allowed.split(' || ')).toContain(clue(id, word, sentence));
});

test.each([
  [
    'en',
    'island',
    'Island life suits an ISLANDER on these islands.',
    '___ life suits an … on these ___.',
  ],
  ['en', 'cafe', 'The café’s door is shut.', 'The ___’s door is shut.'],
  ['en', 'hope', 'She was hoping, and I hoped too.', 'She was ___, and I ___ too.'],
  ['en', 'happy', 'He is happier, not unhappy.', 'He is ___, not ….'],
  ['en', 'stop', 'It stopped at the bus-stop.', 'It ___ at the bus-___.'],
  ['en', 'knife', 'Knives are sharp.', '___ are sharp.'],
  ['en', 'running', 'Running is what runners do.', '___ is what runners do.'],
  ['en', 'believed', 'I believe that he believed it.', 'I ___ that he ___ it.'],
  ['en', 'ear', 'My ears hear my heart.', 'My ___ hear my heart.'],
  ['en', 'an', 'An ant and an egg.', '___ ant and ___ egg.'],
  ['en', 'island', 'Land with water all round it.', 'Land with water all round it.'],
  ['es', 'niño', 'El niño y los niños ven un nido.', 'El ___ y los ___ ven un nido.'],
  ['es', 'luz', '¿Una luz o dos luces?', '¿Una ___ o dos ___?'],
  ['es', 'cantar', 'Cantó, y ahora cantamos.', '___, y ahora ___.'],
  ['fr', 'ete', 'L’été, on se lève tôt.', 'L’___, on se lève tôt.'],
  ['fr', 'cheval', 'Un cheval, des chevaux.', 'Un ___, des ___.'],
  ['fr', 'coeur', 'Mon cœur court.', 'Mon ___ court.'],

  ['en', 'go', 'We went to the good park.', 'We ___ to the good park.'],
  ['en', 'mouse', 'Three mice hid in the house.', 'Three ___ hid in the house.'],
  ['en', 'teach', 'My teacher taught me to swim.', 'My … ___ me to swim.'],
  ['en', 'child', 'The children play.', 'The ___ play.'],
  ['en', 'were', 'It is a shame that you were ill.', 'It is a shame that you ___ ill.'],
  ['en', 'sun', 'The sun gives us sunshine.', 'The ___ gives us ….'],
  ['en', 'unkind', 'Be kind, never unkind.', 'Be …, never ___.'],
  ['en', 'quiet', 'She spoke quietly.', 'She spoke ___.'],
  ['en', 'Wednesday', 'Say Wed-nes-day to spell Wednesday.', 'Say … to spell ___.'],
  ['en', 'said', 'He said it: s, a, i, d.', 'He ___ it: ….'],
  ['en', 'couldn’t', "I couldn't come, for I could not walk.", 'I ___ come, for I could not walk.'],
  ['en', 'its', 'It’s wagging its tail.', '… wagging ___ tail.'],
  ['en', 'went', 'Yesterday I _ _ _ _ (go) home.', 'Yesterday I ___ (go) home.'],
  ['en', 'castle', 'The king lives in a .......', 'The king lives in a ___'],
  ['en', 'bridge', 'We crossed the … by bike.', 'We crossed the ___ by bike.'],
  ['en', 'buy', 'Mum bought a bun for the boy.', 'Mum ___ a bun for the boy.'],
  ['en', 'there', 'They left their coats there.', 'They left their coats ___.'],
  ['en', 'leaf', 'The leaves fall.', 'The ___ fall.'],
  ['es', 'ir', 'Mañana voy al parque.', 'Mañana ___ al parque.'],
  ['es', 'tener', 'Tengo dos hermanos.', '___ dos hermanos.'],
  ['es', 'dormir', 'El gato duerme mucho.', 'El gato ___ mucho.'],
  ['es', 'lavar', 'Hay que lavarse las manos.', 'Hay que ___ las manos.'],
  ['es', 'feliz', 'Somos felices, no infelices.', 'Somos ___, no ….'],
  ['es', 'papá', 'Mi papá pela una papa.', 'Mi ___ pela una ….'],
  ['fr', 'aller', 'Je vais à l’école.', 'Je ___ à l’école.'],
  ['fr', 'beau', 'Quelle belle journée !', 'Quelle ___ journée !'],
  ['fr', 'été', 'En été, il est tard.', 'En ___, il est tard.'],
  ['fr', 'aujourd’hui', "Aujourd'hui, c'est lundi.", "___, c'est lundi."],
  ['fr', 'boire', 'Ils boivent de l’eau.', 'Ils ___ de l’eau.'],
])('%s %s: %s', (id, word, sentence, shown) => {
  expect(clue(id, word, sentence)).toBe(shown);
});

test.each([
  ['A ___ for boats.', 'A ___ for boats.'],
  ['HARBOURS shelter boats in a ___.', '___ shelter boats in a ___.'],
  ['Ask the harbourmaster: h a r b o u r.', 'Ask the …: ….'],
])('her own clue %j never gives the word away', (own, shown) => {
  expect(clue('en', 'harbour', 'We sailed into the harbour.', own)).toBe(shown);
});

test('a word with no sentence has only its length for a clue', () => {
  expect(clueFor({ word: 'yacht', spelling: 'yacht', sentence: null })).toEqual({
    around: [],
    length: 5,
  });
});

test('a voice says the word where she left a gap', () => {
  expect(readingOf({ spelling: 'bus', sentence: 'The ____ is late.' })[1]).toBe('The bus is late.');
});
