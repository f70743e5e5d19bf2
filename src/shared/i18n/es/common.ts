/**
 * Spanish for Spain and Latin America alike: «tú», and no adjective that gives a player a gender.
 *
 * table: mesa · seat: asiento · host: anfitrión · lobby: sala · computer: equipo
 * a game played: partida · round: ronda · circle: vuelta · house rules: reglas de la casa
 * card: carta · pile, deck: mazo · set: baraja · line: línea · draw: robar
 * swap: cambio · trade: canje · offer: propuesta · challenge: poner en duda («Lo dudo»)
 * stand, count: valer · hint: pista · handicap: ventaja · Make it fair: Equilibrar
 * score sheet: hoja de puntos · score book: historial · log: registro · review: repaso
 * puzzle: reto · par: marca · coach: entrenador · everyday word: palabra común
 * a game's lesson: tutorial · a class's lesson: lección · teacher: profe · pupil: estudiante
 * spelling word: palabra de ortografía · All at once: dictado
 */
export const common = {
  text: '{text}',
  unknownMessage: 'Actualiza Wordtable para leer este mensaje.',
  cancel: 'Cancelar',
  close: 'Cerrar',
  done: 'Listo',
  leave: 'Salir',
  ok: 'Aceptar',
  cards: '{count, plural, one {# carta} other {# cartas}}',
  points: '{count, plural, one {# punto} other {# puntos}}',
  words: '{count, plural, one {# palabra} other {# palabras}}',
  'level.easy': 'Fácil',
  'level.medium': 'Medio',
  'level.hard': 'Difícil',
  'level.expert': 'Experto',

  'keyName.enter': 'Intro',
  'keyName.backspace': 'Retroceso',
  'keyName.escape': 'Esc',
  'keyName.tab': 'Tab',
  'keyName.space': 'Espacio',
  'keyName.control': 'Ctrl',
  'keyName.shift': 'Mayús',
  'botName.otter': 'Nutria',
  'botName.heron': 'Garza',
  'botName.badger': 'Tejón',
  'botName.puffin': 'Pingüino',
  'botName.hedgehog': 'Erizo',
  'botName.wombat': 'Koala',

  'comfort.textSize': 'Tamaño del texto',
  'comfort.percent': '{percent} %',
  'comfort.contrast': 'Contraste alto',
  'comfort.contrastHint': 'Colores más fuertes y bordes marcados.',
  'comfort.rows': 'Filas rectas',
  'comfort.rowsHint': 'La línea de WordSpiel se lee de izquierda a derecha, sin espiral.',
  'comfort.readAloud': 'Leer en voz alta',
  'comfort.readAloudHint': 'Dice a quién le toca y cada palabra que se juega.',
  'comfort.readingAloud': 'La lectura en voz alta está activada.',
  'comfort.noVoice':
    'Este dispositivo no tiene una voz propia en {language}, así que no puede leer en voz alta.',
  'comfort.sayWord': 'Leerla en voz alta',

  'locale.choose': 'Idioma de la pantalla',
  'locale.notFetched':
    'No se ha podido cargar el idioma {name}. Comprueba el wifi y vuelve a intentarlo.',

  'people.playedBefore': 'Ya jugaron aquí',
  'people.tapToSeat': '¿Juegan en este dispositivo? Toca un nombre.',
  'people.seat': 'Sentar a {name}',
  'people.more': '{count} más',
  'people.changeLook': 'Cambiar el dibujo de {name}',
  'people.picture': 'Dibujo',
  'people.colour': 'Color',
  'people.takenBy': '{picture}: lo tiene {name}',
  'people.pictureTaken': 'Ese dibujo lo tiene {name}. Elige otro.',
  'people.notYours': 'Este dispositivo no consta como suyo. Pide al anfitrión que lo confirme.',
  'people.classmates': 'Son dos alumnos de la misma clase. Elige a otra persona.',
  'people.kept': 'El ordenador del anfitrión guarda tu progreso.',
  'people.keptInClass': 'El ordenador de tu profe guarda tu progreso.',
  'people.newDevice': 'Un dispositivo nuevo',
  'people.isThis': '¿Es {name}?',
  'people.giveSeat': '¿Darle su asiento a {name}?',
  'people.isThis.detail':
    'Un dispositivo nuevo ha entrado como {name}. Con «Sí» recibe su ayuda y su progreso.',
  'people.yes': 'Sí, es {name}',
  'people.no': 'Es otra persona',
  'people.onNewDevices':
    '{count, plural, one {# alumno usa un dispositivo nuevo} other {# alumnos usan dispositivos nuevos}}',
  'people.onNewDevices.detail':
    'Ya pueden jugar. Un dispositivo solo recibe la ayuda, la ventaja y el progreso de un estudiante cuando confirmas quién es.',
  'people.check': 'Revisar',
  'people.yesToAll': 'Sí a todos',
  'people.atHome': '¿También juega en la mesa familiar?',
  'people.atHome.already':
    'Es {name}, de la mesa familiar. Si se elimina aquí, se elimina también allí.',
  'people.atHome.ask': '¿{pupil} y {name} son la misma persona?',
  'people.atHome.warning': 'Tendrán un solo dibujo, nivel e historial. No se puede deshacer.',
  'people.botLook': 'El dibujo de un bot no se cambia.',

  'colour.coral': 'Rojo',
  'colour.sky': 'Azul',
  'colour.lime': 'Verde',
  'colour.violet': 'Morado',
  'colour.orange': 'Naranja',
  'colour.teal': 'Turquesa',
  'colour.pink': 'Rosa',
  'colour.sand': 'Arena',

  'picture.cat': 'Gato',
  'picture.rabbit': 'Conejo',
  'picture.turtle': 'Tortuga',
  'picture.bird': 'Pájaro',
  'picture.dog': 'Perro',
  'picture.fish': 'Pez',
  'picture.squirrel': 'Ardilla',
  'picture.panda': 'Panda',
  'picture.snail': 'Caracol',
  'picture.rocket': 'Cohete',
  'picture.sailboat': 'Barco',
  'picture.flower': 'Flor',
  'picture.star': 'Estrella',
  'picture.guitar': 'Guitarra',
  'picture.cherry': 'Cerezas',
  'picture.crown': 'Corona',

  'kit.yourName': 'Tu nombre',
  'kit.less': 'Menos',
  'kit.more': 'Más',
  'kit.lettersAndMore': '{spelled} y {hidden} más',
  'kit.wildCard': 'Comodín',
  'kit.apostrophe': 'Apóstrofo',
  'kit.slip':
    '{slip, select, missing {un hueco} undoubled {un hueco} extra {sobra {spelled}} doubled {sobra {spelled}} swapped {{spelled} al revés} other {{spelled} está mal}}',
  'kit.drawPile': 'Mazo',
  'kit.pile': '{name}: {count, plural, one {# carta} other {# cartas}}',
  'kit.safeguard': 'Por si acaso',
  'kit.ruling': 'Decisión nuestra',
  'kit.reset': 'Restablecer',
  'kit.askFirst': '¿{action}?',
  'kit.usualNumbers': 'Usar los números de siempre',
  'kit.numbersLost': 'Se perderán los números que escribiste.',

  'preferences.title': 'Ajustes',
  'preferences.theme': 'Tema',
  'preferences.auto': 'Auto',
  'preferences.light': 'Claro',
  'preferences.dark': 'Oscuro',
  'preferences.sound': 'Sonido',
  'preferences.soundHint': 'Cuando te toca, y en tus últimos diez segundos.',
  'preferences.capitals': 'Mayúsculas',
  'preferences.capitalsHint': 'En las cartas que llevan minúsculas.',
  'preferences.shortcuts': 'Atajos de teclado',

  'about.version': 'Versión {version}',
  'about.electron': 'Electron {version}',
  'about.title': 'Acerca de Wordtable',
  'about.makers':
    'WordSpiel es un juego de Marsha J. Falco, editado por Set Enterprises. Spellitony es de Tony’s Fun Factory. Wordtable no tiene relación con ninguna de las dos empresas.',
  'about.spellingLists':
    'Las listas de ortografía incluidas recogen las palabras del currículo nacional de Inglaterra (Open Government Licence v3.0) y las palabras frecuentes de Dolch y de Fry.',
  'about.ownLicence':
    'El código propio de Wordtable se puede usar y compartir libremente con la licencia MIT.',
  'about.licences': 'Licencias',
  'about.noLicences': 'No se pudieron cargar las licencias.',
  'library.back': 'Volver',
} as const;
