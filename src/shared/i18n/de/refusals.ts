export const refusals = {
  'refused.notYourSeat': 'Das ist nicht dein Platz.',
  'refused.localOnly':
    'Das geht nur am Computer der Spielleitung. Öffnen Sie dort den Link der Spielleitung.',
  'refused.fileGone': 'Die Datei ist nicht vollständig angekommen. Versuchen Sie es noch einmal.',
  'refused.hostOnly': 'Das darf nur die Spielleitung.',
  'refused.onlyWatches': 'Eine Tischansicht schaut nur zu.',
  'refused.notAtTable': 'Du bist nicht mehr an diesem Tisch.',
  'refused.notStarted': 'Das Spiel hat noch nicht begonnen.',
  'refused.gameOver': 'Das Spiel ist aus.',
  'refused.paused': 'Das Spiel macht Pause. Die Spielleitung kann es fortsetzen.',
  'refused.wordBeingDecided': 'Moment: Über das letzte Wort wird noch entschieden.',
  'refused.lateMove': 'Zu spät: Am Tisch hat sich etwas geändert. Schau noch mal.',
  'refused.reviewTooSoon': 'Den Rückblick gibt es erst nach dem Spiel.',
  'refused.noNetwork': 'Dieser Tisch ist in keinem Netzwerk.',
  'refused.noVotedWords': 'In diesem Spiel wurde kein Wort per Abstimmung erlaubt.',
  'refused.wordSettled': 'Zu spät: Über das Wort ist schon entschieden.',
  'refused.acceptOwnWord': 'Dein Wort müssen die anderen annehmen.',
  'refused.nothingToAccept': 'Du musst gerade nichts annehmen.',
  'refused.nothingToAppeal': 'Über dieses Wort kannst du gerade nicht abstimmen lassen.',
  'refused.notYourWord': 'Das entscheidet nur, wer das Wort gelegt hat.',
  'refused.noVote': 'Über dieses Wort wird nicht abgestimmt.',
  'refused.oneVoteEach': 'Alle anderen, die mitspielen, haben je eine Stimme.',
  'refused.challengeOwnWord': 'Dein eigenes Wort kannst du nicht anzweifeln.',
  'refused.resumeFirst': 'Das Spiel macht Pause. Drück erst „Weiterspielen“.',
  'refused.notAwaited': 'Das Spiel wartet nicht mehr auf diese Person.',
  'refused.noSuchSeat': 'Diesen Platz gibt es nicht.',
  'refused.noPoints': 'Gib an, wie viele Punkte dazukommen oder wegfallen.',
  'refused.noNote': 'Schreib eine Notiz, damit alle den Grund sehen.',
  'refused.notWithRealCards': 'Das geht in einem Spiel mit echten Karten nicht.',
  'refused.padFull': 'Der Punkteblock ist voll. Beende dieses Spiel und beginne ein neues.',
  'refused.nothingToUndo': 'Es gibt nichts zurückzunehmen.',
  'refused.alreadyUndone': 'Diese Korrektur ist schon zurückgenommen.',
  'refused.gameUnderWay': 'Es läuft ein Spiel. Beende es zuerst.',
  'refused.personGone': 'Diese Person ist nicht mehr da.',
  'refused.notKeptOut': 'Diese Person ist nicht mehr ausgesperrt.',
  'refused.removeHost': 'Die Spielleitung kann man nicht entfernen.',
  'refused.personSeated': 'Diese Person hat schon einen Platz.',
  'refused.removeBot': 'Auf dem Platz sitzt ein Bot. Du kannst ihn in der Lobby entfernen.',
  'refused.nobodyToReturn': 'Dieser Platz gehörte vorher niemandem. Gib ihn an jemanden weiter.',
  'refused.seatGone': 'Diesen Platz gibt es nicht mehr.',
  'refused.sitInLobby': 'Neue Personen kommen in der Lobby dazu.',
  'refused.teamOfTwo': 'Ein Team sind zwei Personen, ohne Bot.',
  'refused.renameTeam': 'Um einen Namen zu ändern, löse das Team in der Lobby auf.',
  'refused.standInLobby': 'Einen Platz kannst du in der Lobby abgeben.',
  'refused.filteredName':
    'Der Familienfilter erlaubt diesen Namen nicht. Nimm einen anderen oder bitte die Spielleitung, dich einzulassen.',
  'refused.blankName': 'Gib einen Namen mit mindestens einem Buchstaben ein.',
  'refused.hostFault': 'Am Computer der Spielleitung ist etwas schiefgegangen.',
  'refused.noBot': 'Auf diesem Platz spielt kein Bot.',
  'refused.secondHello': 'Du hast dich schon angemeldet.',
  'refused.noHello': 'Melde dich zuerst an.',
  'refused.onlyRealCards': 'Das geht nur in einem Spiel mit echten Karten.',
  'refused.hintAtTable': 'Ein Tisch ist offen. Hol dir den Tipp dort.',
  'refused.cardsMissing': 'Gib die Karten auf dem Tisch und deine eigenen ein.',
  'refused.hintsOff': 'An diesem Tisch gibt es keine Tipps.',
  'refused.hintOffTurn': 'Tipps gibt es nur, wenn du dran bist.',
  'refused.noHintsLeft': 'Du hast in diesem Spiel alle Tipps verbraucht.',
  'refused.notAMove': 'Diesen Zug gibt es in dem Spiel nicht ({fault}).',
  'refused.alreadyChallenged': '{word} wurde schon angezweifelt.',
  'refused.tooManyCorrections':
    'Ein Spiel kann höchstens {most, plural, one {# Korrektur} other {# Korrekturen}} haben. Nimm erst eine zurück.',
  'refused.tableFull':
    'Der Tisch ist voll: Er hat {seats, plural, one {# Platz} other {# Plätze}}.',

  'dismissed.wrongTable':
    'Der Tisch ist geschlossen. Unter dieser Adresse steht jetzt ein anderer.',
  'dismissed.oldHostLink':
    'Dieser Link der Spielleitung gilt nicht mehr. Nehmen Sie den neuesten, den Wordtable ausgegeben hat.',
  'dismissed.unknownToken': 'Dieser Tisch kennt dich nicht mehr. Komm neu dazu.',
  'dismissed.locked': 'Die Spielleitung hat die Tür gesperrt. Bitte sie, sie zu öffnen.',
  'dismissed.removed': 'Die Spielleitung hat dich vom Tisch entfernt.',
  'dismissed.cannotSave':
    'Der Computer der Spielleitung kann gerade nicht speichern. Versuch es gleich noch mal.',
  'dismissed.suspended': 'Die Spielleitung hat das Spiel gespeichert und ist gegangen.',
  'dismissed.closed': 'Die Spielleitung hat den Tisch geschlossen.',
  'dismissed.left': 'Du hast den Tisch verlassen.',
  'dismissed.olderGuest':
    'Dein Wordtable ist eine ältere Version. Aktualisiere es und versuch es noch mal.',
  'dismissed.olderHost':
    'Das Wordtable der Spielleitung ist eine ältere Version. Aktualisiert es und versucht es noch mal.',
  'dismissed.full':
    'Der Tisch ist voll: {watching, plural, one {# Person schaut} other {# Personen schauen}} schon zu.',

  'pausedBy.host': 'Die Spielleitung hat das Spiel angehalten.',
  'pausedBy.challenge': 'Ein Wort wird angezweifelt.',
  'pausedBy.restored': 'Das Spiel war gespeichert. Alles ist wie vorher.',
  'pausedBy.sleep': 'Der Computer der Spielleitung war im Ruhezustand, darum ist Pause.',
  'pausedBy.storage':
    'Der Computer der Spielleitung kann gerade nicht speichern. Nichts ist verloren.',
  'pausedBy.fault': 'Am Computer der Spielleitung ist etwas schiefgegangen. Nichts ist verloren.',
  'pausedBy.changedList':
    'Die Wortliste „{name}“ wurde seit Spielbeginn {fate, select, deleted {gelöscht} other {geändert}}. Es geht mit den jetzigen Wörtern weiter.',
  'pausedBy.lostList':
    'Eine Wortliste wurde seit Spielbeginn gelöscht. Es geht mit den jetzigen Wörtern weiter.',

  'tableSays.needsPlayers':
    'Zum Spielen braucht es zwei. Lade jemanden ein oder hol einen Bot dazu.',
  'tableSays.listDropped':
    'Eine Wortliste wurde ausgeschaltet, weil die Spielleitung sie nicht mehr hat.',
  'tableSays.tooFewWords':
    '„{name}“ ersetzt das Wörterbuch. So {count, plural, one {bleibt nur # Wort} other {bleiben nur # Wörter}}: zu wenig zum Spielen. Schalte die Liste aus oder stell sie auf „Ergänzen“.',

  'verdict.empty': 'Hier steht kein Wort.',
  'verdict.tooLong': 'Kein Wort hat mehr als {letters} Buchstaben.',
  'verdict.severalWords': 'Das ist mehr als ein Wort.',
  'verdict.apostrophe': 'Wörter mit Apostroph gelten nicht.',
  'verdict.hyphen': 'Wörter mit Bindestrich gelten nicht.',
  'verdict.notLetters': 'Ein Wort darf nur Buchstaben haben, die auf den Karten stehen.',
  'verdict.offensive': 'Der Familienfilter erlaubt dieses Wort nicht.',
  'verdict.tooShort': '{word} ist zu kurz. Wörter brauchen mindestens {letters} Buchstaben.',
  'verdict.banned': 'Die Spielleitung hat {word} verboten.',
  'verdict.notOnList': '{word} steht nicht auf der Wortliste der Spielleitung.',
  'verdict.unknown': '{word} steht nicht im Wörterbuch.',
  'verdict.contraction': '{word} ist aus zwei Wörtern zusammengezogen und gilt nicht.',
  'verdict.acronym': '{word} ist ein Kürzel aus Anfangsbuchstaben und gilt nicht.',
  'verdict.shortenedName': '{word} ist ein abgekürzter Name, und Namen gelten nicht.',
  'verdict.name': '{word} ist ein Name, und Namen gelten nicht.',
  'verdict.abbreviation': '{word} ist eine Abkürzung, und die gelten in diesem Spiel nicht.',
  'verdict.usSpelling':
    '{word} ist amerikanisch geschrieben. Hier gilt die britische Schreibweise.',
  'verdict.ukSpelling':
    '{word} ist britisch geschrieben. Hier gilt die amerikanische Schreibweise.',
  'verdict.notEveryday': '{word} steht nicht im Alltagswörterbuch.',

  'illegal.notYourTurn': 'Du bist noch nicht dran.',
  'illegal.notInHand': 'Diese Karte hast du nicht auf der Hand.',
  'illegal.lacksLetter': 'Für {word} brauchst du ein {letter}, und du hast keins.',
  'illegal.lacksLetters':
    'Für {word} brauchst du {need}-mal das {letter}, und du hast {have, plural, =0 {keins} one {nur eins} other {nur #}}.',

  'handicapRule.notOffered':
    'Bei {game} gibt es keinen Ausgleich durch {amount, select, extraCards {Karten} extraSwaps {Tauschen} wildCards {Joker} other {Bonuspunkte}}.',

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
  'room.whichName':
    '{name} – wer genau? Wähle deinen Namen oder ergänze den ersten Buchstaben deines Nachnamens.',
  'room.anotherChild':
    '{name} ist jemand anderes. Wähle oder tippe deinen Namen, deine Wörter kommen mit.',
  'room.noRoomFor':
    'Eine Klasse hat höchstens {most, number} Kinder, für {name} ist kein Platz. Lehnen Sie einen Namen ab oder löschen Sie ein Kind.',
  'room.whichIsKnown': 'Geben Sie an, wer davon schon als {name} in der Klasse ist.',
  'room.movedDevice': 'Du spielst jetzt an einem anderen Gerät.',

  'room.classFirst': 'Wählen Sie zuerst eine Klasse.',
  'room.classNeedsName': 'Geben Sie der Klasse einen Namen.',
  'room.classExists':
    'Es gibt schon eine Klasse „{name}“. Wählen Sie diese oder einen anderen Namen.',
  'years.cannotReopen': 'Das neue Schuljahr hat schon eigene Ergebnisse oder Kinder.',
  'years.already': 'Dieses Schuljahr ist schon archiviert.',
  'room.gamesRunning': 'Es laufen noch Spiele. Beenden Sie diese zuerst.',
  'room.pupilGone': 'Dieses Kind ist nicht mehr in der Klasse.',
  'room.nameInUse':
    'In der Klasse heißt schon jemand {name}. Bitte den ersten Buchstaben des Nachnamens anhängen.',
  'room.tooManyPupils':
    'Eine Klasse kann {most, plural, one {# Kind} other {# Kinder}} haben, so wären es {count}. Entfernen Sie einige Namen oder legen Sie zwei Klassen an.',

  'groups.tableName': 'Tisch {number}',
  'groups.nobodyHere': 'Noch ist niemand da.',
  'groups.notJoined': 'Dieses Kind ist in dieser Stunde nicht dabei.',
  'groups.tableGone': 'Diesen Tisch gibt es nicht mehr.',
  'groups.tableFull': 'Tisch {number} ist voll. Ein Tisch hat höchstens {most} Plätze.',
  'groups.noSeatInGame':
    'An Tisch {number} ist bis zum Spielende kein Platz frei. Setzen Sie erst jemanden um oder wählen Sie einen neuen Tisch.',
  'groups.finishFirst': 'Einige Tische spielen noch. Beenden Sie erst diese Spiele.',
  'groups.oneLanguage': 'Alle Listen einer Stunde müssen dieselbe Sprache haben.',
  'groups.spellingGroupGone': 'In dieser Rechtschreibgruppe ist niemand mehr.',
  'groups.notPractising': 'Die Klasse übt gerade nicht.',
  'groups.listInUse':
    'Die Klasse spielt gerade mit dieser Liste. Beenden Sie das erst und wählen Sie dann eine andere.',
  'groups.languageInUse': 'Die Klasse spielt gerade. Ändern Sie die Sprache, wenn sie fertig ist.',
  'groups.cannotStart': 'Tisch {number} kann nicht starten. {why}',
  'groups.standIn': 'Ein Bot spielt für dich',
  'groups.standInDetail': 'Dein Platz gehört weiter dir.',
  'groups.comeBack': 'Bin wieder da',

  'puzzleSource.finished': 'Das Rätsel ist zu Ende.',
  'puzzleSource.noneForGame': 'Für {game} gibt es keine Rätsel.',
  'puzzleSource.badDate': '{date} ist kein Datum. Schreib es als JJJJ-MM-TT.',
  'puzzleSource.farDate':
    'Hier gibt es nur die Rätsel dieser Woche. Prüfe das Datum auf diesem Gerät.',
  'puzzleSource.noDeal': 'Aus diesen Wörtern lässt sich kein Rätsel machen.',
  'puzzleSource.noWord': 'Hier passt kein Alltagswort.',
  'puzzleSource.tooBig': 'Hier gibt es zu viele mögliche Züge für ein Rätsel.',
  'puzzleSource.busy': 'Es werden gerade viele Rätsel gebaut. Versuch es gleich noch mal.',

  'lessonList.bans':
    '„{name}“ ist eine Liste verbotener Wörter. Wählen Sie eine Liste mit Lernwörtern.',
  'lessonList.tooMany':
    '„{name}“ hat {count, number} Wörter, eine Lernwortliste darf {most, number} haben. Legen Sie eine kürzere Liste an.',
  'lessonList.empty': '„{name}“ enthält kein Wort, das sich mit einer Hand Karten legen lässt.',
  'lessonList.tooLong': 'hat mehr als {most, number} Buchstaben',
  'lessonList.interrupted': 'Ein Teil der Datei ist nicht angekommen. Wählen Sie sie noch einmal.',
  'report.lessonGone': 'Diese Stunde steht nicht mehr im Bericht.',
  'report.nothingMissed': 'Es gibt keine Fehlerwörter für eine Liste.',
} as const;
