export const teaching = {
  'teacher.host': 'Dar una clase',
  'teacher.pages': 'Página',
  'teacher.page.lesson': 'Lección',
  'teacher.page.pupils': 'Estudiantes',
  'teacher.page.report': 'Informe',
  'teacher.howToJoin': 'Cómo entrar',
  'teacher.joinAt': 'Entra en {address}',
  'teacher.otherAddresses': 'Si no funciona, este equipo también tiene {addresses}.',
  'teacher.projector': 'Abrir el proyector',
  'teacher.here': 'Presentes: {here, number} de {of, number}',
  'teacher.start': 'Empezar las partidas',
  'teacher.deal': 'Formar las mesas',
  'teacher.regroup': 'Reagrupar',
  'teacher.deal.random': 'Al azar',
  'teacher.deal.ability': 'Por nivel',
  'teacher.eyesOnMe': 'Atención',
  'teacher.carryOn': 'Continuar',
  'teacher.allAtOnce': 'Hacer un dictado',
  'teacher.finish': 'Terminar',
  'teacher.finish.afterRound': 'Tras esta ronda',
  'teacher.finish.lastRound': 'Cada mesa parará cuando termine su ronda.',
  'teacher.finish.now': 'Terminar ya',
  'teacher.finish.ask': '¿Terminar ya todas las partidas?',
  'teacher.finish.warning':
    'Los puntos quedan como están. Todas las palabras intentadas hasta ahora están en el informe.',
  'teacher.end': 'Terminar la lección',
  'teacher.askEnd': '¿Terminar la lección?',
  'teacher.endWarning':
    'Las partidas se detienen y los dispositivos de la clase salen. La clase y su informe se conservan.',
  'teacher.rename': 'Cambiar nombre',
  'teacher.delete': 'Eliminar para siempre',
  'teacher.askDelete': '¿Eliminar «{name}» para siempre?',
  'teacher.unfinished': 'Lección sin terminar',
  'teacher.askEndSaved': '¿Terminar la lección con {name}?',
  'teacher.endSavedWarning':
    'Una lección nueva termina la que quedó a medias. Para seguir con ella, elige «{button}». Su informe se conserva en ambos casos.',
  'teacher.resumeNamed': 'Continuar la lección con {name}',
  'teacher.nearby': 'Una clase',
  'teacher.quit': 'Todavía hay una lección en marcha.',
  'teacher.quitDetail':
    'Guárdala para seguir más tarde, o termínala. El informe se conserva en ambos casos.',
  'teacher.endAndQuit': 'Terminar la lección y salir',

  'classes.yours': 'Tus clases',
  'classes.facts':
    '{pupils, plural, one {# estudiante} other {# estudiantes}} · {lessons, plural, =0 {aún sin lecciones} one {# lección} other {# lecciones}}',
  'classes.teach': 'Abrir',
  'classes.teachNamed': 'Abrir {name}',
  'classes.deleteNamed': 'Eliminar {name}',
  'classes.deleteWarning':
    'Sus estudiantes y todos sus resultados se borrarán de este equipo. No se puede deshacer.',
  'classes.new': 'Una clase nueva',
  'classes.name': 'Nombre de la clase',
  'classes.unnamed': 'Mi clase',
  'classes.create': 'Abrir la clase',
  'classes.private':
    'Los nombres y los resultados se guardan en el equipo anfitrión y en ningún otro lugar.',
  'classes.rename': 'Cambiar el nombre de la clase',
  'classes.change': 'Otra clase',
  'classes.changeWarning':
    'Al abrir otra clase termina esta lección, y cada dispositivo vuelve a elegir un nombre. El informe se conserva.',

  'roster.names': 'Estudiantes',
  'roster.namesHint':
    'Pega desde una hoja de cálculo o escribe un nombre por línea. Cada estudiante también puede escribir el suyo al entrar.',
  'roster.swapped': 'Los apellidos van primero',
  'roster.found':
    '{count, plural, one {# estudiante, tal como verá su nombre} other {# estudiantes, tal como verán sus nombres}}',
  'roster.tooMany':
    'Serían {count, number} estudiantes. Una clase puede tener hasta {most, number}.',
  'roster.repeated':
    'Ya en la clase: {names}. Si hay otra persona con el mismo nombre, añade una inicial.',

  'pupils.count':
    '{count, plural, =0 {Aún no hay estudiantes} one {# estudiante} other {# estudiantes}}',
  'pupils.intro':
    'Elige a alguien para ajustar su nivel, su ventaja y sus ayudas. Todo queda guardado.',
  'pupils.none': 'Añade sus nombres aquí, o deja que los escriban al entrar.',
  'pupils.add': 'Añadir estudiantes',
  'pupils.addThem': 'Añadir',
  'pupils.name': 'Nombre',
  'pupils.moveTo': 'Mover a',
  'pupils.ability': 'Nivel',
  'pupils.abilityHint': 'Para formar las mesas por nivel. Solo lo ves tú.',
  'pupils.help': 'Ventaja y ayudas',
  'pupils.remove': 'Sacar de la lección',
  'pupils.deleteWarning':
    'Su nombre y todos sus resultados se borrarán de este equipo. No se puede deshacer.',
  'pupils.handUp': 'Mano levantada',
  'pupils.away': 'Ausente',
  'pupils.slow': 'No avanza',
  'pupils.spelling': 'Escribiendo',

  'plan.words': 'Palabras de esta semana',
  'plan.spelling': 'Repartir una palabra de la lista por ronda',
  'plan.noSpelling':
    '{game} no reparte palabras de la lista, pero «Hacer un dictado» sí las pregunta.',
  'plan.title': 'Mesas',
  'plan.size': 'Estudiantes por mesa',
  'plan.game': 'Juego',
  'plan.bots': 'Llenar los asientos vacíos',
  'plan.noBots': 'No',
  'plan.level': 'Bots: {level}',

  'tables.numbered': 'Mesa {number, number}',
  'tables.new': 'Una mesa nueva',
  'tables.waiting': 'Lista',
  'tables.playing': 'Jugando',
  'tables.paused': 'En pausa',
  'tables.finishing': 'Última ronda',
  'tables.over': 'Terminó',
  'tables.bots': 'y {count, plural, one {# bot} other {# bots}}',
  'tables.lookIn': 'Mirar la mesa {number, number}',
  'tables.waitingOnYou':
    '{count, plural, one {# estudiante te llama} other {# estudiantes te llaman}}',
  'tables.back': 'Todas las mesas',
  'tables.start': 'Empezar',
  'tables.again': 'Jugar otra vez',
  'tables.resume': 'Que continúe',
  'tables.unseated': 'Esperando mesa',
  'tables.nobodyYet':
    'Aún no ha entrado nadie. Abre el proyector para que la clase escanee el código o escriba la dirección.',
  'tables.absent': 'Aún sin entrar: {names}',

  'requests.taken': 'Otro dispositivo pide ser {name}',
  'requests.name': 'Alguien pide el nombre «{name}»',
  'requests.allow': 'Permitir',
  'requests.allowNamed': 'Permitir a {name}',
  'requests.refuse': 'Rechazar a {name}',
  'requests.handAt': '{name}, mesa {number, number}',
  'requests.lower': 'Bajar la mano de {name}',
} as const;
