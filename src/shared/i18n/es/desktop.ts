export const desktop = {
  'desktop.menu.game': '&Juego',
  'desktop.menu.view': '&Ver',
  'desktop.menu.help': 'Ay&uda',
  'desktop.menu.gameOnMac': 'Juego',
  'desktop.menu.about': 'Acerca de Wordtable',
  'desktop.menu.settings': 'Ajustes…',
  'desktop.menu.scoreBook': 'Historial',
  'desktop.menu.wordLists': 'Listas de palabras',
  'desktop.menu.rules': 'Cómo se juega',
  'desktop.menu.shortcuts': 'Atajos de teclado',
  'desktop.menu.bugReport': 'Copiar los datos del error…',
  'desktop.menu.zoomIn': 'Ampliar',
  'desktop.menu.zoomOut': 'Reducir',
  'desktop.menu.actualSize': 'Tamaño real',

  'desktop.quit.title': '¿Salir de Wordtable?',
  'desktop.quit.hosting': 'Todavía hay una partida en marcha.',
  'desktop.quit.hostingDetail': 'Guárdala para seguir otro día, o termínala para toda la mesa.',
  'desktop.quit.save': 'Guardar y salir',
  'desktop.quit.end': 'Terminar la partida y salir',
  'desktop.quit.playing': 'Todavía estás en una partida.',
  'desktop.quit.playingDetail':
    'Te guardamos el asiento. Abre Wordtable otra vez para volver a él.',
  'desktop.quit.confirm': 'Salir',

  'desktop.cannotStart': 'Wordtable no puede iniciarse',
  'desktop.flagNeedsValue': 'Falta un valor después de --{flag}.',
  'desktop.badDataDir':
    'No se pueden guardar partidas en {folder}. Elige una carpeta con --data-dir.\n{error}',
  'desktop.alreadyOpen':
    'Wordtable ya está abierto. Para abrir otra copia, dale su propio --data-dir.',
  'desktop.fault': 'Algo salió mal',
  'desktop.tableFailed': 'No se pudo abrir la mesa. {error}',

  'desktop.saveFile': 'Guardar {name}',
  'desktop.fileType.pdf': 'Documento PDF',
  'desktop.fileType.csv': 'Hoja de cálculo (CSV)',
  'desktop.notPrinted':
    'No se pudo imprimir. Comprueba que hay una impresora configurada, o guarda un PDF.',

  'net.addressEmpty':
    'La dirección está vacía. Escríbela como aparece en la pantalla del anfitrión; por ejemplo, {example}.',
  'net.addressIncomplete':
    'La dirección está incompleta. Escríbela como aparece en la pantalla del anfitrión; por ejemplo, {example}.',
  'net.addressScoped':
    'Una dirección con % solo funciona en un equipo. Usa otra de las del anfitrión.',
  'net.addressPort': 'Después de los dos puntos tiene que ir un número del 1 al {highest}.',

  'net.needsNewer': 'Esta mesa necesita un Wordtable más nuevo',
  'net.mdnsPortTaken': 'Otro programa tiene reservado el puerto UDP 5353.',
  'net.cannotSend':
    'Este equipo no pudo enviar nada a la red ({error}). Puede deberse a un firewall, a una VPN o a que falta el permiso de red local.',

  'net.portRefusedByBrowsers':
    'Los navegadores rechazan el puerto {port} porque es de otro tipo de servicio, así que nadie podría unirse. Elige otro con --port, o quita esa opción.',
  'net.portInUse':
    'Otro programa está usando el puerto {port}. Elige otro con --port, o quita esa opción.',
  'net.portForbidden':
    'Este equipo no te deja usar el puerto {port}. Elige otro, mayor que 1023, con --port.',
  'net.noSuchAddress':
    'Este equipo no tiene la dirección {address}. Pon una de las suyas en --listen, o quita esa opción.',
  'net.cannotListen': 'La mesa no pudo escuchar en el puerto {port}: {error}.',

  'net.wrongHostName': 'Abre esta mesa con la dirección que aparece en la pantalla del anfitrión.',
  'net.onlyThePage': 'Esta mesa solo ofrece su página.',
  'net.noSuchPage': 'Esa página no existe en esta mesa.',

  'net.crowded': 'Esta mesa tiene demasiadas conexiones. Cierra algunas o prueba más tarde.',
  'net.tutorialsFull': 'Hay demasiada gente haciendo el tutorial. Prueba en un minuto.',
  'net.noTutorial': 'Aquí no hay tutorial de ese juego.',
  'net.noHello':
    'Este dispositivo no saludó en {seconds, plural, one {# segundo} other {# segundos}}. Vuelve a unirte.',
  'net.tooFast':
    'Este dispositivo envió demasiados mensajes a la vez. Espera un momento y vuelve a unirte.',
  'net.tooSlow': 'Este dispositivo se quedó muy atrás. Revisa su conexión y vuelve a unirte.',
  'net.tooLong': 'Ese mensaje era demasiado largo. El máximo es {kilobytes} KB.',
  'net.notJson': 'La mesa no pudo leer ese mensaje (no es JSON).',
  'net.unreadable': 'La mesa no pudo leer ese mensaje ({fault}).',
  'net.hostFault': 'Algo salió mal en el equipo del anfitrión. Prueba otra vez.',
} as const;
