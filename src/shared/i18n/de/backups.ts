export const backups = {
  'backups.recovered':
    'Die Daten von Wordtable waren beschädigt oder fehlten und wurden gerettet. Alles bis zum {asOf, date, long} um {asOf, time, short} ist wieder da.',
  'backups.mayBeLost':
    'Spätere Änderungen bis zum {until, date, long} um {until, time, short} fehlen vielleicht. Prüfe die letzten Ergebnisse.',
  'backups.noBackup':
    'Die Daten von Wordtable waren beschädigt oder fehlten, und es gab keine heile Sicherung. Da ist nur, was sich noch lesen ließ. Wenn du eine Sicherung hast, stelle sie wieder her.',
  'backups.damagedKept': 'Die beschädigte Datei liegt jetzt unter {path}',
  'backups.damagedInUse':
    '{path} ist beschädigt und in einem anderen Wordtable geöffnet. Schließe es und versuche es noch einmal, dann wird die Datei gerettet.',
  'backups.foreignDatabase':
    '{path} gehört zu einem anderen Programm und blieb unverändert. Verschiebe die Datei und versuche es noch einmal.',
  'backups.newer':
    '{path} stammt von einem neueren Wordtable und blieb unverändert. Aktualisiere Wordtable, um die Datei zu öffnen.',
  'backups.failed': 'Eine automatische Sicherung ist fehlgeschlagen. {why}',
  'backups.stillSeated':
    'Diese Person sitzt an einem offenen Tisch. Schließe den Tisch und lösche sie dann.',
  'backups.notPurged':
    'Es ist gelöscht, aber noch nicht aus allen Sicherungen. Wordtable holt das beim nächsten Start nach. {why}',
  'backups.stillInFile':
    'Wörter und Ergebnisse einer gelöschten Person können noch in {path} stehen, einer Datei, die Wordtable nicht lesen kann. Der Name ist dort getilgt. Um auch den Rest zu entfernen, lösche die Datei, sofern du daraus keine anderen Daten retten willst.',
  'backups.ownFile':
    '{path} ist eine Datei von Wordtable selbst. Wähle einen anderen Ort für die Sicherung.',
  'backups.isFolder': '{path} ist ein Ordner. Gib eine Datei an.',
  'backups.wouldReplace':
    '{path} gibt es schon, und es ist keine Sicherung, die sich ersetzen lässt. Wähle einen anderen Namen.',
  'backups.foreign':
    '{path} ist keine Wordtable-Sicherung. Wähle eine Datei, die mit Sichern erstellt wurde.',
  'backups.damaged':
    '{path} ist beschädigt, darum wurde nichts wiederhergestellt. Kopiere die Datei neu oder wähle eine andere Sicherung.',
  'backups.hosting':
    'Ein Tisch oder eine Klasse ist noch offen. Erst schließen, dann wiederherstellen.',
  'backups.count.people': '{count, plural, one {# Person} other {# Personen}}',
  'backups.count.games': '{count, plural, one {# beendetes Spiel} other {# beendete Spiele}}',
  'backups.count.classes': '{count, plural, one {# Klasse} other {# Klassen}}',
  'backups.count.lessons': '{count, plural, one {# Stunde} other {# Stunden}}',
  'backups.count.lists': '{count, plural, one {# Wortliste} other {# Wortlisten}}',
  'backups.count.unfinished':
    '{count, plural, one {# unfertiges Spiel oder unfertige Stunde} other {# unfertige Spiele oder Stunden}}',
  'backups.nothing': 'keine Personen, Spiele oder Wortlisten',
  'backups.holds': 'Die Sicherung enthält {contents}.',
  'backups.savedAt': 'Ihre letzte Änderung war am {at, date, long} um {at, time, short}.',
  'backups.replaces': 'Sie ersetzt alles, was hier ist: {contents}. Das wird vorher gesichert.',
  'backups.restored': 'Die Sicherung wurde wiederhergestellt.',
  'backups.undo': 'Zurück zum alten Stand kommst du mit {path}',
  'backups.title': 'Sicherungen',
  'backups.hint': 'Eine Datei enthält alles, zum Aufheben oder für einen neuen Computer.',
  'backups.elsewhere':
    'Öffne zum Sichern oder Wiederherstellen die Einstellungen auf dem Computer der Spielleitung.',
  'backups.last': 'Letzte automatische Sicherung: {at, date, long} um {at, time, short}',
  'backups.noneYet': 'Noch keine automatische Sicherung.',
  'backups.backUp': 'Sichern',
  'backups.restore': 'Wiederherstellen',
  'backups.tooBig':
    'Diese Datei ist zu groß, um sie hier wiederherzustellen. Nehmen Sie den Befehl „wordtable restore“.',
  'backups.fileType': 'Wordtable-Sicherung',
  'backups.saved': 'Alles ist in {name} gesichert',
  'backups.confirm': 'Alles durch diese Sicherung ersetzen?',
  'backups.replace': 'Ersetzen',
  'backups.tryAgain': 'Noch einmal versuchen',
};
