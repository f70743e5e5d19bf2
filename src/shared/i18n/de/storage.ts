export const storage = {
  'storage.cannotRead': '{path} ließ sich nicht lesen: {cause}',
  'storage.cannotSave': '{path} ließ sich nicht speichern: {cause}',
  'storage.cannotLogFault':
    'In Wordtable ist ein Fehler aufgetreten. Er ließ sich nicht in {path} notieren: {cause}',

  'storage.diskFull': 'Das Laufwerk ist voll. Bitte Platz schaffen und noch mal versuchen.',
  'storage.readOnly':
    'Das Laufwerk ist schreibgeschützt. Bitte den Schutz aufheben und noch mal versuchen.',
  'storage.forbidden':
    'Wordtable darf nicht darauf zugreifen. Bitte die Rechte prüfen und noch mal versuchen.',
  'storage.busy':
    'Ein anderes Programm greift darauf zu. Bitte das Programm schließen und noch mal versuchen.',
  'storage.diskFault':
    'Das Laufwerk meldet einen Fehler. Bitte prüfen, ob es angeschlossen ist, und noch mal versuchen.',
  'storage.corrupt':
    'Die Datei ist beschädigt. Bitte Wordtable schließen und wieder öffnen, dann wird sie aus einer Sicherung repariert.',
  'storage.noSuchFile': 'Die Datei oder den Ordner gibt es nicht.',
  'storage.isFolder': 'Das ist ein Ordner, keine Datei.',
  'storage.notFolder': 'Wo der Ordner sein sollte, liegt eine Datei.',
  'storage.inTheWay': 'Eine andere Datei ist im Weg.',

  'storage.newer':
    '{kind, select, journal {Ein angefangenes Spiel} record {Ein Spiel im Punktebuch} list {Eine Wortliste} people {Die Liste der Personen} class {Eine Klasse} other {Die Datei mit den Einstellungen}} stammt aus einem neueren Wordtable und blieb unverändert. Zum Öffnen bitte Wordtable aktualisieren: {path}',
  'storage.damaged':
    '{kind, select, journal {Ein angefangenes Spiel} record {Ein Spiel im Punktebuch} list {Eine Wortliste} people {Die Liste der Personen} class {Eine Klasse} other {Die Datei mit den Einstellungen}} war beschädigt und wurde beiseitegelegt als {path}',
  'storage.olderIsOpen':
    'Ein älteres Wordtable benutzt diesen Datenordner. Schließ das ältere Wordtable und versuch es noch einmal.',
  'storage.cannotRemove': 'Die alte Datei {path} ließ sich nicht entfernen: {cause}',
  'storage.faultLogged':
    'In Wordtable ist ein Fehler aufgetreten. Zum Melden bitte diese Datei senden: {path}',

  'storage.savedGameGone': 'Dieses gespeicherte Spiel gibt es nicht mehr.',
  'storage.roomLocked':
    'Auf diesem Computer ist schon eine Klasse in einem anderen Wordtable geöffnet. Bitte zuerst dort schließen.',
  'storage.tableLocked':
    'Dieses Spiel ist in einem anderen Wordtable offen. Bitte erst dort schließen.',

  'storage.recordGone': 'Dieses Spiel steht nicht mehr im Punktebuch.',
  'storage.recordSenseless':
    'Die Aufzeichnung dieses Spiels ergibt keinen Sinn und wurde nicht gespeichert.',
  'storage.recordNewer':
    'Die Spielleitung hat ein neueres Wordtable. Aktualisiere deins, um solche Spiele zu speichern.',
  'storage.recordTooLong': 'Dieses Spiel ist zu lang für das Punktebuch.',

  'storage.personGone': 'Diese Person ist nicht mehr gespeichert.',
  'storage.nameTaken':
    '{name} steht schon für {holder}. Wähle einen anderen Namen oder leg die beiden zusammen.',

  'storage.classGone': 'Diese Klasse gibt es nicht mehr.',

  'storage.listGone': 'Diese Wortliste gibt es nicht mehr.',
  'storage.listUnnamed': 'Die Liste braucht einen Namen.',
  'storage.votedList': 'Von uns erlaubte Wörter',
} as const;
