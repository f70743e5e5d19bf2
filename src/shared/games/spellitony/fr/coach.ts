export const coach = {
  'spellitony.coach.play': 'Jouer {word}',
  'spellitony.coach.offer': 'Proposer {word}',
  'spellitony.coach.discard': 'Défausser le {letter}',
  'spellitony.coach.take': 'Prendre le {letter} de la défausse',
  'spellitony.coach.draw': 'Prendre dans la pioche',
  'spellitony.coach.stop': 'Ne pas jouer de mot, et gagner',
  'spellitony.coach.sound': 'Un bon choix.',
  'spellitony.coach.best': '{word} était le meilleur choix parmi {words} mots.',
  'spellitony.coach.beyond': '{word} faisait mieux que tous les mots connus.',
  'spellitony.coach.shed':
    'Tu as renoncé à des points pour te débarrasser du {letter}, et ça valait le coup.',
  'spellitony.coach.leftAwkward':
    'Tu as renoncé à des points pour laisser le {letter} sur la table, et ça valait le coup.',
  'spellitony.coach.points': '{word} valait {points} points, et {better} en valait {more}.',
  'spellitony.coach.missed': 'Tu avais {better}, pour {more} points.',
  'spellitony.coach.awkward':
    'Tu as gardé le {letter}{turns, plural, =0 {} =1 {} other {, et il est resté dans ta main encore # tours}}. Avec {better}, tu le posais.',
  'spellitony.coach.handy':
    'Avec {better}, il te restait le {letter}, qui va dans beaucoup de mots.',
  'spellitony.coach.tookAwkward':
    'Avec {word}, tu as pris le {letter} dans ta main{turns, plural, =0 {} =1 {} other {, et il y est resté encore # tours}}. Avec {better}, il restait sur la table.',
  'spellitony.coach.takesHandy':
    'Avec {better}, tu prenais le {letter} dans ta main, et il va dans beaucoup de mots.',
  'spellitony.coach.placed': 'Avec {better}, tu préparais mieux ton prochain tour.',
  'spellitony.coach.wrongDiscard':
    'Tu as défaussé le {letter} et gardé le {worse}, qui est plus dur à placer.',
  'spellitony.coach.leftFaceUp':
    'Le {letter} de la défausse était plus utile que la plupart des cartes de la pioche.',
  'spellitony.coach.tookFaceUp':
    'Le {letter} de la défausse était moins utile que la plupart des cartes de la pioche.',
  'spellitony.coach.stopped':
    'Tu avais une avance de {lead} : un tour sans mot t’a donné la victoire.',
  'spellitony.coach.playedOn':
    'Tu avais une avance de {lead}. Un tour sans mot finissait la partie, et tu gagnais.',
  'spellitony.coach.gaveUp':
    'Sans mot, la partie a fini alors que tu avais un retard de {gap}. Avec {better}, elle continuait.',
  'spellitony.coach.letThemEnd':
    'Tu avais un retard de {gap} : sans mot, tu laissais la personne en tête finir la partie. Tu avais {better}.',
} as const;
