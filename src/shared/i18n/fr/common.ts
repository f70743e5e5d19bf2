/**
 * The French is model-written. Players are « tu », teachers « vous », and nothing agrees with a
 * player's gender or elides before a name. The terms, kept throughout:
 *
 * game: partie (one played), jeu (which one)   round: manche           turn: tour
 * host: hôte             seat: place           bot: robot              lobby: salon
 * line: ligne            pile, deck: pioche    face-up pile: défausse  set: paquet
 * swap: échange          trade: troc           offer: proposition      challenge: contester
 * hint: indice           clock: chrono         log: journal            review: revoir, analyse
 * score book: carnet de scores                 house rules: règles maison
 * table view: grand écran                      puzzle: défi            par: objectif
 * lesson: leçon (of a game), séance (of a class)                       report: bilan
 * spelling word: mot de dictée                 Make it fair: Équilibrer
 */
export const common = {
  text: '{text}',
  unknownMessage: 'Mets Wordtable à jour pour lire ce message.',
  cancel: 'Annuler',
  close: 'Fermer',
  done: 'Terminé',
  leave: 'Quitter',
  ok: 'OK',
  cards: '{count, plural, one {# carte} other {# cartes}}',
  points: '{count, plural, one {# point} other {# points}}',
  words: '{count, plural, one {# mot} other {# mots}}',
  'level.easy': 'Facile',
  'level.medium': 'Moyen',
  'level.hard': 'Difficile',
  'level.expert': 'Expert',

  'keyName.enter': 'Entrée',
  'keyName.backspace': 'Retour arrière',
  'keyName.escape': 'Échap',
  'keyName.tab': 'Tab',
  'keyName.space': 'Espace',
  'keyName.control': 'Ctrl',
  'keyName.shift': 'Maj',
  'botName.otter': 'Loutre',
  'botName.heron': 'Héron',
  'botName.badger': 'Castor',
  'botName.puffin': 'Macareux',
  'botName.hedgehog': 'Hérisson',
  'botName.wombat': 'Wombat',

  'comfort.textSize': 'Taille du texte',
  'comfort.percent': '{percent} %',
  'comfort.contrast': 'Contraste élevé',
  'comfort.contrastHint': 'Des couleurs plus fortes et des bords nets.',
  'comfort.rows': 'Lignes droites',
  'comfort.rowsHint': 'La ligne de WordSpiel se lit de gauche à droite, sans spirale.',
  'comfort.readAloud': 'Lecture à voix haute',
  'comfort.readAloudHint': 'Dit qui doit jouer, et chaque mot joué.',
  'comfort.readingAloud': 'La lecture à voix haute est activée.',
  'comfort.noVoice':
    'Cet appareil n’a pas de voix en {language}\u00a0: il ne peut pas lire à voix haute.',
  'comfort.sayWord': 'Lire à voix haute',

  'locale.choose': 'Langue de l’écran',
  'locale.notFetched': 'Impossible de charger la langue {name}. Vérifie le Wi-Fi, puis réessaie.',

  'people.playedBefore': 'Ont déjà joué ici',
  'people.tapToSeat': 'Tu joues sur cet appareil ? Touche ton nom.',
  'people.seat': 'Installer {name}',
  'people.more': '{count} de plus',
  'people.changeLook': 'Changer l’image : {name}',
  'people.picture': 'Image',
  'people.colour': 'Couleur',
  'people.takenBy': '{picture} : {name} l’a déjà',
  'people.pictureTaken': '{name} a déjà cette image. Choisis-en une autre.',
  'people.notYours':
    'Cet appareil n’est pas reconnu comme le sien. Demande à l’hôte de le confirmer.',
  'people.classmates': 'Ce sont deux élèves de la même classe. Choisis quelqu’un d’autre.',
  'people.kept': 'L’ordinateur de l’hôte garde tes progrès.',
  'people.keptInClass': 'L’ordinateur de ton prof garde tes progrès.',
  'people.newDevice': 'Un nouvel appareil',
  'people.isThis': 'Est-ce bien {name} ?',
  'people.giveSeat': 'Donner sa place à {name}\u00a0?',
  'people.isThis.detail':
    'Un nouvel appareil a pris le nom de {name}. Oui lui donne son aide et ses progrès.',
  'people.yes': 'Oui, c’est {name}',
  'people.no': 'Quelqu’un d’autre',
  'people.onNewDevices':
    '{count, plural, one {# élève a un nouvel appareil} other {# élèves ont un nouvel appareil}}',
  'people.onNewDevices.detail':
    'Ils peuvent déjà jouer. Un appareil ne reçoit l’aide, le handicap et les progrès d’un élève qu’après votre confirmation.',
  'people.check': 'Vérifier',
  'people.yesToAll': 'Oui pour tous',
  'people.atHome': 'Joue aussi à la table familiale ?',
  'people.atHome.already':
    'C’est {name}, de la table familiale. Supprimer cette personne ici la supprime aussi là-bas.',
  'people.atHome.ask': '{pupil} et {name} sont-ils la même personne ?',
  'people.atHome.warning':
    'Ils auront une seule image, un seul niveau et un seul historique. C’est définitif.',
  'people.botLook': 'Un robot garde son image.',

  'colour.coral': 'Rouge',
  'colour.sky': 'Bleu',
  'colour.lime': 'Vert',
  'colour.violet': 'Violet',
  'colour.orange': 'Orange',
  'colour.teal': 'Turquoise',
  'colour.pink': 'Rose',
  'colour.sand': 'Sable',

  'picture.cat': 'Chat',
  'picture.rabbit': 'Lapin',
  'picture.turtle': 'Tortue',
  'picture.bird': 'Oiseau',
  'picture.dog': 'Chien',
  'picture.fish': 'Poisson',
  'picture.squirrel': 'Écureuil',
  'picture.panda': 'Panda',
  'picture.snail': 'Escargot',
  'picture.rocket': 'Fusée',
  'picture.sailboat': 'Bateau',
  'picture.flower': 'Fleur',
  'picture.star': 'Étoile',
  'picture.guitar': 'Guitare',
  'picture.cherry': 'Cerises',
  'picture.crown': 'Couronne',

  'kit.yourName': 'Ton nom',
  'kit.less': 'Moins',
  'kit.more': 'Plus',
  'kit.lettersAndMore': '{spelled} et {hidden} de plus',
  'kit.wildCard': 'Joker',
  'kit.apostrophe': 'Apostrophe',
  'kit.slip':
    '{slip, select, missing {un trou} undoubled {un trou} extra {{spelled} en trop} doubled {{spelled} en trop} swapped {{spelled} à l’envers} other {{spelled} est faux}}',
  'kit.drawPile': 'Pioche',
  'kit.pile': '{name} : {count, plural, one {# carte} other {# cartes}}',
  'kit.safeguard': 'Garde-fou',
  'kit.ruling': 'Notre choix',
  'kit.reset': 'Rétablir',
  'kit.askFirst': '{action} ?',
  'kit.usualNumbers': 'Remettre les nombres habituels',
  'kit.numbersLost': 'Les nombres que tu as tapés seront perdus.',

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
  'about.spellingLists':
    'Les listes de dictée fournies reprennent les mots du programme national anglais (Open Government Licence v3.0) et les mots fréquents de Dolch et de Fry.',
  'about.ownLicence':
    'Le code de Wordtable peut être utilisé et partagé librement, sous licence MIT.',
  'about.licences': 'Licences',
  'about.noLicences': 'Impossible de charger les licences.',
  'library.back': 'Retour',
} as const;
