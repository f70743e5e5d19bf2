export const book = {
  'book.bot': 'Robot {level, select, easy {facile} medium {moyen} hard {difficile} other {expert}}',
  'book.formerPlayer': 'Ancien joueur',
  'book.alsoKnownAs': 'S’appelle aussi {names}',
  'book.noResults': 'Pas encore de partie jouée jusqu’au bout.',
  'book.noPlayers': 'Personne n’a encore joué sur cet ordinateur.',
  'book.playerGone': 'Cette personne n’est plus dans le carnet de scores.',

  'book.rename': 'Renommer',
  'book.renameTitle': 'Renommer {name}',
  'book.renameHint': 'Ses parties restent les siennes, sous le nouveau nom.',
  'book.newName': 'Nouveau nom',
  'book.nameNeeded': 'Écris un nom.',
  'book.nameTaken':
    'Ce nom appartient à {name}. Si c’est la même personne, choisis plutôt Fusionner.',
  'book.renamed': 'Le nom a été changé.',

  'book.merge': 'Fusionner',
  'book.mergeTitle': 'Fusionner {name} avec quelqu’un d’autre',
  'book.sameAs': '{name} est aussi',
  'book.choosePlayer': 'Choisis une personne',
  'book.chooseFirst': 'Choisis d’abord une personne.',
  'book.mergeHint': 'Pour quelqu’un qui a joué sous deux noms.',
  'book.mergeWarning':
    'Les parties des deux compteront pour {into}, qui garde son nom, son image et son handicap. C’est définitif.',
  'book.playedTogether':
    '{name} et {into} ont joué dans la même partie : ce n’est donc pas la même personne. Si c’est pourtant le cas, supprime d’abord cette partie.',
  'book.merged': 'La fusion est faite.',

  'book.deletePlayer': 'Supprimer ce profil',
  'book.deleteQuestion': 'Supprimer {name} ?',
  'book.deleteWarning':
    'Cet ordinateur oublie son nom, son image, son handicap et ses résultats. Aucune partie n’est supprimée : sa place indiquera « Ancien joueur », et les résultats des autres ne changent pas. C’est définitif.',
  'book.deleted': 'Le profil a été supprimé.',
  'book.notAllDeleted': '{name} figure encore dans certaines parties. {why}',

  'book.exportAll': 'Tout exporter',
  'book.exportTitle': 'Exporter toutes les parties',
  'book.fileName': 'Carnet de scores Wordtable',
  'book.column.number': 'Numéro de partie',
  'book.column.game': 'Jeu',
  'book.column.player': 'Joueur',
  'book.column.bot': 'Niveau du robot',
  'book.column.plainTotal': 'Total sans handicap',
  'book.column.corrections': 'Corrections',
  'book.column.bestWord': 'Meilleur mot',
  'book.column.row': 'Manche ou tour {number}',
  'book.result.won': 'Victoire',
  'book.result.lost': 'Défaite',
  'book.result.endedEarly': 'Arrêtée avant la fin',
} as const;
