export const page = {
  'wordspiel.board.name': 'Das Ende der Reihe',
  'wordspiel.board.ending':
    'Nach {rounds, plural, one {# Runde} other {# Runden}} gewinnt, wer die wenigsten Punkte hat.',
  'wordspiel.board.overlapKey':
    'Mehr oder weniger von der Reihe nutzen, wenn ein Wort auf mehrere Arten passt',
  'wordspiel.board.swapKey': 'Karte tauschen: dann zur Karte gehen und die Leertaste drücken',
  'wordspiel.board.drawKey': 'Kein Wort: eine Karte ziehen',
  'wordspiel.board.tradeKey':
    'Beim Ziehen: Gratistausch ja oder nein, wenn die Hausregeln ihn erlauben',
  'wordspiel.board.trade': 'Und mein {letter} gratis tauschen',
  'wordspiel.board.keepKey': 'Die gezogene Karte behalten',
  'wordspiel.board.place': 'An die Reihe legen',
  'wordspiel.board.cardsLeft': 'Noch {cards, plural, one {# Karte} other {# Karten}}!',
  'wordspiel.board.theirTurn': '{name} ist dran',
  'wordspiel.board.goingOut': 'Alle Karten weg!',
  'wordspiel.board.ready': 'Bereit',
  'wordspiel.board.gameOver': 'Spiel aus',
  'wordspiel.board.lastCards': 'Letzte Karten gelegt',
  'wordspiel.board.youAreReady': 'Du bist bereit',
  'wordspiel.board.roundOver': 'Runde vorbei',
  'wordspiel.board.gettingReady': 'Gleich geht’s los',
  'wordspiel.board.getReady': 'Mach dich bereit',
  'wordspiel.board.timeUp': 'Die Zeit ist um',
  'wordspiel.board.yourTurn': 'Du bist dran',
  'wordspiel.board.drawNow': 'Die Zeit ist um: Zieh eine Karte',
  'wordspiel.board.draw': 'Zieh eine Karte',
  'wordspiel.board.chooseBlind': 'Wähle, bevor du sie siehst.',
  'wordspiel.board.keep': 'Behalten',
  'wordspiel.board.back': 'Zurück',
  'wordspiel.board.noWordYet': 'Noch kein Wort',
  'wordspiel.board.lineWaits': 'Die Reihe beginnt, wenn alle bereit sind',
  'wordspiel.board.lastWord': '{name} hat {word} gelegt',
  'wordspiel.board.noLine': 'Die Reihe hat noch nicht begonnen',
  'wordspiel.board.line':
    'Die Reihe: {cards, plural, one {# Karte} other {# Karten}}, am Ende {end}',
  'wordspiel.board.lineEnd': 'Ende der Reihe',
  'wordspiel.board.yourWord': 'Karten in deinem Wort',
  'wordspiel.board.startWith': 'Mit {letters} beginnen',
  'wordspiel.board.takeBack': '{letter} zurücknehmen',
  'wordspiel.board.takeBackMissing': '{letter} zurücknehmen, das du nicht hast',
  'wordspiel.board.wentOut': '{name} ist alle Karten los!',
  'wordspiel.board.wentOutWith': '{name} ist mit {word} alle Karten los!',
  'wordspiel.board.round': 'Runde {round} von {rounds}',
  'wordspiel.board.scoredAsItStood': 'Vorzeitig gewertet',
  'wordspiel.board.left': 'Übrig',
  'wordspiel.board.total': 'Summe',
  'wordspiel.board.leads': 'in Führung',
  'wordspiel.board.votes': 'Bisher {votes, plural, one {# Stimme} other {# Stimmen}}.',
  'wordspiel.board.stuck': 'Die Runde stockt',
  'wordspiel.board.isStuck': 'Geht nichts mehr?',
  'wordspiel.board.scoreNow': 'Jetzt werten',
  'wordspiel.board.swapsLeft': 'Tausch ({swapsLeft}) übrig',
  'wordspiel.board.swap': 'Tausch ({swapsLeft})',
  'wordspiel.board.playAnyway': 'Trotzdem legen',
  'wordspiel.board.play': 'Legen',
  'wordspiel.board.noWord': 'Kein Wort',

  'wordspiel.puzzle.goal': 'Leg alle deine Karten mit möglichst wenigen Wörtern.',
  'wordspiel.puzzle.goalSome': 'Leg {count} deiner Karten mit möglichst wenigen Wörtern.',
  'wordspiel.puzzle.words': '{count, plural, one {# Wort} other {# Wörter}}',
  'wordspiel.puzzle.start': 'Tippe ein Wort, das mit {letter} beginnt.',
  'wordspiel.puzzle.left': '{count, plural, one {# Karte} other {# Karten}} auf deiner Hand',

  'wordspiel.advice.more': '{count, plural, one {# Karte} other {# Karten}} mehr',
  'wordspiel.advice.look':
    'Schau dir deine Karten an und ordne sie.{swaps, plural, =0 {} one { Du darfst # Karte tauschen.} other { Du darfst # Karten tauschen.}}',
  'wordspiel.advice.start': 'Tippe ein Wort, das mit {letter} oder weiter vorn beginnt.',
  'wordspiel.advice.wait': 'Bereite schon mal ein Wort vor.',
  'wordspiel.advice.news': '{name} hat {word} gelegt. {next}',
  'wordspiel.advice.spent': '{word} wurde schon gelegt. Versuch ein anderes Wort.',
  'wordspiel.advice.noSwapsLeft': 'In dieser Runde darfst du nicht mehr tauschen.',
  'wordspiel.advice.notOwnTurn': 'Tauschen darfst du nur, wenn jemand anderes dran ist.',
  'wordspiel.advice.waitForDeal': 'Tauschen kannst du wieder, wenn neu gegeben ist.',
  'wordspiel.advice.scoring':
    'Jede Karte auf der Hand ist ein Punkt. Wer die wenigsten hat, gewinnt.',
  'wordspiel.advice.notBegun': 'Die Reihe hat noch nicht begonnen. Dein Wort wartet hier.',
  'wordspiel.advice.keepGoing': 'Weiter bis zum Ende der Reihe, dann deine Karten.',
  'wordspiel.advice.addCards': 'Leg jetzt Karten aus deiner Hand dazu.',
  'wordspiel.advice.notYet': 'Du bist noch nicht dran. Dein Wort wartet hier.',
  'wordspiel.advice.anotherWay': '{text} Tippe auf die Reihe, um es anders anzulegen.',
  'wordspiel.advice.playersVote': 'Wer mitspielt, kann für das Ende stimmen.',
  'wordspiel.advice.mostMustAgree': 'Die Mehrheit muss für das Ende sein.',
  'wordspiel.advice.voted': 'Du bist für das Ende. Spiel weiter, bis die Mehrheit zustimmt.',
  'wordspiel.advice.showToVote': 'Zeig deine Karten, um für das Ende zu stimmen.',
  'wordspiel.advice.noSwaps': 'Die Hausregeln erlauben kein Tauschen.',
  'wordspiel.advice.mustChoose': 'Wählst du nicht, kommt die Karte ans Ende der Reihe.',
  'wordspiel.advice.pickTrade': 'Willst du eine andere Karte tauschen? Wähle sie aus.',
  'wordspiel.advice.pickSwap': 'Wähle eine Karte zum Tauschen. Du bekommst die oberste vom Stapel.',

  'wordspiel.log.dealt': '{name} hat für Runde {round} gegeben.',
  'wordspiel.log.begun': 'Die Reihe beginnt mit {letter}.',
  'wordspiel.log.swapped': '{name} hat eine Karte getauscht.',
  'wordspiel.log.traded': '{name} hat eine Karte gratis getauscht.',
  'wordspiel.log.played': '{name} hat <word>{word}</word> gelegt.',
  'wordspiel.log.kept': '{name} hat eine Karte gezogen und behalten.',
  'wordspiel.log.placed': '{name} hat ein {letter} gezogen und an die Reihe gelegt.',
  'wordspiel.log.noCard': 'Für {name} gab es keine Karte zum Ziehen.',
  'wordspiel.log.tookBack':
    '{name} hat {cards, plural, one {# Karte} other {# Karten}} zurückgenommen.',
  'wordspiel.log.tookBackAndDrew':
    '{name} hat {cards, plural, one {# Karte} other {# Karten}} zurückgenommen und noch eine gezogen.',
  'wordspiel.log.reshuffled': 'Die alten Karten wurden gemischt. Der neue Stapel hat {cards}.',
  'wordspiel.log.voted': '{name} will die Runde jetzt werten.',
  'wordspiel.log.scored': 'Runde {round} wurde vorzeitig gewertet.',
  'wordspiel.log.wentOut': '{name} ist in Runde {round} alle Karten losgeworden.',

  'wordspiel.options.roundEach': 'Eine Runde pro Person',
  'wordspiel.options.roundCount': '{rounds, plural, one {# Runde} other {# Runden}}',
  'wordspiel.options.cardCount': 'Je {handSize} Karten',
  'wordspiel.options.swapCount':
    '{swaps, plural, =0 {Kein Tauschen} one {Einmal tauschen pro Runde} other {#-mal tauschen pro Runde}}',
  'wordspiel.options.trade': 'Gratistausch ohne Wort',
  'wordspiel.options.tradeHint':
    'Wer kein Wort hat, darf auch eine Karte gegen eine neue tauschen.',
  'wordspiel.options.noRepeats': 'Kein Wort zweimal',
  'wordspiel.options.ownDeck': '{cards} Karten, mit {letters}',
  'wordspiel.options.countsHint':
    'Die üblichen Zahlen sind von uns. Hast du die echten Karten, trag ihre Zahlen ein. Dieser Stapel hat {cards} Karten.',
  'wordspiel.options.rounds': 'Runden',
  'wordspiel.options.oneEach': 'Eine pro Person',
  'wordspiel.options.fixed': 'Feste Zahl',
  'wordspiel.options.howManyRounds': 'Zahl der Runden',
  'wordspiel.options.handSize': 'Karten pro Person',
  'wordspiel.options.swaps': 'Tauschen pro Runde',
  'wordspiel.options.counts': 'Karten je Buchstabe',

  'wordspiel.tutorial.firstTitle': 'Beginne am Ende der Reihe',
  'wordspiel.tutorial.firstAnyWord':
    'Bilde ein Wort, das mit der Karte auf dem Tisch beginnt, und drück „Legen“. Keine Idee? Drück „Tipp“.',
  'wordspiel.tutorial.first':
    'Die Reihe ist nur ein {first}. Tippe auf dein {second} und dein {third}: Das ergibt {word}. Drück dann „Legen“.',
  'wordspiel.tutorial.aimTitle': 'Werde deine Karten los',
  'wordspiel.tutorial.aim':
    'Diese zehn Karten sind deine. Werde sie schneller los als der Bot seine. Drück „Bereit“, dann geht’s los.',
  'wordspiel.tutorial.ownTitle': 'Jetzt dein eigenes Wort',
  'wordspiel.tutorial.own':
    'Bist du dran, beginne mit dem letzten oder den letzten Buchstaben der Reihe. Endet sie auf {ending}, machst du mit deinem {letter} daraus {word}. Keine Idee? Drück „Tipp“.',
  'wordspiel.tutorial.noWordTitle': 'Wenn du kein Wort hast',
  'wordspiel.tutorial.noWord':
    'Probier im nächsten Zug „Kein Wort“. Du bekommst eine verdeckte Karte. Behalte sie oder leg sie dem Bot an die Reihe. Eine schwierige Karte darfst du auch noch gratis tauschen.',
  'wordspiel.tutorial.lastTitle': 'Das ist WordSpiel!',
  'wordspiel.tutorial.last':
    'Nach der Runde ist jede übrige Karte ein Punkt. Wer die wenigsten hat, gewinnt. Beim Warten wirst du mit „Tausch“ eine schwierige Karte los.',

  'wordspiel.book.aim':
    '<b>Werde deine Karten zuerst los.</b> Zwei bis sechs Personen bauen an einer langen Reihe aus Buchstaben. Jedes neue Wort wächst aus ihrem Ende.',
  'wordspiel.book.capitals':
    'Groß- und Kleinschreibung und Akzente sind egal. Darum gilt CHINA (englisch für Porzellan, nicht das Land) und auch CAFE.',
  'wordspiel.book.cards':
    'Es gibt {cards} Karten. Ist der Stapel leer, bleiben die letzten zwei Wörter liegen. Die anderen Karten vom Tisch werden zu einem neuen Stapel gemischt.',
  'wordspiel.book.cardsTitle': 'Die Karten',
  'wordspiel.book.challenge':
    'Alle anderen dürfen dein Wort anzweifeln. Gilt es nicht, nimmst du deine Karten zurück und ziehst noch eine.',
  'wordspiel.book.choose':
    '<b>Bevor du sie siehst</b>, wählst du: behalten oder ans Ende der Reihe legen. Dort muss sie kein Wort ergeben, und wer nach dir dran ist, muss daran anlegen.',
  'wordspiel.book.clock': 'Du hast {time}.',
  'wordspiel.book.counts': 'Karten je Buchstabe',
  'wordspiel.book.credit':
    'WordSpiel wurde von Marsha J. Falco erfunden und erscheint bei Set Enterprises.',
  'wordspiel.book.deal':
    'Alle bekommen {cards} Karten. Sind alle bereit, wird die oberste Karte des Stapels aufgedeckt: Mit ihr beginnt die Reihe. Wer links von der Person sitzt, die gegeben hat, fängt an und gibt beim nächsten Mal.',
  'wordspiel.book.dealTitle': 'Eine Runde beginnen',
  'wordspiel.book.dealer':
    'Wer zuerst gibt, entscheidet das Los oder die Spielleitung. Spielst du mit Uhr, giltst du als bereit, wenn sie abläuft.',
  'wordspiel.book.deptCounts': 'Ja: Das ist kurz für „department“.',
  'wordspiel.book.deptFails': 'Nein: Das ist kurz für „department“.',
  'wordspiel.book.dontFails': 'Nein: Es braucht einen Apostroph.',
  'wordspiel.book.freeToDraw': 'Das darfst du auch, wenn du ein Wort hast.',
  'wordspiel.book.hostsCounts':
    'Die Spielleitung hat festgelegt, wie oft es jeden Buchstaben gibt.',
  'wordspiel.book.lateChoice':
    'War deine Zeit um, hast du noch 10 Sekunden zum Wählen. Dann kommt die Karte ans Ende der Reihe.',
  'wordspiel.book.lostChallenge': 'Gilt dein angezweifeltes Wort nicht, ist dein Zug vorbei.',
  'wordspiel.book.newPile':
    'Der neue Stapel wird gemischt, sobald eine Karte gebraucht wird. Getauschte Karten kommen mit hinein, aber öfter tauschen darfst du deshalb nicht.',
  'wordspiel.book.noClock': 'Es gibt keine Uhr.',
  'wordspiel.book.noPile':
    'Wird so keine Karte frei, bleibt von der Reihe nur die letzte Karte oder ein Wort, das man noch anzweifeln kann. Gibt es dann immer noch nichts zu ziehen, wird weder getauscht noch gezogen.',
  'wordspiel.book.noRepeats': 'Dasselbe Wort darf nicht noch einmal gelegt werden.',
  'wordspiel.book.noSwapInDispute':
    'Während der Tisch über ein Wort entscheidet, darf niemand tauschen.',
  'wordspiel.book.notWords':
    'Namen gelten nicht, auch nicht abgekürzt. Kürzel wie LKW und Wörter mit Apostroph oder Bindestrich auch nicht. Du darfst ein Wörterbuch benutzen.',
  'wordspiel.book.ourCounts':
    'Wie oft es jeden Buchstaben gibt, haben wir festgelegt. In der echten Schachtel kann es anders sein.',
  'wordspiel.book.overlap':
    'Passt dein Wort auf mehrere Arten, darfst du wählen. Sonst wird es so gelegt, dass du die meisten Karten loswirst.',
  'wordspiel.book.pictureArmy': 'Leo nutzt {used} und legt {added} dazu: {word}.',
  'wordspiel.book.pictureDraw': 'Behalten oder an die Reihe legen? Nicht gucken!',
  'wordspiel.book.pictureS': 'Die Reihe beginnt mit einer Karte.',
  'wordspiel.book.pictureStar': 'Mia legt {added} dazu: {word}.',
  'wordspiel.book.pictureYard': 'Mia nutzt nur das {used} für {word}.',
  'wordspiel.book.reach':
    'Du darfst so weit zurückgehen, wie du willst, auch durch die Wörter der anderen.',
  'wordspiel.book.repeats': 'Dasselbe Wort darf noch einmal gelegt werden.',
  'wordspiel.book.roundEach': 'einer Runde pro Person',
  'wordspiel.book.stall':
    'Geht es dreimal reihum ohne Wort, kann mehr als die Hälfte der Mitspielenden dafür stimmen, die Runde gleich zu werten. Nach zwanzigmal reihum wird sie auf jeden Fall gewertet.',
  'wordspiel.book.stuck': 'Fällt dir nichts ein, ziehst du die oberste Karte vom Stapel.',
  'wordspiel.book.stuckOrLate':
    'Fällt dir nichts ein oder ist die Zeit um, ziehst du die oberste Karte vom Stapel.',
  'wordspiel.book.stuckTitle': 'Kein Wort?',
  'wordspiel.book.swap':
    'Eine Karte gefällt dir nicht? Leg sie verdeckt ab und nimm die oberste vom Stapel. Pro Runde darfst du {swaps, plural, one {# Karte} other {# Karten}} tauschen: vor dem Start oder wenn jemand anderes dran ist.',
  'wordspiel.book.swapTitle': 'Karten tauschen',
  'wordspiel.book.tie': 'Bei Gleichstand gewinnt ihr gemeinsam.',
  'wordspiel.book.trade':
    '<b>Du darfst auch sofort eine Karte gratis tauschen</b>: Leg sie verdeckt ab und nimm die nächste vom Stapel. Diese Hausregel zählt nicht als normaler Tausch.',
  'wordspiel.book.tradeFirst': 'Wähle die Karte für den Gratistausch, bevor du ziehst.',
  'wordspiel.book.turnedAway':
    'Ein Wort, das nicht im Wörterbuch steht, wird abgelehnt. Du darfst ein anderes versuchen.',
  'wordspiel.book.winning':
    'Eine Runde endet, wenn jemand die letzte Handkarte legt. Alle anderen bekommen einen Punkt für jede Karte, die sie noch haben. Punkte sind schlecht! Nach {length} <b>gewinnt, wer die wenigsten Punkte hat</b>.',
  'wordspiel.book.winningTitle': 'Gewinnen',
  'wordspiel.book.word':
    'Beginne dein Wort mit dem letzten oder den letzten Buchstaben der Reihe. Beende es mit mindestens einer Karte aus deiner Hand. Deine Karten verlängern die Reihe, und du ziehst keine neuen.',
  'wordspiel.book.wordTitle': 'Ein Wort legen',
  'wordspiel.book.wordsAndShortForms':
    'Es gelten normale Wörter ab {letters} Buchstaben und bekannte Abkürzungen.',
  'wordspiel.book.wordsOnly':
    'Es gelten normale Wörter ab {letters} Buchstaben, aber keine Abkürzungen.',
  'wordspiel.book.wordsTitle': 'Welche Wörter gelten',
} as const;
