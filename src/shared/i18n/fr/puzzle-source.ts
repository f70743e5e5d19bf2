export const puzzleSource = {
  'puzzleSource.finished': 'Le défi est terminé.',
  'puzzleSource.noneForGame': '{game} n’a pas de défis.',
  'puzzleSource.badDate': '{date} n’est pas une date. Écris-la ainsi : AAAA-MM-JJ.',
  'puzzleSource.farDate':
    'L’hôte ne partage que les défis de la semaine. Vérifie la date de cet appareil.',
  'puzzleSource.noDeal': 'Impossible de créer un défi avec ces mots.',
  'puzzleSource.noWord': 'Aucun mot courant ne peut être joué ici.',
  'puzzleSource.tooBig': 'Cette position a trop de coups possibles pour un défi.',
  'puzzleSource.busy': 'L’hôte prépare déjà des défis. Réessaie dans un instant.',
  'puzzleSource.oldHost':
    'Le Wordtable de l’hôte est trop ancien pour les défis. Demande-lui de le mettre à jour.',
} as const;
