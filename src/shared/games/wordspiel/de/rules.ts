export const rules = {
  'wordspiel.tagline': 'Wörter verketten, Karten loswerden',
  'wordspiel.row': 'Runde {number}',
  'wordspiel.rule.smallDeck':
    'Für {seats}-mal {handSize} Karten und den Anfang der Reihe braucht ihr {needed} Karten, der Stapel hat aber {cards}. Nimm mehr Buchstaben oder teile weniger Karten aus.',
  'wordspiel.rule.smallDeckForHandicaps':
    'Mit diesem Ausgleich braucht ihr für die Hände und den Anfang der Reihe {needed} Karten, der Stapel hat aber {cards}. Nimm mehr Buchstaben oder teile weniger Karten aus.',
  'wordspiel.rule.smallHand':
    'Durch den Ausgleich hat jemand weniger als {least} Karten. Gib der Person mehr oder teile allen mehr Karten aus.',
  'wordspiel.rule.roundBegun': 'Die Runde hat schon begonnen.',
  'wordspiel.rule.alreadyReady': 'Du bist bereit. Warte auf die anderen.',
  'wordspiel.rule.timeUp': 'Die Zeit ist um. Behalte die oberste Karte oder leg sie an die Reihe.',
  'wordspiel.rule.addsNothing': '{word} liegt schon da. Leg eine Karte aus deiner Hand dazu.',
  'wordspiel.rule.noJoin':
    '{word} passt nicht an die Reihe. Beginne mit {ending} oder weiter vorn.',
  'wordspiel.rule.noJoinThere': '{word} passt nicht an die Reihe. Beginne mit {ending}.',
  'wordspiel.rule.repeat': '{word} wurde schon gelegt, und hier gilt kein Wort zweimal.',
  'wordspiel.rule.swapLater': 'Tauschen darfst du vor der Runde oder wenn jemand anderes dran ist.',
  'wordspiel.rule.noSwaps': 'In dieser Runde darfst du nicht mehr tauschen.',
  'wordspiel.rule.nothingToSwap': 'Es gibt keine Karte mehr zum Tauschen.',
  'wordspiel.rule.noWild': 'Die Hausregeln erlauben keinen Joker für kein Wort.',
  'wordspiel.rule.alreadyWild': 'Diese Karte ist schon ein Joker und passt für jeden Buchstaben.',
  'wordspiel.rule.keepForWild': 'Für einen Joker musst du die gezogene Karte behalten.',
  'wordspiel.rule.noTrade': 'Die Hausregeln erlauben keinen Gratistausch.',
  'wordspiel.rule.notStalled':
    'Vorzeitig werten geht erst, wenn es {circles}-mal ohne Wort reihum ging.',
  'wordspiel.rule.noVote': 'Nur wer mitspielt, darf abstimmen.',
} as const;
