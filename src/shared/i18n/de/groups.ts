export const groups = {
  'groups.tableName': 'Tisch {number}',
  'groups.nobodyHere': 'Noch ist niemand da.',
  'groups.notJoined': 'Dieses Kind ist in dieser Stunde nicht dabei.',
  'groups.tableGone': 'Diesen Tisch gibt es nicht mehr.',
  'groups.tableFull': 'Tisch {number} ist voll. Ein Tisch hat höchstens {most} Plätze.',
  'groups.noSeatInGame':
    'An Tisch {number} ist bis zum Spielende kein Platz frei. Setzen Sie erst jemanden um oder wählen Sie einen neuen Tisch.',
  'groups.finishFirst': 'Einige Tische spielen noch. Beenden Sie erst diese Spiele.',
  'groups.listInUse':
    'Die Klasse spielt gerade mit dieser Liste. Beenden Sie das erst und wählen Sie dann eine andere.',
  'groups.languageInUse': 'Die Klasse spielt gerade. Ändern Sie die Sprache, wenn sie fertig ist.',
  'groups.cannotStart': 'Tisch {number} kann nicht starten. {why}',
  'groups.standIn': 'Ein Bot spielt für dich',
  'groups.standInDetail': 'Dein Platz gehört weiter dir.',
  'groups.comeBack': 'Bin wieder da',
} as const;
