export const groups = {
  'groups.tableName': 'Table {number}',
  'groups.nobodyHere': 'Personne n’est encore là.',
  'groups.notJoined': 'Cet élève n’a pas rejoint la séance.',
  'groups.tableGone': 'Cette table n’existe plus.',
  'groups.tableFull': 'La table {number} est complète. Une table a {most} places au plus.',
  'groups.noSeatInGame':
    'La table {number} n’a pas de place libre avant la fin de sa partie. Déplacez d’abord quelqu’un, ou choisissez une nouvelle table.',
  'groups.finishFirst': 'Des tables jouent encore. Terminez d’abord leurs parties.',
  'groups.listInUse':
    'La classe joue avec cette liste. Terminez d’abord, puis choisissez-en une autre.',
  'groups.languageInUse':
    'La classe est en train de jouer. Changez de langue quand elle aura fini.',
  'groups.cannotStart': 'La table {number} ne peut pas commencer. {why}',
  'groups.standIn': 'Un robot joue pour toi',
  'groups.standInDetail': 'Ta place est toujours à toi.',
  'groups.comeBack': 'Me revoilà',
} as const;
