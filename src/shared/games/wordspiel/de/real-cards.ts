export const realCards = {
  'wordspiel.realCards.deals': '{name} gibt',
  'wordspiel.realCards.howToDeal': 'Gib allen {cards} Karten und decke eine auf. {name} beginnt.',
  'wordspiel.realCards.dealer': '{name} hat diese Runde gegeben.',
  'wordspiel.realCards.begin': 'Runde starten',
  'wordspiel.realCards.chooseDealer': 'Wer gibt?',
  'wordspiel.realCards.chooseTurn': 'Wer ist dran?',
  'wordspiel.realCards.tapToPass': 'Tippen, dann ist {name} dran',
  'wordspiel.realCards.next': 'Danach: {name}',
  'wordspiel.realCards.timeUp':
    'Die Zeit ist um! Zieh verdeckt eine Karte: Behalte sie oder leg sie an die Reihe.',
  'wordspiel.realCards.out': 'Jemand ist fertig',
  'wordspiel.realCards.cardsLeft': 'Wie viele Karten sind übrig?',
  'wordspiel.realCards.counting': 'Zählt eure Karten',
  'wordspiel.realCards.score': 'Runde eintragen',
  'wordspiel.realCards.playOn': 'Weiterspielen',
  'wordspiel.realCards.nobodyOut': 'Niemand hat 0. Prüfe die Zahlen oder trage die Runde so ein.',
  'wordspiel.realCards.correct': 'Runde {round} korrigieren',
};
