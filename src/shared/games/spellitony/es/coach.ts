export const coach = {
  'spellitony.coach.play': 'Jugar {word}',
  'spellitony.coach.offer': 'Proponer {word}',
  'spellitony.coach.discard': 'Descartar la {letter}',
  'spellitony.coach.take': 'Robar la {letter} que está boca arriba',
  'spellitony.coach.draw': 'Robar del mazo',
  'spellitony.coach.stop': 'No jugar palabra, y ganar',
  'spellitony.coach.sound': 'Buena decisión.',
  'spellitony.coach.best': '{word} era la mejor de {words} palabras.',
  'spellitony.coach.beyond': '{word} superó a todas las palabras conocidas.',
  'spellitony.coach.shed': 'Renunciaste a puntos para librarte de la {letter}, y valió la pena.',
  'spellitony.coach.leftAwkward':
    'Renunciaste a puntos para dejar la {letter} en la mesa, y valió la pena.',
  'spellitony.coach.points': '{word} valía {points} puntos, y {better} valía {more}.',
  'spellitony.coach.missed': 'Tenías {better}, de {more} puntos.',
  'spellitony.coach.awkward':
    'Te quedaste la {letter}{turns, plural, =0 {} =1 {} other {, y la tuviste # turnos más}}. Con {better} la habrías usado.',
  'spellitony.coach.handy':
    '{better} te habría dejado la {letter}, que sirve para muchas palabras.',
  'spellitony.coach.tookAwkward':
    'Con {word} te llevaste la {letter} a la mano{turns, plural, =0 {} =1 {} other {, y la tuviste # turnos más}}. Con {better} se habría quedado en la mesa.',
  'spellitony.coach.takesHandy':
    'Con {better} te habrías llevado la {letter} a la mano, y sirve para muchas palabras.',
  'spellitony.coach.placed': '{better} te habría dejado en mejor posición para el turno siguiente.',
  'spellitony.coach.wrongDiscard':
    'Soltaste la {letter} y te quedaste la {worse}, que es más difícil de usar.',
  'spellitony.coach.leftFaceUp':
    'La {letter} que estaba boca arriba servía más que la mayoría de las cartas del mazo.',
  'spellitony.coach.tookFaceUp':
    'La {letter} que estaba boca arriba servía menos que la mayoría de las cartas del mazo.',
  'spellitony.coach.stopped': 'Ganabas por {lead}, así que un turno sin palabra te dio la partida.',
  'spellitony.coach.playedOn':
    'Ganabas por {lead}. Con un turno sin palabra habrías terminado la partida y ganado.',
  'spellitony.coach.gaveUp':
    'Al no jugar palabra, la partida terminó cuando perdías por {gap}. Con {better} habría seguido.',
  'spellitony.coach.letThemEnd':
    'Perdías por {gap} y, al no jugar palabra, quien iba ganando podía terminar la partida. Tenías {better}.',
} as const;
