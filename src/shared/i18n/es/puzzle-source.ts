export const puzzleSource = {
  'puzzleSource.finished': 'El reto ya terminó.',
  'puzzleSource.noneForGame': '{game} no tiene retos.',
  'puzzleSource.badDate': '{date} no es una fecha. Escríbela como AAAA-MM-DD.',
  'puzzleSource.farDate':
    'Este anfitrión solo comparte los retos de esta semana. Revisa la fecha de este dispositivo.',
  'puzzleSource.noDeal': 'Con estas palabras no se puede crear ningún reto.',
  'puzzleSource.noWord': 'Aquí no se puede jugar ninguna palabra común.',
  'puzzleSource.tooBig': 'Esta posición tiene demasiadas jugadas posibles para ser un reto.',
  'puzzleSource.busy': 'El equipo del anfitrión está creando otros retos. Prueba en un momento.',
  'puzzleSource.oldHost':
    'El Wordtable del anfitrión es antiguo y no tiene retos. Pídele que lo actualice.',
} as const;
