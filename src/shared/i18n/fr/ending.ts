export const ending = {
  'gameOver.winners':
    '{count, plural, =0 {Personne n’a marqué.} one {{names} gagne !} other {{names} gagnent ex æquo !}}',
  'gameOver.thisTime':
    '{count, plural, one {Cette fois, {names} gagne.} other {Cette fois, {names} gagnent ex æquo.}}',
  'gameOver.tied': 'Égalité ! {names} se partagent la victoire.',
  'gameOver.ahead':
    '{count, plural, one {{names} était en tête.} other {{names} étaient en tête.}}',
  'gameOver.level': 'Les scores étaient à égalité.',
  'gameOver.noScores': 'Partie arrêtée avant le premier point.',
  'gameOver.endedEarly': 'La partie a été arrêtée avant la fin.',
  'gameOver.label': 'Partie terminée',
  'gameOver.cards.won': '{count, plural, one {bravo} other {bravo}}',
  'gameOver.cards.played': 'beau jeu',
  'gameOver.cards.stopped': 'fin',
  'gameOver.yourBestWord': 'Ton meilleur mot.',
  'gameOver.praise.close':
    'C’était serré : seulement {count, plural, one {# point} other {# points}} d’écart !',
  'gameOver.praise.bestWord': 'C’est le meilleur de toute la partie !',
  'gameOver.praise.longest': 'Personne n’a fait plus long que ton mot {word} !',
  'gameOver.praise.rounds': 'Tu as gagné {count, plural, one {une manche} other {# manches}} !',
  'gameOver.praise.words': 'Tu as fait {count, plural, one {# mot} other {# mots}} en tout.',
  'gameOver.finalScores': 'Score final',
  'gameOver.unit': '{count, plural, one {point} other {points}}',
  'gameOver.without': '{total} sans handicap',
  'gameOver.bestWord': 'Meilleur mot',
  'gameOver.worth': '({worth})',
  'gameOver.playAgain': 'Rejouer',
  'gameOver.toLobby': 'Retour au salon',
  'gameOver.home': 'Accueil',
  'gameOver.stay': 'Reste ici : l’hôte peut lancer une autre partie.',
  'gameOver.review': 'Revoir la partie',
  'gameOver.keptInLists':
    '{count, plural, one {# mot gardé} other {# mots gardés}} dans tes listes de mots.',
  'gameOver.keptVoted': '{count, plural, one {# mot voté gardé} other {# mots votés gardés}}',
  'gameOver.keepVoted': 'Garder {count, plural, one {# mot voté} other {# mots votés}}',

  'printed.handicap': 'Handicap',
  'printed.houseRules': 'Règles maison\u00a0: {rules}',
  'printed.figures':
    'Les meilleurs mots sont sur des cartes. Le petit nombre indique {best, select, lowest {les cartes posées pour le mot} other {les points du mot}}.',
} as const;
