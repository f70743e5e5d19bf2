/** Choosing what this device reads, and the page for a browser that is too old. */
export const locale = {
  'locale.choose': 'Screen language',
  'locale.notFetched': '{name} could not be loaded. Check the Wi-Fi, then try again.',
  'plainPage.loading': 'Still loading. Check the Wi-Fi.',
  'plainPage.tooOld': 'This browser is too old for Wordtable',
  'plainPage.update': 'Update it, or open the same address on another device. These work:',
  'plainPage.orLater': '{browser} or later',
  'plainPage.share': 'Or share another player’s device: they choose “{button}”.',
} as const;
