export const page = {
  'wordspiel.board.name': 'Le bout de la ligne',
  'wordspiel.board.ending':
    'Le plus petit score gagne, après {rounds, plural, one {# manche} other {# manches}}.',
  'wordspiel.board.overlapKey':
    'Prendre plus ou moins de la ligne, si le mot s’y place de plusieurs façons',
  'wordspiel.board.swapKey': 'Échanger une carte : va ensuite dessus et appuie sur Espace',
  'wordspiel.board.drawKey': 'Pas de mot : piocher une carte',
  'wordspiel.board.tradeKey':
    'En piochant : troquer une carte ou non, si les règles maison le permettent',
  'wordspiel.board.trade': 'Et troquer mon {letter} contre une autre carte',
  'wordspiel.board.keepKey': 'Garder la carte piochée',
  'wordspiel.board.place': 'La poser sur la ligne',
  'wordspiel.board.cardsLeft': 'Plus {cards, plural, one {qu’une} other {que #}} !',
  'wordspiel.board.theirTurn': 'À {name} de jouer',
  'wordspiel.board.goingOut': 'Dernier mot !',
  'wordspiel.board.ready': 'On y va',
  'wordspiel.board.gameOver': 'Partie terminée',
  'wordspiel.board.lastCards': 'Dernières cartes posées',
  'wordspiel.board.youAreReady': 'C’est bon pour toi',
  'wordspiel.board.roundOver': 'Manche terminée',
  'wordspiel.board.gettingReady': 'On se prépare',
  'wordspiel.board.getReady': 'Prépare-toi',
  'wordspiel.board.timeUp': 'Temps écoulé',
  'wordspiel.board.yourTurn': 'À toi de jouer',
  'wordspiel.board.drawNow': 'Temps écoulé : pioche une carte',
  'wordspiel.board.draw': 'Pioche une carte',
  'wordspiel.board.chooseBlind': 'Choisis avant de la voir.',
  'wordspiel.board.keep': 'La garder',
  'wordspiel.board.back': 'Retour',
  'wordspiel.board.noWordYet': 'Pas encore de mot',
  'wordspiel.board.lineWaits': 'La ligne commence quand tout le monde est prêt',
  'wordspiel.board.lastWord': '{name} a joué {word}',
  'wordspiel.board.noLine': 'La ligne n’a pas commencé',
  'wordspiel.board.line':
    'La ligne : {cards, plural, one {# carte} other {# cartes}}, finit par {end}',
  'wordspiel.board.lineEnd': 'Bout de la ligne',
  'wordspiel.board.yourWord': 'Cartes de ton mot',
  'wordspiel.board.startWith': 'Commence par {letters}',
  'wordspiel.board.takeBack': 'Reprendre le {letter}',
  'wordspiel.board.takeBackMissing': 'Retirer le {letter}, que tu n’as pas',
  'wordspiel.board.wentOut': '{name} a tout posé !',
  'wordspiel.board.wentOutWith': '{name} a tout posé avec {word} !',
  'wordspiel.board.round': 'Manche {round} sur {rounds}',
  'wordspiel.board.scoredAsItStood': 'Manche comptée telle quelle',
  'wordspiel.board.left': 'Reste',
  'wordspiel.board.total': 'Total',
  'wordspiel.board.leads': 'en tête',
  'wordspiel.board.votes': '{votes, plural, one {# vote} other {# votes}} pour l’instant.',
  'wordspiel.board.stuck': 'Manche bloquée',
  'wordspiel.board.isStuck': 'La manche est bloquée ?',
  'wordspiel.board.scoreNow': 'Compter les points',
  'wordspiel.board.swapsLeft': 'Échange ({swapsLeft}) en réserve',
  'wordspiel.board.swap': 'Échange ({swapsLeft})',
  'wordspiel.board.playAnyway': 'Jouer quand même',
  'wordspiel.board.play': 'Jouer',
  'wordspiel.board.noWord': 'Pas de mot',

  'wordspiel.puzzle.goal': 'Pose toutes tes cartes avec le moins de mots possible.',
  'wordspiel.puzzle.goalSome': 'Pose {count} de tes cartes avec le moins de mots possible.',
  'wordspiel.puzzle.words': '{count, plural, one {# mot} other {# mots}}',
  'wordspiel.puzzle.start': 'Écris un mot qui commence par {letter}.',
  'wordspiel.puzzle.left': '{count, plural, one {# carte} other {# cartes}} en main',

  'wordspiel.advice.more': '{count, plural, one {# carte} other {# cartes}} de plus',
  'wordspiel.advice.look':
    'Regarde tes cartes et range-les.{swaps, plural, =0 {} one { Tu peux échanger # carte.} other { Tu peux échanger # cartes.}}',
  'wordspiel.advice.start': 'Écris un mot qui commence par {letter}, ou plus en arrière.',
  'wordspiel.advice.wait': 'Prépare un mot en attendant.',
  'wordspiel.advice.news': '{name} a joué {word}. {next}',
  'wordspiel.advice.spent': 'Le mot {word} a déjà été joué. Trouves-en un autre.',
  'wordspiel.advice.noSwapsLeft': 'Tu n’as plus d’échanges pour cette manche.',
  'wordspiel.advice.notOwnTurn':
    'Tu peux échanger pendant le tour des autres, pas pendant le tien.',
  'wordspiel.advice.waitForDeal': 'Attends les nouvelles cartes pour échanger.',
  'wordspiel.advice.scoring': 'Chaque carte en main vaut un point. Le plus petit score gagne.',
  'wordspiel.advice.notBegun': 'La ligne n’a pas commencé. Ton mot attend ici.',
  'wordspiel.advice.keepGoing': 'Continue jusqu’au bout de la ligne, puis avec tes cartes.',
  'wordspiel.advice.addCards': 'Ajoute maintenant des cartes de ta main.',
  'wordspiel.advice.notYet': 'Ce n’est pas encore ton tour. Ton mot attend ici.',
  'wordspiel.advice.anotherWay': '{text} Touche la ligne pour le placer autrement.',
  'wordspiel.advice.playersVote': 'Les joueurs peuvent voter pour l’arrêter.',
  'wordspiel.advice.mostMustAgree': 'Il faut la majorité pour l’arrêter.',
  'wordspiel.advice.voted': 'Tu as voté pour l’arrêter. Joue en attendant la majorité.',
  'wordspiel.advice.showToVote': 'Pour voter l’arrêt, affiche tes cartes.',
  'wordspiel.advice.noSwaps': 'Les règles maison ne permettent pas les échanges.',
  'wordspiel.advice.mustChoose': 'Si tu ne choisis pas, la carte va sur la ligne.',
  'wordspiel.advice.pickTrade': 'Pour troquer une autre carte, choisis-la.',
  'wordspiel.advice.pickSwap': 'Choisis la carte à échanger. Tu auras la première de la pioche.',

  'wordspiel.log.dealt': '{name} a distribué la manche {round}.',
  'wordspiel.log.begun': 'La ligne commence par {letter}.',
  'wordspiel.log.swapped': '{name} a échangé une carte.',
  'wordspiel.log.traded': '{name} a troqué une carte.',
  'wordspiel.log.played': '{name} a joué <word>{word}</word>.',
  'wordspiel.log.kept': '{name} a pioché une carte et l’a gardée.',
  'wordspiel.log.placed': '{name} a pioché un {letter} et l’a posé sur la ligne.',
  'wordspiel.log.noCard': 'Plus de carte à piocher pour {name}.',
  'wordspiel.log.tookBack': '{name} a repris {cards, plural, one {# carte} other {# cartes}}.',
  'wordspiel.log.tookBackAndDrew':
    '{name} a repris {cards, plural, one {# carte} other {# cartes}} et en a pioché une de plus.',
  'wordspiel.log.reshuffled':
    'Les anciennes cartes ont été mélangées : la nouvelle pioche en a {cards}.',
  'wordspiel.log.voted': '{name} a voté pour compter les points maintenant.',
  'wordspiel.log.scored': 'La manche {round} a été comptée telle quelle.',
  'wordspiel.log.wentOut': '{name} a tout posé à la manche {round}.',

  'wordspiel.options.roundEach': 'Une manche par personne',
  'wordspiel.options.roundCount': '{rounds, plural, one {# manche} other {# manches}}',
  'wordspiel.options.cardCount': '{handSize} cartes par personne',
  'wordspiel.options.swapCount':
    '{swaps, plural, =0 {Sans échanges} one {# échange par manche} other {# échanges par manche}}',
  'wordspiel.options.trade': 'Troc quand on n’a pas de mot',
  'wordspiel.options.tradeHint': 'Sans mot, on peut aussi troquer une carte contre une nouvelle.',
  'wordspiel.options.noRepeats': 'Pas deux fois le même mot',
  'wordspiel.options.ownDeck': 'Un paquet de {cards} cartes, avec {letters}',
  'wordspiel.options.countsHint':
    'Les nombres habituels sont les nôtres. Si tu as le vrai jeu, entre les siens. Ce paquet a {cards} cartes.',
  'wordspiel.options.rounds': 'Manches',
  'wordspiel.options.oneEach': 'Une chacun',
  'wordspiel.options.fixed': 'Nombre fixe',
  'wordspiel.options.howManyRounds': 'Nombre de manches',
  'wordspiel.options.handSize': 'Cartes par personne',
  'wordspiel.options.swaps': 'Échanges par manche',
  'wordspiel.options.counts': 'Cartes par lettre',

  'wordspiel.tutorial.firstTitle': 'Pars du bout de la ligne',
  'wordspiel.tutorial.firstAnyWord':
    'Fais un mot qui commence par la carte sur la table, puis appuie sur Jouer. Pas d’idée ? Appuie sur Indice.',
  'wordspiel.tutorial.first':
    'La ligne n’a qu’une carte : {first}. Touche ton {second} et ton {third} pour faire {word}, puis appuie sur Jouer.',
  'wordspiel.tutorial.aimTitle': 'Débarrasse-toi de tes cartes',
  'wordspiel.tutorial.aim':
    'Ces dix cartes sont à toi. Pose-les toutes avant le robot. Appuie sur « On y va » pour commencer.',
  'wordspiel.tutorial.ownTitle': 'À toi de trouver un mot',
  'wordspiel.tutorial.own':
    'À ton tour, pars de la dernière lettre de la ligne, ou des dernières. Si elle finissait par {ending}, ton {letter} ferait {word}. Pas d’idée ? Appuie sur Indice.',
  'wordspiel.tutorial.noWordTitle': 'Quand tu n’as pas de mot',
  'wordspiel.tutorial.noWord':
    'À ton prochain tour, essaie « Pas de mot ». Tu pioches une carte cachée. Garde-la, ou pose-la sur la ligne pour embêter le robot. Tu peux aussi troquer une carte gênante.',
  'wordspiel.tutorial.lastTitle': 'Voilà, c’est WordSpiel !',
  'wordspiel.tutorial.last':
    'Chaque carte qui reste après une manche vaut un point, et le plus petit score gagne. En attendant ton tour, Échange remplace une carte gênante.',

  'wordspiel.book.aim':
    '<b>Débarrasse-toi de tes cartes avant les autres.</b> De deux à six joueurs allongent une même ligne de lettres, et chaque nouveau mot part du bout de la ligne.',
  'wordspiel.book.capitals':
    'Les cartes n’ont ni majuscules ni accents : CHINA compte (la porcelaine, pas le pays), et CAFE aussi.',
  'wordspiel.book.cards':
    'Il y a {cards} cartes. Si la pioche est vide, les deux derniers mots restent, et on mélange les autres cartes de la table pour refaire une pioche.',
  'wordspiel.book.cardsTitle': 'Les cartes',
  'wordspiel.book.challenge':
    'Les autres peuvent contester ton mot. S’il ne compte pas, tu reprends tes cartes et tu en pioches une de plus.',
  'wordspiel.book.choose':
    '<b>Avant de la voir</b>, choisis : garde-la, ou pose-la au bout de la ligne. Elle n’a pas besoin d’y faire un mot, et la personne suivante doit continuer avec.',
  'wordspiel.book.clock': 'Tu as {time}.',
  'wordspiel.book.counts': 'Cartes par lettre',
  'wordspiel.book.credit':
    'WordSpiel a été créé par Marsha J. Falco et est édité par Set Enterprises.',
  'wordspiel.book.deal':
    'Chacun reçoit {cards} cartes. Quand tout le monde est prêt, on retourne la première carte de la pioche pour commencer la ligne. La personne à gauche de celle qui a distribué commence, et distribuera la fois suivante.',
  'wordspiel.book.dealTitle': 'Le début d’une manche',
  'wordspiel.book.dealer':
    'Le hasard décide qui distribue en premier, sauf si l’hôte choisit. Si tu as un chrono, on ne t’attend plus quand il est écoulé.',
  'wordspiel.book.deptCounts': 'Oui : c’est l’abréviation de « department ».',
  'wordspiel.book.deptFails': 'Non : c’est l’abréviation de « department ».',
  'wordspiel.book.dontFails': 'Non : il faut une apostrophe.',
  'wordspiel.book.freeToDraw': 'Tu peux le faire même si tu as un mot.',
  'wordspiel.book.hostsCounts': 'L’hôte a choisi le nombre de cartes de chaque lettre.',
  'wordspiel.book.lateChoice':
    'Si ton temps est écoulé, tu as encore 10 secondes pour choisir, puis la carte va sur la ligne.',
  'wordspiel.book.lostChallenge': 'Si ton mot contesté est refusé, ton tour est fini.',
  'wordspiel.book.newPile':
    'On refait la pioche au moment où il faut une carte. Les cartes échangées y retournent, mais tu ne récupères pas tes échanges.',
  'wordspiel.book.noClock': 'Il n’y a pas de chrono.',
  'wordspiel.book.noPile':
    'Si cela ne libère aucune carte, la ligne ne garde que sa dernière carte, ou un mot qu’on peut encore contester. S’il n’y a toujours rien à piocher, personne n’échange ni ne pioche.',
  'wordspiel.book.noRepeats': 'On ne peut pas rejouer le même mot.',
  'wordspiel.book.noSwapInDispute':
    'Personne ne peut échanger pendant que la table décide si un mot compte.',
  'wordspiel.book.notWords':
    'Les noms propres ne comptent pas, même abrégés. Les sigles comme SNCF non plus, ni les mots avec une apostrophe ou un trait d’union. Tu as droit au dictionnaire.',
  'wordspiel.book.ourCounts':
    'Nous avons choisi le nombre de cartes de chaque lettre : la vraie boîte peut être différente.',
  'wordspiel.book.overlap':
    'Si ton mot se place de plusieurs façons, tu peux choisir. Sinon, il se place de façon à poser le plus de cartes.',
  'wordspiel.book.pictureArmy': 'Léo utilise {used}, et ajoute {added} : {word}.',
  'wordspiel.book.pictureDraw': 'La garder, ou la poser sur la ligne ? Sans regarder !',
  'wordspiel.book.pictureS': 'La ligne commence avec une carte.',
  'wordspiel.book.pictureStar': 'Mia ajoute {added} pour faire {word}.',
  'wordspiel.book.pictureYard': 'Mia n’utilise que le {used} pour faire {word}.',
  'wordspiel.book.reach': 'Tu peux remonter aussi loin que tu veux, même dans les mots des autres.',
  'wordspiel.book.repeats': 'On peut rejouer le même mot.',
  'wordspiel.book.roundEach': 'une manche par personne',
  'wordspiel.book.stall':
    'Après trois tours de table sans mot, plus de la moitié des personnes qui jouent peuvent voter pour compter la manche telle quelle. Après vingt tours de table, on la compte de toute façon.',
  'wordspiel.book.stuck': 'Si tu ne trouves rien, tu prends la première carte de la pioche.',
  'wordspiel.book.stuckOrLate':
    'Si tu ne trouves rien ou si ton temps est écoulé, tu prends la première carte de la pioche.',
  'wordspiel.book.stuckTitle': 'Pas de mot ?',
  'wordspiel.book.swap':
    'Une carte ne te plaît pas ? Pose-la face cachée et prends la première de la pioche. Tu peux échanger {swaps, plural, one {# carte} other {# cartes}} par manche, avant le début ou pendant le tour des autres.',
  'wordspiel.book.swapTitle': 'Échanger des cartes',
  'wordspiel.book.tie': 'En cas d’égalité, la victoire est partagée.',
  'wordspiel.book.trade':
    '<b>Tu peux aussi troquer une carte</b>, tout de suite : pose-la face cachée et prends la suivante de la pioche. Cette règle maison ne te coûte pas d’échange.',
  'wordspiel.book.tradeFirst': 'Choisis la carte à troquer avant de piocher.',
  'wordspiel.book.turnedAway':
    'Un mot qui n’est pas dans le dictionnaire est refusé, et tu peux en essayer un autre.',
  'wordspiel.book.winning':
    'La manche finit quand quelqu’un pose sa dernière carte. Les autres prennent un point par carte encore en main. Attention, il ne faut pas de points ! Après {length}, <b>le plus petit score gagne</b>.',
  'wordspiel.book.winningTitle': 'Qui gagne ?',
  'wordspiel.book.word':
    'Commence ton mot par la dernière lettre de la ligne, ou par ses dernières lettres. Termine-le avec au moins une carte de ta main. Tes cartes s’ajoutent à la ligne, et tu n’en pioches pas d’autres.',
  'wordspiel.book.wordTitle': 'Faire un mot',
  'wordspiel.book.wordsAndShortForms':
    'Les mots ordinaires d’au moins {letters} lettres comptent, et les abréviations connues aussi.',
  'wordspiel.book.wordsOnly':
    'Les mots ordinaires d’au moins {letters} lettres comptent, mais pas les abréviations.',
  'wordspiel.book.wordsTitle': 'Les mots qui comptent',
} as const;
