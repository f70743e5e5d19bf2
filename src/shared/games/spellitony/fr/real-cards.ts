export const realCards = {
  'spellitony.real.opens': '{name} commence',
  'spellitony.real.howToOpen':
    'Distribue sept cartes par personne. Le mot qui vaut le plus est posé en premier.',
  'spellitony.real.word': 'Mot posé par {name}',
  'spellitony.real.score': 'Noter',
  'spellitony.real.scored': '{name} a marqué {points, plural, one {# point} other {# points}}.',
  'spellitony.real.points': 'Points',
  'spellitony.real.byHand': 'Taper les points',
  'spellitony.real.badScore': 'Les points sont un nombre entier de 0 à {most}.',
  'spellitony.real.repeat': 'Le mot {word} est déjà sorti : {name} l’a fait au tour {turn}.',
  'spellitony.real.correct': '{name} : corriger le tour {turn}',
  'spellitony.real.change': 'Modifier',
  'spellitony.real.timeUp': 'Temps écoulé ! Sans mot, ce tour ne rapporte rien.',
  'spellitony.real.out': 'Quelqu’un n’a plus de cartes',
  'spellitony.real.outMeans': 'Cela termine la partie. Note d’abord son dernier mot.',
  'spellitony.real.finish': 'Terminer la partie',
};
