export const joining = {
  'kit.yourName': 'Ton nom',
  'kit.less': 'Moins',
  'kit.more': 'Plus',
  'kit.lettersAndMore': '{spelled} et {hidden} de plus',
  'kit.drawPile': 'Pioche',
  'kit.pile': '{name} : {count, plural, one {# carte} other {# cartes}}',
  'kit.safeguard': 'Garde-fou',
  'kit.ruling': 'Notre choix',
  'kit.reset': 'Rétablir',
  'kit.askFirst': '{action} ?',
  'kit.usualNumbers': 'Remettre les nombres habituels',
  'kit.numbersLost': 'Les nombres que tu as tapés seront perdus.',

  'connection.outOfReach':
    'La table est injoignable pour l’instant. Réessaie quand elle sera de retour.',
  'connection.unreachable':
    'La table n’a pas répondu. Vérifie que tu es sur le Wi-Fi de l’hôte, et réessaie. Si ça ne marche toujours pas, change de navigateur.',
  'connection.unknownGame':
    'Cette table demande un Wordtable plus récent. Mets le tien à jour, ou ouvre l’adresse de la table dans un navigateur.',
  'connection.newerHost':
    'L’hôte a un Wordtable plus récent. Mets le tien à jour, ou ouvre l’adresse de la table dans un navigateur.',
  'connection.olderHost':
    'L’hôte a un Wordtable plus ancien. Demande-lui de le mettre à jour, ou ouvre son adresse dans un navigateur.',
  'connection.left': 'Tu as quitté la table.',
  'connection.tableClosed': 'Cette table est fermée.',
  'connection.noAddress': 'Cette table n’a pas donné d’adresse.',
  'connection.noAnswer': 'Aucune table n’a répondu à {address}.',
  'connection.eitherAddress': '{first} ou {second}',
  'connection.gameNotKept': 'Cette partie n’est pas dans ton carnet de scores. {why}',
  'connection.reconnecting': 'Reconnexion…',
  'connection.reconnecting.advice': 'La table ne répond pas. Ta place est gardée.',
  'connection.suspended': 'L’hôte a enregistré et quitté la partie',
  'connection.suspended.advice': 'Reste ici pour continuer à son retour.',
  'connection.displaced': 'Il y a maintenant une autre table ici',
  'connection.displaced.advice':
    'Quitte pour la rejoindre, ou attends que l’hôte rouvre la tienne.',
  'connection.back': 'Te revoilà à la table.',
  'connection.partMissing': 'Un morceau du jeu n’est pas arrivé',
  'connection.partMissing.advice': 'Recharge-le. Ta place est gardée.',
  'connection.loadAgain': 'Recharger',

  'arrival.player': 'Joueur',
  'arrival.alreadyOpening': 'Une table est déjà en train de s’ouvrir.',
  'arrival.tableOf': 'Chez {name}',
  'arrival.tutorialTable': 'Leçon',
  'arrival.practiceTable': 'Table d’entraînement',
  'arrival.guest': 'Invité',

  'guestTutorial.gameBegun': 'La vraie partie a commencé : ta leçon est finie.',
  'guestTutorial.cutShort': 'La leçon s’est arrêtée trop tôt. Tu peux la refaire.',
  'guestTutorial.hostTooOld':
    'Le Wordtable de l’hôte est trop ancien pour les leçons. Appuie sur Règles pour lire comment jouer.',
  'guestTutorial.over': 'La leçon est finie.',

  'wayOn.anotherTable': 'Choisis une autre table, ou ouvre la tienne.',
  'wayOn.thanks': 'Merci d’avoir joué.',
  'wayOn.askHost':
    'Si c’est une erreur, parles-en à l’hôte, et reviens quand tu auras le droit d’entrer.',
  'wayOn.reload': 'Recharge cette page pour avoir la version de l’hôte.',

  'places.review': 'Revoir la dernière partie',
  'places.rules': 'Règles',
  'places.score-book': 'Carnet de scores',
  'places.word-lists': 'Listes de mots',
  'places.settings': 'Réglages',
  'places.help': 'Aide',
  'places.about': 'À propos',
  'places.more': 'Plus',

  'return.waitingFor': 'En attente : {name}',
  'return.waiting': 'On attend la table',
  'return.placeKept': 'Ta place est gardée. Tu la retrouveras dès que la table répondra.',
  'return.stop': 'Ne plus attendre',

  'botLevel.easy': 'Connaît les mots d’un enfant, et rate des occasions.',
  'botLevel.medium': 'Joue des mots courants.',
  'botLevel.hard': 'Connaît énormément de mots, et les repère presque tous.',
  'botLevel.expert': 'Connaît tous les mots, et prévoit ses coups.',

  'nearby.needsNewer': 'Cette table demande un Wordtable plus récent',
  'nearby.gameAndSeats': '{game} · places : {seats} sur {most}',
  'nearby.locked': 'Verrouillée',
  'nearby.playing': 'En jeu',
  'nearby.open': 'Ouverte',
  'nearby.full': 'Complète',
  'nearby.joinTable': 'Rejoindre {name}',
  'nearby.turnedOff':
    'La recherche de tables est désactivée. Tu peux quand même taper une adresse.',
  'nearby.none': 'Pas encore de table. Dès que quelqu’un en ouvre une, elle apparaît ici.',
  'nearby.title': 'Tables à proximité',
  'nearby.needsCode': 'Code',
  'nearby.join': 'Rejoindre',
  'nearby.address': 'Ou tape l’adresse d’une table',
  'nearby.example': 'Par exemple 192.168.1.20',
  'nearby.reaching': 'On frappe à la porte…',
  'nearby.firewall': 'Un pare-feu bloque peut-être : regarde plus bas.',

  'finding.title': 'Tu ne vois pas la table ?',
  'finding.advice.address':
    '<strong>Tape l’adresse</strong> Elle est sur l’écran de l’hôte, à côté du code QR. Ça marche même quand le réseau cache ses tables.',
  'finding.advice.wifi':
    '<strong>Utilise le même Wi-Fi</strong> Les Wi-Fi pour invités, et beaucoup de réseaux d’école ou d’hôtel, isolent les appareils. Utilise le réseau principal ou le partage de connexion d’un téléphone. Un VPN doit parfois autoriser le réseau local.',
  'finding.advice.firewall':
    '<strong>Vérifie le pare-feu de l’hôte</strong> Il doit laisser passer Wordtable sur les réseaux privés : le port TCP {port}, ou celui de l’adresse de l’hôte, et le port UDP 5353.',
  'finding.advice.windows':
    '<strong>Sur Windows</strong> Règle le réseau sur Privé, et choisis Autoriser quand Windows le demande. Sans droits d’administrateur, impossible d’ouvrir le pare-feu : ouvre la table sur un autre ordinateur, car il ne faut aucun droit pour la rejoindre.',
  'finding.advice.mac':
    '<strong>Sur macOS</strong> Active Wordtable dans Réglages Système, Confidentialité et sécurité, Réseau local. Il le faut chez l’hôte comme chez les invités.',
  'finding.couldNotAsk': 'Recherche impossible sur {name} ({address}) : {problem}',
  'finding.asked': 'Tables cherchées sur {name} ({address}).',
  'finding.answered':
    '{count, plural, =0 {Aucune table n’a} one {# table a} other {# tables ont}} répondu.',
  'finding.noAnswer': 'Pas de réponse à {at}.',
  'finding.turnedOff': 'Aucune recherche : Wordtable a été lancé avec --no-mdns.',
  'finding.noNetwork': 'Cet ordinateur n’est pas sur un réseau. Connecte-le au Wi-Fi de l’hôte.',
  'finding.tried': 'Ce qui a été essayé',
  'finding.toDo': 'Que faire',

  'home.tagline': 'Deux jeux de lettres à jouer tous ensemble',
  'home.playNow': 'Jouer',
  'home.playNowWith': 'Toi et un robot',
  'home.host': 'Créer une table',
  'home.hostWith': 'Amis et famille',
  'home.nameFirst': 'Écris d’abord ton nom, pour que les autres trouvent ta table.',

  'playNow.newTo':
    '<strong>Tu découvres {game} ?</strong> Apprends en jouant, en une minute environ.',
  'playNow.title': 'Jouer contre un robot',
  'playNow.game': 'Jeu',
  'playNow.bot': 'Robot',
  'playNow.tutorial': 'Suivre la leçon',
  'playNow.moreOptions': 'Plus d’options',
  'playNow.start': 'Commencer',

  'unfinished.players': '{players}',
  'unfinished.resumeGame': 'Reprendre la partie avec {players}',
  'unfinished.discardGame': 'Supprimer la partie avec {players}',
  'unfinished.warning': 'Elle sera perdue pour {players}.',
  'unfinished.title': 'Parties à finir',
  'unfinished.resume': 'Reprendre',
  'unfinished.askDiscard': 'Supprimer cette partie ?',
  'unfinished.discard': 'Supprimer',

  'join.gameOn': 'Une partie est en cours. Tu peux regarder en attendant une place.',
  'join.seatsTaken': 'Toutes les places sont prises. Tu peux regarder en attendant la tienne.',
  'join.takeSeat': 'Prendre place',
  'join.waitForSeat': 'Attendre une place',
  'join.nameFirst': 'Écris d’abord ton nom.',
  'join.code': 'Code',
  'join.codeHint': 'Il est sur l’écran de l’hôte.',
  'join.locked': 'Cette table est verrouillée. Demande à l’hôte de l’ouvrir.',
  'join.watch': 'Juste regarder',
  'join.beScreen': 'Servir de grand écran',
  'join.reload': 'Recharge la page.',
  'join.backToSeat': 'Reprendre ta place : {names}',
  'join.backToHosting': 'Revenir comme hôte',
  'join.somebodyElse': 'Entrer sous un autre nom',
  'join.stalled': 'La table est là, mais ce navigateur n’arrive pas à s’y connecter',
  'join.noTable': 'Pas de table ici pour l’instant',
  'join.noTableAdvice':
    'Elle apparaîtra toute seule quand l’hôte l’ouvrira. Si c’est déjà fait, vérifie que tu es sur son Wi-Fi, et scanne de nouveau le code sur son écran.',
  'join.looking': 'Recherche de la table…',

  'preferences.title': 'Réglages',
  'preferences.theme': 'Thème',
  'preferences.auto': 'Auto',
  'preferences.light': 'Clair',
  'preferences.dark': 'Sombre',
  'preferences.sound': 'Son',
  'preferences.soundHint': 'Pour ton tour, et ses dix dernières secondes.',
  'preferences.capitals': 'Majuscules',
  'preferences.capitalsHint': 'Sur les cartes écrites en minuscules.',
  'preferences.shortcuts': 'Raccourcis clavier',

  'about.version': 'Version {version}',
  'about.electron': 'Electron {version}',
  'about.title': 'À propos de Wordtable',
  'about.makers':
    'WordSpiel est un jeu de Marsha J. Falco, édité par Set Enterprises. Spellitony est édité par Tony’s Fun Factory. Wordtable n’est affilié à aucun des deux.',
  'about.ownLicence':
    'Le code de Wordtable peut être utilisé et partagé librement, sous licence MIT.',
  'about.licences': 'Licences',
  'about.noLicences': 'Impossible de charger les licences.',

  'help.cannotJoinAdvice':
    'L’hôte peut appuyer sur <strong>Connexion impossible ?</strong> sous le code QR pour savoir pourquoi.',
  'help.title': 'Aide',
  'help.cannotJoin': 'Quelqu’un n’arrive pas à entrer',
  'help.phoneLocked': 'Un téléphone s’est verrouillé',
  'help.phoneLockedAdvice': 'Sa place est gardée. Déverrouille-le, et il revient aussitôt.',
  'help.other': 'Il y a un autre problème',
  'help.otherAdvice': 'Raconte ce que tu as fait et ce qui s’est passé, et colle ces détails.',
  'help.copyDetails': 'Copier les détails pour signaler un bug',
  'help.details': 'Détails pour signaler un bug',
  'help.copied': 'C’est copié, sans aucun nom ni code.',
  'help.notCopied': 'Ce navigateur refuse de copier. Sélectionne le texte, et copie-le toi-même.',
  'help.nextStep': 'Ça n’a pas marché ({step} sur {steps})',
  'help.firstStep': 'Recommencer ({step} sur {steps})',

  'network.title': 'Connexion impossible ?',
  'network.description': 'Demande à la personne d’essayer maintenant, et regarde ici où ça bloque.',
  'network.found': 'Ce qui a été trouvé',
  'network.waiting': 'On attend la réponse de la table…',
  'network.device.iphone': 'Un iPhone',
  'network.device.ipad': 'Un iPad',
  'network.device.android': 'Un appareil Android',
  'network.device.chromebook': 'Un Chromebook',
  'network.device.mac': 'Un iPad ou un Mac',
  'network.device.windows': 'Un ordinateur Windows',
  'network.device.other': 'Un appareil',
  'network.refused.host-name':
    '{device} ({address}) a été refusé : il a appelé cet ordinateur par un nom auquel la table ne répond pas.',
  'network.refused.origin':
    '{device} ({address}) a été refusé : il est passé par un autre site web, ou par un proxy.',
  'network.refused.locked': '{device} ({address}) a été refusé : la table était verrouillée.',
  'network.refused.bad-code': '{device} ({address}) a été refusé : il n’avait pas le bon code.',
  'network.refused.bad-name': '{device} ({address}) a été refusé : son nom n’est pas permis.',
  'network.refused.removed': '{device} ({address}) a été refusé : tu l’as retiré de la table.',
  'network.refused.full': '{device} ({address}) a été refusé : la table est complète.',
  'network.refused.limit':
    '{device} ({address}) a été refusé : il était trop lent, ou avait trop d’onglets ouverts.',
  'network.refused.protocol':
    '{device} ({address}) a été refusé : il a une autre version de Wordtable.',
  'network.refused.other': '{device} ({address}) a été refusé : sa place n’existe plus.',
  'network.noNetwork': 'L’ordinateur hôte n’est pas sur un réseau.',
  'network.nobody': 'Aucun appareil invité n’a encore atteint la table.',
  'network.others': 'Un appareil qui n’apparaît pas ici n’a pas atteint la table.',
  'network.unlisted':
    'L’appli des autres ordinateurs n’affichera pas cette table : elle a été lancée avec --no-mdns.',
  'network.loopbackOnly': 'La table n’est ouverte qu’à son propre ordinateur, à l’adresse {only}.',
  'network.addressGone':
    'La table écoute à l’adresse {only}, qui n’est plus celle de cet ordinateur.',
  'network.manyJoined':
    '{count, plural, one {# appareil est} other {# appareils sont}} à la table.',
  'network.openAt': 'La table est ouverte sur {places}, port {port}.',
  'network.maybeUnlisted':
    'L’appli des autres ordinateurs n’affichera peut-être pas cette table ({name}). {problem}',
  'network.loading': '{device} ({address}) ouvre la page…',
  'network.stalled': '{device} ({address}) a reçu la page, mais n’a pas pu se connecter au jeu.',
  'network.notJoined': '{device} ({address}) peut se connecter, et n’est pas encore entré.',
  'network.gone': '{device} ({address}) était à la table, et il est parti.',
  'network.joined': '{device} ({address}) est à la table.',
  'network.locked': 'La table est verrouillée : plus personne ne peut entrer.',

  'network.step.scanAgain': 'Demande-lui de scanner de nouveau le code QR.',
  'network.step.tryAgain': 'Elle est ouverte maintenant. Demande-lui de réessayer.',
  'network.step.otherName':
    'Demande-lui d’écrire un autre nom, ou ferme ceci et appuie sur « Laisser entrer » à côté du sien.',
  'network.step.letIn': 'Ferme ceci, et appuie sur « Laisser entrer » à côté de son nom.',
  'network.step.makeRoom': 'Demande à quelqu’un qui ne fait que regarder de partir.',
  'network.step.closeTabs': 'Demande-lui de fermer les autres onglets, et de recharger la page.',
  'network.step.useBrowser': 'Demande-lui d’ouvrir l’adresse de la table dans un navigateur.',
  'network.step.unlock': 'Appuie de nouveau sur « Verrouiller la table » pour l’ouvrir.',
  'network.step.windowsFirewall':
    'Sur l’ordinateur hôte, cherche « Autoriser une application via le Pare-feu Windows » dans Démarrer, et coche {program, select, node {Node.js} other {Wordtable}}. Puis, dans Paramètres, Réseau et Internet, règle ton réseau sur Privé.',
  'network.step.macFirewall':
    'Sur le Mac hôte, ouvre Réglages Système, Réseau, Coupe-feu, Options, et autorise {program, select, node {node} other {Wordtable}}.',
  'network.step.firewall':
    'Ouvre le port TCP {port} dans le pare-feu de l’ordinateur hôte. Sur Ubuntu, tape ceci dans un terminal : sudo ufw allow {port}/tcp',
  'network.step.localNetwork':
    'Sur le Mac hôte, ouvre Réglages Système, Confidentialité et sécurité, Réseau local, et active {program, select, node {ton terminal} other {Wordtable}}.',
  'network.step.restart': 'Relance Wordtable sans --listen.',
  'network.step.joinWifi': 'Connecte-le au même Wi-Fi que tes invités.',
  'network.step.sameWifi':
    'Mets l’appareil invité sur le même Wi-Fi que l’ordinateur hôte, pas sur les données mobiles ni sur un réseau pour invités. Puis scanne de nouveau le code QR.',
  'network.step.otherAddress':
    'Cet ordinateur est sur plusieurs réseaux. Appuie sur « Autre adresse », et scanne le nouveau code QR.',
  'network.step.noVpn': 'Désactive tout VPN, sur les deux appareils.',
  'network.step.hotspot':
    'Les Wi-Fi d’école, d’hôtel ou pour invités isolent souvent les appareils. Active le partage de connexion d’un téléphone, et connectes-y tout le monde.',
  'network.step.otherHost':
    'Ouvre la table sur un autre ordinateur. Pour la rejoindre, pas besoin de toucher au pare-feu.',
  'network.step.notSafari':
    'Ouvre l’adresse dans Chrome ou Firefox. Safari 26 n’arrive pas toujours à se connecter à un jeu à la maison.',
  'network.step.otherBrowser': 'Ouvre l’adresse dans un autre navigateur.',
  'network.step.noRelay': 'Désactive le relais privé iCloud, et tout VPN.',
  'network.step.noProxy': 'Désactive tout VPN, proxy ou filtre web.',
  'network.step.reload':
    'Sur cet appareil-là, recharge la page. Si elle dit que le navigateur est trop ancien, prends un autre appareil.',
  'network.step.takeSeat': 'Demande-lui d’écrire son nom, et de prendre place.',
  'network.step.wake':
    'S’il est en veille, réveille-le : il revient tout seul. Si la page a été fermée, scanne de nouveau le code QR.',
  'network.step.typeAddress':
    'Avec l’appli, les invités peuvent taper l’adresse. Pour les téléphones, le code QR suffit.',
} as const;
