export const refusals = {
  'refused.notYourSeat': 'Ce n’est pas ta place.',
  'refused.localOnly': 'Cela ne marche que sur l’ordinateur de l’hôte. Ouvrez-y le lien de l’hôte.',
  'refused.fileGone': 'Le fichier n’est pas arrivé en entier. Réessayez.',
  'refused.hostOnly': 'Il n’y a que l’hôte qui peut faire ça.',
  'refused.onlyWatches': 'Le grand écran ne fait que regarder.',
  'refused.notAtTable': 'Tu n’es plus à cette table.',
  'refused.notStarted': 'La partie n’a pas commencé.',
  'refused.gameOver': 'La partie est finie.',
  'refused.paused': 'La partie est en pause. L’hôte peut la reprendre.',
  'refused.wordBeingDecided': 'Un instant : on décide si le dernier mot compte.',
  'refused.lateMove': 'Trop tard : la table a changé. Regarde encore.',
  'refused.reviewTooSoon': 'On ne peut revoir la partie qu’une fois finie.',
  'refused.noNetwork': 'Cette table n’est pas sur un réseau.',
  'refused.noVotedWords': 'Aucun mot n’a été accepté par vote dans cette partie.',
  'refused.wordSettled': 'Trop tard : c’est déjà décidé pour ce mot.',
  'refused.acceptOwnWord': 'C’est aux autres d’accepter ton mot.',
  'refused.nothingToAccept': 'La partie n’attend pas ton accord.',
  'refused.nothingToAppeal': 'On ne peut pas demander de vote sur ce mot.',
  'refused.notYourWord': 'Seule la personne qui a joué le mot peut décider.',
  'refused.noVote': 'Il n’y a pas de vote sur ce mot.',
  'refused.oneVoteEach': 'Chacune des autres personnes qui jouent a une voix.',
  'refused.challengeOwnWord': 'Tu ne peux pas contester ton propre mot.',
  'refused.resumeFirst': 'La partie est en pause. Reprends-la d’abord.',
  'refused.notAwaited': 'La partie n’attend plus cette personne.',
  'refused.noSuchSeat': 'Cette place n’existe pas.',
  'refused.noPoints': 'Indique combien de points ajouter ou enlever.',
  'refused.noNote': 'Écris une note, pour que tout le monde sache pourquoi.',
  'refused.notWithRealCards': 'Ce n’est pas possible dans une partie avec de vraies cartes.',
  'refused.padFull':
    'Le carnet de scores est plein. Termine cette partie et commence-en une autre.',
  'refused.nothingToUndo': 'Il n’y a rien à annuler.',
  'refused.alreadyUndone': 'Cette correction a déjà été annulée.',
  'refused.gameUnderWay': 'Une partie est en cours. Arrête-la d’abord.',
  'refused.personGone': 'Cette personne n’est plus là.',
  'refused.notKeptOut': 'Cette personne peut déjà entrer.',
  'refused.removeHost': 'On ne peut pas retirer l’hôte.',
  'refused.personSeated': 'Cette personne a une place.',
  'refused.removeBot': 'Un robot a cette place. On peut le retirer dans le salon.',
  'refused.nobodyToReturn':
    'Il n’y a personne à qui rendre cette place. Donne-la plutôt à quelqu’un.',
  'refused.seatGone': 'Cette place n’est plus à la table.',
  'refused.sitInLobby': 'Ajoute des joueurs dans le salon.',
  'refused.teamOfTwo': 'Une équipe, c’est deux personnes, sans robot.',
  'refused.renameTeam': 'Pour changer un nom, sépare l’équipe dans le salon.',
  'refused.standInLobby': 'Tu peux libérer une place dans le salon.',
  'refused.filteredName':
    'Le filtre familial n’accepte pas ce nom. Choisis-en un autre, ou demande à l’hôte de te laisser entrer.',
  'refused.blankName': 'Écris un nom avec au moins une lettre.',
  'refused.hostFault': 'Il y a eu un problème sur l’ordinateur de l’hôte.',
  'refused.noBot': 'Aucun robot ne joue à cette place.',
  'refused.secondHello': 'Tu as déjà dit bonjour.',
  'refused.noHello': 'Dis d’abord bonjour.',
  'refused.onlyRealCards': 'C’est réservé aux parties avec de vraies cartes.',
  'refused.hintAtTable': 'Une table est ouverte : demande ton indice là-bas.',
  'refused.cardsMissing': 'Tape les cartes de la table, et les tiennes.',
  'refused.hintsOff': 'Il n’y a pas d’indices à cette table.',
  'refused.hintOffTurn': 'Les indices, c’est pendant ton tour.',
  'refused.noHintsLeft': 'Tu as utilisé tous tes indices pour cette partie.',
  'refused.notAMove': 'Ce coup n’existe pas dans ce jeu ({fault}).',
  'refused.alreadyChallenged': 'Le mot {word} a déjà été contesté.',
  'refused.tooManyCorrections':
    'Une partie peut avoir {most, plural, one {# correction} other {# corrections}}. Annules-en une d’abord.',
  'refused.tableFull':
    'La table est complète : elle a {seats, plural, one {# place} other {# places}}.',

  'dismissed.wrongTable': 'Cette table est fermée. Il y en a une autre à cette adresse maintenant.',
  'dismissed.oldHostLink':
    'Ce lien d’hôte ne marche plus. Utilisez le dernier que Wordtable a affiché.',
  'dismissed.unknownToken': 'Cette table ne te reconnaît plus. Rejoins-la de nouveau.',
  'dismissed.locked': 'L’hôte a verrouillé la porte. Demande-lui de l’ouvrir.',
  'dismissed.removed': 'L’hôte t’a fait sortir de cette table.',
  'dismissed.cannotSave':
    'L’ordinateur de l’hôte ne peut pas enregistrer pour l’instant. Réessaie bientôt.',
  'dismissed.suspended': 'L’hôte a enregistré et quitté la partie.',
  'dismissed.closed': 'L’hôte a fermé la table.',
  'dismissed.left': 'Tu as quitté la table.',
  'dismissed.olderGuest': 'Ton Wordtable est plus ancien. Mets-le à jour, et réessaie.',
  'dismissed.olderHost':
    'Le Wordtable de l’hôte est plus ancien. Il faut le mettre à jour, puis réessayer.',
  'dismissed.full':
    'La table est complète : {watching, plural, one {# personne regarde} other {# personnes regardent}} déjà.',

  'pausedBy.host': 'L’hôte a mis la partie en pause.',
  'pausedBy.challenge': 'Un mot est contesté.',
  'pausedBy.restored': 'La partie a été enregistrée : elle est comme tu l’as laissée.',
  'pausedBy.sleep': 'L’ordinateur de l’hôte s’est mis en veille, alors la partie est en pause.',
  'pausedBy.storage':
    'L’ordinateur de l’hôte ne peut pas enregistrer pour l’instant. Rien n’est perdu.',
  'pausedBy.fault': 'Il y a eu un problème sur l’ordinateur de l’hôte. Rien n’est perdu.',
  'pausedBy.changedList':
    'La liste « {name} » a été {fate, select, deleted {supprimée} other {modifiée}} depuis le début de la partie. On continue avec les mots actuels.',
  'pausedBy.lostList':
    'Une liste de mots a été supprimée depuis le début de la partie. On continue avec les mots actuels.',

  'tableSays.needsPlayers': 'Il faut être deux pour jouer. Invite quelqu’un, ou ajoute un robot.',
  'tableSays.listDropped': 'Une liste de mots a été désactivée, car l’hôte ne l’a plus.',
  'tableSays.tooFewWords':
    '« {name} » remplace le dictionnaire, ce qui laisse {count, plural, one {# mot} other {# mots}} : trop peu pour jouer. Désactive cette liste, ou règle-la pour qu’elle ajoute ses mots au dictionnaire.',

  'verdict.empty': 'Il n’y a pas de mot ici.',
  'verdict.tooLong': 'Aucun mot n’a plus de {letters} lettres.',
  'verdict.severalWords': 'Il y a plus d’un mot.',
  'verdict.apostrophe': 'Les mots avec une apostrophe ne comptent pas.',
  'verdict.hyphen': 'Les mots avec un trait d’union ne comptent pas.',
  'verdict.notLetters': 'Un mot ne peut contenir que les lettres des cartes.',
  'verdict.offensive': 'Le filtre familial n’accepte pas ce mot.',
  'verdict.tooShort': '{word}, c’est trop court. Il faut au moins {letters} lettres.',
  'verdict.banned': 'L’hôte a interdit {word}.',
  'verdict.notOnList': '{word} n’est pas dans la liste de l’hôte.',
  'verdict.unknown': '{word} n’est pas dans le dictionnaire.',
  'verdict.contraction': '{word} est une contraction : ça ne compte pas.',
  'verdict.acronym': '{word} est un sigle : ça ne compte pas.',
  'verdict.shortenedName': '{word} est un nom propre abrégé : ça ne compte pas.',
  'verdict.name': '{word} est un nom propre : ça ne compte pas.',
  'verdict.abbreviation': '{word} est une abréviation : ça ne compte pas dans cette partie.',
  'verdict.usSpelling': '{word} est l’orthographe américaine, et on joue avec la britannique.',
  'verdict.ukSpelling': '{word} est l’orthographe britannique, et on joue avec l’américaine.',
  'verdict.notEveryday': '{word} n’est pas dans le dictionnaire courant.',

  'illegal.notYourTurn': 'Ce n’est pas encore ton tour.',
  'illegal.notInHand': 'Cette carte n’est pas dans ta main.',
  'illegal.lacksLetter': 'Pour {word}, il faut un {letter}, et tu n’en as pas.',
  'illegal.lacksLetters':
    'Pour {word}, il faut {need} cartes {letter}, et tu n’en as {have, plural, =0 {pas} one {qu’une} other {que #}}.',

  'handicapRule.notOffered':
    '{game} n’a pas de handicap en {amount, select, extraCards {cartes} extraSwaps {échanges} wildCards {jokers} other {points de bonus}}.',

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
  'room.whichName': '{name} comment ? Choisis ton prénom, ou ajoute l’initiale de ton nom.',
  'room.anotherChild':
    '{name}, c’est quelqu’un d’autre. Choisis ou écris ton prénom : tes mots te suivront.',
  'room.noRoomFor':
    'Une classe compte {most, number} élèves au plus : pas de place pour {name}. Refusez un nom, ou supprimez un élève.',
  'room.whichIsKnown': 'Indiquez qui est {name}, déjà dans la classe.',
  'room.movedDevice': 'Tu joues maintenant sur un autre appareil.',

  'room.classFirst': 'Choisissez d’abord une classe.',
  'room.classNeedsName': 'Donnez un nom à la classe.',
  'room.classExists': 'Il y a déjà une classe « {name} ». Choisissez-la, ou prenez un autre nom.',
  'years.cannotReopen': 'La nouvelle année a déjà ses propres résultats ou élèves.',
  'years.already': 'Cette année est déjà archivée.',
  'room.gamesRunning': 'Des parties sont en cours. Terminez-les d’abord.',
  'room.pupilGone': 'Cet élève n’est plus dans la classe.',
  'room.nameInUse': 'Quelqu’un s’appelle déjà {name} dans la classe. Il faut ajouter une initiale.',
  'room.tooManyPupils':
    'Une classe peut avoir {most, plural, one {# élève} other {# élèves}}, et cela en ferait {count}. Retirez des noms, ou faites deux classes.',

  'groups.tableName': 'Table {number}',
  'groups.nobodyHere': 'Personne n’est encore là.',
  'groups.notJoined': 'Cet élève n’a pas rejoint la séance.',
  'groups.tableGone': 'Cette table n’existe plus.',
  'groups.tableFull': 'La table {number} est complète. Une table a {most} places au plus.',
  'groups.noSeatInGame':
    'La table {number} n’a pas de place libre avant la fin de sa partie. Déplacez d’abord quelqu’un, ou choisissez une nouvelle table.',
  'groups.finishFirst': 'Des tables jouent encore. Terminez d’abord leurs parties.',
  'groups.oneLanguage': 'Toutes les listes d’une séance doivent être dans la même langue.',
  'groups.spellingGroupGone': 'Ce groupe d’orthographe n’a plus d’élèves.',
  'groups.notPractising': 'La classe ne s’entraîne pas en ce moment.',
  'groups.listInUse':
    'La classe joue avec cette liste. Terminez d’abord, puis choisissez-en une autre.',
  'groups.languageInUse':
    'La classe est en train de jouer. Changez de langue quand elle aura fini.',
  'groups.cannotStart': 'La table {number} ne peut pas commencer. {why}',
  'groups.standIn': 'Un robot joue pour toi',
  'groups.standInDetail': 'Ta place est toujours à toi.',
  'groups.comeBack': 'Me revoilà',

  'puzzleSource.finished': 'Le défi est terminé.',
  'puzzleSource.noneForGame': '{game} n’a pas de défis.',
  'puzzleSource.badDate': '{date} n’est pas une date. Écris-la ainsi : AAAA-MM-JJ.',
  'puzzleSource.farDate':
    'L’hôte ne partage que les défis de la semaine. Vérifie la date de cet appareil.',
  'puzzleSource.noDeal': 'Impossible de créer un défi avec ces mots.',
  'puzzleSource.noWord': 'Aucun mot courant ne peut être joué ici.',
  'puzzleSource.tooBig': 'Cette position a trop de coups possibles pour un défi.',
  'puzzleSource.busy': 'L’hôte prépare déjà des défis. Réessaie dans un instant.',

  'lessonList.bans':
    '« {name} » est une liste de mots interdits. Choisissez une liste de mots à écrire.',
  'lessonList.tooMany':
    '« {name} » a {count, number} mots, et une liste de dictée peut en avoir {most, number}. Faites une liste plus courte.',
  'lessonList.empty': '« {name} » n’a aucun mot qu’une main de cartes puisse écrire.',
  'lessonList.tooLong': 'a plus de {most, number} lettres',
  'lessonList.interrupted': 'Une partie du fichier n’est pas arrivée. Choisissez-le de nouveau.',
  'report.lessonGone': 'Cette séance n’est plus dans le bilan.',
  'report.nothingMissed': 'Il n’y a pas de mots manqués pour créer une liste.',
} as const;
