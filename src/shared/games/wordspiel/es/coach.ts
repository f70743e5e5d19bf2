export const coach = {
  'wordspiel.coach.turn': 'Ronda {round}, turno {turn}',
  'wordspiel.coach.play': 'Jugar {word}',
  'wordspiel.coach.keep': 'Quedarte la carta de arriba',
  'wordspiel.coach.place': 'Poner la carta de arriba en la línea',
  'wordspiel.coach.swap': 'Cambiar la {letter}',
  'wordspiel.coach.trade': 'Canjear la {letter}',
  'wordspiel.coach.wild': 'Volver comodín la {letter}',
  'wordspiel.coach.hold': 'Quedarte tus cartas',
  'wordspiel.coach.sound': 'Buena decisión.',
  'wordspiel.coach.wentOut': 'Con {word} soltaste de golpe tus últimas {cards} cartas.',
  'wordspiel.coach.found':
    'Con {word} soltaste {cards} cartas, y no había ninguna palabra común mejor.',
  'wordspiel.coach.missedOut': 'Con {better} habrías vaciado tu mano y ganado la ronda.',
  'wordspiel.coach.missed':
    'No jugaste ninguna palabra, pero con {better} habrías soltado {cards, plural, one {una carta} other {# cartas}}.',
  'wordspiel.coach.refused': '{word} no valió.',
  'wordspiel.coach.stuck':
    'Te quedaste la {letter}, y siguió en tu mano {turns} turnos más. Con {better} la habrías soltado.',
  'wordspiel.coach.fewer':
    'Con {word} soltaste {cards, plural, one {una carta} other {# cartas}}. Con {better} habrías soltado {more}.',
  'wordspiel.coach.leftHand':
    '{word} te dejó con {left}. {better} te habría dejado con {easier}, que es más fácil de jugar.',
  'wordspiel.coach.leftLine': '{word} le dejó a quien iba después un final más fácil que {better}.',
  'wordspiel.coach.hasty':
    '{word} te dejó con {left}. Era mejor esperar y no formar aún una palabra.',
  'wordspiel.coach.shouldKeep':
    'Con {hand} en la mano, era mejor quedarte la carta que ponerla en la línea.',
  'wordspiel.coach.shouldPlace': 'Te quedaste otra carta, cuando podías ponerla en la línea.',
  'wordspiel.coach.wrongCard': 'Soltaste la {letter}, pero la {worse} era más difícil de jugar.',
  'wordspiel.coach.goodCard':
    'Soltaste la {letter}, y lo más probable era que saliera una carta peor.',
  'wordspiel.coach.noTrade': 'Te quedaste la {letter}, cuando podías canjearla gratis.',
  'wordspiel.coach.unusedSwap':
    'Tuviste la {letter} durante {turns, plural, one {un turno} other {# turnos}}, y acabaste la ronda con {swaps, plural, one {un cambio} other {# cambios}} sin usar.',
} as const;
