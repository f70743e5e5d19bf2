/** The native menus and dialogs, and the network. */
export const desktop = {
  // An & marks the letter that opens a menu from the keyboard.
  'desktop.menu.game': '&Game',
  'desktop.menu.view': '&View',
  'desktop.menu.help': '&Help',
  'desktop.menu.gameOnMac': 'Game',
  'desktop.menu.about': 'About Wordtable',
  'desktop.menu.settings': 'Settings…',
  'desktop.menu.scoreBook': 'Score Book',
  'desktop.menu.wordLists': 'Word Lists',
  'desktop.menu.rules': 'How to Play',
  'desktop.menu.shortcuts': 'Keyboard Shortcuts',
  'desktop.menu.bugReport': 'Copy Details for a Bug Report…',
  'desktop.menu.zoomIn': 'Zoom In',
  'desktop.menu.zoomOut': 'Zoom Out',
  'desktop.menu.actualSize': 'Actual Size',

  'desktop.quit.title': 'Quit Wordtable?',
  'desktop.quit.hosting': 'A game is still going on.',
  'desktop.quit.hostingDetail': 'Save it to carry on another day, or end it for everybody.',
  'desktop.quit.save': 'Save and quit',
  'desktop.quit.end': 'End the game and quit',
  'desktop.quit.playing': 'You are still in a game.',
  'desktop.quit.playingDetail': 'Your seat is kept. Open Wordtable again to go back to it.',
  'desktop.quit.confirm': 'Quit',

  'desktop.cannotStart': 'Wordtable cannot start',
  'desktop.flagNeedsValue': '--{flag} needs a value after it.',
  'desktop.badDataDir':
    'Games cannot be kept in {folder}. Choose a folder with --data-dir.\n{error}',
  'desktop.alreadyOpen':
    'Wordtable is already open. For a second copy, give it its own --data-dir.',
  'desktop.fault': 'Something went wrong',
  'desktop.tableFailed': 'The table could not open. {error}',

  'desktop.saveFile': 'Save {name}',
  'desktop.fileType.pdf': 'PDF document',
  'desktop.fileType.csv': 'Spreadsheet (CSV)',
  'desktop.notPrinted': 'Could not print. Check that a printer is set up, or save a PDF instead.',

  'net.addressEmpty':
    'The address is empty. Type it as the host’s screen shows it, such as {example}.',
  'net.addressIncomplete':
    'That is not a whole address. Type it as the host’s screen shows it, such as {example}.',
  'net.addressScoped': 'An address with % works on one computer only. Use another of the host’s.',
  'net.addressPort': 'The part after the colon must be a number from 1 to {highest}.',

  'net.needsNewer': 'This table needs a newer Wordtable',
  'net.mdnsPortTaken': 'Another program is keeping UDP port 5353 to itself.',
  'net.cannotSend':
    'This computer would not send to the network ({error}). A firewall, a VPN or a missing Local Network permission can do that.',

  'net.portRefusedByBrowsers':
    'Browsers refuse port {port}, as it belongs to another kind of service, so nobody could join. Choose another with --port, or leave it out.',
  'net.portInUse':
    'Port {port} is in use by another program. Choose another with --port, or leave it out.',
  'net.portForbidden':
    'This computer does not let you use port {port}. Choose another, above 1023, with --port.',
  'net.noSuchAddress':
    'This computer has no address {address}. Give --listen one of its own, or leave it out.',
  'net.cannotListen': 'The table could not listen on port {port}: {error}.',

  'net.wrongHostName': 'Open this table by the address that its host’s screen shows.',
  'net.onlyThePage': 'This table only serves its page.',
  'net.noSuchPage': 'There is no such page at this table.',

  'net.crowded': 'This table has too many connections. Close some of them, or try again later.',
  'net.tutorialsFull': 'Too many people are taking a lesson. Try again in a minute.',
  'net.noTutorial': 'There is no lesson for that game here.',
  'net.noHello':
    'This device did not say hello within {seconds, plural, one {# second} other {# seconds}}. Join again.',
  'net.tooFast': 'This device sent too many messages at once. Wait a moment and join again.',
  'net.tooSlow': 'This device fell too far behind the table. Check its connection and join again.',
  'net.tooLong': 'That message was too long. The most is {kilobytes} KB.',
  'net.notJson': 'The table could not read that message (it is not JSON).',
  'net.unreadable': 'The table could not read that message ({fault}).',
  'net.hostFault': 'Something went wrong on the host’s computer. Try again.',
} as const;
