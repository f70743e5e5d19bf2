export const backups = {
  'backups.recovered':
    'Les données de Wordtable étaient abîmées ou manquantes, et ont été récupérées. Tout est revenu jusqu’au {asOf, date, long} à {asOf, time, short}.',
  'backups.mayBeLost':
    'Il manque peut-être des changements plus récents, jusqu’au {until, date, long} à {until, time, short}. Vérifie les derniers résultats.',
  'backups.noBackup':
    'Les données de Wordtable étaient abîmées ou manquantes, et il n’y avait aucune bonne sauvegarde. Il ne reste que ce qui était encore lisible. Si tu as une sauvegarde, restaure-la.',
  'backups.damagedKept': 'Le fichier abîmé a été mis de côté sous {path}',
  'backups.damagedInUse':
    '{path} est abîmé, et un autre Wordtable l’a ouvert. Ferme-le, puis réessaie : le fichier sera récupéré.',
  'backups.foreignDatabase':
    '{path} appartient à un autre programme et n’a pas été touché. Déplace-le, puis réessaie.',
  'backups.newer':
    '{path} vient d’un Wordtable plus récent et n’a pas été touché. Mets Wordtable à jour pour l’ouvrir.',
  'backups.failed': 'Une sauvegarde automatique a échoué. {why}',
  'backups.stillSeated':
    'Cette personne est à une table ouverte. Ferme la table, puis supprime-la.',
  'backups.notPurged':
    'C’est supprimé, mais pas encore de toutes les sauvegardes. Wordtable finira à sa prochaine ouverture. {why}',
  'backups.stillInFile':
    'Des mots et des résultats d’une personne supprimée peuvent rester dans {path}, un fichier que Wordtable ne peut pas lire. Son nom y est effacé. Pour effacer le reste, supprime ce fichier, sauf s’il te sert à récupérer d’autres données.',
  'backups.ownFile':
    '{path} est un fichier de Wordtable lui-même. Choisis un autre endroit pour la sauvegarde.',
  'backups.isFolder': '{path} est un dossier. Indique un fichier.',
  'backups.wouldReplace':
    '{path} existe déjà et n’est pas une sauvegarde à remplacer. Choisis un autre nom.',
  'backups.foreign':
    '{path} n’est pas une sauvegarde de Wordtable. Choisis un fichier créé par Sauvegarder.',
  'backups.damaged':
    '{path} est abîmé, donc rien n’a été restauré. Copie-le de nouveau, ou choisis une autre sauvegarde.',
  'backups.hosting': 'Une table ou une classe est ouverte. Ferme-la, puis restaure.',
  'backups.count.people': '{count, plural, one {# personne} other {# personnes}}',
  'backups.count.games': '{count, plural, one {# partie terminée} other {# parties terminées}}',
  'backups.count.classes': '{count, plural, one {# classe} other {# classes}}',
  'backups.count.lessons': '{count, plural, one {# séance} other {# séances}}',
  'backups.count.lists': '{count, plural, one {# liste de mots} other {# listes de mots}}',
  'backups.count.unfinished':
    '{count, plural, one {# partie ou séance en cours} other {# parties ou séances en cours}}',
  'backups.nothing': 'zéro personne, partie ou liste',
  'backups.holds': 'La sauvegarde contient {contents}.',
  'backups.savedAt': 'Son dernier changement date du {at, date, long} à {at, time, short}.',
  'backups.replaces':
    'Elle remplacera tout ce qui est ici : {contents}. Tout cela sera d’abord sauvegardé.',
  'backups.restored': 'La sauvegarde a été restaurée.',
  'backups.undo': 'Pour revenir en arrière, restaure {path}',
  'backups.title': 'Sauvegardes',
  'backups.hint': 'Un seul fichier contient tout, à garder ou à emporter sur un autre ordinateur.',
  'backups.elsewhere':
    'Pour sauvegarder ou restaurer, ouvre les réglages sur l’ordinateur de l’hôte.',
  'backups.last': 'Dernière sauvegarde automatique : {at, date, long} à {at, time, short}',
  'backups.noneYet': 'Pas encore de sauvegarde automatique.',
  'backups.backUp': 'Sauvegarder',
  'backups.restore': 'Restaurer',
  'backups.tooBig':
    'Ce fichier est trop gros pour être restauré ici. Utilisez la commande « wordtable restore ».',
  'backups.fileType': 'Sauvegarde Wordtable',
  'backups.saved': 'Tout est sauvegardé dans {name}',
  'backups.confirm': 'Tout remplacer par cette sauvegarde ?',
  'backups.replace': 'Remplacer',
  'backups.tryAgain': 'Réessayer',
};
