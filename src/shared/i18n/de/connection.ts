export const connection = {
  'connection.outOfReach':
    'Der Tisch ist gerade nicht erreichbar. Versuch es noch mal, wenn er wieder da ist.',
  'connection.unreachable':
    'Der Tisch antwortet nicht. Prüfe, ob du im WLAN der Spielleitung bist, und versuch es noch mal. Klappt es nicht, nimm einen anderen Browser.',
  'connection.unknownGame':
    'Dieser Tisch braucht ein neueres Wordtable. Aktualisiere deins oder öffne die Adresse des Tisches im Browser.',
  'connection.newerHost':
    'Die Spielleitung hat ein neueres Wordtable. Aktualisiere deins oder öffne die Adresse des Tisches im Browser.',
  'connection.unsealed':
    'Diese Verbindung ist nicht privat, darum wurde nichts gesendet. Bitte die Spielleitung um eine neue Einladung.',
  'connection.olderHost':
    'Die Spielleitung hat ein älteres Wordtable. Bitte sie um ein Update oder öffne ihre Adresse im Browser.',
  'connection.left': 'Du hast den Tisch verlassen.',
  'connection.tableClosed': 'Dieser Tisch ist geschlossen.',
  'connection.noAddress': 'Dieser Tisch hat keine Adresse genannt.',
  'connection.noAnswer': 'Unter {address} antwortet kein Tisch.',
  'connection.eitherAddress': '{first} oder {second}',
  'connection.gameNotKept': 'Dieses Spiel steht nicht in deinem Punktebuch. {why}',
  'connection.reconnecting': 'Verbinde neu…',
  'connection.reconnecting.advice': 'Der Tisch antwortet nicht. Dein Platz bleibt frei.',
  'connection.suspended': 'Die Spielleitung hat gespeichert und ist gegangen',
  'connection.suspended.advice': 'Bleib hier, dann geht es weiter, wenn sie zurück ist.',
  'connection.displaced': 'Hier steht jetzt ein anderer Tisch',
  'connection.displaced.advice':
    'Drück „Verlassen“, um dort mitzumachen, oder warte, bis dein Tisch wieder öffnet.',
  'connection.back': 'Du bist zurück am Tisch.',
  'connection.partMissing': 'Ein Teil des Spiels ist nicht angekommen',
  'connection.partMissing.advice': 'Lade es neu. Dein Platz bleibt frei.',
  'connection.loadAgain': 'Neu laden',

  'hostLink.outOfReach':
    'Wordtable antwortet nicht. Prüfe, ob es auf dem Computer der Spielleitung noch läuft. Diese Seite macht weiter, sobald es wieder da ist.',
  'hostLink.refused':
    'Dieser Link der Spielleitung ist unvollständig oder wurde ersetzt. Öffne als Spielleitung den letzten Link, den Wordtable auf dem Computer der Spielleitung ausgegeben hat.',
  'join.nothingOpen':
    'Du hast die Spielleitung erreicht. Bleib hier: Der Tisch erscheint von selbst, sobald einer geöffnet wird.',
  'arrival.player': 'Wortfan',
  'arrival.alreadyOpening': 'Ein Tisch wird schon geöffnet.',
  'arrival.table': 'Tisch {number}',
  'arrival.tutorialTable': 'Lernspiel',
  'arrival.practiceTable': 'Übungstisch',
  'arrival.guest': 'Gast',

  'wayOn.anotherTable': 'Wähle einen anderen Tisch oder eröffne deinen eigenen.',
  'wayOn.thanks': 'Danke fürs Mitspielen!',
  'wayOn.askHost':
    'War das ein Versehen? Sprich mit der Spielleitung und komm wieder dazu, wenn sie dich eingelassen hat.',
  'wayOn.reload': 'Lade die Seite neu, um die Version der Spielleitung zu bekommen.',

  'places.review': 'Rückblick aufs letzte Spiel',
  'places.judge': 'Schiri',
  'places.rules': 'Regeln',
  'places.score-book': 'Punktebuch',
  'places.word-lists': 'Wortlisten',
  'places.settings': 'Einstellungen',
  'places.help': 'Hilfe',
  'places.about': 'Info',
  'places.more': 'Mehr',

  'return.waitingFor': 'Warten auf {name}',
  'return.waiting': 'Warten auf den Tisch',
  'return.placeKept': 'Dein Platz bleibt frei. Sobald der Tisch antwortet, bist du wieder dabei.',
  'return.stop': 'Nicht mehr warten',

  'nearby.needsNewer': 'Dieser Tisch braucht ein neueres Wordtable',
  'nearby.gameAndSeats': '{game} · {seats} von {most} Plätzen',
  'nearby.locked': 'Gesperrt',
  'nearby.playing': 'Spiel läuft',
  'nearby.open': 'Offen',
  'nearby.full': 'Voll',
  'nearby.joinTable': 'Mitmachen: {name}',
  'nearby.turnedOff': 'Die Suche nach Tischen ist aus. Du kannst aber eine Adresse eingeben.',
  'nearby.none': 'Noch keine Tische. Sobald jemand einen eröffnet, erscheint er hier.',
  'nearby.title': 'Tische in der Nähe',
  'nearby.find': 'An einem Tisch mitmachen',
  'nearby.join': 'Mitmachen',
  'nearby.address': 'Oder gib eine Adresse ein',
  'nearby.example': 'Zum Beispiel 192.168.1.20',
  'nearby.reaching': 'Verbindung zum Tisch…',
  'nearby.firewall': 'Vielleicht ist eine Firewall im Weg: siehe unten.',

  'join.gameOn': 'Ein Spiel läuft. Du kannst zuschauen, bis ein Platz für dich frei ist.',
  'join.seatsTaken': 'Alle Plätze sind besetzt. Du kannst zuschauen, bis einer frei ist.',
  'join.takeSeat': 'Platz nehmen',
  'join.waitForSeat': 'Auf einen Platz warten',
  'join.nameFirst': 'Gib erst deinen Namen ein.',
  'join.code': 'Code',
  'join.codeHint': 'Er steht auf dem Bildschirm der Spielleitung.',
  'join.locked': 'Dieser Tisch ist gesperrt. Bitte die Spielleitung, ihn zu öffnen.',
  'join.watch': 'Nur zuschauen',
  'join.beScreen': 'Als Tischansicht nutzen',
  'join.reload': 'Lade die Seite neu.',
  'join.backToSeat': 'Als {names} zurück zum Platz',
  'join.backToHosting': 'Zurück zur Spielleitung',
  'join.somebodyElse': 'Als jemand anderes mitmachen',
  'join.stalled': 'Der Tisch ist da, aber dieser Browser kann sich nicht verbinden',
  'join.noTable': 'Hier ist gerade kein Tisch',
  'join.noTableAdvice':
    'Er erscheint von selbst, wenn die Spielleitung einen eröffnet. Hat sie das schon? Dann prüfe, ob du in ihrem WLAN bist, und scanne den Code auf ihrem Bildschirm noch mal.',
  'join.looking': 'Tisch wird gesucht…',

  'door.needsCode':
    'Scanne den QR-Code, tippe den Code vom Bildschirm der Spielleitung ein oder klopf an.',
  'door.wrongCode':
    'Das ist nicht der Code. Schau auf den Bildschirm der Spielleitung und versuch es noch mal.',
  'door.oldLink':
    'Diese Einladung gilt nicht mehr. Scanne den neuen QR-Code, tippe den Code ein oder klopf an.',
  'door.tooManyCodes':
    'Es wurden zu viele falsche Codes eingetippt. Scanne den QR-Code oder klopf an.',
  'door.removed': 'Dieses Gerät wurde aus dem Spiel genommen. Klopf an, wenn du zurück möchtest.',
  'door.knock': 'Anklopfen',
  'door.waiting': 'Du hast angeklopft. Sag, dass du Nummer {number} bist.',
  'door.turnedAway':
    'Du wurdest nicht eingelassen. Frag persönlich nach oder klopf in zwei Minuten wieder an.',
  'door.tooManyKnocks':
    'Zu viele klopfen gerade an. Scanne den QR-Code oder klopf gleich noch mal an.',
  'door.gone': 'Dort klopft niemand mehr. Bitte darum, noch mal anzuklopfen.',
  'door.label': 'An der Tür',
  'door.knocking': 'Nummer {number} klopft an',
  'door.others':
    '{count, plural, =0 {Auf dem Gerät steht dieselbe Nummer.} one {# weiteres Gerät wartet.} other {# weitere Geräte warten.}}',
  'door.wasRemoved': 'Du hast dieses Gerät schon einmal entfernt.',
  'door.notNow': 'Jetzt nicht',
  'door.spent': 'Zu viele falsche Codes',
  'door.spent.detail': 'Jetzt geht nur noch Scannen oder Anklopfen.',
  'door.newCode': 'Neuer Code',
  'door.code': 'Code {code}',
  'door.copy': 'Link kopieren',
  'door.copied': 'Kopiert. Wer ihn hat, kommt herein.',
  'door.link': 'Einladungslink',
  'door.openToAll': 'Für alle öffnen',
  'door.lock': 'Sperren',

  'help.cannotJoinAdvice':
    'Die Spielleitung kann unter dem QR-Code <strong>Keine Verbindung?</strong> drücken und sieht dann den Grund.',
  'help.title': 'Hilfe',
  'help.cannotJoin': 'Jemand kommt nicht rein',
  'help.phoneLocked': 'Ein Handy hat sich gesperrt',
  'help.phoneLockedAdvice': 'Sein Platz bleibt frei. Weck es auf, dann ist es sofort wieder dabei.',
  'help.other': 'Etwas anderes stimmt nicht',
  'help.otherAdvice':
    'Schreib, was du getan hast und was passiert ist, und füge diese Angaben ein.',
  'help.copyDetails': 'Angaben für Fehlerbericht kopieren',
  'help.details': 'Angaben für einen Fehlerbericht',
  'help.copied': 'Kopiert. Namen und Codes stehen nicht darin.',
  'help.notCopied':
    'Dieser Browser wollte nicht kopieren. Markiere den Text und kopiere ihn selbst.',
  'help.nextStep': 'Hat nicht geholfen ({step} von {steps})',
  'help.firstStep': 'Von vorn ({step} von {steps})',

  'network.title': 'Keine Verbindung?',
  'network.description': 'Lass deinen Gast es jetzt versuchen. Hier siehst du, wie weit es klappt.',
  'network.found': 'Was gefunden wurde',
  'network.waiting': 'Warten auf den Tisch…',
  'network.device.iphone': 'Ein iPhone',
  'network.device.ipad': 'Ein iPad',
  'network.device.android': 'Ein Android-Gerät',
  'network.device.chromebook': 'Ein Chromebook',
  'network.device.mac': 'Ein iPad oder Mac',
  'network.device.windows': 'Ein Windows-Computer',
  'network.device.other': 'Ein Gerät',
  'network.refused.host-name':
    '{device} ({address}) wurde abgewiesen: Auf diesen Computernamen hört der Tisch nicht.',
  'network.refused.origin':
    '{device} ({address}) wurde abgewiesen: Die Anfrage kam über eine andere Website oder einen Proxy.',
  'network.refused.knocking': '{device} ({address}) hat angeklopft.',
  'network.refused.locked': '{device} ({address}) wurde abgewiesen: Der Tisch war gesperrt.',
  'network.refused.bad-code': '{device} ({address}) wurde abgewiesen: Der Code stimmte nicht.',
  'network.refused.bad-name': '{device} ({address}) wurde abgewiesen: Der Name war nicht erlaubt.',
  'network.refused.removed':
    '{device} ({address}) wurde abgewiesen: Du hast die Person vom Tisch entfernt.',
  'network.refused.full': '{device} ({address}) wurde abgewiesen: Der Tisch ist voll.',
  'network.refused.limit':
    '{device} ({address}) wurde abgewiesen: zu langsam oder zu viele offene Tabs.',
  'network.refused.protocol':
    '{device} ({address}) wurde abgewiesen: Dort läuft eine andere Version von Wordtable.',
  'network.refused.other':
    '{device} ({address}) wurde abgewiesen: Seinen Platz hier gibt es nicht mehr.',
  'network.noNetwork': 'Der Computer der Spielleitung ist in keinem Netzwerk.',
  'network.nobody': 'Noch kein Gerät eines Gastes hat den Tisch erreicht.',
  'network.others': 'Ein Gerät, das hier nicht steht, hat den Tisch nicht erreicht.',
  'network.unlisted':
    'Die App auf anderen Computern zeigt diesen Tisch nicht an: Er wurde mit --no-mdns gestartet.',
  'network.loopbackOnly': 'Der Tisch ist nur für den eigenen Computer offen, unter {only}.',
  'network.addressGone':
    'Der Tisch wartet unter {only}, aber diese Adresse hat der Computer nicht mehr.',
  'network.manyJoined': '{count, plural, one {# Gerät ist} other {# Geräte sind}} am Tisch.',
  'network.openAt': 'Der Tisch ist offen unter {places}, auf Port {port}.',
  'network.maybeUnlisted':
    'Die App auf anderen Computern zeigt diesen Tisch vielleicht nicht an ({name}). {problem}',
  'network.loading': '{device} ({address}) öffnet die Seite…',
  'network.stalled': '{device} ({address}) hat die Seite geladen, kam aber nicht ins Spiel.',
  'network.notJoined': '{device} ({address}) kann sich verbinden, macht aber noch nicht mit.',
  'network.gone': '{device} ({address}) war am Tisch und ist jetzt weg.',
  'network.joined': '{device} ({address}) ist am Tisch.',
  'network.locked': 'Der Tisch ist gesperrt, darum kommt niemand Neues dazu.',

  'network.step.scanAgain': 'Lass deinen Gast den QR-Code noch mal scannen.',
  'network.step.tryAgain': 'Jetzt ist er offen. Lass deinen Gast es noch mal versuchen.',
  'network.step.otherName':
    'Bitte um einen anderen Namen, oder schließe dieses Fenster und drück neben dem Namen „Einlassen“.',
  'network.step.letIn': 'Schließe dieses Fenster und drück neben dem Namen „Einlassen“.',
  'network.step.answer': 'Schließ das hier und drück auf Einlassen.',
  'network.step.makeRoom': 'Bitte jemanden zu gehen, der nur zuschaut.',
  'network.step.closeTabs': 'Lass deinen Gast andere Tabs schließen und neu laden.',
  'network.step.useBrowser': 'Lass deinen Gast die Adresse des Tisches im Browser öffnen.',
  'network.step.unlock': 'Drück noch mal auf „Sperren“, um ihn zu öffnen.',
  'network.step.windowsFirewall':
    'Suche am Computer der Spielleitung im Startmenü nach „Eine App durch die Windows-Firewall zulassen“ und hake {program, select, node {Node.js} other {Wordtable}} an. Stell dann unter Einstellungen, Netzwerk und Internet dein Netzwerk auf „Privat“.',
  'network.step.macFirewall':
    'Öffne am Mac der Spielleitung Systemeinstellungen, Netzwerk, Firewall, Optionen und erlaube {program, select, node {node} other {Wordtable}}.',
  'network.step.firewall':
    'Gib den TCP-Port {port} in der Firewall der Spielleitung frei. Unter Ubuntu geht das im Terminal so: sudo ufw allow {port}/tcp',
  'network.step.localNetwork':
    'Öffne am Mac der Spielleitung Systemeinstellungen, Datenschutz & Sicherheit, Lokales Netzwerk und schalte {program, select, node {dein Terminal} other {Wordtable}} ein.',
  'network.step.restart': 'Starte Wordtable neu, ohne --listen.',
  'network.step.joinWifi': 'Verbinde ihn mit dem WLAN, in dem deine Gäste sind.',
  'network.step.sameWifi':
    'Bring das Gerät des Gastes ins selbe WLAN wie den Computer der Spielleitung, nicht über mobile Daten oder ein Gastnetz. Scanne dann den QR-Code noch mal.',
  'network.step.otherAddress':
    'Dieser Computer ist in mehreren Netzwerken. Drück „Andere Adresse“ und scanne den neuen QR-Code.',
  'network.step.noVpn': 'Schalte auf beiden Geräten jedes VPN aus.',
  'network.step.hotspot':
    'WLANs in Schulen, Hotels und für Gäste trennen oft die Geräte. Schalte an einem Handy den Hotspot ein und verbinde alle damit.',
  'network.step.otherHost':
    'Eröffne den Tisch an einem anderen Computer. Zum Mitmachen muss man an der Firewall nichts ändern.',
  'network.step.notSafari':
    'Öffne die Adresse in Chrome oder Firefox. Safari 26 kann sich manchmal nicht mit einem Spiel zu Hause verbinden.',
  'network.step.otherBrowser': 'Öffne die Adresse in einem anderen Browser.',
  'network.step.noRelay': 'Schalte iCloud Privat-Relay und jedes VPN aus.',
  'network.step.noProxy': 'Schalte VPN, Proxy und Webfilter aus.',
  'network.step.reload':
    'Lade die Seite auf dem Gerät neu. Steht dort, dass der Browser zu alt ist, nimm ein anderes Gerät.',
  'network.step.takeSeat': 'Lass deinen Gast einen Namen eingeben und Platz nehmen.',
  'network.step.wake':
    'Schläft das Gerät, weck es auf: Es kommt von selbst zurück. Wurde die Seite geschlossen, scanne den QR-Code noch mal.',
  'network.step.typeAddress':
    'Gäste mit der App können stattdessen die Adresse eingeben. Handys brauchen nur den QR-Code.',

  'teacher.nearby': 'Eine Klasse',

  'plainPage.loading': 'Es lädt noch. Prüfe das WLAN.',
  'plainPage.tooOld': 'Dieser Browser ist zu alt für Wordtable',
  'plainPage.update':
    'Aktualisiere ihn oder öffne dieselbe Adresse auf einem anderen Gerät. Damit geht es:',
  'plainPage.orLater': '{browser} oder neuer',
  'plainPage.share': 'Oder spiel am Gerät von jemand anderem mit: Dort wählt ihr „{button}“.',

  'net.addressEmpty':
    'Die Adresse fehlt. Gib sie so ein, wie sie bei der Spielleitung steht, zum Beispiel {example}.',
  'net.addressIncomplete':
    'Die Adresse ist nicht vollständig. Gib sie so ein, wie sie bei der Spielleitung steht, zum Beispiel {example}.',
  'net.addressScoped':
    'Eine Adresse mit % gilt nur auf einem Computer. Nimm eine andere Adresse der Spielleitung.',
  'net.addressPort': 'Nach dem Doppelpunkt muss eine Zahl von 1 bis {highest} stehen.',

  'net.needsNewer': 'Dieser Tisch braucht ein neueres Wordtable',
  'net.mdnsPortTaken': 'Ein anderes Programm belegt den UDP-Port 5353 für sich allein.',
  'net.cannotSend':
    'Dieser Computer konnte nicht ins Netzwerk senden ({error}). Das kann an einer Firewall, einem VPN oder der fehlenden Erlaubnis „Lokales Netzwerk“ liegen.',

  'net.portRefusedByBrowsers':
    'Browser lehnen Port {port} ab, weil er zu einem anderen Dienst gehört. So könnte niemand mitmachen. Wähle mit --port einen anderen oder lass die Angabe weg.',
  'net.portInUse':
    'Port {port} ist von einem anderen Programm belegt. Wähle mit --port einen anderen oder lass die Angabe weg.',
  'net.portForbidden':
    'Dieser Computer erlaubt dir Port {port} nicht. Wähle mit --port einen über 1023.',
  'net.noSuchAddress':
    'Dieser Computer hat die Adresse {address} nicht. Gib bei --listen eine seiner eigenen an oder lass die Angabe weg.',
  'net.cannotListen': 'Der Tisch konnte Port {port} nicht öffnen: {error}.',

  'net.wrongHostName': 'Öffne diesen Tisch mit der Adresse, die bei der Spielleitung steht.',
  'net.onlyThePage': 'Dieser Tisch liefert nur seine Seite aus.',
  'net.noSuchPage': 'Diese Seite gibt es an diesem Tisch nicht.',

  'net.crowded':
    'Dieser Tisch hat zu viele Verbindungen. Schließe einige oder versuch es später noch mal.',
  'net.tutorialsFull': 'Gerade sind zu viele im Lernspiel. Versuch es in einer Minute noch mal.',
  'net.nothingOpen': 'Gerade ist kein Tisch offen. Du kommst dazu, sobald einer öffnet.',
  'net.noTutorial': 'Für dieses Spiel gibt es hier kein Lernspiel.',
  'net.noHello':
    'Dieses Gerät hat sich nicht innerhalb von {seconds, plural, one {# Sekunde} other {# Sekunden}} gemeldet. Komm neu dazu.',
  'net.tooFast':
    'Dieses Gerät hat zu viele Nachrichten auf einmal gesendet. Warte kurz und komm neu dazu.',
  'net.tooSlow': 'Dieses Gerät kam nicht mehr hinterher. Prüfe die Verbindung und komm neu dazu.',
  'net.tooLong': 'Die Nachricht war zu lang. Erlaubt sind {kilobytes} KB.',
  'net.mustSeal':
    'Dieser Tisch nimmt nur private Verbindungen an. Aktualisiere Wordtable oder öffne die Adresse des Tisches im Browser.',
  'net.brokenSeal': 'Eine Nachricht wurde auf dem Weg zum Tisch verändert. Komm neu dazu.',
  'net.notJson': 'Der Tisch konnte die Nachricht nicht lesen (sie ist kein JSON).',
  'net.unreadable': 'Der Tisch konnte die Nachricht nicht lesen ({fault}).',
  'net.hostFault': 'Am Computer der Spielleitung ist etwas schiefgegangen. Versuch es noch mal.',
} as const;
