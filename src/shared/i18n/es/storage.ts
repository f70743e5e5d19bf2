export const storage = {
  'storage.cannotRead': 'No se pudo leer {path}: {cause}',
  'storage.cannotSave': 'No se pudo guardar {path}: {cause}',
  'storage.cannotLogFault': 'Wordtable tuvo un error interno. No se pudo anotar en {path}: {cause}',

  'storage.diskFull': 'el disco está lleno. Libera espacio y prueba otra vez.',
  'storage.readOnly': 'el disco es de solo lectura. Permite escribir en él y prueba otra vez.',
  'storage.forbidden': 'Wordtable no tiene acceso. Revisa los permisos y prueba otra vez.',
  'storage.busy': 'otro programa lo está usando. Cierra ese programa y prueba otra vez.',
  'storage.diskFault': 'el disco dio un error. Comprueba que está conectado y prueba otra vez.',
  'storage.corrupt':
    'está dañado. Cierra Wordtable y vuelve a abrirlo: se reparará con una copia de seguridad.',
  'storage.noSuchFile': 'ese archivo o carpeta no existe.',
  'storage.isFolder': 'es una carpeta, no un archivo.',
  'storage.notFolder': 'hay un archivo donde debería estar su carpeta.',
  'storage.inTheWay': 'hay otro archivo en su lugar.',

  'storage.newer':
    '{kind, select, journal {Una partida sin terminar} record {Una partida del historial} list {Una lista de palabras} people {La lista de jugadores} class {Una clase} other {El archivo de ajustes}} se guardó con un Wordtable más nuevo, así que se dejó como estaba. Actualiza Wordtable para abrir el archivo: {path}',
  'storage.damaged':
    '{kind, select, journal {Una partida sin terminar} record {Una partida del historial} list {Una lista de palabras} people {La lista de jugadores} class {Una clase} other {El archivo de ajustes}} se dañó, así que se apartó como {path}',
  'storage.olderIsOpen':
    'Un Wordtable anterior está usando esta carpeta de datos. Ciérralo y vuelve a intentarlo.',
  'storage.cannotRemove': 'No se pudo quitar el archivo antiguo {path}: {cause}',
  'storage.faultLogged': 'Wordtable tuvo un error interno. Para informar de él, envía {path}',

  'storage.savedGameGone': 'Esa partida guardada ya no existe.',
  'storage.roomLocked':
    'Ya hay una clase abierta en otro Wordtable de este equipo. Ciérrala allí primero.',
  'storage.tableLocked': 'Esa partida está abierta en otro Wordtable. Ciérrala allí primero.',

  'storage.recordGone': 'Esa partida ya no está en el historial.',
  'storage.recordSenseless': 'Los datos de esta partida no tienen sentido, así que no se guardó.',
  'storage.recordNewer':
    'Su anfitrión tiene un Wordtable más nuevo. Actualiza Wordtable para guardar partidas así.',
  'storage.recordTooLong': 'Esta partida es demasiado larga para el historial.',

  'storage.personGone': 'Esa persona ya no está guardada.',
  'storage.nameTaken': '{name} ya es un nombre de {holder}. Elige otro, o une a las dos personas.',

  'storage.classGone': 'Esa clase ya no existe.',

  'storage.listGone': 'Esa lista de palabras ya no existe.',
  'storage.listUnnamed': 'Ponle un nombre a la lista.',
  'storage.votedList': 'Palabras que votamos',
} as const;
