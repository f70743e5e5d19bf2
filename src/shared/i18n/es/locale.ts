/** Choosing what this device reads, and the page for a browser that is too old. */
export const locale = {
  'locale.choose': 'Idioma de la pantalla',
  'locale.notFetched':
    'No se ha podido cargar el idioma {name}. Comprueba el wifi y vuelve a intentarlo.',
  'plainPage.loading': 'Sigue cargando. Comprueba el wifi.',
  'plainPage.tooOld': 'Este navegador es demasiado antiguo para Wordtable',
  'plainPage.update': 'Actualízalo o abre la misma dirección en otro dispositivo. Estos funcionan:',
  'plainPage.orLater': '{browser} o posterior',
  'plainPage.share': 'O comparte el dispositivo de otra persona, que debe elegir «{button}».',
} as const;
