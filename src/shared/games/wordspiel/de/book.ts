export const book = {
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
  'wordspiel.book.pictureWild': 'Ein Joker: jeder Buchstabe, den du willst.',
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
  'wordspiel.book.wild':
    '<b>Behältst du sie, wird eine deiner Karten zum Joker.</b> Nach dieser Hausregel bleibt er auf deiner Hand und passt für jeden Buchstaben. In der Reihe behält er den Buchstaben, den du ihm gegeben hast. Hattest du nur eine Karte, wird auch die neue zum Joker.',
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
