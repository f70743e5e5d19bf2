export const book = {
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
  'wordspiel.book.pictureWild': 'Un comodín: la letra que quieras.',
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
  'wordspiel.book.wild':
    '<b>Si te la quedas, una de tus cartas se vuelve un comodín.</b> Por esta regla de la casa, se queda en tu mano y vale por cualquier letra. En la línea conserva la letra que le diste. Si solo tenías una carta, la nueva también es un comodín.',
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
