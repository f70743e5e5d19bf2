export const solving = {
  'solving.par': 'Nuestra marca es {par}. ¿La igualas?',
  'solving.yourWords': 'Tus palabras hasta ahora',
  'solving.undo': 'Deshacer palabra',
  'solving.restart': 'Reiniciar',
  'solving.giveUp': 'Rendirme',
  'solving.giveUpTitle': '¿Te rindes?',
  'solving.finish': 'Terminar',
  'solving.finishTitle': '¿Terminar con {score}?',
  'solving.endsIt': 'El reto termina y ves la solución.',
  'solving.stuck':
    'Ya no encaja ninguna palabra común. Pulsa «Deshacer palabra» y prueba de otra forma.',
  'solving.stuckOrFinish':
    'Ya no encaja ninguna palabra común. Pulsa «Deshacer palabra» o «Terminar».',

  'solving.hint': 'Pista',
  'solving.hintOutline': 'Prueba una palabra de {count} letras que empiece por {first}.',
  'solving.hintCards': 'Tiene {count} letras y empieza por {first}. De tu mano usa {letters}.',
  'solving.hintNoCards':
    'Tiene {count} letras y empieza por {first}. Solo mueve las cartas de la mesa.',
  'solving.hintWord': 'Juega {word}.',
  'solving.hintOffPar': '{hint} Para igualar la marca, mejor deshaz.',
  'solving.hintUndo':
    'Desde aquí no se puede terminar con palabras comunes. Pulsa «Deshacer palabra».',

  'solving.madeIt': '¡Llegaste al final!',
  'solving.scores': 'Tu resultado es {score}, y la marca es {par}.',
  'solving.tryForPar': 'Termina ya, o vuelve atrás e intenta igualar la marca.',
  'solving.beatPar': '¡Superaste la marca!',
  'solving.madePar': '¡Igualaste la marca!',
  'solving.finished': 'Reto terminado',
  'solving.gaveUp': 'Esta es una solución',
  'solving.hintsTaken':
    '{count, plural, =0 {Sin pistas.} one {Usaste # pista.} other {Usaste # pistas.}}',
  'solving.youPlayed': 'Jugaste {words}.',
  'solving.solution': 'Marca: {par}',
  'solving.formOf': 'De «{base}»: {text}',
} as const;
