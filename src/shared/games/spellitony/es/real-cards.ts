export const realCards = {
  'spellitony.real.opens': 'Abre {name}',
  'spellitony.real.howToOpen':
    'Reparte siete cartas a cada persona. Empieza quien tenga la palabra de más puntos.',
  'spellitony.real.word': 'Palabra de {name}',
  'spellitony.real.score': 'Anotar',
  'spellitony.real.scored': '{name} anotó {points, plural, one {# punto} other {# puntos}}.',
  'spellitony.real.points': 'Puntos',
  'spellitony.real.byHand': 'Escribir los puntos',
  'spellitony.real.badScore': 'Los puntos son un número entero de 0 a {most}.',
  'spellitony.real.repeat': '{word} ya salió: la formó {name} en el turno {turn}.',
  'spellitony.real.correct': 'Corregir el turno {turn} de {name}',
  'spellitony.real.change': 'Cambiar',
  'spellitony.real.timeUp': '¡Se acabó el tiempo! Sin palabra, este turno no puntúa.',
  'spellitony.real.out': 'Alguien se quedó sin cartas',
  'spellitony.real.outMeans': 'Eso termina la partida. Anota antes su última palabra.',
  'spellitony.real.finish': 'Terminar la partida',
};
