export const puzzles = {
  'daily.title': 'Défis',
  'daily.today': 'Défis du jour',
  'daily.invitation': 'De nouvelles cartes chaque jour, sans chrono.',
  'daily.stillToDo': 'Il te reste {games}.',
  'daily.allDone': 'Fini pour aujourd’hui. À demain !',
  'daily.streak': 'Jours de suite : {days}',
  'daily.week':
    'Facile le lundi, difficile le dimanche. Réussis-en un le jour même pour continuer ta série.',
  'daily.goal': '{best, select, lowest {Pose toutes tes cartes} other {Marque un maximum}}',
  'daily.play': 'Jouer',
  'daily.carryOn': 'Continuer',
  'daily.look': 'Voir',
  'daily.actionOn': '{action} : {game}',
  'daily.playing': '{game} · {which}',
  'daily.begun': 'Déjà {count, plural, one {# mot} other {# mots}}',
  'daily.solved':
    '{best, select, lowest {{score, plural, one {# mot} other {# mots}}} other {{score} points}}, {against, select, at {objectif atteint} ahead {objectif de {par} battu} other {objectif {par}}}, {hints, plural, =0 {sans indice} one {# indice} other {# indices}}',
  'daily.gaveUp': 'Solution regardée',
  'daily.solvedOn': '{day} : tu as réussi {games}',
  'daily.monthBefore': 'Mois précédent',
  'daily.monthAfter': 'Mois suivant',
  'daily.practice': 'Entraînement',
  'daily.difficulty': 'Difficulté',
  'daily.deal': 'Nouveau défi',
  'daily.practise': 'S’entraîner',
  'daily.another': 'Un autre',
  'daily.next': 'Suivant : {game}',
  'daily.learnt': 'Tu as appris {words} !',
  'daily.copy': 'Copier le résultat',
  'daily.result': 'Ton résultat',
  'daily.copied': 'C’est copié, sans dévoiler la solution.',
  'daily.shared': 'Wordtable · {game} · {date}',
  'daily.seatKept': 'Ta place est gardée. On t’y ramène quand la partie commence.',
  'daily.gameBegun': 'La partie a commencé. Ton défi est gardé pour plus tard.',
  'daily.solvedThisMonth':
    '{count, plural, one {# défi du jour résolu} other {# défis du jour résolus}} ce mois-ci',
  'daily.whose': 'Les défis de qui ?',
  'daily.keptByHost':
    'L’ordinateur de l’hôte garde tout cela pour {name}. Aucun autre invité ne le voit.',

  'earlier.title': 'À qui est-ce ?',
  'earlier.contents':
    'Cet appareil a gardé {puzzles, plural, one {# défi} other {# défis}} et {words, plural, one {# mot} other {# mots}} à apprendre. Dis à qui ils sont, et l’ordinateur de l’hôte les gardera avec le reste.',
  'earlier.theirs': 'Ils sont à {name}',
  'earlier.somebodyElse': 'À quelqu’un d’autre',
  'earlier.notNow': 'Pas maintenant',
  'earlier.moving': 'Transfert en cours…',
  'earlier.notMoved': 'Ils sont toujours sur cet appareil. {why}',
  'earlier.waiting': 'Tes anciens défis et tes mots t’attendent ici.',
  'earlier.askAgain': 'Anciens défis et mots',

  'solving.par': 'Notre meilleur score : {par}. C’est l’objectif.',
  'solving.yourWords': 'Tes mots déjà joués',
  'solving.undo': 'Annuler le mot',
  'solving.restart': 'Recommencer',
  'solving.giveUp': 'Abandonner',
  'solving.giveUpTitle': 'Abandonner ?',
  'solving.finish': 'Terminer',
  'solving.finishTitle': 'Terminer avec {score} ?',
  'solving.endsIt': 'Le défi s’arrête, et tu vois la solution.',
  'solving.stuck':
    'Plus aucun mot courant ne va. Appuie sur « Annuler le mot », et essaie autrement.',
  'solving.stuckOrFinish':
    'Plus aucun mot courant ne va. Appuie sur « Annuler le mot », ou sur Terminer.',

  'solving.hint': 'Indice',
  'solving.hintOutline': 'Essaie un mot de {count} lettres qui commence par {first}.',
  'solving.hintCards':
    '{count} lettres, en commençant par {first}. Dans ta main, prends {letters}.',
  'solving.hintNoCards':
    '{count} lettres, en commençant par {first}. Déplace juste les cartes de la table.',
  'solving.hintWord': 'Joue {word}.',
  'solving.hintOffPar': '{hint} Pour atteindre l’objectif, reviens plutôt en arrière.',
  'solving.hintUndo':
    'D’ici, impossible de finir avec des mots courants. Appuie sur « Annuler le mot ».',

  'solving.madeIt': 'Te voilà au bout !',
  'solving.scores': 'Ton score : {score}. L’objectif : {par}.',
  'solving.tryForPar': 'Termine maintenant, ou reviens en arrière pour viser l’objectif.',
  'solving.beatPar': 'Objectif battu !',
  'solving.madePar': 'Objectif atteint !',
  'solving.finished': 'Défi terminé',
  'solving.gaveUp': 'Voici une solution',
  'solving.hintsTaken':
    '{count, plural, =0 {Sans indice.} one {Tu as pris # indice.} other {Tu as pris # indices.}}',
  'solving.youPlayed': 'Tu as joué {words}.',
  'solving.solution': 'Objectif : {par}',
  'solving.formOf': 'Vient de « {base} » : {text}',

  'myWords.title': 'Mes mots',
  'myWords.of': 'Mots à apprendre pour {name}',
  'myWords.hint':
    'Ils reviennent dans les défis d’entraînement. Quand tu en joues un, il quitte la liste.',
  'myWords.missed': 'Raté',
  'myWords.lookedUp': 'Cherché',
  'myWords.remove': 'Retirer {word}',
  'myWords.showAll': 'Voir les {count}',
} as const;
