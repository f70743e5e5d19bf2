/** Choosing what this device reads, and the page for a browser that is too old. */
export const locale = {
  'locale.choose': 'Anzeigesprache',
  'locale.notFetched':
    '{name} konnte nicht geladen werden. Prüfe das WLAN und versuch es noch einmal.',
  'plainPage.loading': 'Es lädt noch. Prüfe das WLAN.',
  'plainPage.tooOld': 'Dieser Browser ist zu alt für Wordtable',
  'plainPage.update':
    'Aktualisiere ihn oder öffne dieselbe Adresse auf einem anderen Gerät. Damit geht es:',
  'plainPage.orLater': '{browser} oder neuer',
  'plainPage.share': 'Oder spiel am Gerät von jemand anderem mit: Dort wählt ihr „{button}“.',
} as const;
