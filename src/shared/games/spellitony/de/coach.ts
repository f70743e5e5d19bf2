export const coach = {
  'spellitony.coach.play': '{word} legen',
  'spellitony.coach.offer': '{word} bieten',
  'spellitony.coach.discard': 'Das {letter} ablegen',
  'spellitony.coach.take': 'Das offene {letter} nehmen',
  'spellitony.coach.draw': 'Vom Stapel ziehen',
  'spellitony.coach.stop': 'Kein Wort legen und gewinnen',
  'spellitony.coach.sound': 'Eine gute Wahl.',
  'spellitony.coach.best': '{word} war das beste von {words} Wörtern.',
  'spellitony.coach.beyond': '{word} war besser als jedes bekannte Wort.',
  'spellitony.coach.shed':
    'Du hast auf Punkte verzichtet, um das {letter} loszuwerden. Das hat sich gelohnt.',
  'spellitony.coach.leftAwkward':
    'Du hast auf Punkte verzichtet, um das {letter} auf dem Tisch zu lassen. Das hat sich gelohnt.',
  'spellitony.coach.points': '{word} war {points} Punkte wert, {better} aber {more}.',
  'spellitony.coach.missed': 'Mit {better} hättest du {more} Punkte bekommen.',
  'spellitony.coach.awkward':
    'Du hast das {letter} behalten{turns, plural, =0 {} =1 {} other {, und zwar noch # Züge lang}}. Mit {better} wärst du es losgeworden.',
  'spellitony.coach.handy':
    'Mit {better} wäre dir das {letter} geblieben, und das passt in viele Wörter.',
  'spellitony.coach.tookAwkward':
    'Mit {word} hast du das {letter} auf die Hand genommen{turns, plural, =0 {} =1 {} other {, und dort blieb es noch # Züge lang}}. Mit {better} wäre es auf dem Tisch geblieben.',
  'spellitony.coach.takesHandy':
    'Mit {better} hättest du das {letter} auf die Hand genommen, und das passt in viele Wörter.',
  'spellitony.coach.placed': 'Mit {better} hättest du es im nächsten Zug leichter gehabt.',
  'spellitony.coach.wrongDiscard':
    'Du hast das {letter} abgelegt und das {worse} behalten, das schwerer zu legen ist.',
  'spellitony.coach.leftFaceUp':
    'Das offene {letter} war nützlicher als die meisten Karten im Stapel.',
  'spellitony.coach.tookFaceUp':
    'Das offene {letter} war weniger nützlich als die meisten Karten im Stapel.',
  'spellitony.coach.stopped':
    'Dein Vorsprung war {lead}, darum hast du mit einem Zug ohne Wort gewonnen.',
  'spellitony.coach.playedOn':
    'Dein Vorsprung war {lead}. Mit einem Zug ohne Wort hättest du das Spiel beendet und gewonnen.',
  'spellitony.coach.gaveUp':
    'Ohne Wort war das Spiel aus, und dein Rückstand war {gap}. Mit {better} wäre es weitergegangen.',
  'spellitony.coach.letThemEnd':
    'Dein Rückstand war {gap}. Ohne dein Wort konnte, wer vorn lag, das Spiel beenden. Du hättest {better} legen können.',
} as const;
