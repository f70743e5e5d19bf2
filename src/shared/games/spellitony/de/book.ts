export const book = {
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
  'spellitony.book.fresh':
    'Hat das Wort {letters} Buchstaben oder mehr, oder verändert es eine Runde lang niemand, kommt es unter den Stapel. Ein kurzes, leichtes Wort ersetzt es und bringt niemandem Punkte.',
  'spellitony.book.freshAsHelp':
    'Wer einen Bonus hat, bekommt auch dann ein frisches Wort, wenn die eigenen Karten kaum ein leichtes ergeben. Der Bonus schrumpft mit dem Vorsprung.',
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
  'spellitony.book.setTurns':
    'Das Spiel endet, wenn alle {turns}-mal am Zug waren, oder früher, wenn jemand keine Karten mehr hat. Das erste Wort zählt als Zug.',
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
