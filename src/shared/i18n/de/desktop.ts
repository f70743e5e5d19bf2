export const desktop = {
  'desktop.menu.game': '&Spiel',
  'desktop.menu.view': '&Ansicht',
  'desktop.menu.help': '&Hilfe',
  'desktop.menu.gameOnMac': 'Spiel',
  'desktop.menu.about': 'Über Wordtable',
  'desktop.menu.settings': 'Einstellungen…',
  'desktop.menu.scoreBook': 'Punktebuch',
  'desktop.menu.wordLists': 'Wortlisten',
  'desktop.menu.rules': 'Spielregeln',
  'desktop.menu.shortcuts': 'Tastenkürzel',
  'desktop.menu.bugReport': 'Angaben für Fehlerbericht kopieren…',
  'desktop.menu.zoomIn': 'Vergrößern',
  'desktop.menu.zoomOut': 'Verkleinern',
  'desktop.menu.actualSize': 'Originalgröße',

  'desktop.quit.title': 'Wordtable beenden?',
  'desktop.quit.hosting': 'Es läuft noch ein Spiel.',
  'desktop.quit.hostingDetail': 'Speichere es für ein andermal oder beende es für alle.',
  'desktop.quit.save': 'Speichern und beenden',
  'desktop.quit.end': 'Spiel und App beenden',
  'desktop.quit.playing': 'Du bist noch in einem Spiel.',
  'desktop.quit.playingDetail':
    'Dein Platz bleibt frei. Öffne Wordtable wieder, um zurückzukommen.',
  'desktop.quit.confirm': 'Beenden',

  'desktop.cannotStart': 'Wordtable kann nicht starten',
  'desktop.flagNeedsValue': 'Nach --{flag} fehlt ein Wert.',
  'desktop.badDataDir':
    'In {folder} lassen sich keine Spiele speichern. Wähle mit --data-dir einen Ordner.\n{error}',
  'desktop.alreadyOpen': 'Wordtable ist schon offen. Ein zweites braucht sein eigenes --data-dir.',
  'desktop.fault': 'Etwas ist schiefgegangen',
  'desktop.tableFailed': 'Der Tisch ließ sich nicht öffnen. {error}',

  'desktop.saveFile': '{name} speichern',
  'desktop.fileType.pdf': 'PDF-Dokument',
  'desktop.fileType.csv': 'Tabelle (CSV)',
  'desktop.notPrinted':
    'Drucken hat nicht geklappt. Prüfe, ob ein Drucker eingerichtet ist, oder speichere ein PDF.',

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
  'net.noTutorial': 'Für dieses Spiel gibt es hier kein Lernspiel.',
  'net.noHello':
    'Dieses Gerät hat sich nicht innerhalb von {seconds, plural, one {# Sekunde} other {# Sekunden}} gemeldet. Komm neu dazu.',
  'net.tooFast':
    'Dieses Gerät hat zu viele Nachrichten auf einmal gesendet. Warte kurz und komm neu dazu.',
  'net.tooSlow': 'Dieses Gerät kam nicht mehr hinterher. Prüfe die Verbindung und komm neu dazu.',
  'net.tooLong': 'Die Nachricht war zu lang. Erlaubt sind {kilobytes} KB.',
  'net.notJson': 'Der Tisch konnte die Nachricht nicht lesen (sie ist kein JSON).',
  'net.unreadable': 'Der Tisch konnte die Nachricht nicht lesen ({fault}).',
  'net.hostFault': 'Am Computer der Spielleitung ist etwas schiefgegangen. Versuch es noch mal.',
} as const;
