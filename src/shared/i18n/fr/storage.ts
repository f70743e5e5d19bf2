export const storage = {
  'storage.cannotRead': 'Impossible de lire {path} : {cause}',
  'storage.cannotSave': 'Impossible d’enregistrer {path} : {cause}',
  'storage.cannotLogFault':
    'Wordtable a eu une erreur interne. Impossible de la noter dans {path} : {cause}',

  'storage.diskFull': 'le disque est plein. Il faut libérer de la place, puis réessayer.',
  'storage.readOnly':
    'le disque est en lecture seule. Il faut y autoriser l’écriture, puis réessayer.',
  'storage.forbidden':
    'Wordtable n’y a pas accès. Il faut vérifier les autorisations, puis réessayer.',
  'storage.busy': 'un autre programme l’utilise. Il faut fermer ce programme, puis réessayer.',
  'storage.diskFault':
    'le disque a signalé une erreur. Il faut vérifier qu’il est branché, puis réessayer.',
  'storage.corrupt':
    'il est abîmé. Il faut fermer Wordtable, puis le rouvrir : il sera réparé à partir d’une sauvegarde.',
  'storage.noSuchFile': 'ce fichier ou dossier n’existe pas.',
  'storage.isFolder': 'c’est un dossier, pas un fichier.',
  'storage.notFolder': 'un fichier occupe la place de son dossier.',
  'storage.inTheWay': 'un autre fichier occupe sa place.',

  'storage.newer':
    '{kind, select, journal {Une partie à finir} record {Une partie du carnet de scores} list {Une liste de mots} people {La liste des joueurs} class {Une classe} other {Le fichier des réglages}} vient d’un Wordtable plus récent : rien n’y a été modifié. Il faut mettre Wordtable à jour pour l’ouvrir : {path}',
  'storage.damaged':
    'Le fichier {kind, select, journal {d’une partie à finir} record {d’une partie du carnet de scores} list {d’une liste de mots} people {des joueurs} class {d’une classe} other {des réglages}} était abîmé. Il a été mis de côté sous le nom {path}',
  'storage.olderIsOpen':
    'Un Wordtable plus ancien utilise ce dossier de données. Ferme-le, puis réessaie.',
  'storage.cannotRemove': 'Impossible de supprimer l’ancien fichier {path} : {cause}',
  'storage.faultLogged':
    'Wordtable a eu une erreur interne. Pour la signaler, il suffit d’envoyer {path}',

  'storage.savedGameGone': 'Cette partie enregistrée n’existe plus.',
  'storage.roomLocked':
    'Une classe est déjà ouverte dans un autre Wordtable sur cet ordinateur. Il faut d’abord la fermer.',
  'storage.tableLocked':
    'Cette partie est ouverte dans un autre Wordtable. Il faut d’abord l’y fermer.',

  'storage.recordGone': 'Cette partie n’est plus dans le carnet de scores.',
  'storage.recordSenseless':
    'Les données de cette partie sont incohérentes : elle n’a pas été gardée.',
  'storage.recordNewer':
    'Son hôte a un Wordtable plus récent. Mets Wordtable à jour pour garder ces parties.',
  'storage.recordTooLong': 'Cette partie est trop longue pour le carnet de scores.',

  'storage.personGone': 'Ce profil n’existe plus.',
  'storage.nameTaken': '{name} désigne déjà {holder}. Choisis un autre nom, ou fusionne les deux.',

  'storage.classGone': 'Cette classe n’existe plus.',

  'storage.listGone': 'Cette liste de mots n’existe plus.',
  'storage.listUnnamed': 'Il faut donner un nom à la liste.',
  'storage.votedList': 'Nos mots votés',
} as const;
