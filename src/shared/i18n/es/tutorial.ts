export const tutorial = {
  'guide.label': 'Tutorial',
  'guide.leave': 'Salir del tutorial',
  'guide.playOn': 'Seguir jugando',
  'guide.finish': 'Terminar',
  'guide.page': '{number} de {count}',
  'guide.thenPlay': 'Para una partida de verdad, pulsa «Terminar» y luego «Jugar ya».',
  'guide.thenReturn': 'Pulsa «Terminar» para volver a tu mesa.',

  'book.title': 'Cómo se juega',
  'book.rulesFor': 'Reglas de',
  'book.words': 'Palabras',
  'book.choiceNote': 'Lo que decidimos donde el juego original no dice nada.',
  'book.safeguardNote': 'Un detalle que añadimos para que la partida sea justa y no se atasque.',
  'book.followsHouseRules': '<b>Esta página sigue tus reglas de la casa:</b> {rules}',
  'book.smallPrint':
    'Wordtable no es obra suya ni cuenta con su aprobación. Las reglas son las suyas, contadas con nuestras palabras, salvo dos tipos de nota:',
  'book.wordsIntro':
    'Esta página es para los dos juegos. Explica cómo resuelve Wordtable las discusiones, así que todo es cosa nuestra.',
  'book.dictionary': 'El diccionario',
  'book.challenges': '¿De verdad existe esa palabra?',
  'book.challengeFails': 'Si está en el diccionario, se queda, y no pierdes nada por preguntar.',
  'book.votes': 'Preguntar a la mesa',
  'book.askForVote':
    '¿Pusieron en duda tu palabra y no está en el diccionario? Tienes 10 segundos para pedir una votación. El resto tiene luego 20 segundos para votar. No votan los bots ni quienes miran, y si empezaste la partida solo con bots, decides tú.',
  'book.voteResult':
    'Si más de la mitad dice que sí, la palabra vale el resto de la partida y queda marcada en la hoja de puntos. Si no, tus cartas se retiran de la mesa y quien va después empieza con todo su tiempo.',
  'book.houseRules': 'Reglas de la casa',
  'book.houseRulesText':
    'El anfitrión puede cambiar muchas cosas antes de la partida: el reloj, las pistas, el diccionario, la palabra más corta y más. En el modo Familiar no hay reloj, hay pistas, y una palabra que no está en el diccionario simplemente se rechaza. En una mesa, estas páginas explican las reglas con las que estás jugando.',
  'book.ownDictionary': 'Aquí el diccionario es uno propio del anfitrión: {replacing}.',
  'book.hostPicks': 'El anfitrión elige un diccionario antes de la partida.',
  'book.lookingUp':
    'Mientras formas una palabra, la mesa te dice si está en él. Buscar una palabra siempre es gratis.',
  'book.hints':
    '{hints, select, off {No hay pistas, salvo que el anfitrión las permita.} free {Hay pistas sin límite.} other {Puedes pedir pistas en {count, plural, one {# turno} other {# turnos}} de cada partida.}}',
  'book.turnedAway':
    'Algunas palabras se rechazan al momento: {unlisted, select, refuse {las que no están en el diccionario, } other {}}{filter, select, on {las groseras, } other {}}las de menos de {shortest} letras, las que prohibió el anfitrión y las repetidas, si no se permite repetir. No pierdes nada. Prueba con otra.',
  'book.american':
    '{spelling, select, uk {La forma estadounidense de escribirla no vale.} other {La forma estadounidense de escribirla vale.}}',
  'book.british':
    '{spelling, select, us {La forma británica no vale.} other {La forma británica vale.}}',
  'book.challenge':
    'Si dudas de la palabra de alguien, pulsa <b>Lo dudo</b>. Date prisa: cuando la siguiente persona juegue su turno, ya será tarde. Cada palabra se puede poner en duda una vez, y el reloj se para mientras se comprueba.',
  'book.wait':
    'Tras una palabra que no está en el diccionario, o que terminaría la ronda o la partida, el juego espera 5 segundos para dar tiempo a pensar. Si compartes la pantalla, te pregunta y espera.',

  'guestTutorial.gameBegun': 'Empezó la partida de verdad, así que tu tutorial terminó.',
  'guestTutorial.cutShort': 'El tutorial se interrumpió. Puedes repetirlo.',
  'guestTutorial.over': 'El tutorial terminó.',
} as const;
