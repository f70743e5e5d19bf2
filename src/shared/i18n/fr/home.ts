export const home = {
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

  'hostLink.title': 'Le lien de l’hôte',
  'hostLink.remember': 'Le garder dans ce navigateur',
  'hostLink.rememberHint':
    'Toute personne qui utilise ce navigateur pourra être l’hôte. À désactiver sur un appareil partagé.',
  'hostLink.replace': 'Remplacer le lien',
  'hostLink.askReplace': 'Remplacer le lien de l’hôte ?',
  'hostLink.replaceWarning':
    'L’ancien lien ne marchera plus nulle part. Cet onglet reste l’hôte, et les invités gardent leur place.',
  'hostLink.replaced':
    'Le lien est remplacé. Wordtable a affiché le nouveau sur l’ordinateur de l’hôte.',
  'playNow.newTo':
    '<strong>Tu découvres {game} ?</strong> Apprends en jouant, en une minute environ.',
  'playNow.title': 'Jouer contre un robot',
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

  'progress.yours': 'Tes progrès',
  'progress.levels': 'En duel contre un robot',
  'progress.record':
    'Victoires : {won}, défaites : {lost}{drawn, plural, =0 {} other {, égalités : #}}',
  'progress.against':
    'Niveau {level} : victoires {won}, défaites {lost}{drawn, plural, =0 {} other {, égalités #}}',
  'progress.notPlayed': 'Pas encore joué',
  'progress.handicapped': '{count} avec handicap',
  'progress.nudge.up': 'Tu as battu le niveau {from} {games} fois de suite. On passe au-dessus ?',
  'progress.nudge.down':
    'Le niveau {from} est coriace. Au niveau {to}, la partie sera peut-être plus serrée.',
  'progress.try': 'Jouer au niveau {level}',

  'progress.accuracy':
    'Précision : {count, plural, one {la dernière partie} other {les # dernières parties}}',
  'progress.accuracyOn': '{day} : {accuracy} % de précision',
  'progress.change': 'Les {count} dernières parties : {now} %. Les {count} d’avant : {before} %.',
  'progress.judging': 'Le coach a {count, plural, one {# partie} other {# parties}} à regarder…',
} as const;
