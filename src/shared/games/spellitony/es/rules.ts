export const rules = {
  'spellitony.tagline': 'Transforma una palabra y suma puntos',
  'spellitony.row': 'Turno {number}',
  'spellitony.rule.oneSet':
    'Una baraja alcanza para {most} personas como mucho. Para {seats}, usa dos.',
  'spellitony.rule.offerFirst': 'Primero, cada persona propone una palabra inicial.',
  'spellitony.rule.offersClosed': 'La palabra inicial ya está elegida.',
  'spellitony.rule.alreadyOffered': 'Ya enviaste tu propuesta. Espera al resto.',
  'spellitony.rule.unlistedOffer': '{why} La palabra inicial tiene que estar en el diccionario.',
  'spellitony.rule.noOffers':
    'Nadie propuso una palabra inicial en {deals} repartos. Prueba con palabras más cortas o un diccionario más grande.',
  'spellitony.rule.openWithWord':
    'La partida empieza con una palabra. Si nadie tiene ninguna, reparte otra vez.',
  'spellitony.rule.repeat': '{word} ya estuvo en la mesa. Forma una palabra nueva.',
  'spellitony.rule.tooShort':
    '{word} es muy corta. La palabra nueva necesita {letters} letras o más.',
  'spellitony.rule.keepACard': '{word} debe conservar al menos una carta de {table}.',
  'spellitony.rule.emptyDeck': 'El mazo está vacío.',
  'spellitony.rule.noFaceUp': 'Aún no hay carta boca arriba.',
  'spellitony.rule.mustDiscard': 'Si no tienes palabra, descarta una carta y roba otra.',
} as const;
