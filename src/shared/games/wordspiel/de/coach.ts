export const coach = {
  'wordspiel.coach.turn': 'Runde {round}, Zug {turn}',
  'wordspiel.coach.play': '{word} legen',
  'wordspiel.coach.keep': 'Die oberste Karte behalten',
  'wordspiel.coach.place': 'Die oberste Karte an die Reihe legen',
  'wordspiel.coach.swap': 'Das {letter} tauschen',
  'wordspiel.coach.trade': 'Das {letter} gratis tauschen',
  'wordspiel.coach.wild': 'Das {letter} zum Joker machen',
  'wordspiel.coach.hold': 'Die Karten behalten',
  'wordspiel.coach.sound': 'Eine gute Wahl.',
  'wordspiel.coach.wentOut':
    'Mit {word} bist du deine letzten {cards} Karten auf einmal losgeworden.',
  'wordspiel.coach.found':
    'Mit {word} bist du {cards} Karten losgeworden. Kein bekanntes Wort war besser.',
  'wordspiel.coach.missedOut':
    'Mit {better} wärst du alle Karten losgeworden und hättest die Runde gewonnen.',
  'wordspiel.coach.missed':
    'Du hast kein Wort gelegt, aber mit {better} wärst du {cards, plural, one {eine Karte} other {# Karten}} losgeworden.',
  'wordspiel.coach.refused': '{word} war nicht erlaubt.',
  'wordspiel.coach.stuck':
    'Du hast das {letter} behalten, und es blieb noch {turns} Züge auf deiner Hand. Mit {better} wärst du es losgeworden.',
  'wordspiel.coach.fewer':
    'Mit {word} bist du {cards, plural, one {eine Karte} other {# Karten}} losgeworden. Mit {better} wären es {more} gewesen.',
  'wordspiel.coach.leftHand':
    'Nach {word} hattest du noch {left}. Nach {better} hättest du {easier} gehabt, und das lässt sich leichter legen.',
  'wordspiel.coach.leftLine':
    'An {word} konnte die nächste Person leichter anlegen als an {better}.',
  'wordspiel.coach.hasty':
    'Nach {word} hattest du noch {left}. Es war besser, zu warten und noch kein Wort zu legen.',
  'wordspiel.coach.shouldKeep':
    'Mit {hand} auf der Hand war es klüger, eine Karte zu behalten, als die Reihe zu ändern.',
  'wordspiel.coach.shouldPlace':
    'Du hast noch eine Karte genommen, dabei hättest du sie an die Reihe legen können.',
  'wordspiel.coach.wrongCard':
    'Du hast das {letter} abgegeben, aber das {worse} war schwerer zu legen.',
  'wordspiel.coach.goodCard':
    'Du hast das {letter} abgegeben, obwohl eine neue Karte eher schlechter war.',
  'wordspiel.coach.noTrade':
    'Du hast das {letter} behalten, dabei hättest du es gratis tauschen können.',
  'wordspiel.coach.unusedSwap':
    'Du hast das {letter} {turns, plural, one {einen Zug} other {# Züge}} lang behalten und hättest in der Runde noch {swaps, plural, one {einmal} other {#-mal}} tauschen dürfen.',
} as const;
