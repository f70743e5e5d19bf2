/** What keys and bots are called. */
export const names = {
  'keyName.enter': 'Eingabe',
  'keyName.backspace': 'Rücktaste',
  'keyName.escape': 'Esc',
  'keyName.tab': 'Tab',
  'keyName.space': 'Leertaste',
  'keyName.control': 'Strg',
  'keyName.shift': 'Umschalt',
  'botName.otter': 'Otter',
  'botName.heron': 'Reiher',
  'botName.badger': 'Dachs',
  'botName.puffin': 'Pinguin',
  'botName.hedgehog': 'Igel',
  'botName.wombat': 'Wombat',
} as const;
