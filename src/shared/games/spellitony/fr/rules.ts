export const rules = {
  'spellitony.tagline': 'Transforme le mot pour marquer des points',
  'spellitony.row': 'Tour {number}',
  'spellitony.rule.oneSet':
    'Un paquet suffit pour {most} joueurs au plus. À {seats}, prends deux paquets.',
  'spellitony.rule.offerFirst': 'D’abord, tout le monde propose un premier mot.',
  'spellitony.rule.offersClosed': 'Le premier mot est déjà choisi.',
  'spellitony.rule.alreadyOffered': 'Ta proposition est faite. Attends les autres.',
  'spellitony.rule.unlistedOffer': '{why} Le premier mot doit être dans le dictionnaire.',
  'spellitony.rule.noOffers':
    'Personne n’a proposé de premier mot en {deals} distributions. Essaie avec des mots plus courts ou un plus grand dictionnaire.',
  'spellitony.rule.openWithWord': 'La partie commence par un mot. Si personne n’en a, redistribue.',
  'spellitony.rule.repeat': 'Le mot {word} a déjà été sur la table. Fais-en un nouveau.',
  'spellitony.rule.tooShort':
    '{word}, c’est trop court. Le nouveau mot doit avoir au moins {letters} lettres.',
  'spellitony.rule.keepACard': '{word} doit garder au moins une carte du mot {table}.',
  'spellitony.rule.emptyDeck': 'La pioche est vide.',
  'spellitony.rule.noFaceUp': 'La défausse est encore vide.',
  'spellitony.rule.mustDiscard': 'Sans mot, défausse une carte et prends-en une autre.',
} as const;
