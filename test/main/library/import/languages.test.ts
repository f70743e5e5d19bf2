import { expect, test } from 'vitest';
import { type LanguageId, LANGUAGES } from '@shared/languages';
import { readList } from '../../../support/lists';
import { valueOf } from '../../../support/outcomes';
import { workbookOf } from '../../../support/workbook';

async function read(file: string | Uint8Array, id: LanguageId) {
  const bytes = typeof file === 'string' ? Buffer.from(file) : file;
  return valueOf(await readList(bytes, { language: LANGUAGES[id] }));
}

const WEEK = 'Palabra;Frase\r\naño;Feliz año, Íñigo.\r\nárbol;Subió al árbol.\r\n';

test.each([
  ['UTF-8', Buffer.from(WEEK)],
  ['Windows-1252', Buffer.from(WEEK, 'latin1')],
  ['UTF-16', Buffer.from(`\ufeff${WEEK}`, 'utf16le')],
  ['accents apart from their letters', Buffer.from(WEEK.normalize('NFD'))],
  [
    'a workbook',
    workbookOf({
      Hoja: WEEK.trim()
        .normalize('NFD')
        .split('\r\n')
        .map((row) => row.split(';')),
    }),
  ],
])('a Spanish list in %s keeps its ñ, spellings and sentences', async (_, file) => {
  const { words, given, lostLetter } = await read(file, 'es');
  expect(words).toEqual(['arbol', 'año']);
  expect(Object.fromEntries(given)).toEqual({
    año: { note: 'Feliz año, Íñigo.' },
    arbol: { spelling: 'árbol', note: 'Subió al árbol.' },
  });
  expect(lostLetter).toBeUndefined();
});

test.each([
  ['es', 'Palabras de la semana\nel niño\nla canción\n¿qué?', 'cancion niño que'],
  ['es', 'Semana 3\n1. el perro - dog\n2. las uñas - nails', 'perro uñas'],
  ['es', 'el\nla\nniño(a)\namigo/a', 'amiga amigo el la niña niño'],
  ['fr', 'Dictée 4\nl’été\nle cœur\nune forêt\nçà', 'ca coeur ete foret'],
  ['fr', "le chat, l'île, la fée", 'chat fee ile'],
  ['fr', 'petit(e)\nheureux(se)\ncheval(aux)', 'cheval chevaux heureuse heureux petit petite'],
] as const)('a teacher’s list in %s: %j', async (id, file, words) => {
  expect((await read(file, id)).words.join(' ')).toBe(words);
});

test('of two words with the same cards, the second is skipped with its sentence', async () => {
  const { given, skipped } = await read('côte\ncôté - De ce côté.\nCôte', 'fr');
  expect([...given]).toEqual([['cote', { spelling: 'côte' }]]);
  expect(skipped.map(({ reason, examples }) => [reason, examples[0]?.line])).toEqual([
    ['twin', 2],
    ['repeat', 3],
  ]);
});

test('an English import names the first word that lost its ñ', async () => {
  const { words, lostLetter } = await read('café\nAño\nniño', 'en');
  expect(words).toEqual(['ano', 'cafe', 'nino']);
  expect(lostLetter).toEqual({ written: 'Año', word: 'ano', language: 'es' });
});
