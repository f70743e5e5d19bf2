export const rules = {
  'wordspiel.tagline': 'Enchaîne les mots pour vider ta main',
  'wordspiel.row': 'Manche {number}',
  'wordspiel.rule.smallDeck':
    'Pour {seats} mains de {handSize} cartes et le début de la ligne, il faut {needed} cartes, et le paquet en a {cards}. Ajoute des lettres, ou distribue moins de cartes.',
  'wordspiel.rule.smallDeckForHandicaps':
    'Avec ces handicaps, il faut {needed} cartes pour les mains et le début de la ligne, et le paquet en a {cards}. Ajoute des lettres, ou distribue moins de cartes.',
  'wordspiel.rule.smallHand':
    'Un handicap laisse moins de {least} cartes à quelqu’un. Donne-lui-en plus, ou distribue plus de cartes.',
  'wordspiel.rule.roundBegun': 'La manche a déjà commencé.',
  'wordspiel.rule.alreadyReady': 'C’est bon pour toi. Attends les autres.',
  'wordspiel.rule.timeUp': 'Temps écoulé. Garde la carte piochée, ou pose-la sur la ligne.',
  'wordspiel.rule.addsNothing': '{word} est déjà là. Ajoute une carte de ta main.',
  'wordspiel.rule.noJoin':
    '{word} ne continue pas la ligne. Commence par {ending}, ou plus en arrière.',
  'wordspiel.rule.noJoinThere': '{word} ne continue pas la ligne. Commence par {ending}.',
  'wordspiel.rule.repeat': 'Le mot {word} a déjà été joué, et ici on ne rejoue pas un mot.',
  'wordspiel.rule.swapLater': 'Tu peux échanger avant une manche, ou pendant le tour des autres.',
  'wordspiel.rule.noSwaps': 'Tu n’as plus d’échanges pour cette manche.',
  'wordspiel.rule.nothingToSwap': 'Il n’y a plus de carte à prendre en échange.',
  'wordspiel.rule.noWild': 'Les règles maison ne donnent pas de joker faute de mot.',
  'wordspiel.rule.alreadyWild': 'Cette carte est déjà un joker : elle remplace toute lettre.',
  'wordspiel.rule.keepForWild': 'Pour avoir un joker, garde la carte piochée.',
  'wordspiel.rule.noTrade': 'Les règles maison ne permettent pas le troc.',
  'wordspiel.rule.notStalled':
    'Une manche ne peut finir plus tôt qu’après {circles} tours de table sans mot.',
  'wordspiel.rule.noVote': 'Seules les personnes qui jouent peuvent voter.',
} as const;
