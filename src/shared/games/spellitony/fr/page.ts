export const page = {
  'spellitony.board.name': 'Le mot sur la table',
  'spellitony.board.copyKey': 'Copier le mot de la table, pour le compléter',
  'spellitony.board.discardKey': 'Pas de mot : tape ensuite la lettre à défausser, puis Entrée',
  'spellitony.board.wordNumber': 'Mot {number}',
  'spellitony.board.theirTurn': 'À {name} de jouer',
  'spellitony.board.gameOver': 'Partie terminée',
  'spellitony.board.opening': 'Premier mot',
  'spellitony.board.secretOffers': 'Propositions secrètes',
  'spellitony.board.offerWord': 'Propose un mot',
  'spellitony.board.lastWord': 'Le dernier mot',
  'spellitony.board.yourTurn': 'À toi de jouer',
  'spellitony.board.endsOutOfCards': 'La pioche est vide, et quelqu’un pose sa dernière carte.',
  'spellitony.board.endsWordless':
    'On fait {circles, plural, =1 {un tour} =2 {deux tours} other {trois tours}} de table sans nouveau mot, une fois que tout le monde a joué trois fois.',
  'spellitony.board.endsOnTime':
    'La limite de {minutes, plural, one {# minute} other {# minutes}} est atteinte, et tout le monde a joué autant de tours.',
  'spellitony.board.endedWordless':
    'On a fait {circles, plural, =1 {un tour} =2 {deux tours} other {trois tours}} de table sans nouveau mot.',
  'spellitony.board.endedByChoice': '{told} {name} était en tête, et a choisi de finir la partie.',
  'spellitony.board.endedOutOfCards':
    'La pioche était vide, et quelqu’un a posé sa dernière carte.',
  'spellitony.board.endedOnTime':
    'C’était le dernier tour de table. Tout le monde a joué autant de tours.',
  'spellitony.board.card': '{letter}, {points, plural, one {# point} other {# points}}',
  'spellitony.board.faceUpTop': 'Défausse : {card}',
  'spellitony.board.faceUpEmpty': 'Défausse : vide',
  'spellitony.board.deck': 'Pioche',
  'spellitony.board.faceUp': 'Défausse',
  'spellitony.board.takeFaceUpCard': 'Dans la défausse : {card}',
  'spellitony.board.discardTitle': 'Pas de mot ce tour-ci',
  'spellitony.board.discard': 'Défausse une carte',
  'spellitony.board.take': 'Prends-en une autre',
  'spellitony.board.takeDeck': 'Dans la pioche',
  'spellitony.board.deckEmpty': 'La pioche est vide',
  'spellitony.board.takeFaceUp': 'Dans la défausse',
  'spellitony.board.discardAndTake': 'Défausser et prendre',
  'spellitony.board.endings':
    '{wordlessTurns, plural, =0 {Ça finit quand ?} one {# tour sans mot} other {# tours sans mot}}',
  'spellitony.board.endsWhen': 'La partie finit quand',
  'spellitony.board.lastRound': 'Dernier tour',
  'spellitony.board.timeLeft': 'Temps de jeu restant',
  'spellitony.board.offers': 'Propositions de premier mot',
  'spellitony.board.opens': '{points}, commence',
  'spellitony.board.noOffer': 'rien',
  'spellitony.board.answered': 'Réponses : {answered} sur {players}',
  'spellitony.board.offersHow':
    'Tout le monde propose un mot en secret. Celui qui vaut le plus va sur la table.',
  'spellitony.board.yourOffer': 'Ta proposition secrète',
  'spellitony.board.whoOpens': 'Qui va commencer ?',
  'spellitony.board.whoOpensNow': 'Nouvelles cartes. Qui va commencer ?',
  'spellitony.board.nobodyOffered': 'Personne n’avait de mot la dernière fois.',
  'spellitony.board.noOfferTitle': 'Pas de premier mot ?',
  'spellitony.board.passTitle': 'Passer ce tour ?',
  'spellitony.board.haveNoWord': 'Je n’ai pas de mot',
  'spellitony.board.tableWord': 'Mot sur la table : {word}',
  'spellitony.board.maker': '{maker} a fait',
  'spellitony.board.chainLength': 'Déjà {words, plural, one {# mot} other {# mots}}',
  'spellitony.board.chain': 'Mots déjà joués',
  'spellitony.board.chainNote': 'On ne peut refaire aucun de ces mots.',
  'spellitony.board.offer': 'Proposer',
  'spellitony.board.playAnyway': 'Jouer quand même',
  'spellitony.board.play': 'Jouer',
  'spellitony.board.copyWord': 'Copier le mot de la table',
  'spellitony.board.copy': 'Copier',
  'spellitony.board.noWord': 'Pas de mot',
  'spellitony.board.pass': 'Passer',

  'spellitony.puzzle.goal':
    'Marque le plus de points possible avec {turns, plural, one {# nouveau mot} other {# nouveaux mots}}.',
  'spellitony.puzzle.deck': 'Tu piocheras ces cartes, en partant de la gauche',
  'spellitony.puzzle.left': 'Encore {count, plural, one {# mot} other {# mots}}',

  'spellitony.advice.more': '{count, plural, one {# point} other {# points}} de plus',
  'spellitony.advice.start': 'Transforme {word} : ajoute, échange ou déplace des cartes.',
  'spellitony.advice.keepGoing':
    'Continue : il faut au moins {shortest, plural, one {# lettre} other {# lettres}}.',
  'spellitony.advice.spent': 'Le mot {word} a déjà été sur la table. Fais-en un nouveau.',
  'spellitony.advice.goIn': 'Tu poses {count, plural, one {le {letters}} other {{letters}}}.',
  'spellitony.advice.comeBack': 'Tu prends {count, plural, one {le {letters}} other {{letters}}}.',
  'spellitony.advice.offered': 'Ta proposition est faite. Attends les autres.',
  'spellitony.advice.noOffer': 'Tu n’avais pas de mot. Attends les autres.',
  'spellitony.advice.offer': 'Écris ton meilleur mot avec ces cartes.',
  'spellitony.advice.wait': 'Prépare un mot en attendant.',
  'spellitony.advice.change': 'Ajoute une carte, ou touches-en une pour l’échanger.',
  'spellitony.advice.sameCards': 'Mêmes cartes, nouvel ordre.',
  'spellitony.advice.wordWaits': 'Ce n’est pas encore ton tour. Ton mot attend ici.',
  'spellitony.advice.unlistedOffer':
    '{shown} n’est pas dans le dictionnaire, et le premier mot doit y être.',
  'spellitony.advice.chooseDiscard': 'Choisis une carte à défausser.',
  'spellitony.advice.keepCards': 'Tu gardes tes cartes, et quelqu’un d’autre peut commencer.',
  'spellitony.advice.passCost': 'Il n’y a plus de carte à prendre, et tu ne marques rien.',
  'spellitony.advice.notYet': 'Ce n’est pas encore ton tour.',

  'spellitony.log.dealt': 'Les cartes ont été distribuées.',
  'spellitony.log.dealtAgain': 'Les cartes ont été redistribuées.',
  'spellitony.log.answered': '{name} a répondu en secret.',
  'spellitony.log.noOffers': 'Personne n’a proposé de mot.',
  'spellitony.log.offer': '{name} {points}',
  'spellitony.log.noOffer': '{name} rien',
  'spellitony.log.offers': 'Les propositions : {offers}. {name} commence.',
  'spellitony.log.made':
    '{name} a fait <word>{word}</word> pour {points, plural, one {# point} other {# points}}.',
  'spellitony.log.undone': '{name} a repris <word>{word}</word> et en a perdu les points.',
  'spellitony.log.tookFaceUp': '{name} a défaussé un {letter} et pris le {took} de la défausse.',
  'spellitony.log.tookFromDeck': '{name} a défaussé un {letter} et pioché une carte.',
  'spellitony.log.passed': '{name} n’a pas fait de mot.',

  'spellitony.options.setCount': '{sets, plural, one {# paquet} other {# paquets}} de cartes',
  'spellitony.options.minuteCount': 'Fin après {minutes, plural, one {# minute} other {# minutes}}',
  'spellitony.options.circleCount': 'Fin après {circles} tours de table sans mot',
  'spellitony.options.ownValues': 'Valeur des lettres : {letters}',
  'spellitony.options.oneSet': 'Un paquet',
  'spellitony.options.twoSets': 'Deux paquets',
  'spellitony.options.sets': 'Cartes',
  'spellitony.options.setsHint':
    'Un paquet a une carte de chaque lettre, et suffit pour trois joueurs.',
  'spellitony.options.timeLimit': 'Durée',
  'spellitony.options.noLimit': 'Sans limite',
  'spellitony.options.limited': 'Limitée',
  'spellitony.options.minutes': 'Minutes',
  'spellitony.options.circles': 'Tours de table sans mot',
  'spellitony.options.circlesHint':
    'Le nombre de tours de table sans nouveau mot avant la fin de la partie.',
  'spellitony.options.values': 'Valeur des lettres',
  'spellitony.options.valuesHint':
    'La plupart des valeurs habituelles sont les nôtres. Si tu as le vrai jeu, entre les siennes.',

  'spellitony.tutorial.first':
    'Chaque carte montre ses points. Touche {letters} pour faire {word}, qui vaut {points} points, puis appuie sur Proposer.',
  'spellitony.tutorial.firstTitle': 'Le meilleur mot commence',
  'spellitony.tutorial.firstAnyWord':
    'Fais un mot avec tes cartes, puis appuie sur Proposer. Pas d’idée ? Appuie sur Indice.',
  'spellitony.tutorial.changeTitle': 'Transforme le mot',
  'spellitony.tutorial.change':
    'Touche les cartes de la table et les tiennes pour écrire un nouveau mot. Pour changer {from} en {to}, touche {before}, ton {letter}, {after}, puis Jouer. Pas d’idée ? Appuie sur Indice.',
  'spellitony.tutorial.noWordTitle': 'Quand tu n’as pas de mot',
  'spellitony.tutorial.noWord':
    'À ton prochain tour, essaie « Pas de mot ». Tu rends une carte et tu en prends une autre, mais tu ne marques rien.',
  'spellitony.tutorial.lastTitle': 'Voilà, c’est Spellitony !',
  'spellitony.tutorial.last':
    'Tu marques à chaque fois les points du mot entier. Quand personne ne peut en faire un nouveau, le plus gros score gagne.',

  'spellitony.book.aim':
    '<b>Marque le plus de points.</b> Il n’y a qu’un mot sur la table, et de deux à six joueurs le transforment à tour de rôle.',
  'spellitony.book.cards':
    'Chaque carte montre ses points, et on joue avec {sets, plural, one {un paquet, qui suffit pour deux ou trois joueurs} other {deux paquets, pour six joueurs au plus}}.',
  'spellitony.book.cardsTitle': 'Les cartes',
  'spellitony.book.change':
    'À ton tour, fais un nouveau mot. Tu peux <b>ajouter</b> des cartes de ta main, <b>échanger</b> tes cartes contre celles du mot, ou <b>déplacer les lettres</b>. Les cartes que tu retires vont dans ta main.',
  'spellitony.book.changeTitle': 'Transformer le mot',
  'spellitony.book.clock': 'Tu as {time}.',
  'spellitony.book.credit':
    'Spellitony est édité par Tony’s Fun Factory. Voici sa version « Simple ».',
  'spellitony.book.dictionary':
    'On choisit ensemble un dictionnaire avant de commencer, et c’est lui qui a le dernier mot.',
  'spellitony.book.ending':
    'La partie finit quand quelqu’un n’a plus de cartes, ou quand personne ne peut faire de nouveau mot.',
  'spellitony.book.freeToDiscard':
    'Tu peux le faire même si tu as un mot. Dans la défausse, tu peux prendre la carte qui était dessus avant la tienne. S’il n’y a rien à prendre, tu passes. On ne mélange jamais la défausse, et après un mot, tu ne prends que dans la pioche.',
  'spellitony.book.hostsValues': 'L’hôte a choisi ces points.',
  'spellitony.book.limits':
    'Tu peux faire les trois dans le même tour. Il faut garder au moins une carte de l’ancien mot, et le mot ne raccourcit jamais. Un mot qui a déjà été sur la table dans cette partie ne peut pas revenir.',
  'spellitony.book.lostChallenge':
    'Un mot contesté et refusé est annulé, avec ses points. C’est un tour sans mot, et tu ne prends pas de carte.',
  'spellitony.book.noShortForms': 'Les abréviations non plus.',
  'spellitony.book.nobodyCan':
    '« Personne ne peut » veut dire qu’on a fait {circles, plural, =1 {un tour} =2 {deux tours} other {trois tours}} de table sans mot. Le premier mot compte comme un tour, et les pauses arrêtent le temps. En cas d’égalité, la victoire est partagée.',
  'spellitony.book.offers':
    'Les propositions sont secrètes et doivent être dans le dictionnaire. On ne montre que le meilleur mot, avec les points de chacun, et la personne qui l’a fait repioche jusqu’à sept cartes. À égalité, le mot le plus long gagne, puis le hasard décide. Si ton temps est écoulé, tu ne proposes rien.',
  'spellitony.book.opening':
    'Chacun reçoit sept cartes et propose un mot avec, si possible. Le mot qui vaut le plus va sur la table et marque ses points. Ensuite, on tourne vers la gauche.',
  'spellitony.book.openingTitle': 'Le premier mot',
  'spellitony.book.ourValues':
    'Les points de c, i, k, q, u et z sont ceux de l’éditeur, et nous avons choisi les autres.',
  'spellitony.book.outOfTime':
    'Si ton temps est écoulé, c’est un tour sans mot, et tu ne prends pas de carte.',
  'spellitony.book.pictureBest':
    '{sum} = {points, plural, one {# point} other {# points}} : ce mot commence.',
  'spellitony.book.pictureLeast': 'Déplace-les : {points, plural, one {# point} other {# points}}.',
  'spellitony.book.pictureOther':
    '{sum} = {points, plural, one {# point} other {# points}} : ce n’est pas assez.',
  'spellitony.book.pictureSteal':
    'Donne ton {given} et prends le {taken} : {points, plural, one {# point} other {# points}}.',
  'spellitony.book.pictureSteam':
    'Ajoute ton {letter} : {sum} = {points, plural, one {# point} other {# points}}.',
  'spellitony.book.pictureTeam': 'Le mot sur la table.',
  'spellitony.book.redeal':
    'Si personne n’a de mot, on redistribue. Au bout de cinq fois, tout le monde retourne au salon.',
  'spellitony.book.score':
    'Tu marques les points de toutes les cartes du nouveau mot, pas seulement des tiennes. Puis tu pioches pour avoir de nouveau sept cartes.',
  'spellitony.book.set': 'Un paquet a une carte de chaque lettre.',
  'spellitony.book.shortForms': 'Les abréviations connues, oui.',
  'spellitony.book.stuck':
    'Pose une de tes cartes face visible à côté de la pioche : c’est la défausse. Puis prends la première carte de la pioche ou de la défausse. Tu ne marques rien ce tour-ci.',
  'spellitony.book.stuckTitle': 'Pas de mot ?',
  'spellitony.book.threeTurns':
    'Un tour de table sans mot ne finit la partie que si tout le monde a joué trois fois : la personne qui commence ne peut donc pas gagner en passant.',
  'spellitony.book.timeLimit':
    'Elle finit aussi après {minutes, plural, one {# minute} other {# minutes}}, une fois que tout le monde a joué autant de tours.',
  'spellitony.book.turnedAway':
    'Un mot qui n’est pas dans le dictionnaire est refusé, et tu peux en essayer un autre.',
  'spellitony.book.values': 'Points de chaque lettre',
  'spellitony.book.winning': 'Alors, <b>le plus gros score gagne</b>.',
  'spellitony.book.winningTitle': 'Qui gagne ?',
  'spellitony.book.words':
    'Un mot doit avoir au moins {letters} lettres. Les noms propres, les sigles et les mots avec une apostrophe ou un trait d’union ne comptent pas.',
  'spellitony.book.wordsTitle': 'Les mots qui comptent',
} as const;
