export const spelling = {
  'spelling.rule': 'Palabras de ortografía',
  'spelling.ruleHint':
    'Cada mano esconde una palabra de tu lista de ortografía, que hay que descubrir y escribir.',
  'spelling.needsList':
    '«Palabras de ortografía» necesita una lista de ortografía con palabras que se puedan jugar. Elige una en las reglas de la casa, o desactiva la regla.',
  'spelling.book':
    'En tu mano están las cartas de una palabra de ortografía, mezcladas con otras. Lee su frase o escúchala. En cualquier turno, pon la palabra entera. No tiene que encajar en la línea.',
  'spelling.bookTries':
    'Si la escribes mal no pierdes nada: prueba otra vez o pulsa «Ayuda». Una palabra que falles puede volver a salir.',
  'spelling.onSheet': 'Regla de la casa: Palabras de ortografía.',
  'spelling.noWord': 'Ahora no tienes palabra de ortografía.',
  'spelling.clue': 'Tu palabra de ortografía',
  'spelling.blank': 'hueco',
  'spelling.letters': '{count, plural, one {# letra} other {# letras}}',
  'spelling.noSentence': 'Escucha tu palabra.',
  'spelling.noClue': 'Pulsa «Ayuda» para ver sus cartas.',
  'spelling.hear': 'Escuchar',
  'spelling.help': 'Ayuda',
  'spelling.lay': 'Ponerla',
  'spelling.other': 'Otra jugada',
  'spelling.back': 'Mi palabra',
  'spelling.build': 'Escríbela con tus cartas.',
  'spelling.wait': 'Escríbela ya, y ponla en tu turno.',
  'spelling.starts': 'Empieza por {letters}.',
  'spelling.wrong': 'No es {word}. Prueba otra vez.',
  'spelling.lacks': 'No tienes carta para esa {letter}.',
  'spelling.right': '¡Sí! Así se escribe {word}.',
  'spelling.warning': '¿Dejar tu palabra de ortografía?',
  'spelling.warningWhy':
    'Sus cartas están en tu mano. Si juegas o cambias una, no podrás escribirla en esta ronda.',
  'spelling.leave': 'Dejarla por ahora',
} as const;
