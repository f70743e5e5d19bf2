export const coach = {
  'wordspiel.coach.turn': 'Manche {round}, tour {turn}',
  'wordspiel.coach.play': 'Jouer {word}',
  'wordspiel.coach.keep': 'Garder la carte piochée',
  'wordspiel.coach.place': 'Poser la carte piochée sur la ligne',
  'wordspiel.coach.swap': 'Échanger le {letter}',
  'wordspiel.coach.trade': 'Troquer le {letter}',
  'wordspiel.coach.wild': 'Changer le {letter} en joker',
  'wordspiel.coach.hold': 'Garder tes cartes',
  'wordspiel.coach.sound': 'Un bon choix.',
  'wordspiel.coach.wentOut': 'Avec {word}, tu as posé tes {cards} dernières cartes d’un coup.',
  'wordspiel.coach.found':
    'Avec {word}, tu as posé {cards} cartes. Aucun mot courant ne faisait mieux.',
  'wordspiel.coach.missedOut': 'Avec {better}, tu vidais ta main et tu gagnais la manche.',
  'wordspiel.coach.missed':
    'Tu n’as pas joué de mot, mais avec {better}, tu posais {cards, plural, one {# carte} other {# cartes}}.',
  'wordspiel.coach.refused': 'Le mot {word} a été refusé.',
  'wordspiel.coach.stuck':
    'Tu as gardé le {letter}, et il est resté dans ta main encore {turns} tours. Avec {better}, tu le posais.',
  'wordspiel.coach.fewer':
    'Avec {word}, tu as posé {cards, plural, one {# carte} other {# cartes}}. Avec {better}, tu en posais {more}.',
  'wordspiel.coach.leftHand':
    'Après {word}, il te restait {left}. Après {better}, il te serait resté {easier} : c’est plus facile à jouer.',
  'wordspiel.coach.leftLine':
    'Après {word}, la ligne était plus facile à continuer pour l’adversaire qu’après {better}.',
  'wordspiel.coach.hasty':
    'Après {word}, il te restait {left}. Il valait mieux attendre avant de faire un mot.',
  'wordspiel.coach.shouldKeep':
    'Avec {hand} en main, il valait mieux garder une carte que changer la ligne.',
  'wordspiel.coach.shouldPlace':
    'Tu as pris une carte de plus, alors qu’elle pouvait aller sur la ligne.',
  'wordspiel.coach.wrongCard': 'Tu as rendu le {letter}, mais le {worse} était plus dur à jouer.',
  'wordspiel.coach.goodCard':
    'Tu as rendu le {letter}, et la nouvelle carte risquait d’être moins bonne.',
  'wordspiel.coach.noTrade':
    'Tu as gardé le {letter}, alors que tu pouvais le troquer gratuitement.',
  'wordspiel.coach.unusedSwap':
    'Tu as gardé le {letter} pendant {turns, plural, one {# tour} other {# tours}}, et il te restait {swaps, plural, one {# échange} other {# échanges}} à la fin de la manche.',
} as const;
