/** What keys and bots are called. */
export const names = {
  'keyName.enter': 'Enter',
  'keyName.backspace': 'Backspace',
  'keyName.escape': 'Esc',
  'keyName.tab': 'Tab',
  'keyName.space': 'Space',
  'keyName.control': 'Ctrl',
  'keyName.shift': 'Shift',
  'botName.otter': 'Otter',
  'botName.heron': 'Heron',
  'botName.badger': 'Badger',
  'botName.puffin': 'Puffin',
  'botName.hedgehog': 'Hedgehog',
  'botName.wombat': 'Wombat',
} as const;
