export const words = {
  'verdict.empty': 'Aquí no hay ninguna palabra.',
  'verdict.tooLong': 'Ninguna palabra tiene más de {letters} letras.',
  'verdict.severalWords': 'Eso es más de una palabra.',
  'verdict.apostrophe': 'Las palabras con apóstrofo no valen.',
  'verdict.hyphen': 'Las palabras con guion no valen.',
  'verdict.notLetters': 'Una palabra solo puede llevar las letras de las cartas.',
  'verdict.offensive': 'El filtro familiar no permite esa palabra.',
  'verdict.tooShort': '{word} es muy corta. Las palabras necesitan {letters} letras o más.',
  'verdict.banned': 'El anfitrión prohibió {word}.',
  'verdict.notOnList': '{word} no está en la lista de palabras del anfitrión.',
  'verdict.unknown': '{word} no está en el diccionario.',
  'verdict.contraction': '{word} es una contracción con apóstrofo, y esas no valen.',
  'verdict.acronym': '{word} es una sigla, y las siglas no valen.',
  'verdict.shortenedName': '{word} es un nombre propio abreviado, y los nombres propios no valen.',
  'verdict.name': '{word} es un nombre propio, y los nombres propios no valen.',
  'verdict.abbreviation': '{word} es una abreviatura, y en esta partida no valen.',
  'verdict.usSpelling':
    '{word} se escribe así en EE. UU., y esta partida usa la ortografía británica.',
  'verdict.ukSpelling':
    '{word} se escribe así en el Reino Unido, y esta partida usa la ortografía estadounidense.',
  'verdict.notEveryday': '{word} no está en el diccionario básico.',

  'illegal.notYourTurn': 'Aún no te toca.',
  'illegal.notInHand': 'Esa carta no está en tu mano.',
  'illegal.lacksLetter': '{word} necesita una {letter}, y no tienes ninguna.',
  'illegal.lacksLetters':
    '{word} necesita {need} cartas con la {letter}, y {have, plural, =0 {no tienes ninguna} other {solo tienes #}}.',
} as const;
