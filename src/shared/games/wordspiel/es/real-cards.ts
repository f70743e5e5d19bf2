export const realCards = {
  'wordspiel.realCards.deals': 'Reparte {name}',
  'wordspiel.realCards.howToDeal':
    'Reparte {cards} cartas a cada quien y voltea una. Empieza {name}.',
  'wordspiel.realCards.dealer': 'Esta ronda repartió {name}.',
  'wordspiel.realCards.begin': 'Empezar la ronda',
  'wordspiel.realCards.chooseDealer': '¿Quién reparte?',
  'wordspiel.realCards.chooseTurn': '¿A quién le toca?',
  'wordspiel.realCards.tapToPass': 'Toca para pasar a {name}',
  'wordspiel.realCards.next': 'Sigue {name}',
  'wordspiel.realCards.timeUp':
    '¡Se acabó el tiempo! Roba sin mirar: quédate la carta o ponla en la línea.',
  'wordspiel.realCards.out': 'Alguien terminó',
  'wordspiel.realCards.cardsLeft': '¿Cuántas cartas quedan?',
  'wordspiel.realCards.counting': 'Cuenten sus cartas',
  'wordspiel.realCards.score': 'Anotar la ronda',
  'wordspiel.realCards.playOn': 'Seguir jugando',
  'wordspiel.realCards.nobodyOut':
    'Nadie tiene 0. Revisa los números o anota la ronda tal como está.',
  'wordspiel.realCards.correct': 'Corregir la ronda {round}',
};
