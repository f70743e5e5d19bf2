export const dictation = {
  'lessonList.bans':
    '« {name} » est une liste de mots interdits. Choisissez une liste de mots à écrire.',
  'lessonList.tooMany':
    '« {name} » a {count, number} mots, et une séance peut en utiliser {most, number}. Faites une liste plus courte.',
  'lessonList.empty': '« {name} » n’a aucun mot qu’une main de cartes puisse écrire.',
  'lessonList.tooLong': 'a plus de {most, number} lettres',
  'lessonList.interrupted': 'Une partie du fichier n’est pas arrivée. Choisissez-le de nouveau.',
  'lessonList.choose': 'Liste de mots',
  'lessonList.none': 'Sans liste : tous les mots',
  'lessonList.option': '{name} ({count, plural, one {# mot} other {# mots}})',
  'lessonList.add': 'Ajouter une liste',
  'lessonList.addHint':
    'Mettez une phrase à côté de chaque mot : les élèves la verront comme une phrase à trou.',
  'lessonList.leftOut':
    '{count, plural, one {Les cartes ne peuvent pas écrire ce mot, qui est donc écarté} other {Les cartes ne peuvent pas écrire ces # mots, qui sont donc écartés}} :',
  'lessonList.leftOutWord': '<b>{text}</b> ({why})',
  'lessonList.noSentence':
    '{count, plural, one {# mot n’a} other {# mots n’ont}} pas de phrase : les élèves devront {count, plural, one {l’entendre} other {les entendre}}.',
  'lessonList.lacksSentence': 'Pas de phrase',
  'lessonList.show': 'Voir les mots et les phrases',

  'dictation.needsList': 'Choisissez d’abord une liste de mots.',
  'dictation.over': 'Ce mot est terminé.',
  'dictation.noLookingUp': 'On ne peut pas chercher de mot pendant la dictée.',
  'dictation.notTheCards': 'Utilise seulement les cartes que tu as reçues.',
  'dictation.noAnswer': 'Écris d’abord le mot.',

  'dictation.title': 'Dictée',
  'dictation.number': 'Mot {number, number} sur {of, number}',
  'dictation.listen': 'Écoute, puis écris le mot',
  'dictation.build': 'Touche les cartes. Il y en a en trop.',
  'dictation.ready': 'Appuie sur Envoyer quand ça te semble juste.',
  'dictation.send': 'Envoyer',
  'dictation.sent': 'Envoyé',
  'dictation.changeable': 'C’est envoyé. Tu peux encore changer.',
  'dictation.changed': 'Appuie sur Envoyer pour changer ta réponse.',
  'dictation.right': 'Bravo, c’est ça !',
  'dictation.wrong': 'Voici comment il s’écrit',
  'dictation.yours': 'Tu as écrit « {answer} »',
  'dictation.wait': 'Ton prof va dire la suite.',

  'dictation.answered': 'Réponses : {answered, number} sur {present, number}',
  'dictation.allRight': 'Tout le monde a trouvé !',
  'dictation.someRight': '{right, plural, one {# bonne réponse} other {# bonnes réponses}}',
  'dictation.noneRight': 'Pas facile, celui-là ! Épelons-le ensemble.',
  'dictation.together': 'Épelons-le ensemble.',

  'dictation.peek': 'Me montrer le mot et toutes les réponses',
  'dictation.peekHint': 'À laisser désactivé si la classe voit cet écran.',
  'dictation.score': 'Bonnes réponses : {right, number} sur {present, number}',
  'dictation.sayIt': 'Répéter',
  'dictation.laptopSpeaks': 'Cet ordinateur dicte chaque mot',
  'dictation.laptopSpeaksHint': 'Désactivez pour les dicter vous-même.',
  'dictation.noVoice':
    'Cet ordinateur n’a pas de voix en {language}\u00a0: dictez chaque mot vous-même.',
  'dictation.reveal': 'Montrer l’orthographe',
  'dictation.next': 'Mot suivant',
  'dictation.finish': 'Terminer',
  'dictation.stop': 'Arrêter ici',
  'dictation.answers': 'Réponses',
  'dictation.waitingFor': 'Pas de réponse',
  'dictation.isRight': 'Juste',
} as const;
