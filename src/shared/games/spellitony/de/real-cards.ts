export const realCards = {
  'spellitony.real.opens': '{name} eröffnet',
  'spellitony.real.howToOpen':
    'Alle bekommen sieben Karten. Wer das Wort mit den meisten Punkten hat, legt es zuerst.',
  'spellitony.real.word': 'Wort von {name}',
  'spellitony.real.score': 'Eintragen',
  'spellitony.real.scored': '{name} hat {points, plural, one {# Punkt} other {# Punkte}} bekommen.',
  'spellitony.real.points': 'Punkte',
  'spellitony.real.byHand': 'Punkte eintippen',
  'spellitony.real.badScore': 'Punkte sind eine ganze Zahl von 0 bis {most}.',
  'spellitony.real.repeat': '{word} lag schon: {name} hat es in Zug {turn} gelegt.',
  'spellitony.real.correct': 'Zug {turn} von {name} korrigieren',
  'spellitony.real.change': 'Ändern',
  'spellitony.real.timeUp': 'Die Zeit ist um! Ohne Wort bringt dieser Zug keine Punkte.',
  'spellitony.real.out': 'Jemand hat keine Karten mehr',
  'spellitony.real.outMeans': 'Damit endet das Spiel. Trag vorher das letzte Wort ein.',
  'spellitony.real.finish': 'Spiel beenden',
};
