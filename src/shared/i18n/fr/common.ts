/**
 * The French is model-written. Players are « tu », teachers « vous », and nothing agrees with a
 * player's gender or elides before a name. The terms, kept throughout:
 *
 * game: partie (one played), jeu (which one)   round: manche           turn: tour
 * host: hôte             seat: place           bot: robot              lobby: salon
 * line: ligne            pile, deck: pioche    face-up pile: défausse  set: paquet
 * swap: échange          trade: troc           offer: proposition      challenge: contester
 * hint: indice           clock: chrono         log: journal            review: revoir, analyse
 * score book: carnet de scores                 house rules: règles maison
 * table view: grand écran                      puzzle: défi            par: objectif
 * lesson: leçon (of a game), séance (of a class)                       report: bilan
 * spelling word: mot de dictée                 Make it fair: Équilibrer
 */
export const common = {
  text: '{text}',
  cancel: 'Annuler',
  close: 'Fermer',
  done: 'Terminé',
  leave: 'Quitter',
  ok: 'OK',
  cards: '{count, plural, one {# carte} other {# cartes}}',
  points: '{count, plural, one {# point} other {# points}}',
  words: '{count, plural, one {# mot} other {# mots}}',
  'level.easy': 'Facile',
  'level.medium': 'Moyen',
  'level.hard': 'Difficile',
  'level.expert': 'Expert',
} as const;
