export const ending = {
  'gameOver.winners':
    '{count, plural, =0 {Niemand hat gepunktet.} one {{names} gewinnt!} other {{names} gewinnen gemeinsam!}}',
  'gameOver.thisTime':
    '{count, plural, one {Diesmal gewinnt {names}.} other {Diesmal gewinnen {names} gemeinsam.}}',
  'gameOver.tied': 'Gleichstand! {names} gewinnen gemeinsam.',
  'gameOver.ahead': '{count, plural, one {{names} lag vorn.} other {{names} lagen vorn.}}',
  'gameOver.level': 'Es stand unentschieden.',
  'gameOver.noScores': 'Vor dem ersten Punkt beendet.',
  'gameOver.endedEarly': 'Das Spiel wurde vorzeitig beendet.',
  'gameOver.label': 'Spiel aus',
  'gameOver.cards.won': '{count, plural, one {sieg} other {sieg}}',
  'gameOver.cards.played': 'bravo',
  'gameOver.cards.stopped': 'ende',
  'gameOver.yourBestWord': 'Dein bestes Wort.',
  'gameOver.praise.close':
    'Dir {count, plural, one {hat nur # Punkt} other {haben nur # Punkte}} gefehlt!',
  'gameOver.praise.bestWord': 'Es war das beste im ganzen Spiel!',
  'gameOver.praise.longest': 'Niemand hatte ein längeres Wort als dein {word}!',
  'gameOver.praise.rounds': 'Du hast {count, plural, one {eine Runde} other {# Runden}} gewonnen!',
  'gameOver.praise.words':
    'Du hast insgesamt {count, plural, one {# Wort} other {# Wörter}} gelegt.',
  'gameOver.finalScores': 'Endstand',
  'gameOver.unit': '{count, plural, one {Punkt} other {Punkte}}',
  'gameOver.without': '{total} ohne Ausgleich',
  'gameOver.bestWord': 'Bestes Wort',
  'gameOver.worth': '({worth})',
  'gameOver.playAgain': 'Noch mal',
  'gameOver.toLobby': 'Zur Lobby',
  'gameOver.home': 'Startseite',
  'gameOver.stay': 'Bleib hier, dann kann die Spielleitung ein neues Spiel starten.',
  'gameOver.review': 'Rückblick',
  'gameOver.keptInLists':
    '{count, plural, one {# Wort} other {# Wörter}} in deinen Wortlisten gespeichert.',
  'gameOver.keptVoted': '{count, plural, one {# erlaubtes Wort} other {# erlaubte Wörter}} gemerkt',
  'gameOver.keepVoted': '{count, plural, one {# erlaubtes Wort} other {# erlaubte Wörter}} merken',

  'printed.handicap': 'Ausgleich',
  'printed.houseRules': 'Hausregeln: {rules}',
  'printed.figures':
    'Die besten Wörter stehen auf Karten. Die kleine Zahl zeigt, {best, select, lowest {wie viele Karten ein Wort verbraucht hat} other {wie viele Punkte ein Wort gebracht hat}}.',
} as const;
