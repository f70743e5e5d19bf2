export const solving = {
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
} as const;
