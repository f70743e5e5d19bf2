export const learning = {
  'review.title': 'Revoir la partie',
  'review.everybody': 'Tout le monde',
  'review.turnByTurn': 'Tour par tour',
  'review.whoseTurns': 'Les tours de qui',
  'review.noTurns': 'Cette partie a fini avant le premier tour : il n’y a rien à revoir.',
  'review.previous': 'Tour précédent',
  'review.next': 'Tour suivant',
  'review.turn': 'Tour',
  'review.turnOf': 'À {name} de jouer',
  'review.step': '{stage} · {step} sur {steps}',
  'review.stepSpoken': '{step} sur {steps} : {name}',
  'review.emptyBoard': 'Rien encore. Ce tour ouvre la partie.',
  'review.inHand': 'En main',
  'review.otherHands': 'Les autres mains',
  'review.noCards': 'pas de cartes',
  'review.held': '{name} avait',
  'review.played': 'Mot joué',
  'review.noWord': 'Pas de mot',
  'review.best': 'Meilleur mot courant',
  'review.noBest': 'Il n’y en avait pas',
  'review.notAllowed': 'Refusé',
  'review.highlights': 'Temps forts',
  'review.longest': 'Mot le plus long',
  'review.noLongest': 'Pas de mot cette fois.',
  'review.miss': 'Plus belle occasion ratée',
  'review.noMiss': 'Aucun meilleur mot n’a été raté.',
  'review.newWords': 'Nouveaux mots',
  'review.noNewWords': 'Que des mots courants cette fois.',
  'review.tapAWord': 'Touche un mot pour voir ce qu’il veut dire.',
  'review.showLongest': 'Voir le tour du mot le plus long',
  'review.showMiss': 'Voir le tour de la plus belle occasion ratée',
  'review.longestBy': '{count, plural, one {# lettre} other {# lettres}}, par {name}',
  'review.missedBy': '{more} pour {name}',
  'review.remark.winningPass': 'Pas besoin de mot : ce tour a fini la partie sur une victoire.',
  'review.remark.refused': 'Bien tenté, mais ce mot a été refusé.',
  'review.remark.hiding': 'Un mot se cachait ici.',
  'review.remark.noneFitted': 'Aucun mot courant n’allait.',
  'review.remark.noneBigger': 'Aucun mot courant ne valait plus.',
  'review.remark.chosenPass': '{name} a choisi de ne pas faire de mot, et a ainsi gagné la partie.',
  'review.remark.bigger': 'Un autre mot valait {more}.',

  'guide.label': 'Leçon',
  'guide.leave': 'Quitter la leçon',
  'guide.playOn': 'Continuer',
  'guide.finish': 'Terminer',
  'guide.page': '{number} sur {count}',
  'guide.thenPlay': 'Pour une vraie partie, appuie sur Terminer, puis sur Jouer.',
  'guide.thenReturn': 'Appuie sur Terminer pour retourner à ta table.',

  'book.title': 'Comment jouer',
  'book.rulesFor': 'Règles de',
  'book.words': 'Mots',
  'book.choiceNote': 'Ce que nous avons choisi quand l’éditeur ne dit rien.',
  'book.safeguardNote': 'Un petit ajout de notre part, pour que la partie reste juste et avance.',
  'book.followsHouseRules': '<b>Cette page suit tes règles maison :</b> {rules}',
  'book.smallPrint':
    'Wordtable n’est ni créé ni approuvé par cet éditeur. Les règles sont les siennes, dites avec nos mots, sauf deux sortes de notes :',
  'book.wordsIntro':
    'Cette page vaut pour les deux jeux. Elle explique comment Wordtable règle les désaccords : tout y est donc de nous.',
  'book.dictionary': 'Le dictionnaire',
  'book.challenges': 'Ce mot existe vraiment ?',
  'book.challengeFails':
    'S’il est dans le dictionnaire, il reste, et tu ne perds rien à avoir demandé.',
  'book.votes': 'Demander à la table',
  'book.askForVote':
    'Ton mot est contesté, et il n’est pas dans le dictionnaire ? Tu as 10 secondes pour demander un vote. Les autres ont ensuite 20 secondes. Les robots et le public ne votent pas, et si tu as commencé la partie avec seulement des robots, c’est toi qui décides.',
  'book.voteResult':
    'Si plus de la moitié dit oui, le mot compte jusqu’à la fin de la partie, et la feuille de score le signale. Sinon, tes cartes quittent la table, et la personne suivante commence avec tout son temps.',
  'book.houseRules': 'Règles maison',
  'book.houseRulesText':
    'L’hôte peut changer beaucoup de choses avant une partie : le chrono, les indices, le dictionnaire, le mot le plus court… Avec les règles Famille, il n’y a pas de chrono, les indices sont permis, et un mot absent du dictionnaire est simplement refusé. À une table, ces pages donnent les règles avec lesquelles tu joues.',
  'book.ownDictionary': 'Ici, le dictionnaire est celui de l’hôte : {replacing}.',
  'book.hostPicks': 'L’hôte choisit un dictionnaire avant la partie.',
  'book.lookingUp':
    'Pendant que tu écris un mot, la table te dit s’il y est. Chercher un mot ne coûte jamais rien.',
  'book.hints':
    '{hints, select, off {Il n’y a pas d’indices, sauf si l’hôte les permet.} free {Les indices sont à volonté.} other {Tu peux prendre des indices pendant {count, plural, one {# tour} other {# tours}} par partie.}}',
  'book.turnedAway':
    'Certains mots sont refusés tout de suite : {unlisted, select, refuse {ceux qui ne sont pas dans le dictionnaire, } other {}}{filter, select, on {les gros mots, } other {}}ceux de moins de {shortest} lettres, ceux que l’hôte a interdits, et les mots déjà joués quand on ne peut pas les rejouer. Tu ne perds rien : trouves-en un autre.',
  'book.american':
    '{spelling, select, uk {L’orthographe américaine ne compte pas.} other {L’orthographe américaine compte.}}',
  'book.british':
    '{spelling, select, us {L’orthographe britannique ne compte pas.} other {L’orthographe britannique compte.}}',
  'book.challenge':
    'Si tu doutes d’un mot, appuie sur <b>Contester</b>. Fais vite : c’est trop tard quand la personne suivante a joué. Un mot ne peut être contesté qu’une fois, et le chrono s’arrête pendant la vérification.',
  'book.wait':
    'Après un mot absent du dictionnaire, ou un mot qui finirait la manche ou la partie, le jeu attend 5 secondes pour laisser réfléchir tout le monde. Sur un écran partagé, il pose la question et attend.',
} as const;
