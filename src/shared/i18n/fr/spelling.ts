export const spelling = {
  'spelling.rule': 'Mots de dictée',
  'spelling.ruleHint':
    'Chaque main contient un mot de la liste de dictée, à retrouver et à écrire.',
  'spelling.needsList':
    'La règle « Mots de dictée » demande une liste de dictée avec des mots jouables. Choisis-en une dans les règles maison, ou désactive la règle.',
  'spelling.book':
    'Ta main contient les cartes d’un mot de dictée, mélangées à d’autres. Lis sa phrase, ou écoute-le. Au tour que tu veux, pose le mot entier. Il n’a pas besoin de continuer la ligne.',
  'spelling.bookTries':
    'Une faute ne coûte rien : réessaie, ou appuie sur Aide. Un mot raté peut revenir plus tard.',
  'spelling.onSheet': 'Règle maison : mots de dictée.',
  'spelling.noWord': 'Tu n’as pas de mot de dictée pour l’instant.',
  'spelling.clue': 'Ton mot de dictée',
  'spelling.blank': 'mot caché',
  'spelling.letters': '{count, plural, one {# lettre} other {# lettres}}',
  'spelling.noSentence': 'Écoute ton mot.',
  'spelling.noClue': 'Appuie sur Aide pour voir ses cartes.',
  'spelling.hear': 'Écouter',
  'spelling.help': 'Aide',
  'spelling.lay': 'Poser',
  'spelling.other': 'Autre coup',
  'spelling.back': 'Mon mot',
  'spelling.build': 'Écris-le avec tes cartes.',
  'spelling.wait': 'Écris-le maintenant, et pose-le à ton tour.',
  'spelling.starts': 'Il commence par {letters}.',
  'spelling.wrong': 'Ce n’est pas {word}. Réessaie.',
  'spelling.lacks': 'Tu n’as pas de carte pour ce {letter}.',
  'spelling.right': 'Oui ! C’est bien comme ça qu’on écrit {word}.',
  'spelling.warning': 'Laisser ton mot de dictée ?',
  'spelling.warningWhy':
    'Ses cartes sont dans ta main. Si tu en joues ou en échanges une, tu ne pourras plus l’écrire dans cette manche.',
  'spelling.leave': 'Le laisser pour l’instant',
} as const;
