export const wordsIn = {
  'wordsIn.label': 'Langue des mots',
  'wordsIn.language': 'Mots en {language}',
  'wordsIn.askChange': 'Changer la langue des mots\u00a0?',
  'wordsIn.cardsLost':
    'Chaque langue a ses propres cartes. Les nombres choisis pour les lettres seront perdus.',
  'wordsIn.change': 'Changer de langue',
  'wordsIn.notYours': 'Wordtable n’a pas de mots en {language}.',
  'wordsIn.whereToChoose':
    'Tu joues en {language}, sauf si tu choisis une autre langue dans «\u00a0{button}\u00a0».',
  'wordsIn.accents':
    'Les mots sont en {language}. Les cartes n’ont pas d’accents\u00a0: prends la lettre toute simple.',
  'wordsIn.ownCard':
    'Mais le {letter} a sa propre carte. S’il n’est pas sur ton clavier, tape ~ puis {plain}.',
  'wordsIn.ourCounts':
    'Ce paquet est le nôtre, pas celui des créateurs du jeu. Il suit la fréquence des lettres en {language}.',
  'wordsIn.ourValues':
    'Ces cartes et leurs points sont les nôtres, pas ceux des créateurs du jeu. Une lettre rare en {language} vaut plus.',
  'wordsIn.setWithTwins':
    'Un jeu contient une carte de chacune de ces lettres, et une deuxième pour {twins}.',
  'wordsIn.gloss': 'En anglais\u00a0:',
  'wordsIn.partOfSpeech':
    '{part, select, noun {nom} verb {verbe} adjective {adjectif} adverb {adverbe} pronoun {pronom} determiner {déterminant} preposition {préposition} conjunction {conjonction} exclamation {interjection} number {nombre} other {{part}}}',
} as const;
