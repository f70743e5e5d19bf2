export const book = {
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
  'spellitony.book.fresh':
    'Quand le mot a {letters} lettres ou plus, ou que personne ne le change pendant un tour de table, il passe sous la pioche. Un mot court et facile le remplace, sans rapporter de points.',
  'spellitony.book.freshAsHelp':
    'Un joueur qui a un bonus reçoit aussi un mot tout neuf quand ses cartes n’en forment presque aucun de facile. Son bonus diminue quand il prend de l’avance.',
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
  'spellitony.book.setTurns':
    'La partie se termine quand tout le monde a joué {turns} tours, ou plus tôt si quelqu’un n’a plus de cartes. Le premier mot compte pour un tour.',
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
