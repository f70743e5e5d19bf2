export const realCards = {
  'wordspiel.realCards.deals': '{name} distribue',
  'wordspiel.realCards.howToDeal':
    'Donne {cards} cartes à chacun et retournes-en une. {name} commence.',
  'wordspiel.realCards.dealer': '{name} a distribué cette manche.',
  'wordspiel.realCards.begin': 'Commencer la manche',
  'wordspiel.realCards.chooseDealer': 'Qui distribue ?',
  'wordspiel.realCards.chooseTurn': 'À qui le tour ?',
  'wordspiel.realCards.tapToPass': 'Touche pour passer à {name}',
  'wordspiel.realCards.next': 'Ensuite : {name}',
  'wordspiel.realCards.timeUp':
    'Temps écoulé ! Pioche sans regarder : garde la carte ou pose-la sur la ligne.',
  'wordspiel.realCards.out': 'Quelqu’un a fini',
  'wordspiel.realCards.cardsLeft': 'Combien de cartes reste-t-il ?',
  'wordspiel.realCards.counting': 'Comptez vos cartes',
  'wordspiel.realCards.score': 'Noter la manche',
  'wordspiel.realCards.playOn': 'Continuer à jouer',
  'wordspiel.realCards.nobodyOut':
    'Personne n’a 0. Vérifie les nombres ou note la manche telle quelle.',
  'wordspiel.realCards.correct': 'Corriger la manche {round}',
};
