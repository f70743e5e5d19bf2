export const book = {
  'spellitony.book.aim':
    '<b>Suma más puntos que nadie.</b> En la mesa hay una sola palabra, y de dos a seis personas se turnan para convertirla en otra.',
  'spellitony.book.cards':
    'Cada carta muestra sus puntos, y se juega con {sets, plural, one {una baraja, que alcanza para dos o tres personas} other {dos barajas, que alcanzan hasta para seis personas}}.',
  'spellitony.book.cardsTitle': 'Las cartas',
  'spellitony.book.change':
    'En tu turno, forma una palabra nueva. Puedes <b>añadir</b> cartas de tu mano, <b>cambiar</b> cartas tuyas por otras de la palabra o <b>mover las letras</b>. Las cartas que quitas van a tu mano.',
  'spellitony.book.changeTitle': 'Cambiar la palabra',
  'spellitony.book.clock': 'Tienes {time}.',
  'spellitony.book.credit':
    'Spellitony es un juego editado por Tony’s Fun Factory. Esta es su modalidad «Simple».',
  'spellitony.book.dictionary':
    'Antes de empezar se elige un diccionario, que resuelve cualquier discusión.',
  'spellitony.book.ending':
    'La partida termina cuando alguien se queda sin cartas o cuando nadie puede formar una palabra nueva.',
  'spellitony.book.freeToDiscard':
    'Puedes hacerlo aunque tengas palabra. La carta boca arriba que puedes robar es la que estaba encima antes de la tuya. Si no hay nada que robar, pasas. El montón boca arriba nunca se baraja, y después de una palabra solo robas del mazo.',
  'spellitony.book.fresh':
    'Cuando la palabra tiene {letters} letras o más, o pasa una vuelta sin que nadie la cambie, va debajo del mazo. La sustituye una palabra corta y fácil, que no puntúa para nadie.',
  'spellitony.book.freshAsHelp':
    'Quien tiene puntos extra también recibe una palabra de relevo si sus cartas no forman casi ninguna fácil. Los puntos extra bajan cuando se pone por delante.',
  'spellitony.book.hostsValues': 'El anfitrión eligió estos puntos.',
  'spellitony.book.limits':
    'Puedes hacer las tres cosas en un turno. Debe quedar al menos una carta de la palabra anterior, y la palabra nunca se acorta. Una palabra que ya estuvo en la mesa en esta partida no puede volver.',
  'spellitony.book.lostChallenge':
    'Si ponen en duda una palabra y no vale, se deshace con sus puntos. Ese turno queda sin palabra y no robas.',
  'spellitony.book.noShortForms': 'Las abreviaturas tampoco.',
  'spellitony.book.nobodyCan':
    '«Nadie puede» quiere decir que {circles, plural, =1 {pasó una vuelta entera} =2 {pasaron dos vueltas} other {pasaron tres vueltas}} sin palabra. La primera palabra cuenta como un turno, y las pausas no gastan tiempo. Si hay empate, se comparte la victoria.',
  'spellitony.book.offers':
    'Las propuestas son secretas y tienen que estar en el diccionario. Solo se muestra la mejor palabra, con los puntos de cada persona, y quien la jugó roba hasta volver a tener siete. Si hay empate gana la más larga y, si no, se sortea. Si se te acaba el tiempo, no propones nada.',
  'spellitony.book.opening':
    'Cada persona recibe siete cartas y, si puede, propone una palabra con ellas. La que más vale va a la mesa y suma sus puntos. Luego se juega hacia la izquierda.',
  'spellitony.book.openingTitle': 'La primera palabra',
  'spellitony.book.ourValues':
    'Los puntos de c, i, k, q, u y z son los del juego original; el resto los elegimos nosotros.',
  'spellitony.book.outOfTime': 'Si se te acaba el tiempo, ese turno queda sin palabra y no robas.',
  'spellitony.book.pictureBest':
    '{sum} = {points, plural, one {# punto} other {# puntos}}, así que abre esta.',
  'spellitony.book.pictureLeast': 'Muévelas: {points, plural, one {# punto} other {# puntos}}.',
  'spellitony.book.pictureOther':
    '{sum} = {points, plural, one {# punto} other {# puntos}}: no basta.',
  'spellitony.book.pictureSteal':
    'Pon tu {given} y llévate la {taken}: {points, plural, one {# punto} other {# puntos}}.',
  'spellitony.book.pictureSteam':
    'Añade tu {letter}: {sum} = {points, plural, one {# punto} other {# puntos}}.',
  'spellitony.book.pictureTeam': 'La palabra de la mesa.',
  'spellitony.book.redeal':
    'Si nadie tiene palabra, se reparte otra vez. Tras cinco repartos así, se vuelve a la sala.',
  'spellitony.book.score':
    'Sumas todas las cartas de la palabra nueva, no solo las tuyas. Luego robas hasta volver a tener siete.',
  'spellitony.book.set': 'Una baraja tiene una carta de cada letra.',
  'spellitony.book.setTurns':
    'La partida termina cuando todos han jugado {turns} turnos, o antes si alguien se queda sin cartas. La primera palabra cuenta como un turno.',
  'spellitony.book.shortForms': 'Las abreviaturas conocidas sí.',
  'spellitony.book.stuck':
    'Deja una de tus cartas boca arriba junto al mazo. Luego roba la primera del mazo o la primera del montón boca arriba. En este turno no sumas puntos.',
  'spellitony.book.stuckTitle': '¿Sin palabra?',
  'spellitony.book.threeTurns':
    'Una vuelta sin palabra solo termina la partida cuando todo el mundo ya jugó tres turnos, para que quien abre no pueda ganar pasando.',
  'spellitony.book.timeLimit':
    'También termina tras {minutes, plural, one {# minuto} other {# minutos}}, cuando todo el mundo lleva los mismos turnos.',
  'spellitony.book.turnedAway':
    'Si una palabra no está en el diccionario, se rechaza y puedes probar otra.',
  'spellitony.book.values': 'Puntos de cada letra',
  'spellitony.book.winning': 'Entonces <b>gana quien tenga más puntos</b>.',
  'spellitony.book.winningTitle': 'Cómo se gana',
  'spellitony.book.words':
    'Las palabras necesitan {letters} letras o más. No valen los nombres propios, las siglas ni las palabras con apóstrofo o guion.',
  'spellitony.book.wordsTitle': 'Qué palabras valen',
} as const;
