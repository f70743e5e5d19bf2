export const progress = {
  'progress.yours': 'Tu progreso',
  'progress.levels': 'Mano a mano con un bot',
  'progress.record': 'Ganadas: {won}, perdidas: {lost}{drawn, plural, =0 {} other {, empates: #}}',
  'progress.against':
    'Contra el nivel {level}. Ganadas: {won}, perdidas: {lost}{drawn, plural, =0 {} other {, empates: #}}',
  'progress.notPlayed': 'Aún sin jugar',
  'progress.handicapped': '{count} con ventaja',
  'progress.nudge.up': 'Le ganaste al nivel {from} {games} veces seguidas. ¿Te animas con más?',
  'progress.nudge.down':
    'El nivel {from} es duro. Con el {to} quizá tengas una partida más igualada.',
  'progress.try': 'Jugar en {level}',

  'progress.accuracy':
    'Precisión: {count, plural, one {la última partida} other {las últimas # partidas}}',
  'progress.accuracyOn': '{day}: {accuracy} % de precisión',
  'progress.change': 'Últimas {count} partidas: {now} %. Las {count} anteriores: {before} %.',
  'progress.judging':
    'El entrenador tiene {count, plural, one {# partida} other {# partidas}} por revisar…',

  'myWords.title': 'Mis palabras',
  'myWords.hint': 'Vuelven a salir en los retos de práctica. Si juegas una allí, sale de la lista.',
  'myWords.missed': 'Se te escapó',
  'myWords.lookedUp': 'La buscaste',
  'myWords.remove': 'Quitar {word}',
  'myWords.showAll': 'Ver las {count}',
} as const;
