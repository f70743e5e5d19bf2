export const desktop = {
  'desktop.menu.game': '&Jeu',
  'desktop.menu.view': 'Afficha&ge',
  'desktop.menu.help': '&Aide',
  'desktop.menu.gameOnMac': 'Jeu',
  'desktop.menu.about': 'À propos de Wordtable',
  'desktop.menu.settings': 'Réglages…',
  'desktop.menu.scoreBook': 'Carnet de scores',
  'desktop.menu.wordLists': 'Listes de mots',
  'desktop.menu.rules': 'Comment jouer',
  'desktop.menu.shortcuts': 'Raccourcis clavier',
  'desktop.menu.bugReport': 'Copier les détails pour signaler un bug…',
  'desktop.menu.zoomIn': 'Zoom avant',
  'desktop.menu.zoomOut': 'Zoom arrière',
  'desktop.menu.actualSize': 'Taille réelle',

  'desktop.quit.title': 'Quitter Wordtable ?',
  'desktop.quit.hosting': 'Une partie est encore en cours.',
  'desktop.quit.hostingDetail':
    'Enregistre-la pour continuer un autre jour, ou arrête-la pour tout le monde.',
  'desktop.quit.save': 'Enregistrer et quitter',
  'desktop.quit.end': 'Arrêter la partie et quitter',
  'desktop.quit.playing': 'Tu es encore dans une partie.',
  'desktop.quit.playingDetail': 'Ta place est gardée. Rouvre Wordtable pour la retrouver.',
  'desktop.quit.confirm': 'Quitter',

  'desktop.cannotStart': 'Wordtable ne peut pas démarrer',
  'desktop.flagNeedsValue': '--{flag} doit être suivi d’une valeur.',
  'desktop.badDataDir':
    'Impossible de garder les parties dans {folder}. Choisis un dossier avec --data-dir.\n{error}',
  'desktop.alreadyOpen':
    'Wordtable est déjà ouvert. Pour en ouvrir un deuxième, donne-lui son propre --data-dir.',
  'desktop.fault': 'Il y a eu un problème',
  'desktop.tableFailed': 'La table n’a pas pu s’ouvrir. {error}',

  'desktop.saveFile': 'Enregistrer {name}',
  'desktop.fileType.pdf': 'Document PDF',
  'desktop.fileType.csv': 'Feuille de calcul (CSV)',
  'desktop.notPrinted':
    'Impossible d’imprimer. Vérifie qu’une imprimante est installée, ou exporte en PDF.',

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
  'net.noTutorial': 'Il n’y a pas de leçon pour ce jeu ici.',
  'net.noHello':
    'Cet appareil n’a pas dit bonjour en {seconds, plural, one {# seconde} other {# secondes}}. Rejoins de nouveau la table.',
  'net.tooFast':
    'Cet appareil a envoyé trop de messages d’un coup. Attends un peu, et rejoins de nouveau la table.',
  'net.tooSlow':
    'Cet appareil a pris trop de retard. Vérifie sa connexion, et rejoins de nouveau la table.',
  'net.tooLong': 'Ce message était trop long. Le maximum est de {kilobytes} Ko.',
  'net.notJson': 'La table n’a pas pu lire ce message (ce n’est pas du JSON).',
  'net.unreadable': 'La table n’a pas pu lire ce message ({fault}).',
  'net.hostFault': 'Il y a eu un problème sur l’ordinateur de l’hôte. Réessaie.',
} as const;
