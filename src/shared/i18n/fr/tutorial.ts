export const tutorial = {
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

  'guestTutorial.gameBegun': 'La vraie partie a commencé : ta leçon est finie.',
  'guestTutorial.cutShort': 'La leçon s’est arrêtée trop tôt. Tu peux la refaire.',
  'guestTutorial.over': 'La leçon est finie.',
} as const;
