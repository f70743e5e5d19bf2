export const connection = {
  'connection.outOfReach':
    'La table est injoignable pour l’instant. Réessaie quand elle sera de retour.',
  'connection.unreachable':
    'La table n’a pas répondu. Vérifie que tu es sur le Wi-Fi de l’hôte, et réessaie. Si ça ne marche toujours pas, change de navigateur.',
  'connection.unknownGame':
    'Cette table demande un Wordtable plus récent. Mets le tien à jour, ou ouvre l’adresse de la table dans un navigateur.',
  'connection.newerHost':
    'L’hôte a un Wordtable plus récent. Mets le tien à jour, ou ouvre l’adresse de la table dans un navigateur.',
  'connection.unsealed':
    'Cette connexion n’est pas privée, donc rien n’a été envoyé. Demande une nouvelle invitation à l’hôte.',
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

  'hostLink.outOfReach':
    'Wordtable ne répond pas. Vérifie qu’il tourne toujours sur l’ordinateur de l’hôte. Cette page reprendra à son retour.',
  'hostLink.refused':
    'Ce lien d’hôte est incomplet ou a été remplacé. Pour être l’hôte, ouvre le dernier lien que Wordtable a affiché sur l’ordinateur de l’hôte.',
  'join.nothingOpen':
    'Tu es bien chez l’hôte. Reste ici : la table apparaîtra toute seule dès qu’il en ouvrira une.',
  'arrival.player': 'Joueur',
  'arrival.alreadyOpening': 'Une table est déjà en train de s’ouvrir.',
  'arrival.table': 'Table {number}',
  'arrival.tutorialTable': 'Leçon',
  'arrival.practiceTable': 'Table d’entraînement',
  'arrival.guest': 'Invité',

  'wayOn.anotherTable': 'Choisis une autre table, ou ouvre la tienne.',
  'wayOn.thanks': 'Merci d’avoir joué.',
  'wayOn.askHost':
    'Si c’est une erreur, parles-en à l’hôte, et reviens quand tu auras le droit d’entrer.',
  'wayOn.reload': 'Recharge cette page pour avoir la version de l’hôte.',

  'places.review': 'Revoir la dernière partie',
  'places.judge': 'Arbitre',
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
  'nearby.find': 'Rejoindre une table',
  'nearby.join': 'Rejoindre',
  'nearby.address': 'Ou tape l’adresse d’une table',
  'nearby.example': 'Par exemple 192.168.1.20',
  'nearby.reaching': 'Connexion à la table…',
  'nearby.firewall': 'Un pare-feu bloque peut-être : regarde plus bas.',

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

  'door.needsCode':
    'Scanne le code QR, tape le code affiché sur l’écran de l’hôte, ou frappe à la porte.',
  'door.wrongCode': 'Ce n’est pas le bon code. Regarde l’écran de l’hôte, et réessaie.',
  'door.oldLink':
    'Cette invitation n’est plus valable. Scanne le nouveau code QR, tape le code, ou frappe à la porte.',
  'door.tooManyCodes':
    'Trop de mauvais codes ont été tapés. Scanne le code QR, ou frappe à la porte.',
  'door.removed': 'Cet appareil a été retiré du jeu. Frappe à la porte pour demander à revenir.',
  'door.knock': 'Frapper à la porte',
  'door.waiting': 'Tu as frappé. Dis que tu es le numéro {number}.',
  'door.turnedAway': 'On ne t’a pas ouvert. Va demander, ou frappe de nouveau dans deux minutes.',
  'door.tooManyKnocks': 'Trop de monde frappe à la porte. Scanne le code QR, ou réessaie bientôt.',
  'door.gone': 'Cette personne ne frappe plus. Demande-lui de recommencer.',
  'door.label': 'À la porte',
  'door.knocking': 'Le numéro {number} frappe à la porte',
  'door.others':
    '{count, plural, =0 {Son écran affiche le même numéro.} one {# autre attend.} other {# autres attendent.}}',
  'door.wasRemoved': 'Tu as déjà retiré cet appareil.',
  'door.notNow': 'Pas maintenant',
  'door.spent': 'Trop de mauvais codes',
  'door.spent.detail': 'Il faut maintenant scanner ou frapper.',
  'door.newCode': 'Nouveau code',
  'door.code': 'Code {code}',
  'door.copy': 'Copier le lien',
  'door.copied': 'Copié. Il fait entrer quiconque le possède.',
  'door.link': 'Lien d’invitation',
  'door.openToAll': 'Ouvrir à tous',
  'door.lock': 'Verrouiller',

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
  'network.refused.knocking': '{device} ({address}) a frappé à la porte.',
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
  'network.step.answer': 'Ferme ceci, et appuie sur Laisser entrer.',
  'network.step.makeRoom': 'Demande à quelqu’un qui ne fait que regarder de partir.',
  'network.step.closeTabs': 'Demande-lui de fermer les autres onglets, et de recharger la page.',
  'network.step.useBrowser': 'Demande-lui d’ouvrir l’adresse de la table dans un navigateur.',
  'network.step.unlock': 'Appuie de nouveau sur « Verrouiller » pour l’ouvrir.',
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

  'teacher.nearby': 'Une classe',

  'plainPage.loading': 'Chargement en cours. Vérifie le Wi-Fi.',
  'plainPage.tooOld': 'Ce navigateur est trop ancien pour Wordtable',
  'plainPage.update':
    'Mets-le à jour, ou ouvre la même adresse sur un autre appareil. Ceux-ci fonctionnent :',
  'plainPage.orLater': '{browser} ou plus récent',
  'plainPage.share': 'Ou partage l’appareil de quelqu’un d’autre, qui choisit « {button} ».',

  'net.addressEmpty':
    'L’adresse est vide. Tape-la comme sur l’écran de l’hôte, par exemple {example}.',
  'net.addressIncomplete':
    'Cette adresse n’est pas complète. Tape-la comme sur l’écran de l’hôte, par exemple {example}.',
  'net.addressScoped':
    'Une adresse avec % ne marche que sur un seul ordinateur. Prends une autre adresse de l’hôte.',
  'net.addressPort': 'Après les deux-points, il faut un nombre de 1 à {highest}.',

  'net.needsNewer': 'Cette table demande un Wordtable plus récent',
  'net.mdnsPortTaken': 'Un autre programme garde le port UDP 5353 pour lui.',
  'net.cannotSend':
    'Cet ordinateur n’a rien pu envoyer sur le réseau ({error}). Cela peut venir d’un pare-feu, d’un VPN ou de l’autorisation Réseau local.',

  'net.portRefusedByBrowsers':
    'Les navigateurs refusent le port {port}, réservé à un autre service : personne ne pourrait entrer. Choisis-en un autre avec --port, ou enlève cette option.',
  'net.portInUse':
    'Le port {port} est utilisé par un autre programme. Choisis-en un autre avec --port, ou enlève cette option.',
  'net.portForbidden':
    'Cet ordinateur ne te laisse pas utiliser le port {port}. Choisis-en un autre, au-dessus de 1023, avec --port.',
  'net.noSuchAddress':
    'Cet ordinateur n’a pas l’adresse {address}. Donne une des siennes à --listen, ou enlève cette option.',
  'net.cannotListen': 'La table n’a pas pu écouter sur le port {port} : {error}.',

  'net.wrongHostName': 'Ouvre cette table avec l’adresse affichée sur l’écran de l’hôte.',
  'net.onlyThePage': 'Cette table ne fournit que sa page.',
  'net.noSuchPage': 'Cette page n’existe pas à cette table.',

  'net.crowded':
    'Cette table a trop de connexions. Fermes-en quelques-unes, ou réessaie plus tard.',
  'net.tutorialsFull': 'Trop de personnes suivent une leçon. Réessaie dans une minute.',
  'net.nothingOpen':
    'L’hôte n’a pas de table ouverte pour le moment. Tu entreras dès qu’il y en aura une.',
  'net.noTutorial': 'Il n’y a pas de leçon pour ce jeu ici.',
  'net.noHello':
    'Cet appareil n’a pas dit bonjour en {seconds, plural, one {# seconde} other {# secondes}}. Rejoins de nouveau la table.',
  'net.tooFast':
    'Cet appareil a envoyé trop de messages d’un coup. Attends un peu, et rejoins de nouveau la table.',
  'net.tooSlow':
    'Cet appareil a pris trop de retard. Vérifie sa connexion, et rejoins de nouveau la table.',
  'net.tooLong': 'Ce message était trop long. Le maximum est de {kilobytes} Ko.',
  'net.mustSeal':
    'Cette table n’accepte que les connexions privées. Mets Wordtable à jour, ou ouvre l’adresse de la table dans un navigateur.',
  'net.brokenSeal': 'Un message a été modifié en route vers la table. Rejoins de nouveau la table.',
  'net.notJson': 'La table n’a pas pu lire ce message (ce n’est pas du JSON).',
  'net.unreadable': 'La table n’a pas pu lire ce message ({fault}).',
  'net.hostFault': 'Il y a eu un problème sur l’ordinateur de l’hôte. Réessaie.',
} as const;
