/**
 * Spanish for Spain and Latin America alike: «tú», and no adjective that gives a player a gender.
 *
 * table: mesa · seat: asiento · host: anfitrión · lobby: sala · computer: equipo
 * a game played: partida · round: ronda · circle: vuelta · house rules: reglas de la casa
 * card: carta · pile, deck: mazo · set: baraja · line: línea · draw: robar
 * swap: cambio · trade: canje · offer: propuesta · challenge: poner en duda («Lo dudo»)
 * stand, count: valer · hint: pista · handicap: ventaja · Make it fair: Equilibrar
 * score sheet: hoja de puntos · score book: historial · log: registro · review: repaso
 * puzzle: reto · par: marca · coach: entrenador · everyday word: palabra común
 * a game's lesson: tutorial · a class's lesson: lección · teacher: profe · pupil: estudiante
 * spelling word: palabra de ortografía · All at once: dictado
 */
export const common = {
  text: '{text}',
  cancel: 'Cancelar',
  close: 'Cerrar',
  done: 'Listo',
  leave: 'Salir',
  ok: 'Aceptar',
  cards: '{count, plural, one {# carta} other {# cartas}}',
  points: '{count, plural, one {# punto} other {# puntos}}',
  words: '{count, plural, one {# palabra} other {# palabras}}',
  'level.easy': 'Fácil',
  'level.medium': 'Medio',
  'level.hard': 'Difícil',
  'level.expert': 'Experto',
} as const;
