export const wordsIn = {
  'wordsIn.label': 'Idioma de las palabras',
  'wordsIn.language': 'Palabras en {language}',
  'wordsIn.askChange': '¿Cambiar el idioma de las palabras?',
  'wordsIn.cardsLost':
    'Cada idioma tiene sus propias cartas. Se perderán los números que pusiste a las letras.',
  'wordsIn.change': 'Cambiar el idioma',
  'wordsIn.notYours': 'Wordtable no tiene palabras en {language}.',
  'wordsIn.whereToChoose': 'Se juega en {language}, salvo que elijas otro idioma en «{button}».',
  'wordsIn.accents':
    'Las palabras son en {language}. Las cartas no llevan tildes: usa la letra sin tilde.',
  'wordsIn.ownCard':
    'Pero la {letter} tiene su propia carta. Si no está en tu teclado, escribe ~ y luego {plain}.',
  'wordsIn.ourCounts':
    'Esta baraja es nuestra, no de los creadores del juego. Depende de cuánto se usa cada letra en {language}.',
  'wordsIn.ourValues':
    'Estas cartas y sus puntos son nuestros, no de los creadores del juego. Las letras raras en {language} valen más.',
  'wordsIn.setWithTwins':
    'Cada baraja tiene una carta de cada una de estas letras, y otra más de estas: {twins}.',
  'wordsIn.gloss': 'En inglés:',
  'wordsIn.partOfSpeech':
    '{part, select, noun {sustantivo} verb {verbo} adjective {adjetivo} adverb {adverbio} pronoun {pronombre} determiner {determinante} preposition {preposición} conjunction {conjunción} exclamation {interjección} number {número} other {{part}}}',
} as const;
