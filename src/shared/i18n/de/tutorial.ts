export const tutorial = {
  'guide.label': 'Lernspiel',
  'guide.leave': 'Lernspiel verlassen',
  'guide.playOn': 'Weiterspielen',
  'guide.finish': 'Fertig',
  'guide.page': '{number} von {count}',
  'guide.thenPlay': 'Für ein echtes Spiel drück „Fertig“ und dann „Losspielen“.',
  'guide.thenReturn': 'Mit „Fertig“ kommst du zurück an deinen Tisch.',

  'book.title': 'Spielregeln',
  'book.rulesFor': 'Regeln für',
  'book.words': 'Wörter',
  'book.choiceNote': 'Das haben wir festgelegt, wo die Anleitung nichts sagt.',
  'book.safeguardNote': 'Eine Kleinigkeit von uns, damit das Spiel fair bleibt und nicht stockt.',
  'book.followsHouseRules': '<b>Diese Seite folgt euren Hausregeln:</b> {rules}',
  'book.smallPrint':
    'Wordtable stammt nicht vom Verlag und ist nicht von ihm genehmigt. Die Regeln sind seine, in unseren Worten erzählt, bis auf zwei Arten von Hinweisen:',
  'book.wordsIntro':
    'Diese Seite gilt für beide Spiele. So schlichtet Wordtable Streit, darum ist hier alles von uns.',
  'book.dictionary': 'Das Wörterbuch',
  'book.challenges': 'Ist das wirklich ein Wort?',
  'book.challengeFails': 'Steht es im Wörterbuch, bleibt es liegen. Das Fragen kostet dich nichts.',
  'book.votes': 'Den Tisch fragen',
  'book.askForVote':
    'Dein Wort wurde angezweifelt und steht nicht im Wörterbuch? Du hast 10 Sekunden, um abstimmen zu lassen. Die anderen haben dann 20 Sekunden. Bots und alle, die zuschauen, stimmen nicht ab. Hast du das Spiel allein mit Bots begonnen, entscheidest du.',
  'book.voteResult':
    'Sagt mehr als die Hälfte Ja, gilt das Wort bis zum Spielende und wird auf dem Punktezettel markiert. Sonst kommen deine Karten vom Tisch, und wer nach dir dran ist, hat die volle Zeit.',
  'book.houseRules': 'Hausregeln',
  'book.houseRulesText':
    'Vor dem Spiel kann die Spielleitung vieles ändern: Uhr, Tipps, Wörterbuch, das kürzeste Wort und mehr. Mit der Vorlage „Familie“ gibt es keine Uhr, Tipps sind an, und ein Wort, das nicht im Wörterbuch steht, wird einfach abgelehnt. Am Tisch zeigen diese Seiten die Regeln, nach denen ihr spielt.',
  'book.ownDictionary': 'Hier gilt das eigene Wörterbuch der Spielleitung: {replacing}.',
  'book.hostPicks': 'Die Spielleitung wählt vor dem Spiel ein Wörterbuch.',
  'book.lookingUp':
    'Während du ein Wort baust, zeigt dir der Tisch, ob es darin steht. Nachschlagen kostet nie etwas.',
  'book.hints':
    '{hints, select, off {Es gibt keine Tipps, außer die Spielleitung erlaubt sie.} free {Tipps gibt es, so oft du willst.} other {In jedem Spiel darfst du dir in {count, plural, one {# Zug} other {# Zügen}} Tipps holen.}}',
  'book.turnedAway':
    'Manche Wörter werden sofort abgelehnt: {unlisted, select, refuse {Wörter, die nicht im Wörterbuch stehen, } other {}}{filter, select, on {Schimpfwörter, } other {}}Wörter mit weniger als {shortest} Buchstaben, von der Spielleitung verbotene Wörter und Wiederholungen, wo sie nicht erlaubt sind. Du verlierst nichts. Versuch einfach ein anderes.',
  'book.american':
    '{spelling, select, uk {Die amerikanische Schreibweise gilt nicht.} other {Die amerikanische Schreibweise gilt.}}',
  'book.british': '{spelling, select, us {Die britische gilt nicht.} other {Die britische gilt.}}',
  'book.challenge':
    'Glaubst du ein Wort nicht, drück <b>Anzweifeln</b>. Sei schnell: Nach dem nächsten Zug ist es zu spät. Jedes Wort kann einmal angezweifelt werden, und die Uhr steht, solange es geprüft wird.',
  'book.wait':
    'Steht ein Wort nicht im Wörterbuch oder würde es die Runde oder das Spiel beenden, haben alle 5 Sekunden zum Nachdenken. Teilt ihr euch ein Gerät, fragt es nach und wartet.',

  'guestTutorial.gameBegun': 'Das echte Spiel hat begonnen, darum ist dein Lernspiel vorbei.',
  'guestTutorial.cutShort': 'Das Lernspiel wurde abgebrochen. Du kannst es neu starten.',
  'guestTutorial.over': 'Das Lernspiel ist vorbei.',
} as const;
