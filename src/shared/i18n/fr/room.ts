export const room = {
  'room.needsBrowser':
    'C’est une classe, et ton Wordtable est trop ancien pour la rejoindre. Ouvre l’adresse de la classe dans un navigateur, ou mets Wordtable à jour.',
  'room.wrongRoom': 'Cette séance est finie. Il y a autre chose à cette adresse maintenant.',
  'room.unknownToken':
    'Ce lien est celui d’une autre séance. Ouvre de nouveau l’adresse de la classe.',
  'room.noTable': 'Cette table a été rangée.',
  'room.suspended': 'Ton prof a enregistré et quitté la séance.',
  'room.closed': 'La séance est finie.',
  'room.cannotSave':
    'L’ordinateur du prof ne peut pas enregistrer pour l’instant. Réessaie bientôt.',
  'room.fault': 'Il y a eu un problème sur l’ordinateur du prof. Réessaie.',

  'room.teacherOnly': 'Il n’y a que ton prof qui peut faire ça.',
  'room.pupilsOnly': 'Cela se fait sur l’appareil d’un élève.',
  'room.nameFirst': 'Choisis d’abord ton nom.',
  'room.notOpen': 'Ton prof prépare encore la séance.',
  'room.alreadyIn': 'Tu es déjà là sous le nom « {name} ».',
  'room.full':
    'La classe est complète : elle a {most, plural, one {# élève} other {# élèves}}. Choisis ton nom dans la liste, ou demande à ton prof.',
  'room.removed': 'Ton prof a retiré ce nom. Reviens avec ton vrai nom.',
  'room.claimRefused': 'Ton prof a refusé ce nom. Choisis-en un autre, ou va lui demander.',
  'room.movedDevice': 'Tu joues maintenant sur un autre appareil.',

  'room.classFirst': 'Choisissez d’abord une classe.',
  'room.classNeedsName': 'Donnez un nom à la classe.',
  'room.classExists': 'Il y a déjà une classe « {name} ». Choisissez-la, ou prenez un autre nom.',
  'room.gamesRunning': 'Des parties sont en cours. Terminez-les d’abord.',
  'room.pupilGone': 'Cet élève n’est plus dans la classe.',
  'room.nameInUse': 'Quelqu’un s’appelle déjà {name} dans la classe. Il faut ajouter une initiale.',
  'room.tooManyPupils':
    'Une classe peut avoir {most, plural, one {# élève} other {# élèves}}, et cela en ferait {count}. Retirez des noms, ou faites deux classes.',
} as const;
