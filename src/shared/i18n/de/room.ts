export const room = {
  'room.needsBrowser':
    'Das ist eine Klasse, und dafür ist dein Wordtable zu alt. Öffne die Adresse der Klasse im Browser oder aktualisiere Wordtable.',
  'room.wrongRoom': 'Diese Stunde ist vorbei. Unter der Adresse ist jetzt etwas anderes.',
  'room.unknownToken':
    'Dieser Link gehört zu einer anderen Stunde. Öffne die Adresse der Klasse noch mal.',
  'room.noTable': 'Dieser Tisch wurde abgeräumt.',
  'room.suspended': 'Die Lehrkraft hat die Stunde gespeichert und ist gegangen.',
  'room.closed': 'Die Stunde ist vorbei.',
  'room.cannotSave':
    'Der Computer der Lehrkraft kann gerade nicht speichern. Bitte gleich noch mal versuchen.',
  'room.fault': 'Am Computer der Lehrkraft ist etwas schiefgegangen. Bitte noch mal versuchen.',

  'room.teacherOnly': 'Das darf nur die Lehrkraft.',
  'room.pupilsOnly': 'Das geht nur am Gerät eines Kindes.',
  'room.nameFirst': 'Wähle erst deinen Namen.',
  'room.notOpen': 'Deine Lehrkraft bereitet noch alles vor.',
  'room.alreadyIn': 'Du bist schon als {name} dabei.',
  'room.full':
    'Diese Klasse ist voll: Sie hat {most, plural, one {# Kind} other {# Kinder}}. Wähle deinen Namen aus der Liste oder frag deine Lehrkraft.',
  'room.removed':
    'Deine Lehrkraft hat diesen Namen entfernt. Komm mit deinem eigenen Namen wieder dazu.',
  'room.claimRefused':
    'Deine Lehrkraft hat zu diesem Namen Nein gesagt. Wähle einen anderen oder frag nach.',
  'room.movedDevice': 'Du spielst jetzt an einem anderen Gerät.',

  'room.classFirst': 'Wählen Sie zuerst eine Klasse.',
  'room.classNeedsName': 'Geben Sie der Klasse einen Namen.',
  'room.classExists':
    'Es gibt schon eine Klasse „{name}“. Wählen Sie diese oder einen anderen Namen.',
  'room.gamesRunning': 'Es laufen noch Spiele. Beenden Sie diese zuerst.',
  'room.pupilGone': 'Dieses Kind ist nicht mehr in der Klasse.',
  'room.nameInUse':
    'In der Klasse heißt schon jemand {name}. Bitte den ersten Buchstaben des Nachnamens anhängen.',
  'room.tooManyPupils':
    'Eine Klasse kann {most, plural, one {# Kind} other {# Kinder}} haben, so wären es {count}. Entfernen Sie einige Namen oder legen Sie zwei Klassen an.',
} as const;
