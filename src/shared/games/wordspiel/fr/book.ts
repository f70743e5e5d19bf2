export const book = {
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
  'wordspiel.book.pictureWild': 'Un joker : la lettre que tu veux.',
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
  'wordspiel.book.wild':
    '<b>Si tu la gardes, une de tes cartes devient un joker.</b> Avec cette règle maison, il reste dans ta main et remplace n’importe quelle lettre. Sur la ligne, il garde la lettre que tu lui as donnée. Si tu n’avais qu’une carte, la nouvelle est aussi un joker.',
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
