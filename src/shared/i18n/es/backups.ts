export const backups = {
  'backups.recovered':
    'Los datos de Wordtable estaban dañados o faltaban, y se han recuperado. Está todo lo guardado hasta el {asOf, date, long}, {asOf, time, short}.',
  'backups.mayBeLost':
    'Pueden faltar algunos cambios posteriores, hasta el {until, date, long}, {until, time, short}. Revisa los últimos resultados.',
  'backups.noBackup':
    'Los datos de Wordtable estaban dañados o faltaban, y no había ninguna copia en buen estado. Solo está lo que aún se podía leer. Si tienes una copia de seguridad, restáurala.',
  'backups.damagedKept': 'El archivo dañado se ha apartado como {path}',
  'backups.damagedInUse':
    '{path} está dañado y otro Wordtable lo tiene abierto. Ciérralo y vuelve a intentarlo para recuperarlo.',
  'backups.foreignDatabase':
    '{path} es de otro programa, así que no se ha tocado. Muévelo a otro sitio y vuelve a intentarlo.',
  'backups.newer':
    '{path} se guardó con un Wordtable más reciente, así que no se ha tocado. Actualiza Wordtable para abrirlo.',
  'backups.failed': 'Ha fallado una copia automática. {why}',
  'backups.stillSeated': 'Esa persona está en una mesa abierta. Cierra la mesa y luego elimínala.',
  'backups.notPurged':
    'Se ha eliminado, pero aún no de todas las copias. Wordtable terminará la próxima vez que se abra. {why}',
  'backups.stillInFile':
    'Aún puede haber palabras y resultados de alguien a quien eliminaste en {path}, un archivo que Wordtable no puede leer. Su nombre ya está borrado allí. Para borrar el resto, elimina ese archivo, salvo que lo necesites para rescatar otros datos.',
  'backups.ownFile': '{path} es un archivo del propio Wordtable. Elige otro lugar para la copia.',
  'backups.isFolder': '{path} es una carpeta. Indica un archivo.',
  'backups.wouldReplace':
    '{path} ya existe y no es una copia que se pueda sustituir. Elige otro nombre.',
  'backups.foreign':
    '{path} no es una copia de Wordtable. Elige un archivo creado con Hacer copia.',
  'backups.damaged':
    '{path} está dañado, así que no se ha restaurado nada. Vuelve a copiarlo o elige otra copia.',
  'backups.hosting': 'Hay una mesa o una clase abierta. Ciérrala y luego restaura.',
  'backups.count.people': '{count, plural, one {# persona} other {# personas}}',
  'backups.count.games': '{count, plural, one {# partida terminada} other {# partidas terminadas}}',
  'backups.count.classes': '{count, plural, one {# clase} other {# clases}}',
  'backups.count.lessons': '{count, plural, one {# lección} other {# lecciones}}',
  'backups.count.lists': '{count, plural, one {# lista de palabras} other {# listas de palabras}}',
  'backups.count.unfinished':
    '{count, plural, one {# partida o lección sin terminar} other {# partidas o lecciones sin terminar}}',
  'backups.nothing': 'cero personas, partidas y listas',
  'backups.holds': 'La copia contiene {contents}.',
  'backups.savedAt': 'Su último cambio es del {at, date, long}, {at, time, short}.',
  'backups.replaces':
    'Sustituirá todo lo que hay aquí: {contents}. Antes se hará una copia de ello.',
  'backups.restored': 'Se ha restaurado la copia.',
  'backups.undo': 'Para volver a lo que había, restaura {path}',
  'backups.title': 'Copias de seguridad',
  'backups.hint': 'Un solo archivo lo contiene todo, para guardarlo o llevarlo a otro equipo.',
  'backups.elsewhere':
    'Para guardar o restaurar una copia, abre los ajustes en el propio equipo anfitrión.',
  'backups.last': 'Última copia automática: {at, date, long}, {at, time, short}',
  'backups.noneYet': 'Aún no hay ninguna copia automática.',
  'backups.backUp': 'Hacer copia',
  'backups.restore': 'Restaurar',
  'backups.tooBig':
    'Ese archivo es demasiado grande para restaurarlo aquí. Usa el comando «wordtable restore».',
  'backups.fileType': 'Copia de Wordtable',
  'backups.saved': 'Todo está copiado en {name}',
  'backups.confirm': '¿Sustituir todo por esta copia?',
  'backups.replace': 'Sustituir',
  'backups.tryAgain': 'Reintentar',
};
