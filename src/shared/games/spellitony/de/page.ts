export const page = {
  'spellitony.board.name': 'Das Wort auf dem Tisch',
  'spellitony.board.copyKey': 'Das Wort vom Tisch übernehmen, um anzubauen',
  'spellitony.board.discardKey':
    'Kein Wort: dann den Buchstaben zum Ablegen tippen und Enter drücken',
  'spellitony.board.wordNumber': 'Wort {number}',
  'spellitony.board.theirTurn': '{name} ist dran',
  'spellitony.board.gameOver': 'Spiel aus',
  'spellitony.board.opening': 'Eröffnung',
  'spellitony.board.secretOffers': 'Geheime Gebote',
  'spellitony.board.offerWord': 'Biete ein Wort',
  'spellitony.board.lastWord': 'Das letzte Wort',
  'spellitony.board.yourTurn': 'Du bist dran',
  'spellitony.board.endsOutOfCards': 'Der Stapel ist leer, und jemand legt die letzte Handkarte.',
  'spellitony.board.endsWordless':
    'Es geht {circles, plural, =1 {einmal} =2 {zweimal} other {dreimal}} reihum ohne neues Wort, nachdem alle dreimal dran waren.',
  'spellitony.board.endsOnTime':
    'Die Spielzeit von {minutes, plural, one {# Minute} other {# Minuten}} ist um, und alle waren gleich oft dran.',
  'spellitony.board.endedWordless':
    'Es ging {circles, plural, =1 {einmal} =2 {zweimal} other {dreimal}} reihum ohne neues Wort.',
  'spellitony.board.endedByChoice': '{told} {name} lag vorn und hat das Spiel beendet.',
  'spellitony.board.endedOutOfCards':
    'Der Stapel war leer, und jemand hat die letzte Handkarte gelegt.',
  'spellitony.board.endedOnTime': 'Das war die letzte Runde. Alle waren gleich oft dran.',
  'spellitony.board.card': '{letter}, {points, plural, one {# Punkt} other {# Punkte}}',
  'spellitony.board.faceUpTop': 'Offene Karte: {card}',
  'spellitony.board.faceUpEmpty': 'Offene Karte: keine',
  'spellitony.board.deck': 'Stapel',
  'spellitony.board.faceUp': 'Offen',
  'spellitony.board.takeFaceUpCard': 'Die offene Karte: {card}',
  'spellitony.board.discardTitle': 'Diesmal kein Wort',
  'spellitony.board.discard': 'Leg eine Karte ab',
  'spellitony.board.take': 'Nimm eine neue',
  'spellitony.board.takeDeck': 'Vom Stapel',
  'spellitony.board.deckEmpty': 'Der Stapel ist leer',
  'spellitony.board.takeFaceUp': 'Die offene Karte',
  'spellitony.board.discardAndTake': 'Ablegen und nehmen',
  'spellitony.board.endings':
    '{wordlessTurns, plural, =0 {Spielende} one {# Zug ohne Wort} other {# Züge ohne Wort}}',
  'spellitony.board.endsWhen': 'So endet das Spiel',
  'spellitony.board.lastRound': 'Letzte Runde',
  'spellitony.board.timeLeft': 'Übrige Spielzeit',
  'spellitony.board.offers': 'Gebote zur Eröffnung',
  'spellitony.board.opens': '{points} eröffnet',
  'spellitony.board.noOffer': 'keins',
  'spellitony.board.answered': '{answered} von {players} haben geantwortet',
  'spellitony.board.offersHow': 'Alle bieten geheim ein Wort. Das wertvollste kommt auf den Tisch.',
  'spellitony.board.yourOffer': 'Dein geheimes Gebot',
  'spellitony.board.whoOpens': 'Wer eröffnet?',
  'spellitony.board.whoOpensNow': 'Neue Karten. Wer eröffnet?',
  'spellitony.board.nobodyOffered': 'Eben hatte niemand ein Wort.',
  'spellitony.board.noOfferTitle': 'Kein Wort zum Eröffnen?',
  'spellitony.board.passTitle': 'Diesmal passen?',
  'spellitony.board.haveNoWord': 'Ich habe kein Wort',
  'spellitony.board.tableWord': 'Wort auf dem Tisch: {word}',
  'spellitony.board.maker': '{maker} legte',
  'spellitony.board.chainLength': 'Bisher {words, plural, one {# Wort} other {# Wörter}}',
  'spellitony.board.chain': 'Bisherige Wörter',
  'spellitony.board.chainNote': 'Keins davon darf noch mal gelegt werden.',
  'spellitony.board.offer': 'Bieten',
  'spellitony.board.playAnyway': 'Trotzdem legen',
  'spellitony.board.play': 'Legen',
  'spellitony.board.copyWord': 'Kopie vom Wort auf dem Tisch',
  'spellitony.board.copy': 'Kopie',
  'spellitony.board.noWord': 'Kein Wort',
  'spellitony.board.pass': 'Passen',

  'spellitony.puzzle.goal':
    'Hol mit {turns, plural, one {# neuen Wort} other {# neuen Wörtern}} möglichst viele Punkte.',
  'spellitony.puzzle.deck': 'Diese ziehst du, von links',
  'spellitony.puzzle.left': 'Noch {count, plural, one {ein Wort} other {# Wörter}}',

  'spellitony.advice.more': '{count, plural, one {# Punkt} other {# Punkte}} mehr',
  'spellitony.advice.start': 'Mach aus {word} ein neues Wort: anlegen, tauschen oder umstellen.',
  'spellitony.advice.keepGoing':
    'Weiter: Es braucht mindestens {shortest, plural, one {# Buchstaben} other {# Buchstaben}}.',
  'spellitony.advice.spent': '{word} lag schon auf dem Tisch. Bilde ein neues Wort.',
  'spellitony.advice.goIn': '{letters} {count, plural, one {kommt dazu} other {kommen dazu}}.',
  'spellitony.advice.comeBack':
    '{letters} {count, plural, one {kommt zu dir} other {kommen zu dir}}.',
  'spellitony.advice.offered': 'Du hast geboten. Warte auf die anderen.',
  'spellitony.advice.noOffer': 'Du hattest kein Wort. Warte auf die anderen.',
  'spellitony.advice.offer': 'Tippe dein bestes Wort aus diesen Karten.',
  'spellitony.advice.wait': 'Bereite schon mal ein Wort vor.',
  'spellitony.advice.change': 'Leg jetzt eine Karte dazu oder tippe eine zum Tauschen an.',
  'spellitony.advice.sameCards': 'Gleiche Karten, neu geordnet.',
  'spellitony.advice.wordWaits': 'Du bist noch nicht dran. Dein Wort wartet hier.',
  'spellitony.advice.unlistedOffer':
    '{shown} steht nicht im Wörterbuch. Das erste Wort muss aber darin stehen.',
  'spellitony.advice.chooseDiscard': 'Wähle eine Karte zum Ablegen.',
  'spellitony.advice.keepCards': 'Du behältst deine Karten, und jemand anderes darf eröffnen.',
  'spellitony.advice.passCost': 'Es gibt keine Karte mehr zu nehmen, und du bekommst keine Punkte.',
  'spellitony.advice.notYet': 'Du bist noch nicht dran.',

  'spellitony.log.dealt': 'Die Karten wurden verteilt.',
  'spellitony.log.dealtAgain': 'Die Karten wurden neu verteilt.',
  'spellitony.log.answered': '{name} hat geheim geantwortet.',
  'spellitony.log.noOffers': 'Niemand hat ein Wort geboten.',
  'spellitony.log.offer': '{name} {points}',
  'spellitony.log.noOffer': '{name} keins',
  'spellitony.log.offers': 'Die Gebote: {offers}. {name} eröffnet.',
  'spellitony.log.made':
    '{name} hat <word>{word}</word> für {points, plural, one {# Punkt} other {# Punkte}} gelegt.',
  'spellitony.log.undone':
    '{name} hat <word>{word}</word> zurückgenommen und die Punkte dafür verloren.',
  'spellitony.log.tookFaceUp': '{name} hat ein {letter} abgelegt und das offene {took} genommen.',
  'spellitony.log.tookFromDeck': '{name} hat ein {letter} abgelegt und vom Stapel gezogen.',
  'spellitony.log.passed': '{name} hat kein Wort gelegt.',

  'spellitony.options.setCount': '{sets, plural, one {# Kartensatz} other {# Kartensätze}}',
  'spellitony.options.minuteCount': 'Ende nach {minutes, plural, one {# Minute} other {# Minuten}}',
  'spellitony.options.circleCount': 'Ende nach {circles} Runden ohne Wort',
  'spellitony.options.ownValues': 'Buchstabenwerte {letters}',
  'spellitony.options.oneSet': 'Ein Satz',
  'spellitony.options.twoSets': 'Zwei Sätze',
  'spellitony.options.sets': 'Karten',
  'spellitony.options.setsHint':
    'Ein Satz hat jeden Buchstaben einmal und reicht für bis zu drei Personen.',
  'spellitony.options.timeLimit': 'Spielzeit',
  'spellitony.options.noLimit': 'Offen',
  'spellitony.options.limited': 'Begrenzt',
  'spellitony.options.minutes': 'Minuten',
  'spellitony.options.circles': 'Runden ohne Wort bis zum Ende',
  'spellitony.options.circlesHint': 'So oft geht es ohne neues Wort reihum, bis das Spiel endet.',
  'spellitony.options.values': 'Buchstabenwerte',
  'spellitony.options.valuesHint':
    'Die meisten üblichen Werte sind von uns. Hast du die echten Karten, trag ihre Werte ein.',

  'spellitony.tutorial.first':
    'Jede Karte zeigt ihre Punkte. Tippe auf {letters}: {word} bringt {points} Punkte. Drück dann „Bieten“.',
  'spellitony.tutorial.firstTitle': 'Das beste Wort fängt an',
  'spellitony.tutorial.firstAnyWord':
    'Bilde ein Wort aus deinen Karten und drück „Bieten“. Keine Idee? Drück „Tipp“.',
  'spellitony.tutorial.changeTitle': 'Verändere das Wort',
  'spellitony.tutorial.change':
    'Bilde aus den Karten vom Tisch und deinen ein neues Wort. So wird {from} zu {to}: Tippe auf {before}, dein {letter}, {after} und dann auf „Legen“. Keine Idee? Drück „Tipp“.',
  'spellitony.tutorial.noWordTitle': 'Wenn du kein Wort hast',
  'spellitony.tutorial.noWord':
    'Probier im nächsten Zug „Kein Wort“. Du gibst eine Karte ab und nimmst eine neue, bekommst aber keine Punkte.',
  'spellitony.tutorial.lastTitle': 'Das ist Spellitony!',
  'spellitony.tutorial.last':
    'Es zählt immer das ganze Wort. Findet niemand mehr ein neues, gewinnt, wer die meisten Punkte hat.',

  'spellitony.book.aim':
    '<b>Sammle die meisten Punkte.</b> Auf dem Tisch liegt nur ein Wort. Zwei bis sechs Personen machen reihum ein anderes daraus.',
  'spellitony.book.cards':
    'Jede Karte zeigt ihre Punkte. Ihr spielt mit {sets, plural, one {einem Satz, der für zwei oder drei Personen reicht} other {zwei Sätzen, die für bis zu sechs Personen reichen}}.',
  'spellitony.book.cardsTitle': 'Die Karten',
  'spellitony.book.change':
    'Bist du dran, bildest du ein neues Wort. Du kannst Karten aus deiner Hand <b>anlegen</b>, sie gegen Karten im Wort <b>tauschen</b> oder <b>die Buchstaben umstellen</b>. Was du herausnimmst, kommt auf deine Hand.',
  'spellitony.book.changeTitle': 'Das Wort verändern',
  'spellitony.book.clock': 'Du hast {time}.',
  'spellitony.book.credit':
    'Spellitony erscheint bei Tony’s Fun Factory. Dies ist die Spielart „Simple“.',
  'spellitony.book.dictionary':
    'Vor dem Spiel einigt ihr euch auf ein Wörterbuch. Es entscheidet jeden Streit.',
  'spellitony.book.ending':
    'Das Spiel endet, wenn jemand keine Karten mehr hat oder niemand ein neues Wort findet.',
  'spellitony.book.freeToDiscard':
    'Das darfst du auch, wenn du ein Wort hast. Nehmen kannst du die offene Karte, die vor deiner oben lag. Gibt es keine Karte zu nehmen, passt du einfach. Die offenen Karten werden nie gemischt, und nach einem Wort ziehst du nur vom Stapel.',
  'spellitony.book.hostsValues': 'Die Spielleitung hat diese Punkte festgelegt.',
  'spellitony.book.limits':
    'Du darfst alle drei Dinge in einem Zug tun. Mindestens eine Karte des alten Wortes muss bleiben, und das Wort darf nie kürzer werden. Ein Wort, das in diesem Spiel schon auf dem Tisch lag, darf nicht wiederkommen.',
  'spellitony.book.lostChallenge':
    'Gilt ein angezweifeltes Wort nicht, wird es samt Punkten zurückgenommen. Der Zug zählt als Zug ohne Wort, und du bekommst keine neue Karte.',
  'spellitony.book.noShortForms': 'Abkürzungen auch nicht.',
  'spellitony.book.nobodyCan':
    '„Niemand findet eins“ heißt: Es ging {circles, plural, =1 {einmal} =2 {zweimal} other {dreimal}} reihum ohne Wort. Das erste Wort zählt als Zug, und Pausen kosten keine Zeit. Bei Gleichstand gewinnt ihr gemeinsam.',
  'spellitony.book.offers':
    'Gebote sind geheim und müssen im Wörterbuch stehen. Gezeigt werden nur das beste Wort und die Punkte von allen. Wer es geboten hat, zieht wieder auf sieben Karten nach. Bei Gleichstand gewinnt das längere Wort, danach entscheidet das Los. Läuft deine Zeit ab, bietest du nichts.',
  'spellitony.book.opening':
    'Alle bekommen sieben Karten und bieten daraus ein Wort, wenn sie können. Das wertvollste kommt auf den Tisch und bringt Punkte. Dann geht es links herum weiter.',
  'spellitony.book.openingTitle': 'Das erste Wort',
  'spellitony.book.ourValues':
    'Die Punkte für c, i, k, q, u und z sind vom Verlag, die übrigen von uns.',
  'spellitony.book.outOfTime':
    'Läuft deine Zeit ab, ist das ein Zug ohne Wort, und du bekommst keine neue Karte.',
  'spellitony.book.pictureBest':
    '{sum} = {points, plural, one {# Punkt} other {# Punkte}}: Dieses Wort fängt an.',
  'spellitony.book.pictureLeast': 'Stell sie um: {points, plural, one {# Punkt} other {# Punkte}}.',
  'spellitony.book.pictureOther':
    '{sum} = {points, plural, one {# Punkt} other {# Punkte}}: Das reicht nicht.',
  'spellitony.book.pictureSteal':
    'Gib dein {given} und nimm das {taken}: {points, plural, one {# Punkt} other {# Punkte}}.',
  'spellitony.book.pictureSteam':
    'Leg dein {letter} dazu: {sum} = {points, plural, one {# Punkt} other {# Punkte}}.',
  'spellitony.book.pictureTeam': 'Das Wort auf dem Tisch.',
  'spellitony.book.redeal':
    'Hat niemand ein Wort, wird neu gegeben. Passiert das fünfmal, geht es für alle zurück in die Lobby.',
  'spellitony.book.score':
    'Für dich zählt jede Karte im neuen Wort, nicht nur deine eigenen. Dann ziehst du nach, bis du wieder sieben Karten hast.',
  'spellitony.book.set': 'Ein Satz hat von jedem Buchstaben eine Karte.',
  'spellitony.book.shortForms': 'Bekannte Abkürzungen gelten aber.',
  'spellitony.book.stuck':
    'Leg eine deiner Karten offen neben den Stapel. Nimm dann die oberste Karte vom Stapel oder die oberste offene Karte. In diesem Zug bekommst du keine Punkte.',
  'spellitony.book.stuckTitle': 'Kein Wort?',
  'spellitony.book.threeTurns':
    'Eine Runde ohne Wort beendet das Spiel erst, wenn alle dreimal dran waren. So kann, wer anfängt, nicht durch Passen gewinnen.',
  'spellitony.book.timeLimit':
    'Es endet auch nach {minutes, plural, one {# Minute} other {# Minuten}}, sobald alle gleich oft dran waren.',
  'spellitony.book.turnedAway':
    'Ein Wort, das nicht im Wörterbuch steht, wird abgelehnt. Du darfst ein anderes versuchen.',
  'spellitony.book.values': 'Punkte je Buchstabe',
  'spellitony.book.winning': 'Dann <b>gewinnt, wer die meisten Punkte hat</b>.',
  'spellitony.book.winningTitle': 'Gewinnen',
  'spellitony.book.words':
    'Wörter brauchen mindestens {letters} Buchstaben. Namen, Kürzel aus Anfangsbuchstaben und Wörter mit Apostroph oder Bindestrich gelten nicht.',
  'spellitony.book.wordsTitle': 'Welche Wörter gelten',
} as const;
