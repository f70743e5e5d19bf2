export const dictation = {
  'lessonList.bans':
    '„{name}“ ist eine Liste verbotener Wörter. Wählen Sie eine Liste mit Lernwörtern.',
  'lessonList.tooMany':
    '„{name}“ hat {count, number} Wörter, eine Stunde kann {most, number} nutzen. Legen Sie eine kürzere Liste an.',
  'lessonList.empty': '„{name}“ enthält kein Wort, das sich mit einer Hand Karten legen lässt.',
  'lessonList.tooLong': 'hat mehr als {most, number} Buchstaben',
  'lessonList.interrupted': 'Ein Teil der Datei ist nicht angekommen. Wählen Sie sie noch einmal.',
  'lessonList.choose': 'Wortliste',
  'lessonList.none': 'Keine Liste: beliebige Wörter',
  'lessonList.option': '{name} ({count, plural, one {# Wort} other {# Wörter}})',
  'lessonList.add': 'Liste hinzufügen',
  'lessonList.addHint':
    'Schreiben Sie neben jedes Wort einen Satz. Die Kinder bekommen ihn als Lückensatz.',
  'lessonList.leftOut':
    '{count, plural, one {Dieses Wort lässt sich mit den Karten nicht legen und entfällt} other {Diese # Wörter lassen sich mit den Karten nicht legen und entfallen}}:',
  'lessonList.leftOutWord': '<b>{text}</b> ({why})',
  'lessonList.noSentence':
    '{count, plural, one {# Wort hat} other {# Wörter haben}} keinen Satz, die Kinder müssen {count, plural, one {es} other {sie}} also hören.',
  'lessonList.lacksSentence': 'Kein Satz',
  'lessonList.show': 'Wörter und Sätze zeigen',

  'dictation.needsList': 'Wählen Sie zuerst eine Wortliste.',
  'dictation.over': 'Dieses Wort ist vorbei.',
  'dictation.noLookingUp': 'Während die Klasse gemeinsam schreibt, kannst du nichts nachschlagen.',
  'dictation.notTheCards': 'Nimm nur die Karten, die du bekommen hast.',
  'dictation.noAnswer': 'Leg erst das Wort.',

  'dictation.title': 'Diktat für alle',
  'dictation.number': 'Wort {number, number} von {of, number}',
  'dictation.listen': 'Hör zu und leg das Wort',
  'dictation.build': 'Tippe auf die Karten. Du brauchst nicht alle.',
  'dictation.ready': 'Drück „Senden“, wenn es richtig aussieht.',
  'dictation.send': 'Senden',
  'dictation.sent': 'Gesendet',
  'dictation.changeable': 'Gesendet. Du kannst es noch ändern.',
  'dictation.changed': 'Drück „Senden“, um deine Antwort zu ändern.',
  'dictation.right': 'Richtig!',
  'dictation.wrong': 'So schreibt man es',
  'dictation.yours': 'Du hast „{answer}“ gelegt',
  'dictation.wait': 'Deine Lehrkraft sagt, wie es weitergeht.',

  'dictation.answered':
    '{answered, number} von {present, number} {answered, plural, one {hat} other {haben}} geantwortet',
  'dictation.allRight': 'Alle haben es richtig!',
  'dictation.someRight':
    '{right, number} von uns {right, plural, one {hat} other {haben}} es richtig',
  'dictation.noneRight': 'Ganz schön knifflig. Wir buchstabieren es zusammen.',
  'dictation.together': 'Wir buchstabieren es zusammen.',

  'dictation.peek': 'Mir das Wort und alle Antworten zeigen',
  'dictation.peekHint': 'Lassen Sie das aus, wenn die Klasse diesen Bildschirm sieht.',
  'dictation.score': '{right, number} von {present, number} richtig',
  'dictation.sayIt': 'Noch einmal sagen',
  'dictation.laptopSpeaks': 'Dieser Computer spricht jedes Wort',
  'dictation.laptopSpeaksHint': 'Schalten Sie das aus, um selbst zu diktieren.',
  'dictation.noVoice':
    'Dieser Computer hat keine Stimme für {language}. Diktieren Sie die Wörter bitte selbst.',
  'dictation.reveal': 'Lösung zeigen',
  'dictation.next': 'Nächstes Wort',
  'dictation.finish': 'Beenden',
  'dictation.stop': 'Hier aufhören',
  'dictation.answers': 'Antworten',
  'dictation.waitingFor': 'Keine Antwort',
  'dictation.isRight': 'Richtig',
} as const;
