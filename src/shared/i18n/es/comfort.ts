export const comfort = {
  'comfort.textSize': 'Tamaño del texto',
  'comfort.percent': '{percent} %',
  'comfort.contrast': 'Contraste alto',
  'comfort.contrastHint': 'Colores más fuertes y bordes marcados.',
  'comfort.rows': 'Filas rectas',
  'comfort.rowsHint': 'La línea de WordSpiel se lee de izquierda a derecha, sin espiral.',
  'comfort.readAloud': 'Leer en voz alta',
  'comfort.readAloudHint': 'Dice a quién le toca y cada palabra que se juega.',
  'comfort.readingAloud': 'La lectura en voz alta está activada.',
  'comfort.noVoice':
    'Este dispositivo no tiene una voz propia en {language}, así que no puede leer en voz alta.',
  'comfort.sayWord': 'Leerla en voz alta',
} as const;
