export const wordsIn = {
  'wordsIn.label': 'Sprache der Wörter',
  'wordsIn.language': 'Wörter auf {language}',
  'wordsIn.askChange': 'Die Sprache der Wörter wechseln?',
  'wordsIn.cardsLost':
    'Jede Sprache hat eigene Karten. Die Zahlen, die für die Buchstaben eingestellt sind, gehen verloren.',
  'wordsIn.change': 'Sprache wechseln',
  'wordsIn.notYours': 'Wordtable hat keine Wörter auf {language}.',
  'wordsIn.whereToChoose':
    'Du spielst auf {language}, außer du wählst unter „{button}“ eine andere Sprache.',
  'wordsIn.accents':
    'Die Wörter sind auf {language}. Auf den Karten gibt es keine Akzente: Nimm den einfachen Buchstaben.',
  'wordsIn.ownCard':
    'Aber {letter} ist eine eigene Karte. Fehlt es auf deiner Tastatur, tippe ~ und dann {plain}.',
  'wordsIn.ourCounts':
    'Diese Karten haben wir zusammengestellt, nicht der Verlag. Sie richten sich danach, wie oft jeder Buchstabe auf {language} vorkommt.',
  'wordsIn.ourValues':
    'Diese Karten und Punkte stammen von uns, nicht vom Verlag. Ein Buchstabe, der auf {language} selten ist, zählt mehr.',
  'wordsIn.setWithTwins':
    'Ein Satz hat von jedem dieser Buchstaben eine Karte, und von {twins} eine zweite.',
  'wordsIn.gloss': 'Auf Englisch:',
  'wordsIn.partOfSpeech':
    '{part, select, noun {Nomen} verb {Verb} adjective {Adjektiv} adverb {Adverb} pronoun {Pronomen} determiner {Begleiter} preposition {Präposition} conjunction {Konjunktion} exclamation {Ausruf} number {Zahlwort} other {{part}}}',
} as const;
