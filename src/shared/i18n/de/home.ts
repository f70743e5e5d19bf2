export const home = {
  'finding.title': 'Kein Tisch zu sehen?',
  'finding.advice.address':
    '<strong>Gib die Adresse ein</strong> Sie steht bei der Spielleitung neben dem QR-Code. Das klappt auch, wenn ein Netzwerk seine Tische versteckt.',
  'finding.advice.wifi':
    '<strong>Nehmt dasselbe WLAN</strong> Gast-WLANs und viele Netze in Schulen und Hotels trennen die Geräte. Nehmt das Hauptnetz oder den Hotspot eines Handys. Ein VPN muss das lokale Netzwerk vielleicht erst erlauben.',
  'finding.advice.firewall':
    '<strong>Prüfe die Firewall der Spielleitung</strong> Sie muss Wordtable in privaten Netzwerken durchlassen: TCP-Port {port} (oder den Port aus der Adresse) und UDP-Port 5353.',
  'finding.advice.windows':
    '<strong>Unter Windows</strong> Stell das Netzwerk auf „Privat“ und wähle „Zulassen“, wenn Windows fragt. Ohne Adminrechte lässt sich die Firewall nicht öffnen: Eröffnet den Tisch dann an einem anderen Computer, denn Mitmachen geht ohne Rechte.',
  'finding.advice.mac':
    '<strong>Unter macOS</strong> Schalte Wordtable ein unter Systemeinstellungen, Datenschutz & Sicherheit, Lokales Netzwerk. Das brauchen Spielleitung und Gäste.',
  'finding.couldNotAsk': 'Suche über {name} ({address}) nicht möglich: {problem}',
  'finding.asked': 'Über {name} ({address}) nach Tischen gesucht.',
  'finding.answered':
    '{count, plural, =0 {Kein Tisch hat} one {# Tisch hat} other {# Tische haben}} geantwortet.',
  'finding.noAnswer': 'Keine Antwort unter {at}.',
  'finding.turnedOff': 'Es wurde nicht gesucht: Wordtable wurde mit --no-mdns gestartet.',
  'finding.noNetwork': 'Dieser Computer ist in keinem Netzwerk. Geh ins WLAN der Spielleitung.',
  'finding.tried': 'Was versucht wurde',
  'finding.toDo': 'Was du tun kannst',

  'home.tagline': 'Zwei Wortspiele für alle im Raum',
  'home.playNow': 'Losspielen',
  'home.playNowWith': 'Du und ein Bot',
  'home.host': 'Tisch eröffnen',
  'home.hostWith': 'Freunde und Familie',
  'home.nameFirst': 'Gib erst deinen Namen ein, damit andere deinen Tisch finden.',

  'hostLink.title': 'Der Link der Spielleitung',
  'hostLink.remember': 'In diesem Browser merken',
  'hostLink.rememberHint':
    'Dann kann jeder, der diesen Browser nutzt, die Spielleitung übernehmen. Schalte es auf einem geteilten Gerät aus.',
  'hostLink.replace': 'Link ersetzen',
  'hostLink.askReplace': 'Den Link der Spielleitung ersetzen?',
  'hostLink.replaceWarning':
    'Der alte Link funktioniert dann nirgends mehr. Dieser Tab behält die Spielleitung, und die Gäste behalten ihre Plätze.',
  'hostLink.replaced':
    'Der Link ist ersetzt. Wordtable hat den neuen auf dem Computer der Spielleitung ausgegeben.',
  'playNow.newTo': '<strong>Neu bei {game}?</strong> Lerne es am Tisch, in etwa einer Minute.',
  'playNow.title': 'Gegen einen Bot spielen',
  'playNow.bot': 'Bot',
  'playNow.tutorial': 'Zum Lernspiel',
  'playNow.moreOptions': 'Mehr Optionen',
  'playNow.start': 'Spiel starten',

  'unfinished.players': '{players}',
  'unfinished.resumeGame': 'Spiel von {players} fortsetzen',
  'unfinished.discardGame': 'Spiel von {players} verwerfen',
  'unfinished.warning': 'Das Spiel von {players} lässt sich dann nicht mehr zu Ende spielen.',
  'unfinished.title': 'Angefangene Spiele',
  'unfinished.resume': 'Fortsetzen',
  'unfinished.askDiscard': 'Dieses Spiel verwerfen?',
  'unfinished.discard': 'Verwerfen',

  'progress.yours': 'Dein Fortschritt',
  'progress.levels': 'Allein gegen einen Bot',
  'progress.record':
    '{won} gewonnen, {lost} verloren{drawn, plural, =0 {} other {, # unentschieden}}',
  'progress.against':
    'Gegen Stufe {level}: {won} gewonnen, {lost} verloren{drawn, plural, =0 {} other {, # unentschieden}}',
  'progress.notPlayed': 'Noch nicht gespielt',
  'progress.handicapped': '{count} mit Ausgleich',
  'progress.nudge.up': 'Du hast Stufe {from} {games}-mal hintereinander besiegt. Bereit für mehr?',
  'progress.nudge.down':
    'Stufe {from} ist eine harte Nuss. Mit Stufe {to} wird es vielleicht spannender.',
  'progress.try': 'Stufe {level} spielen',

  'progress.accuracy':
    'Genauigkeit: {count, plural, one {das letzte Spiel} other {die letzten # Spiele}}',
  'progress.accuracyOn': '{day}: {accuracy}\u00a0% genau',
  'progress.change': 'Letzte {count} Spiele: {now}\u00a0%. Die {count} davor: {before}\u00a0%.',
  'progress.judging':
    'Der Coach schaut sich noch {count, plural, one {# Spiel} other {# Spiele}} an…',
} as const;
