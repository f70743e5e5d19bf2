/** Choosing what this device reads, and the page for a browser that is too old. */
export const locale = {
  'locale.choose': 'Langue de l’écran',
  'locale.notFetched': 'Impossible de charger la langue {name}. Vérifie le Wi-Fi, puis réessaie.',
  'plainPage.loading': 'Chargement en cours. Vérifie le Wi-Fi.',
  'plainPage.tooOld': 'Ce navigateur est trop ancien pour Wordtable',
  'plainPage.update':
    'Mets-le à jour, ou ouvre la même adresse sur un autre appareil. Ceux-ci fonctionnent :',
  'plainPage.orLater': '{browser} ou plus récent',
  'plainPage.share': 'Ou partage l’appareil de quelqu’un d’autre, qui choisit « {button} ».',
} as const;
