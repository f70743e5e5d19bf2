export const ending = {
  'gameOver.winners':
    '{count, plural, =0 {Nadie sumó puntos.} one {¡Gana {names}!} other {¡Ganan {names}!}}',
  'gameOver.thisTime':
    '{count, plural, one {Esta vez gana {names}.} other {Esta vez ganan {names}.}}',
  'gameOver.tied': '¡Empate! {names} comparten la victoria.',
  'gameOver.ahead': '{count, plural, one {Iba ganando {names}.} other {Iban ganando {names}.}}',
  'gameOver.level': 'Había empate.',
  'gameOver.noScores': 'Se detuvo antes de contar puntos.',
  'gameOver.endedEarly': 'La partida se terminó antes de tiempo.',
  'gameOver.label': 'Fin de la partida',
  'gameOver.cards.won': '{count, plural, other {victoria}}',
  'gameOver.cards.played': 'bien jugado',
  'gameOver.cards.stopped': 'fin',
  'gameOver.yourBestWord': 'Tu mejor palabra.',
  'gameOver.praise.close': '¡Te quedaste a solo {count, plural, one {# punto} other {# puntos}}!',
  'gameOver.praise.bestWord': '¡Fue la mejor de toda la partida!',
  'gameOver.praise.longest': '¡Nadie formó una palabra más larga que tu {word}!',
  'gameOver.praise.rounds': '¡Ganaste {count, plural, one {una ronda} other {# rondas}}!',
  'gameOver.praise.words': 'Formaste {count, plural, one {# palabra} other {# palabras}} en total.',
  'gameOver.finalScores': 'Puntos finales',
  'gameOver.unit': '{count, plural, one {punto} other {puntos}}',
  'gameOver.without': '{total} sin ventaja',
  'gameOver.bestWord': 'Mejor palabra',
  'gameOver.worth': '({worth})',
  'gameOver.playAgain': 'Jugar otra vez',
  'gameOver.toLobby': 'Volver a la sala',
  'gameOver.home': 'Inicio',
  'gameOver.stay': 'Quédate aquí: el anfitrión puede empezar otra partida.',
  'gameOver.review': 'Repasar la partida',
  'gameOver.keptInLists':
    '{count, plural, one {Se guardó # palabra} other {Se guardaron # palabras}} en tus listas.',
  'gameOver.keptVoted':
    '{count, plural, one {Se guardó # palabra votada} other {Se guardaron # palabras votadas}}',
  'gameOver.keepVoted':
    'Guardar {count, plural, one {# palabra votada} other {# palabras votadas}}',

  'printed.handicap': 'Ventaja',
  'printed.houseRules': 'Reglas de la casa: {rules}',
  'printed.figures':
    'Las mejores palabras van en cartas. El número pequeño indica {best, select, lowest {cuántas cartas usó la palabra} other {cuántos puntos sumó la palabra}}.',
} as const;
