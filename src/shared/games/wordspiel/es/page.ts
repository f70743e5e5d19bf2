export const page = {
  'wordspiel.board.name': 'El final de la línea',
  'wordspiel.board.ending':
    'Gana quien tenga menos puntos tras {rounds, plural, one {# ronda} other {# rondas}}.',
  'wordspiel.board.overlapKey': 'Usar más o menos línea, si la palabra encaja de varias formas',
  'wordspiel.board.swapKey': 'Cambiar una carta: luego ve a ella y pulsa Espacio',
  'wordspiel.board.drawKey': 'Sin palabra: robar una carta',
  'wordspiel.board.tradeKey':
    'Al robar: canjear una carta o no, si las reglas de la casa lo permiten',
  'wordspiel.board.trade': 'Y canjear mi {letter} por otra carta',
  'wordspiel.board.keepKey': 'Quedarte la carta que robas',
  'wordspiel.board.place': 'Ponerla en la línea',
  'wordspiel.board.cardsLeft': '{cards, plural, one {¡Queda #!} other {¡Quedan #!}}',
  'wordspiel.board.theirTurn': 'Turno de {name}',
  'wordspiel.board.goingOut': '¡Sin cartas!',
  'wordspiel.board.ready': 'Todo listo',
  'wordspiel.board.gameOver': 'Fin de la partida',
  'wordspiel.board.lastCards': 'Últimas cartas',
  'wordspiel.board.youAreReady': 'Lo tienes todo listo',
  'wordspiel.board.roundOver': 'Fin de la ronda',
  'wordspiel.board.gettingReady': 'Preparándose',
  'wordspiel.board.getReady': 'Prepárate',
  'wordspiel.board.timeUp': 'Se acabó el tiempo',
  'wordspiel.board.yourTurn': 'Te toca',
  'wordspiel.board.drawNow': '¡Tiempo! Roba una carta',
  'wordspiel.board.draw': 'Roba una carta',
  'wordspiel.board.chooseBlind': 'Elige antes de verla.',
  'wordspiel.board.keep': 'Quedármela',
  'wordspiel.board.back': 'Volver',
  'wordspiel.board.noWordYet': 'Aún no hay palabra',
  'wordspiel.board.lineWaits': 'La línea empieza cuando toda la mesa esté lista',
  'wordspiel.board.lastWord': '{name} jugó {word}',
  'wordspiel.board.noLine': 'La línea aún no empieza',
  'wordspiel.board.line':
    'La línea: {cards, plural, one {# carta} other {# cartas}}, termina en {end}',
  'wordspiel.board.lineEnd': 'Final de la línea',
  'wordspiel.board.yourWord': 'Cartas de tu palabra',
  'wordspiel.board.startWith': 'Empezar por {letters}',
  'wordspiel.board.takeBack': 'Quitar la {letter}',
  'wordspiel.board.takeBackMissing': 'Quitar la {letter}, que no tienes',
  'wordspiel.board.wentOut': '¡{name} se quedó sin cartas!',
  'wordspiel.board.wentOutWith': '¡{name} se quedó sin cartas con {word}!',
  'wordspiel.board.round': 'Ronda {round} de {rounds}',
  'wordspiel.board.scoredAsItStood': 'Se contó tal como estaba',
  'wordspiel.board.left': 'Quedan',
  'wordspiel.board.total': 'Total',
  'wordspiel.board.leads': 'va ganando',
  'wordspiel.board.votes': '{votes, plural, one {# voto} other {# votos}} por ahora.',
  'wordspiel.board.stuck': 'Ronda atascada',
  'wordspiel.board.isStuck': '¿Se atascó la ronda?',
  'wordspiel.board.scoreNow': 'Contar ya',
  'wordspiel.board.swapsLeft': 'Cambiar ({swapsLeft}) por usar',
  'wordspiel.board.swap': 'Cambiar ({swapsLeft})',
  'wordspiel.board.playAnyway': 'Jugar igual',
  'wordspiel.board.play': 'Jugar',
  'wordspiel.board.noWord': 'Sin palabra',

  'wordspiel.puzzle.goal': 'Juega todas tus cartas con el menor número de palabras.',
  'wordspiel.puzzle.goalSome': 'Juega {count} de tus cartas con el menor número de palabras.',
  'wordspiel.puzzle.words': '{count, plural, one {# palabra} other {# palabras}}',
  'wordspiel.puzzle.start': 'Forma una palabra que empiece por {letter}.',
  'wordspiel.puzzle.left': '{count, plural, one {# carta} other {# cartas}} en tu mano',

  'wordspiel.advice.more': '{count, plural, one {# carta más} other {# cartas más}}',
  'wordspiel.advice.look':
    'Mira tus cartas y ordénalas.{swaps, plural, =0 {} one { Puedes cambiar # carta.} other { Puedes cambiar # cartas.}}',
  'wordspiel.advice.start': 'Forma una palabra que empiece por {letter}, o más atrás.',
  'wordspiel.advice.wait': 'Prepara una palabra mientras esperas.',
  'wordspiel.advice.news': '{name} jugó {word}. {next}',
  'wordspiel.advice.spent': '{word} ya se jugó. Prueba otra palabra.',
  'wordspiel.advice.noSwapsLeft': 'No te quedan cambios en esta ronda.',
  'wordspiel.advice.notOwnTurn': 'Puedes cambiar en el turno de otra persona, pero no en el tuyo.',
  'wordspiel.advice.waitForDeal': 'Para cambiar, espera al próximo reparto.',
  'wordspiel.advice.scoring':
    'Cada carta que queda en la mano es un punto. Gana quien tenga menos.',
  'wordspiel.advice.notBegun': 'La línea aún no empieza. Tu palabra espera aquí.',
  'wordspiel.advice.keepGoing': 'Sigue hasta el final de la línea, y luego con tus cartas.',
  'wordspiel.advice.addCards': 'Ahora añade cartas de tu mano.',
  'wordspiel.advice.notYet': 'Aún no te toca. Tu palabra espera aquí.',
  'wordspiel.advice.anotherWay': '{text} Toca la línea para encajarla de otra forma.',
  'wordspiel.advice.playersVote': 'Quienes juegan pueden votar para terminarla.',
  'wordspiel.advice.mostMustAgree': 'Para terminarla hace falta mayoría.',
  'wordspiel.advice.voted': 'Votaste por terminarla. Sigue jugando hasta que haya mayoría.',
  'wordspiel.advice.showToVote': 'Para votar por terminarla, destapa tus cartas.',
  'wordspiel.advice.noSwaps': 'Las reglas de la casa no permiten cambios.',
  'wordspiel.advice.mustChoose': 'Si no eliges, la carta va a la línea.',
  'wordspiel.advice.pickTrade': 'Para canjear otra carta, elígela.',
  'wordspiel.advice.pickSwap': 'Elige qué carta cambiar. Recibes la de arriba del mazo.',

  'wordspiel.log.dealt': '{name} repartió la ronda {round}.',
  'wordspiel.log.begun': 'La línea empieza con la {letter}.',
  'wordspiel.log.swapped': '{name} cambió una carta.',
  'wordspiel.log.traded': '{name} canjeó una carta.',
  'wordspiel.log.played': '{name} jugó <word>{word}</word>.',
  'wordspiel.log.kept': '{name} robó una carta y se la quedó.',
  'wordspiel.log.placed': '{name} robó la {letter} y la puso en la línea.',
  'wordspiel.log.noCard': 'No quedaban cartas para que {name} robara.',
  'wordspiel.log.tookBack': '{name} recogió {cards, plural, one {# carta} other {# cartas}}.',
  'wordspiel.log.tookBackAndDrew':
    '{name} recogió {cards, plural, one {# carta} other {# cartas}} y robó una más.',
  'wordspiel.log.reshuffled': 'Se barajaron las cartas usadas para hacer un mazo nuevo de {cards}.',
  'wordspiel.log.voted': '{name} votó por contar ya la ronda.',
  'wordspiel.log.scored': 'La ronda {round} se contó tal como estaba.',
  'wordspiel.log.wentOut': '{name} se quedó sin cartas en la ronda {round}.',

  'wordspiel.options.roundEach': 'Una ronda por persona',
  'wordspiel.options.roundCount': '{rounds, plural, one {# ronda} other {# rondas}}',
  'wordspiel.options.cardCount': '{handSize} cartas por persona',
  'wordspiel.options.swapCount':
    '{swaps, plural, =0 {Sin cambios} one {# cambio por ronda} other {# cambios por ronda}}',
  'wordspiel.options.trade': 'Canje sin palabra',
  'wordspiel.options.tradeHint':
    'Quien no tenga palabra puede, además, canjear una carta por otra nueva.',
  'wordspiel.options.noRepeats': 'Sin repetir palabras',
  'wordspiel.options.ownDeck': 'Un mazo de {cards}, con {letters}',
  'wordspiel.options.countsHint':
    'Las cantidades de siempre las elegimos nosotros. Si tienes las cartas de verdad, pon las suyas. Este mazo tiene {cards} cartas.',
  'wordspiel.options.rounds': 'Rondas',
  'wordspiel.options.oneEach': 'Una por persona',
  'wordspiel.options.fixed': 'Número fijo',
  'wordspiel.options.howManyRounds': 'Número de rondas',
  'wordspiel.options.handSize': 'Cartas por persona',
  'wordspiel.options.swaps': 'Cambios por ronda',
  'wordspiel.options.counts': 'Cartas de cada letra',

  'wordspiel.tutorial.firstTitle': 'Empieza por el final de la línea',
  'wordspiel.tutorial.firstAnyWord':
    'Forma una palabra que empiece por la carta de la mesa y pulsa «Jugar». ¿No te sale? Pulsa «Pista».',
  'wordspiel.tutorial.first':
    'En la línea solo hay una carta: la {first}. Toca tu {second} y tu {third} para formar {word}, y pulsa «Jugar».',
  'wordspiel.tutorial.aimTitle': 'Quédate sin cartas',
  'wordspiel.tutorial.aim':
    'Estas diez cartas son tuyas. Úsalas todas antes que el bot. Pulsa «Todo listo» para empezar.',
  'wordspiel.tutorial.ownTitle': 'Ahora forma tu propia palabra',
  'wordspiel.tutorial.own':
    'En tu turno, empieza por la última letra de la línea, o por las últimas. Si terminara en {ending}, con tu {letter} formarías {word}. ¿No te sale? Pulsa «Pista».',
  'wordspiel.tutorial.noWordTitle': 'Cuando no tienes palabra',
  'wordspiel.tutorial.noWord':
    'En tu próximo turno, prueba «Sin palabra». Recibes una carta tapada. Quédatela, o ponla en la línea y que se las arregle el bot. También puedes canjear una carta difícil.',
  'wordspiel.tutorial.lastTitle': '¡Así es WordSpiel!',
  'wordspiel.tutorial.last':
    'Cada carta que te queda tras una ronda es un punto, y gana quien tenga menos. Mientras esperas, usa «Cambiar» para librarte de una carta difícil.',

  'wordspiel.book.aim':
    '<b>Quédate sin cartas antes que nadie.</b> De dos a seis personas alargan una línea de letras, y cada palabra nueva nace de su final.',
  'wordspiel.book.capitals':
    'Las cartas no tienen mayúsculas ni tildes, así que vale CHINA («porcelana» en inglés, no el país) y también CAFE.',
  'wordspiel.book.cards':
    'Hay {cards} cartas. Si se acaba el mazo, se dejan las dos últimas palabras, y con las demás cartas de la mesa se baraja un mazo nuevo.',
  'wordspiel.book.cardsTitle': 'Las cartas',
  'wordspiel.book.challenge':
    'Cualquiera puede poner en duda tu palabra. Si no vale, recoges tus cartas y robas una más.',
  'wordspiel.book.choose':
    '<b>Antes de verla</b>, elige: te la quedas o la pones al final de la línea. Ahí no tiene que formar palabra, y quien va después debe seguir desde ella.',
  'wordspiel.book.clock': 'Tienes {time}.',
  'wordspiel.book.counts': 'Cartas de cada letra',
  'wordspiel.book.credit':
    'WordSpiel es un juego creado por Marsha J. Falco y editado por Set Enterprises.',
  'wordspiel.book.deal':
    'Cada persona recibe {cards} cartas. Cuando toda la mesa está lista, se destapa la carta de arriba del mazo para empezar la línea. Sale quien está a la izquierda de quien repartió, y esa persona reparte la próxima vez.',
  'wordspiel.book.dealTitle': 'Empezar una ronda',
  'wordspiel.book.dealer':
    'Se sortea quién reparte primero, salvo que lo elija el anfitrión. Si tienes reloj, cuando se agota cuenta como si hubieras pulsado «Todo listo».',
  'wordspiel.book.deptCounts': 'Sí: es la abreviatura inglesa de «department».',
  'wordspiel.book.deptFails': 'No: es la abreviatura inglesa de «department».',
  'wordspiel.book.dontFails': 'No: necesita un apóstrofo.',
  'wordspiel.book.freeToDraw': 'Puedes hacerlo aunque tengas palabra.',
  'wordspiel.book.hostsCounts': 'El anfitrión eligió cuántas cartas hay de cada letra.',
  'wordspiel.book.lateChoice':
    'Si se te acabó el tiempo, tienes 10 segundos más para elegir; después, la carta va a la línea.',
  'wordspiel.book.lostChallenge': 'Si ponen en duda tu palabra y no vale, tu turno termina.',
  'wordspiel.book.newPile':
    'El mazo nuevo se hace cuando hace falta una carta. Las cartas cambiadas entran en él, pero no recuperas tus cambios.',
  'wordspiel.book.noClock': 'No hay reloj.',
  'wordspiel.book.noPile':
    'Si así no se libera ninguna carta, en la línea queda solo la última, o una palabra que aún se pueda poner en duda. Si sigue sin haber cartas, nadie cambia ni roba.',
  'wordspiel.book.noRepeats': 'No se puede repetir una palabra.',
  'wordspiel.book.noSwapInDispute':
    'Nadie puede cambiar mientras la mesa decide si una palabra vale.',
  'wordspiel.book.notWords':
    'No valen los nombres propios, ni siquiera abreviados. Tampoco las siglas, como ONU, ni las palabras con apóstrofo o guion. Puedes usar un diccionario.',
  'wordspiel.book.ourCounts':
    'Nosotros elegimos cuántas cartas hay de cada letra, así que la caja de verdad puede ser distinta.',
  'wordspiel.book.overlap':
    'Si tu palabra encaja de varias formas, puedes elegir. Si no eliges, se pone de la forma que usa más cartas tuyas.',
  'wordspiel.book.pictureArmy': 'Leo usa {used}, y añade {added}: {word}.',
  'wordspiel.book.pictureDraw': '¿Te la quedas o la pones en la línea? ¡Sin mirar!',
  'wordspiel.book.pictureS': 'La línea empieza con una carta.',
  'wordspiel.book.pictureStar': 'Mía añade {added} para formar {word}.',
  'wordspiel.book.pictureYard': 'Mía usa solo la {used} para formar {word}.',
  'wordspiel.book.reach':
    'Puedes empezar tan atrás como quieras, incluso en palabras de otras personas.',
  'wordspiel.book.repeats': 'Se puede repetir una palabra.',
  'wordspiel.book.roundEach': 'una ronda por persona',
  'wordspiel.book.stall':
    'Si pasan tres vueltas sin palabra, más de la mitad de quienes juegan pueden votar por contar la ronda tal como está. Tras veinte vueltas, se cuenta de todos modos.',
  'wordspiel.book.stuck': 'Si no tienes palabra, robas la carta de arriba del mazo.',
  'wordspiel.book.stuckOrLate':
    'Si no tienes palabra o se te acaba el tiempo, robas la carta de arriba del mazo.',
  'wordspiel.book.stuckTitle': '¿Sin palabra?',
  'wordspiel.book.swap':
    '¿No te gusta una carta? Déjala boca abajo y roba la de arriba del mazo. Puedes cambiar {swaps, plural, one {# carta} other {# cartas}} en cada ronda, antes de que empiece o en el turno de otra persona.',
  'wordspiel.book.swapTitle': 'Cambiar cartas',
  'wordspiel.book.tie': 'Si hay empate, se comparte la victoria.',
  'wordspiel.book.trade':
    '<b>También puedes canjear una carta</b> en ese momento: déjala boca abajo y roba la siguiente del mazo. Esta regla de la casa no gasta un cambio.',
  'wordspiel.book.tradeFirst': 'Elige qué carta canjear antes de robar.',
  'wordspiel.book.turnedAway':
    'Si una palabra no está en el diccionario, se rechaza y puedes probar otra.',
  'wordspiel.book.winning':
    'La ronda termina cuando alguien juega su última carta. El resto suma un punto por cada carta que le quede. ¡Los puntos son malos! Tras {length}, <b>gana quien tenga menos puntos</b>.',
  'wordspiel.book.winningTitle': 'Cómo se gana',
  'wordspiel.book.word':
    'Empieza tu palabra por la última letra de la línea, o por las últimas. Termínala con al menos una carta de tu mano. Tus cartas se unen a la línea, y no robas otras.',
  'wordspiel.book.wordTitle': 'Formar una palabra',
  'wordspiel.book.wordsAndShortForms':
    'Valen las palabras normales de {letters} letras o más, y también las abreviaturas conocidas.',
  'wordspiel.book.wordsOnly':
    'Valen las palabras normales de {letters} letras o más, pero no las abreviaturas.',
  'wordspiel.book.wordsTitle': 'Qué palabras valen',
} as const;
