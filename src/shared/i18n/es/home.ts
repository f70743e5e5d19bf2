export const home = {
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

  'hostLink.title': 'El enlace del anfitrión',
  'hostLink.remember': 'Recordarlo en este navegador',
  'hostLink.rememberHint':
    'Cualquiera que use este navegador podrá ser el anfitrión. Desactívalo en un dispositivo compartido.',
  'hostLink.replace': 'Cambiar el enlace',
  'hostLink.askReplace': '¿Cambiar el enlace del anfitrión?',
  'hostLink.replaceWarning':
    'El enlace antiguo dejará de funcionar en todas partes. Esta pestaña seguirá siendo el anfitrión, y los invitados conservarán su sitio.',
  'hostLink.replaced':
    'El enlace se ha cambiado. Wordtable ha mostrado el nuevo en el equipo anfitrión.',
  'playNow.newTo':
    '<strong>¿Primera vez con {game}?</strong> Aprende jugando, en cosa de un minuto.',
  'playNow.title': 'Jugar contra un bot',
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

  'progress.yours': 'Tu progreso',
  'progress.levels': 'Mano a mano con un bot',
  'progress.record': 'Ganadas: {won}, perdidas: {lost}{drawn, plural, =0 {} other {, empates: #}}',
  'progress.against':
    'Contra el nivel {level}. Ganadas: {won}, perdidas: {lost}{drawn, plural, =0 {} other {, empates: #}}',
  'progress.notPlayed': 'Aún sin jugar',
  'progress.handicapped': '{count} con ventaja',
  'progress.nudge.up': 'Le ganaste al nivel {from} {games} veces seguidas. ¿Te animas con más?',
  'progress.nudge.down':
    'El nivel {from} es duro. Con el {to} quizá tengas una partida más igualada.',
  'progress.try': 'Jugar en {level}',

  'progress.accuracy':
    'Precisión: {count, plural, one {la última partida} other {las últimas # partidas}}',
  'progress.accuracyOn': '{day}: {accuracy} % de precisión',
  'progress.change': 'Últimas {count} partidas: {now} %. Las {count} anteriores: {before} %.',
  'progress.judging':
    'El entrenador tiene {count, plural, one {# partida} other {# partidas}} por revisar…',
} as const;
