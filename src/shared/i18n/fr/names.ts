/** What keys and bots are called. */
export const names = {
  'keyName.enter': 'Entrée',
  'keyName.backspace': 'Retour arrière',
  'keyName.escape': 'Échap',
  'keyName.tab': 'Tab',
  'keyName.space': 'Espace',
  'keyName.control': 'Ctrl',
  'keyName.shift': 'Maj',
  'botName.otter': 'Loutre',
  'botName.heron': 'Héron',
  'botName.badger': 'Castor',
  'botName.puffin': 'Macareux',
  'botName.hedgehog': 'Hérisson',
  'botName.wombat': 'Wombat',
} as const;
