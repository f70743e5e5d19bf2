export const book = {
  'book.bot':
    '{level, select, easy {Leichter Bot} medium {Mittlerer Bot} hard {Schwerer Bot} other {Profi-Bot}}',
  'book.formerPlayer': 'Gelöschte Person',
  'book.alsoKnownAs': 'Heißt auch {names}',
  'book.noResults': 'Noch kein Spiel zu Ende gespielt.',
  'book.noPlayers': 'An diesem Computer hat noch niemand gespielt.',
  'book.playerGone': 'Diese Person steht nicht mehr im Punktebuch.',

  'book.rename': 'Umbenennen',
  'book.renameTitle': '{name} umbenennen',
  'book.renameHint': 'Die Spiele bleiben erhalten und zeigen den neuen Namen.',
  'book.newName': 'Neuer Name',
  'book.nameNeeded': 'Gib einen Namen ein.',
  'book.nameTaken': 'Der Name gehört schon {name}. Ist es dieselbe Person, wähle „Zusammenlegen“.',
  'book.renamed': 'Umbenannt.',

  'book.merge': 'Zusammenlegen',
  'book.mergeTitle': '{name} mit jemandem zusammenlegen',
  'book.sameAs': '{name} ist dieselbe Person wie',
  'book.choosePlayer': 'Person wählen',
  'book.chooseFirst': 'Wähle erst eine Person.',
  'book.mergeHint': 'Wenn jemand unter zwei Namen gespielt hat.',
  'book.mergeWarning':
    'Die Spiele von beiden zählen dann für {into}. Dieser Name bleibt, mit Bild und Ausgleich. Das lässt sich nicht rückgängig machen.',
  'book.playedTogether':
    '{name} und {into} waren im selben Spiel, können also nicht eine Person sein. Falls doch, lösche erst dieses Spiel.',
  'book.merged': 'Zusammengelegt.',

  'book.deletePlayer': 'Person löschen',
  'book.deleteQuestion': '{name} löschen?',
  'book.deleteWarning':
    'Dieser Computer vergisst Name, Bild, Ausgleich und Ergebnisse. Kein Spiel wird gelöscht: Am Platz steht dann „Gelöschte Person“, und die Ergebnisse der anderen bleiben. Das lässt sich nicht rückgängig machen.',
  'book.deleted': 'Die Person wurde gelöscht.',
  'book.notAllDeleted': '{name} steht noch in manchen Spielen. {why}',

  'book.exportAll': 'Alle exportieren',
  'book.exportTitle': 'Alle Spiele exportieren',
  'book.fileName': 'Wordtable-Punktebuch',
  'book.column.number': 'Spielnummer',
  'book.column.game': 'Spiel',
  'book.column.player': 'Name',
  'book.column.bot': 'Bot-Stufe',
  'book.column.plainTotal': 'Summe ohne Ausgleich',
  'book.column.corrections': 'Korrekturen',
  'book.column.bestWord': 'Bestes Wort',
  'book.column.row': 'Runde oder Zug {number}',
  'book.result.won': 'Gewonnen',
  'book.result.lost': 'Verloren',
  'book.result.endedEarly': 'Vorzeitig beendet',
} as const;
