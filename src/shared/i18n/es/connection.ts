export const connection = {
  'connection.outOfReach': 'Ahora no hay conexión con la mesa. Prueba otra vez cuando vuelva.',
  'connection.unreachable':
    'La mesa no respondió. Comprueba que estás en el wifi del anfitrión y prueba otra vez. Si sigue fallando, usa otro navegador.',
  'connection.unknownGame':
    'Esta mesa necesita un Wordtable más nuevo. Actualiza el tuyo o abre la dirección de la mesa en un navegador.',
  'connection.newerHost':
    'El anfitrión tiene un Wordtable más nuevo. Actualiza el tuyo o abre la dirección de la mesa en un navegador.',
  'connection.unsealed':
    'Esta conexión no es privada, así que no se envió nada. Pide al anfitrión una nueva invitación.',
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

  'hostLink.outOfReach':
    'Wordtable no responde. Comprueba que sigue en marcha en el equipo anfitrión. Esta página continuará cuando vuelva.',
  'hostLink.refused':
    'Este enlace de anfitrión está incompleto o se ha cambiado. Para ser anfitrión, abre el último enlace que mostró Wordtable en el equipo anfitrión.',
  'join.nothingOpen':
    'Has llegado al anfitrión. Quédate aquí: la mesa aparecerá sola cuando abra una.',
  'arrival.player': 'Alguien',
  'arrival.alreadyOpening': 'Ya se está abriendo una mesa.',
  'arrival.table': 'Mesa {number}',
  'arrival.tutorialTable': 'Tutorial',
  'arrival.practiceTable': 'Mesa de práctica',
  'arrival.guest': 'Visitante',

  'wayOn.anotherTable': 'Elige otra mesa o crea la tuya.',
  'wayOn.thanks': 'Gracias por jugar.',
  'wayOn.askHost':
    'Si fue un error, habla con el anfitrión y vuelve a unirte cuando te deje entrar.',
  'wayOn.reload': 'Vuelve a cargar esta página para tener la versión del anfitrión.',

  'places.review': 'Repasar la última partida',
  'places.judge': 'Juez',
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
  'nearby.find': 'Unirme a una mesa',
  'nearby.join': 'Unirme',
  'nearby.address': 'O escribe la dirección de una mesa',
  'nearby.example': 'Por ejemplo, 192.168.1.20',
  'nearby.reaching': 'Conectando con la mesa…',
  'nearby.firewall': 'Puede que un firewall lo impida: mira más abajo.',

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

  'door.needsCode':
    'Escanea el código QR, escribe el código de la pantalla del anfitrión o llama a la puerta.',
  'door.wrongCode': 'Ese no es el código. Mira la pantalla del anfitrión y prueba otra vez.',
  'door.oldLink':
    'Esa invitación ya no vale. Escanea el código QR nuevo, escribe el código o llama a la puerta.',
  'door.tooManyCodes':
    'Se han escrito demasiados códigos incorrectos. Escanea el código QR o llama a la puerta.',
  'door.removed': 'Sacaron a este dispositivo del juego. Llama a la puerta para pedir volver.',
  'door.knock': 'Llamar a la puerta',
  'door.waiting': 'Ya has llamado. Di que eres el número {number}.',
  'door.turnedAway': 'No te dejaron entrar. Pregunta en persona o vuelve a llamar en dos minutos.',
  'door.tooManyKnocks':
    'Hay demasiada gente llamando. Escanea el código QR o vuelve a llamar en un rato.',
  'door.gone': 'Ya no llaman. Pide que vuelvan a llamar.',
  'door.label': 'En la puerta',
  'door.knocking': 'Llama el número {number}',
  'door.others':
    '{count, plural, =0 {Su pantalla muestra el mismo número.} one {Espera # más.} other {Esperan # más.}}',
  'door.wasRemoved': 'Ya sacaste a este dispositivo antes.',
  'door.notNow': 'Ahora no',
  'door.spent': 'Demasiados códigos incorrectos',
  'door.spent.detail': 'Ahora solo se puede escanear o llamar.',
  'door.newCode': 'Código nuevo',
  'door.code': 'Código {code}',
  'door.copy': 'Copiar enlace',
  'door.copied': 'Copiado. Quien lo tenga puede entrar.',
  'door.link': 'Enlace de invitación',
  'door.openToAll': 'Abrir a todos',
  'door.lock': 'Bloquear',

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
  'network.refused.knocking': '{device} ({address}) ha llamado a la puerta.',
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
  'network.step.answer': 'Cierra esto y pulsa Dejar entrar.',
  'network.step.makeRoom': 'Pide que salga alguien que solo esté mirando.',
  'network.step.closeTabs': 'Pídele que cierre otras pestañas y vuelva a cargar la página.',
  'network.step.useBrowser': 'Pídele que abra la dirección de la mesa en un navegador.',
  'network.step.unlock': 'Pulsa «Bloquear» otra vez para desbloquearla.',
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

  'teacher.nearby': 'Una clase',

  'plainPage.loading': 'Sigue cargando. Comprueba el wifi.',
  'plainPage.tooOld': 'Este navegador es demasiado antiguo para Wordtable',
  'plainPage.update': 'Actualízalo o abre la misma dirección en otro dispositivo. Estos funcionan:',
  'plainPage.orLater': '{browser} o posterior',
  'plainPage.share': 'O comparte el dispositivo de otra persona, que debe elegir «{button}».',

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
  'net.nothingOpen': 'El anfitrión no tiene ninguna mesa abierta ahora. Entrarás cuando abra una.',
  'net.noTutorial': 'Aquí no hay tutorial de ese juego.',
  'net.noHello':
    'Este dispositivo no saludó en {seconds, plural, one {# segundo} other {# segundos}}. Vuelve a unirte.',
  'net.tooFast':
    'Este dispositivo envió demasiados mensajes a la vez. Espera un momento y vuelve a unirte.',
  'net.tooSlow': 'Este dispositivo se quedó muy atrás. Revisa su conexión y vuelve a unirte.',
  'net.tooLong': 'Ese mensaje era demasiado largo. El máximo es {kilobytes} KB.',
  'net.mustSeal':
    'Esta mesa solo acepta conexiones privadas. Actualiza Wordtable o abre la dirección de la mesa en un navegador.',
  'net.brokenSeal': 'Un mensaje se alteró de camino a la mesa. Vuelve a unirte.',
  'net.notJson': 'La mesa no pudo leer ese mensaje (no es JSON).',
  'net.unreadable': 'La mesa no pudo leer ese mensaje ({fault}).',
  'net.hostFault': 'Algo salió mal en el equipo del anfitrión. Prueba otra vez.',
} as const;
