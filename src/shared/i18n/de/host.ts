export const host = {
  'refused.notYourSeat': 'Das ist nicht dein Platz.',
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
  'refused.standInLobby': 'Einen Platz kannst du in der Lobby abgeben.',
  'refused.filteredName':
    'Der Familienfilter erlaubt diesen Namen nicht. Nimm einen anderen oder bitte die Spielleitung, dich einzulassen.',
  'refused.blankName': 'Gib einen Namen mit mindestens einem Buchstaben ein.',
  'refused.hostFault': 'Am Computer der Spielleitung ist etwas schiefgegangen.',
  'refused.noBot': 'Auf diesem Platz spielt kein Bot.',
  'refused.secondHello': 'Du hast dich schon angemeldet.',
  'refused.noHello': 'Melde dich zuerst an.',
  'refused.tableClosed': 'Der Tisch ist geschlossen.',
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
  'dismissed.unknownToken': 'Dieser Tisch kennt dich nicht mehr. Komm neu dazu.',
  'dismissed.keptOut':
    'Die Spielleitung hat dich vom Tisch entfernt. Bitte sie, dich wieder einzulassen.',
  'dismissed.locked': 'Die Spielleitung hat den Tisch gesperrt. Bitte sie, ihn zu öffnen.',
  'dismissed.needsCode':
    'Für diesen Tisch brauchst du einen Code. Er steht auf dem Bildschirm der Spielleitung.',
  'dismissed.tooManyCodes': 'Zu viele falsche Codes. Warte eine Minute und versuch es noch mal.',
  'dismissed.wrongCode':
    'Der Code stimmt nicht. Schau auf den Bildschirm der Spielleitung und versuch es noch mal.',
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
  'dismissed.newLanguage':
    'An diesem Tisch wird auf {language} gespielt. Dafür ist dein Wordtable zu alt. Aktualisiere es oder öffne die Adresse des Tisches im Browser.',
  'dismissed.full':
    'Der Tisch ist voll: {watching, plural, one {# Person schaut} other {# Personen schauen}} schon zu.',

  'pausedBy.host': 'Die Spielleitung hat das Spiel angehalten.',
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
  'tableSays.mustUpdate':
    'Für ein Spiel auf {language} ist Wordtable bei {names} zu alt. Bitte aktualisieren oder im Browser mitspielen.',
  'tableSays.listDropped':
    'Eine Wortliste wurde ausgeschaltet, weil die Spielleitung sie nicht mehr hat.',
  'tableSays.tooFewWords':
    '„{name}“ ersetzt das Wörterbuch. So {count, plural, one {bleibt nur # Wort} other {bleiben nur # Wörter}}: zu wenig zum Spielen. Schalte die Liste aus oder stell sie auf „Ergänzen“.',
  'tableSays.unfiled': '{why} Das Spiel ist sicher und kommt ins Punktebuch, sobald es geht.',
} as const;
