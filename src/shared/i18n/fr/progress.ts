export const progress = {
  'progress.yours': 'Tes progrès',
  'progress.levels': 'En duel contre un robot',
  'progress.record':
    'Victoires : {won}, défaites : {lost}{drawn, plural, =0 {} other {, égalités : #}}',
  'progress.against':
    'Niveau {level} : victoires {won}, défaites {lost}{drawn, plural, =0 {} other {, égalités #}}',
  'progress.notPlayed': 'Pas encore joué',
  'progress.handicapped': '{count} avec handicap',
  'progress.nudge.up': 'Tu as battu le niveau {from} {games} fois de suite. On passe au-dessus ?',
  'progress.nudge.down':
    'Le niveau {from} est coriace. Au niveau {to}, la partie sera peut-être plus serrée.',
  'progress.try': 'Jouer au niveau {level}',

  'progress.accuracy':
    'Précision : {count, plural, one {la dernière partie} other {les # dernières parties}}',
  'progress.accuracyOn': '{day} : {accuracy} % de précision',
  'progress.change': 'Les {count} dernières parties : {now} %. Les {count} d’avant : {before} %.',
  'progress.judging': 'Le coach a {count, plural, one {# partie} other {# parties}} à regarder…',

  'myWords.title': 'Mes mots',
  'myWords.hint':
    'Ils reviennent dans les défis d’entraînement. Quand tu en joues un, il quitte la liste.',
  'myWords.missed': 'Raté',
  'myWords.lookedUp': 'Cherché',
  'myWords.remove': 'Retirer {word}',
  'myWords.showAll': 'Voir les {count}',
} as const;
