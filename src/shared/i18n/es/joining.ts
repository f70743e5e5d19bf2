export const joining = {
  'kit.yourName': 'Tu nombre',
  'kit.less': 'Menos',
  'kit.more': 'Más',
  'kit.lettersAndMore': '{spelled} y {hidden} más',
  'kit.drawPile': 'Mazo',
  'kit.pile': '{name}: {count, plural, one {# carta} other {# cartas}}',
  'kit.safeguard': 'Por si acaso',
  'kit.ruling': 'Decisión nuestra',
  'kit.reset': 'Restablecer',
  'kit.askFirst': '¿{action}?',
  'kit.usualNumbers': 'Usar los números de siempre',
  'kit.numbersLost': 'Se perderán los números que escribiste.',

  'connection.outOfReach': 'Ahora no hay conexión con la mesa. Prueba otra vez cuando vuelva.',
  'connection.unreachable':
    'La mesa no respondió. Comprueba que estás en el wifi del anfitrión y prueba otra vez. Si sigue fallando, usa otro navegador.',
  'connection.unknownGame':
    'Esta mesa necesita un Wordtable más nuevo. Actualiza el tuyo o abre la dirección de la mesa en un navegador.',
  'connection.newerHost':
    'El anfitrión tiene un Wordtable más nuevo. Actualiza el tuyo o abre la dirección de la mesa en un navegador.',
  'connection.olderHost':
    'El anfitrión tiene un Wordtable más antiguo. Pídele que lo actualice o abre su dirección en un navegador.',
  'connection.left': 'Saliste de la mesa.',
  'connection.tableClosed': 'Esa mesa se cerró.',
  'connection.noAddress': 'Esa mesa no dio ninguna dirección.',
  'connection.noAnswer': 'Ninguna mesa respondió en {address}.',
  'connection.eitherAddress': '{first} ni en {second}',
  'connection.gameNotKept': 'Esta partida no está en tu historial. {why}',
  'connection.reconnecting': 'Reconectando…',
  'connection.reconnecting.advice': 'La mesa no responde. Te guardamos el lugar.',
  'connection.suspended': 'El anfitrión guardó la partida y se fue',
  'connection.suspended.advice': 'Quédate aquí para seguir cuando vuelva.',
  'connection.displaced': 'Ahora hay otra mesa aquí',
  'connection.displaced.advice':
    'Sal para unirte a ella, o espera a que el anfitrión vuelva a abrir la tuya.',
  'connection.back': 'Ya estás otra vez en la mesa.',
  'connection.partMissing': 'No llegó una parte del juego',
  'connection.partMissing.advice': 'Vuelve a cargarlo. Te guardamos el lugar.',
  'connection.loadAgain': 'Volver a cargar',

  'arrival.player': 'Alguien',
  'arrival.alreadyOpening': 'Ya se está abriendo una mesa.',
  'arrival.tableOf': 'Mesa de {name}',
  'arrival.tutorialTable': 'Tutorial',
  'arrival.practiceTable': 'Mesa de práctica',
  'arrival.guest': 'Visitante',

  'guestTutorial.gameBegun': 'Empezó la partida de verdad, así que tu tutorial terminó.',
  'guestTutorial.cutShort': 'El tutorial se interrumpió. Puedes repetirlo.',
  'guestTutorial.hostTooOld':
    'El Wordtable del anfitrión es antiguo y no tiene tutoriales. Pulsa «Reglas» para leer cómo se juega.',
  'guestTutorial.over': 'El tutorial terminó.',

  'wayOn.anotherTable': 'Elige otra mesa o crea la tuya.',
  'wayOn.thanks': 'Gracias por jugar.',
  'wayOn.askHost':
    'Si fue un error, habla con el anfitrión y vuelve a unirte cuando te deje entrar.',
  'wayOn.reload': 'Vuelve a cargar esta página para tener la versión del anfitrión.',

  'places.review': 'Repasar la última partida',
  'places.rules': 'Reglas',
  'places.score-book': 'Historial',
  'places.word-lists': 'Listas de palabras',
  'places.settings': 'Ajustes',
  'places.help': 'Ayuda',
  'places.about': 'Acerca de',
  'places.more': 'Más',

  'return.waitingFor': 'Esperando: {name}',
  'return.waiting': 'Esperando a la mesa',
  'return.placeKept': 'Te guardamos el lugar. Volverás a él en cuanto la mesa responda.',
  'return.stop': 'Dejar de esperar',

  'botLevel.easy': 'Sabe palabras sencillas, y se le escapan jugadas.',
  'botLevel.medium': 'Juega palabras comunes.',
  'botLevel.hard': 'Sabe muchísimas palabras y las ve casi todas.',
  'botLevel.expert': 'Sabe todas las palabras y planea sus jugadas.',

  'nearby.needsNewer': 'Esta mesa necesita un Wordtable más nuevo',
  'nearby.gameAndSeats': '{game} · {seats} de {most} asientos',
  'nearby.locked': 'Bloqueada',
  'nearby.playing': 'Jugando',
  'nearby.open': 'Abierta',
  'nearby.full': 'Llena',
  'nearby.joinTable': 'Unirme a {name}',
  'nearby.turnedOff': 'La búsqueda de mesas está desactivada. Puedes escribir una dirección.',
  'nearby.none': 'Aún no hay mesas. Cuando alguien cree una, aparecerá aquí.',
  'nearby.title': 'Mesas cercanas',
  'nearby.needsCode': 'Código',
  'nearby.join': 'Unirme',
  'nearby.address': 'O escribe la dirección de una mesa',
  'nearby.example': 'Por ejemplo, 192.168.1.20',
  'nearby.reaching': 'Llamando a la mesa…',
  'nearby.firewall': 'Puede que un firewall lo impida: mira más abajo.',

  'finding.title': '¿No ves la mesa?',
  'finding.advice.address':
    '<strong>Escribe la dirección</strong> Está en la pantalla del anfitrión, junto al código QR. Funciona aunque la red oculte sus mesas.',
  'finding.advice.wifi':
    '<strong>Usa el mismo wifi</strong> El wifi de invitados, y muchas redes de escuelas y hoteles, aíslan los dispositivos. Usa la red principal o el punto de acceso de un teléfono. Con una VPN, quizá haya que permitir la red local.',
  'finding.advice.firewall':
    '<strong>Revisa el firewall del anfitrión</strong> Debe permitir Wordtable en redes privadas: el puerto TCP {port}, o el de la dirección del anfitrión, y el puerto UDP 5353.',
  'finding.advice.windows':
    '<strong>En Windows</strong> Marca la red como privada y elige «Permitir» cuando Windows pregunte. Sin permisos de administrador no se puede abrir el firewall: crea la mesa en otro equipo, ya que para unirse no hacen falta.',
  'finding.advice.mac':
    '<strong>En macOS</strong> Activa Wordtable en Ajustes del Sistema, Privacidad y seguridad, Red local. Hace falta tanto para crear una mesa como para unirse.',
  'finding.couldNotAsk': 'No se pudo buscar en {name} ({address}): {problem}',
  'finding.asked': 'Se buscaron mesas en {name} ({address}).',
  'finding.answered':
    '{count, plural, =0 {No respondió ninguna mesa} one {Respondió # mesa} other {Respondieron # mesas}}.',
  'finding.noAnswer': 'Sin respuesta en {at}.',
  'finding.turnedOff': 'No se buscó nada: Wordtable se inició con --no-mdns.',
  'finding.noNetwork': 'Este equipo no está en ninguna red. Conéctate al wifi del anfitrión.',
  'finding.tried': 'Qué se intentó',
  'finding.toDo': 'Qué hacer',

  'home.tagline': 'Dos juegos de palabras para jugar en compañía',
  'home.playNow': 'Jugar ya',
  'home.playNowWith': 'Tú y un bot',
  'home.host': 'Crear una mesa',
  'home.hostWith': 'Con amigos y familia',
  'home.nameFirst': 'Escribe primero tu nombre, para que puedan encontrar tu mesa.',

  'playNow.newTo':
    '<strong>¿Primera vez con {game}?</strong> Aprende jugando, en cosa de un minuto.',
  'playNow.title': 'Jugar contra un bot',
  'playNow.game': 'Juego',
  'playNow.bot': 'Bot',
  'playNow.tutorial': 'Hacer el tutorial',
  'playNow.moreOptions': 'Más opciones',
  'playNow.start': 'Empezar',

  'unfinished.players': '{players}',
  'unfinished.resumeGame': 'Continuar la partida de {players}',
  'unfinished.discardGame': 'Descartar la partida de {players}',
  'unfinished.warning': 'La partida de {players} ya no se podrá terminar.',
  'unfinished.title': 'Partidas sin terminar',
  'unfinished.resume': 'Continuar',
  'unfinished.askDiscard': '¿Descartar esta partida?',
  'unfinished.discard': 'Descartar',

  'join.gameOn': 'Hay una partida en marcha. Puedes mirar hasta que haya un asiento para ti.',
  'join.seatsTaken': 'No quedan asientos. Puedes mirar hasta que haya uno para ti.',
  'join.takeSeat': 'Sentarme',
  'join.waitForSeat': 'Esperar asiento',
  'join.nameFirst': 'Escribe primero tu nombre.',
  'join.code': 'Código',
  'join.codeHint': 'Está en la pantalla del anfitrión.',
  'join.locked': 'Esta mesa está bloqueada. Pide al anfitrión que la desbloquee.',
  'join.watch': 'Solo mirar',
  'join.beScreen': 'Usar como vista de mesa',
  'join.reload': 'Vuelve a cargar la página.',
  'join.backToSeat': 'Volver a mi asiento como {names}',
  'join.backToHosting': 'Volver a mi mesa',
  'join.somebodyElse': 'Entrar como otra persona',
  'join.stalled': 'La mesa está ahí, pero este navegador no logra conectarse',
  'join.noTable': 'Ahora no hay ninguna mesa aquí',
  'join.noTableAdvice':
    'Aparecerá sola cuando el anfitrión abra una. Si ya lo hizo, comprueba que estás en su wifi y vuelve a escanear el código de su pantalla.',
  'join.looking': 'Buscando la mesa…',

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
  'about.ownLicence':
    'El código propio de Wordtable se puede usar y compartir libremente con la licencia MIT.',
  'about.licences': 'Licencias',
  'about.noLicences': 'No se pudieron cargar las licencias.',

  'help.cannotJoinAdvice':
    'El anfitrión puede pulsar <strong>¿No conecta?</strong>, bajo el código QR, para saber por qué.',
  'help.title': 'Ayuda',
  'help.cannotJoin': 'Alguien no puede unirse',
  'help.phoneLocked': 'Un teléfono se bloqueó',
  'help.phoneLockedAdvice': 'Su asiento está guardado. Desbloquéalo y volverá enseguida.',
  'help.other': 'Pasa otra cosa',
  'help.otherAdvice': 'Cuenta qué hiciste y qué pasó, y pega estos datos.',
  'help.copyDetails': 'Copiar los datos del error',
  'help.details': 'Datos para informar de un error',
  'help.copied': 'Copiado. No incluye nombres ni códigos.',
  'help.notCopied': 'Este navegador no pudo copiarlo. Selecciona el texto y cópialo tú.',
  'help.nextStep': 'No sirvió ({step} de {steps})',
  'help.firstStep': 'Volver a empezar ({step} de {steps})',

  'network.title': '¿No conecta?',
  'network.description': 'Pide a esa persona que lo intente ahora, y mira aquí hasta dónde llega.',
  'network.found': 'Qué se encontró',
  'network.waiting': 'Esperando a que responda la mesa…',
  'network.device.iphone': 'Un iPhone',
  'network.device.ipad': 'Un iPad',
  'network.device.android': 'Un dispositivo Android',
  'network.device.chromebook': 'Un Chromebook',
  'network.device.mac': 'Un iPad o Mac',
  'network.device.windows': 'Un equipo con Windows',
  'network.device.other': 'Un dispositivo',
  'network.refused.host-name':
    '{device} ({address}) no pudo entrar: usó un nombre de este equipo al que la mesa no responde.',
  'network.refused.origin':
    '{device} ({address}) no pudo entrar: llegó a través de otro sitio web o de un proxy.',
  'network.refused.locked': '{device} ({address}) no pudo entrar: la mesa estaba bloqueada.',
  'network.refused.bad-code': '{device} ({address}) no pudo entrar: no tenía el código correcto.',
  'network.refused.bad-name': '{device} ({address}) no pudo entrar: su nombre no está permitido.',
  'network.refused.removed': '{device} ({address}) no pudo entrar: lo sacaste de la mesa.',
  'network.refused.full': '{device} ({address}) no pudo entrar: la mesa está llena.',
  'network.refused.limit':
    '{device} ({address}) no pudo entrar: iba muy lento o tenía demasiadas pestañas abiertas.',
  'network.refused.protocol':
    '{device} ({address}) no pudo entrar: tiene otra versión de Wordtable.',
  'network.refused.other': '{device} ({address}) no pudo entrar: ya no tiene lugar aquí.',
  'network.noNetwork': 'El equipo anfitrión no está en ninguna red.',
  'network.nobody': 'Todavía no ha llegado a la mesa ningún otro dispositivo.',
  'network.others': 'Si un dispositivo no aparece aquí, es que no ha llegado a la mesa.',
  'network.unlisted':
    'La aplicación no mostrará esta mesa en otros equipos: se inició con --no-mdns.',
  'network.loopbackOnly': 'La mesa solo está abierta para su propio equipo, en {only}.',
  'network.addressGone': 'La mesa escucha en {only}, que ya no es una dirección de este equipo.',
  'network.manyJoined':
    'Hay {count, plural, one {# dispositivo} other {# dispositivos}} en la mesa.',
  'network.openAt': 'La mesa está abierta en {places}, en el puerto {port}.',
  'network.maybeUnlisted':
    'Puede que la aplicación no muestre esta mesa en otros equipos ({name}). {problem}',
  'network.loading': '{device} ({address}) está abriendo la página…',
  'network.stalled': '{device} ({address}) abrió la página, pero no pudo conectarse a la partida.',
  'network.notJoined': '{device} ({address}) puede conectarse, pero aún no se ha unido.',
  'network.gone': '{device} ({address}) estaba en la mesa y se fue.',
  'network.joined': '{device} ({address}) está en la mesa.',
  'network.locked': 'La mesa está bloqueada, así que no puede unirse nadie más.',

  'network.step.scanAgain': 'Pídele que vuelva a escanear el código QR.',
  'network.step.tryAgain': 'Ya está abierta. Pídele que pruebe otra vez.',
  'network.step.otherName':
    'Pídele que escriba otro nombre, o cierra esto y pulsa «Dejar entrar» junto al suyo.',
  'network.step.letIn': 'Cierra esto y pulsa «Dejar entrar» junto a su nombre.',
  'network.step.makeRoom': 'Pide que salga alguien que solo esté mirando.',
  'network.step.closeTabs': 'Pídele que cierre otras pestañas y vuelva a cargar la página.',
  'network.step.useBrowser': 'Pídele que abra la dirección de la mesa en un navegador.',
  'network.step.unlock': 'Pulsa otra vez «Bloquear la mesa» para desbloquearla.',
  'network.step.windowsFirewall':
    'En el equipo anfitrión, busca en Inicio «Permitir una aplicación a través de Firewall de Windows» y marca {program, select, node {Node.js} other {Wordtable}}. Luego, en Configuración, Red e Internet, marca tu red como privada.',
  'network.step.macFirewall':
    'En el Mac anfitrión, abre Ajustes del Sistema, Red, Firewall, Opciones, y permite {program, select, node {node} other {Wordtable}}.',
  'network.step.firewall':
    'Abre el puerto TCP {port} en el firewall del equipo anfitrión. En Ubuntu, escribe esto en una terminal: sudo ufw allow {port}/tcp',
  'network.step.localNetwork':
    'En el Mac anfitrión, abre Ajustes del Sistema, Privacidad y seguridad, Red local, y activa {program, select, node {tu terminal} other {Wordtable}}.',
  'network.step.restart': 'Vuelve a iniciar Wordtable sin --listen.',
  'network.step.joinWifi': 'Conéctalo al mismo wifi que los demás dispositivos.',
  'network.step.sameWifi':
    'Conecta ese dispositivo al mismo wifi que el equipo anfitrión, no a los datos móviles ni a una red de invitados. Luego vuelve a escanear el código QR.',
  'network.step.otherAddress':
    'Este equipo está en varias redes. Pulsa «Otra dirección» y escanea el nuevo código QR.',
  'network.step.noVpn': 'Desactiva cualquier VPN en los dos dispositivos.',
  'network.step.hotspot':
    'El wifi de escuelas, hoteles e invitados suele aislar los dispositivos. Activa el punto de acceso de un teléfono y conéctalos todos a él.',
  'network.step.otherHost':
    'Crea la mesa en otro equipo. Para unirse no hay que tocar el firewall.',
  'network.step.notSafari':
    'Abre la dirección en Chrome o Firefox. A veces Safari 26 no logra conectarse a una partida en casa.',
  'network.step.otherBrowser': 'Abre la dirección en otro navegador.',
  'network.step.noRelay': 'Desactiva el relay privado de iCloud y cualquier VPN.',
  'network.step.noProxy': 'Desactiva cualquier VPN, proxy o filtro web.',
  'network.step.reload':
    'En ese dispositivo, vuelve a cargar la página. Si dice que el navegador es muy antiguo, usa otro dispositivo.',
  'network.step.takeSeat': 'Pídele que escriba su nombre y se siente.',
  'network.step.wake':
    'Si está en reposo, actívalo: volverá solo. Si se cerró la página, vuelve a escanear el código QR.',
  'network.step.typeAddress':
    'Quien tenga la aplicación puede escribir la dirección. A los teléfonos les basta el código QR.',
} as const;
