export const rules = {
  'wordspiel.tagline': 'Encadena palabras y quédate sin cartas',
  'wordspiel.row': 'Ronda {number}',
  'wordspiel.rule.smallDeck':
    'Para {seats} manos de {handSize} y la carta que abre la línea hacen falta {needed} cartas, y el mazo tiene {cards}. Añade letras o reparte menos cartas.',
  'wordspiel.rule.smallDeckForHandicaps':
    'Con estas ventajas, para las manos y la carta que abre la línea hacen falta {needed} cartas, y el mazo tiene {cards}. Añade letras o reparte menos cartas.',
  'wordspiel.rule.smallHand':
    'Una ventaja deja a alguien con menos de {least} cartas. Dale más, o reparte manos más grandes.',
  'wordspiel.rule.roundBegun': 'La ronda ya empezó.',
  'wordspiel.rule.alreadyReady': 'Ya lo tienes todo listo. Espera al resto.',
  'wordspiel.rule.timeUp': 'Se acabó el tiempo. Quédate la carta de arriba o ponla en la línea.',
  'wordspiel.rule.addsNothing': '{word} ya está ahí. Añade una carta de tu mano.',
  'wordspiel.rule.noJoin': '{word} no encaja en la línea. Empieza por {ending}, o más atrás.',
  'wordspiel.rule.noJoinThere': '{word} no encaja en la línea. Empieza por {ending}.',
  'wordspiel.rule.repeat': '{word} ya se jugó, y en esta mesa no se puede repetir.',
  'wordspiel.rule.swapLater': 'Puedes cambiar antes de la ronda o en el turno de otra persona.',
  'wordspiel.rule.noSwaps': 'No te quedan cambios en esta ronda.',
  'wordspiel.rule.nothingToSwap': 'No quedan cartas para cambiar.',
  'wordspiel.rule.noWild': 'Las reglas de la casa no dan un comodín por no tener palabra.',
  'wordspiel.rule.alreadyWild': 'Esa carta ya es un comodín: vale por cualquier letra.',
  'wordspiel.rule.keepForWild': 'Para tener un comodín, quédate la carta que robas.',
  'wordspiel.rule.noTrade': 'Las reglas de la casa no permiten el canje sin palabra.',
  'wordspiel.rule.notStalled':
    'Una ronda solo se puede cerrar antes de tiempo tras {circles} vueltas sin palabra.',
  'wordspiel.rule.noVote': 'Solo votan las personas que juegan.',
} as const;
