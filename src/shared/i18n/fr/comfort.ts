export const comfort = {
  'comfort.textSize': 'Taille du texte',
  'comfort.percent': '{percent} %',
  'comfort.contrast': 'Contraste élevé',
  'comfort.contrastHint': 'Des couleurs plus fortes et des bords nets.',
  'comfort.rows': 'Lignes droites',
  'comfort.rowsHint': 'La ligne de WordSpiel se lit de gauche à droite, sans spirale.',
  'comfort.readAloud': 'Lecture à voix haute',
  'comfort.readAloudHint': 'Dit qui doit jouer, et chaque mot joué.',
  'comfort.readingAloud': 'La lecture à voix haute est activée.',
  'comfort.noVoice':
    'Cet appareil n’a pas de voix en {language}\u00a0: il ne peut pas lire à voix haute.',
  'comfort.sayWord': 'Lire à voix haute',
} as const;
