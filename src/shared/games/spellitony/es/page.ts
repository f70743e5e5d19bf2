export const page = {
  'spellitony.board.name': 'La palabra de la mesa',
  'spellitony.board.copyKey': 'Copiar la palabra de la mesa, para añadirle letras',
  'spellitony.board.discardKey': 'Sin palabra: luego escribe la letra que descartas y pulsa Intro',
  'spellitony.board.wordNumber': 'Palabra {number}',
  'spellitony.board.theirTurn': 'Turno de {name}',
  'spellitony.board.gameOver': 'Fin de la partida',
  'spellitony.board.opening': 'Apertura',
  'spellitony.board.secretOffers': 'Propuestas secretas',
  'spellitony.board.offerWord': 'Propón una palabra',
  'spellitony.board.lastWord': 'La última palabra',
  'spellitony.board.yourTurn': 'Te toca',
  'spellitony.board.endsOutOfCards': 'El mazo está vacío y alguien juega su última carta.',
  'spellitony.board.endsWordless':
    '{circles, plural, =1 {Pasa una vuelta entera} =2 {Pasan dos vueltas} other {Pasan tres vueltas}} sin palabra nueva, si ya todo el mundo jugó tres turnos.',
  'spellitony.board.endsOnTime':
    'Se cumple el límite de {minutes, plural, one {# minuto} other {# minutos}} y todo el mundo lleva los mismos turnos.',
  'spellitony.board.endedWordless':
    '{circles, plural, =1 {Pasó una vuelta entera} =2 {Pasaron dos vueltas} other {Pasaron tres vueltas}} sin palabra nueva.',
  'spellitony.board.endedByChoice': '{told} {name} iba ganando y decidió terminar la partida.',
  'spellitony.board.endedOutOfCards': 'Se acabó el mazo y alguien usó su última carta.',
  'spellitony.board.endedOnTime': 'Esa fue la última ronda. Todo el mundo jugó los mismos turnos.',
  'spellitony.board.card': '{letter}, {points, plural, one {# punto} other {# puntos}}',
  'spellitony.board.faceUpTop': 'Carta boca arriba: {card}',
  'spellitony.board.faceUpEmpty': 'Carta boca arriba: ninguna',
  'spellitony.board.deck': 'Mazo',
  'spellitony.board.faceUp': 'Boca arriba',
  'spellitony.board.takeFaceUpCard': 'La carta boca arriba: {card}',
  'spellitony.board.discardTitle': 'Turno sin palabra',
  'spellitony.board.discard': 'Descarta una carta',
  'spellitony.board.take': 'Roba otra',
  'spellitony.board.takeDeck': 'Del mazo',
  'spellitony.board.deckEmpty': 'El mazo está vacío',
  'spellitony.board.takeFaceUp': 'La carta boca arriba',
  'spellitony.board.discardAndTake': 'Descartar y robar',
  'spellitony.board.endings':
    '{wordlessTurns, plural, =0 {Cómo termina} one {# turno sin palabra} other {# turnos sin palabra}}',
  'spellitony.board.endsWhen': 'La partida termina cuando',
  'spellitony.board.lastRound': 'Última ronda',
  'spellitony.board.timeLeft': 'Tiempo que queda de partida',
  'spellitony.board.offers': 'Propuestas iniciales',
  'spellitony.board.opens': 'Abre con {points}',
  'spellitony.board.noOffer': 'nada',
  'spellitony.board.answered': 'Respuestas: {answered} de {players}',
  'spellitony.board.offersHow':
    'Cada persona propone una palabra en secreto. La que más vale va a la mesa.',
  'spellitony.board.yourOffer': 'Tu propuesta secreta',
  'spellitony.board.whoOpens': '¿Quién abrirá?',
  'spellitony.board.whoOpensNow': 'Cartas nuevas. ¿Quién abrirá?',
  'spellitony.board.nobodyOffered': 'La vez anterior nadie tenía palabra.',
  'spellitony.board.noOfferTitle': '¿No tienes palabra inicial?',
  'spellitony.board.passTitle': '¿Pasas este turno?',
  'spellitony.board.haveNoWord': 'No tengo palabra',
  'spellitony.board.tableWord': 'Palabra de la mesa: {word}',
  'spellitony.board.maker': '{maker} formó',
  'spellitony.board.chainLength': '{words, plural, one {Va # palabra} other {Van # palabras}}',
  'spellitony.board.chain': 'Palabras jugadas',
  'spellitony.board.chainNote': 'Ninguna de estas se puede repetir.',
  'spellitony.board.offer': 'Proponer',
  'spellitony.board.playAnyway': 'Jugar igual',
  'spellitony.board.play': 'Jugar',
  'spellitony.board.copyWord': 'Copiar la palabra de la mesa',
  'spellitony.board.copy': 'Copiar',
  'spellitony.board.noWord': 'Sin palabra',
  'spellitony.board.pass': 'Pasar',

  'spellitony.puzzle.goal':
    'Suma todo lo que puedas con {turns, plural, one {# palabra nueva} other {# palabras nuevas}}.',
  'spellitony.puzzle.deck': 'Robarás estas, desde la izquierda',
  'spellitony.puzzle.left': '{count, plural, one {Falta una palabra} other {Faltan # palabras}}',

  'spellitony.advice.more': '{count, plural, one {# punto más} other {# puntos más}}',
  'spellitony.advice.start': 'Convierte {word} en otra palabra: añade, cambia o mueve cartas.',
  'spellitony.advice.keepGoing':
    'Sigue: necesita {shortest, plural, one {# letra} other {# letras}} o más.',
  'spellitony.advice.spent': '{word} ya estuvo en la mesa. Forma una palabra nueva.',
  'spellitony.advice.goIn': '{count, plural, one {Pones la {letters}} other {Pones {letters}}}.',
  'spellitony.advice.comeBack':
    '{count, plural, one {Te llevas la {letters}} other {Te llevas {letters}}}.',
  'spellitony.advice.offered': 'Ya enviaste tu propuesta. Espera al resto.',
  'spellitony.advice.noOffer': 'No tenías palabra. Espera al resto.',
  'spellitony.advice.offer': 'Forma tu mejor palabra con estas cartas.',
  'spellitony.advice.wait': 'Prepara una palabra mientras esperas.',
  'spellitony.advice.change': 'Ahora añade una carta, o toca una para cambiarla.',
  'spellitony.advice.sameCards': 'Las mismas cartas, en otro orden.',
  'spellitony.advice.wordWaits': 'Aún no te toca. Tu palabra espera aquí.',
  'spellitony.advice.unlistedOffer':
    '{shown} no está en el diccionario, y la palabra inicial tiene que estar.',
  'spellitony.advice.chooseDiscard': 'Elige qué carta descartar.',
  'spellitony.advice.keepCards': 'Te quedas tus cartas, y puede abrir otra persona.',
  'spellitony.advice.passCost': 'No quedan cartas para robar, y no sumas puntos.',
  'spellitony.advice.notYet': 'Aún no te toca.',

  'spellitony.log.dealt': 'Se repartieron las cartas.',
  'spellitony.log.dealtAgain': 'Se repartieron las cartas otra vez.',
  'spellitony.log.answered': '{name} respondió en secreto.',
  'spellitony.log.noOffers': 'Nadie propuso una palabra.',
  'spellitony.log.offer': '{name} {points}',
  'spellitony.log.noOffer': '{name} nada',
  'spellitony.log.offers': 'Las propuestas fueron: {offers}. Abre {name}.',
  'spellitony.log.made':
    '{name} formó <word>{word}</word> y sumó {points, plural, one {# punto} other {# puntos}}.',
  'spellitony.log.undone': '{name} retiró <word>{word}</word> y perdió esos puntos.',
  'spellitony.log.tookFaceUp':
    '{name} descartó la {letter} y robó la {took} que estaba boca arriba.',
  'spellitony.log.tookFromDeck': '{name} descartó la {letter} y robó una carta del mazo.',
  'spellitony.log.passed': '{name} no formó ninguna palabra.',

  'spellitony.options.setCount': '{sets, plural, one {# baraja} other {# barajas}}',
  'spellitony.options.minuteCount':
    'Termina tras {minutes, plural, one {# minuto} other {# minutos}}',
  'spellitony.options.circleCount': 'Termina tras {circles} vueltas sin palabra',
  'spellitony.options.ownValues': 'Valores de las letras: {letters}',
  'spellitony.options.oneSet': 'Una baraja',
  'spellitony.options.twoSets': 'Dos barajas',
  'spellitony.options.sets': 'Cartas',
  'spellitony.options.setsHint':
    'Una baraja tiene una carta de cada letra y alcanza para tres personas como mucho.',
  'spellitony.options.timeLimit': 'Límite de tiempo',
  'spellitony.options.noLimit': 'Sin límite',
  'spellitony.options.limited': 'Con límite',
  'spellitony.options.minutes': 'Minutos',
  'spellitony.options.circles': 'Vueltas sin palabra para terminar',
  'spellitony.options.circlesHint':
    'Cuántas vueltas pasan sin palabra nueva antes de que termine la partida.',
  'spellitony.options.values': 'Valores de las letras',
  'spellitony.options.valuesHint':
    'Casi todos los valores de siempre los elegimos nosotros. Si tienes las cartas de verdad, pon los suyos.',

  'spellitony.tutorial.first':
    'Cada carta muestra sus puntos. Toca {letters} para formar {word}, de {points} puntos, y pulsa «Proponer».',
  'spellitony.tutorial.firstTitle': 'Abre la mejor palabra',
  'spellitony.tutorial.firstAnyWord':
    'Forma una palabra con tus cartas y pulsa «Proponer». ¿No te sale? Pulsa «Pista».',
  'spellitony.tutorial.changeTitle': 'Cambia la palabra',
  'spellitony.tutorial.change':
    'Toca las cartas de la mesa y las tuyas para formar otra palabra. Para convertir {from} en {to}, toca {before}, tu {letter}, {after} y luego «Jugar». ¿No te sale? Pulsa «Pista».',
  'spellitony.tutorial.noWordTitle': 'Cuando no tienes palabra',
  'spellitony.tutorial.noWord':
    'En tu próximo turno, prueba «Sin palabra». Dejas una carta y robas otra, pero no sumas puntos.',
  'spellitony.tutorial.lastTitle': '¡Así es Spellitony!',
  'spellitony.tutorial.last':
    'Siempre sumas la palabra entera. Cuando nadie puede formar otra, gana quien tenga más puntos.',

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
