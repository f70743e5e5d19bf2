/** What keys and bots are called. */
export const names = {
  'keyName.enter': 'Intro',
  'keyName.backspace': 'Retroceso',
  'keyName.escape': 'Esc',
  'keyName.tab': 'Tab',
  'keyName.space': 'Espacio',
  'keyName.control': 'Ctrl',
  'keyName.shift': 'Mayús',
  'botName.otter': 'Nutria',
  'botName.heron': 'Garza',
  'botName.badger': 'Tejón',
  'botName.puffin': 'Pingüino',
  'botName.hedgehog': 'Erizo',
  'botName.wombat': 'Koala',
} as const;
