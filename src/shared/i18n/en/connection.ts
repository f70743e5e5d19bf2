/** Getting to a table, and staying there. */
export const connection = {
  'connection.outOfReach': 'The table is out of reach right now. Try again when it is back.',
  'connection.unreachable':
    'The table did not answer. Check that you are on the host’s Wi-Fi, and try again. If it still fails, try another browser.',
  'connection.unknownGame':
    'This table needs a newer Wordtable. Update yours, or open the table’s address in a browser.',
  'connection.newerHost':
    'The host has a newer Wordtable. Update yours, or open the table’s address in a browser.',
  'connection.unsealed':
    'This connection is not private, so nothing was sent. Ask the host for a new invitation.',
  'connection.olderHost':
    'The host has an older Wordtable. Ask them to update, or open their address in a browser.',
  'connection.left': 'You have left the table.',
  'connection.tableClosed': 'That table has closed.',
  'connection.noAddress': 'That table gave no address.',
  'connection.noAnswer': 'No table answered at {address}.',
  'connection.eitherAddress': '{first} or {second}',
  'connection.gameNotKept': 'This game is not in your score book. {why}',
  'connection.reconnecting': 'Reconnecting…',
  'connection.reconnecting.advice': 'The table is not answering. Your place is kept.',
  'connection.suspended': 'The host has saved the game and left',
  'connection.suspended.advice': 'Stay here to carry on when they are back.',
  'connection.displaced': 'A different table is here now',
  'connection.displaced.advice': 'Leave to join it, or wait for the host to open yours again.',
  'connection.back': 'You are back at the table.',
  'connection.partMissing': 'Part of the game did not arrive',
  'connection.partMissing.advice': 'Load it again. Your place is kept.',
  'connection.loadAgain': 'Load again',

  'hostLink.outOfReach':
    'Wordtable is not answering. Check that it is still running on the host’s computer. This page carries on when it is back.',
  'hostLink.refused':
    'This host’s link is incomplete, or has been replaced. To host, open the last link that Wordtable printed on the host’s computer.',
  'join.nothingOpen':
    'You have reached the host. Stay here: the table will appear by itself when they open one.',
  'arrival.player': 'Player',
  'arrival.alreadyOpening': 'A table is already opening.',
  'arrival.table': 'Table {number}',
  'arrival.tutorialTable': 'Lesson',
  'arrival.practiceTable': 'Practice table',
  'arrival.guest': 'Guest',

  'wayOn.anotherTable': 'Pick another table, or host your own.',
  'wayOn.thanks': 'Thank you for playing.',
  'wayOn.askHost':
    'If that was a mistake, talk to the host and join again once they have let you back in.',
  'wayOn.reload': 'Load this page again to get the host’s version.',

  'places.review': 'Review the last game',
  'places.judge': 'Judge',
  'places.rules': 'Rules',
  'places.score-book': 'Score book',
  'places.word-lists': 'Word lists',
  'places.settings': 'Settings',
  'places.help': 'Help',
  'places.about': 'About',
  'places.more': 'More',

  'return.waitingFor': 'Waiting for {name}',
  'return.waiting': 'Waiting for the table',
  'return.placeKept': 'Your place is kept. You will be back in it as soon as the table answers.',
  'return.stop': 'Stop waiting',

  'nearby.needsNewer': 'This table needs a newer Wordtable',
  'nearby.gameAndSeats': '{game} · {seats} of {most} seats',
  'nearby.locked': 'Locked',
  'nearby.playing': 'Playing',
  'nearby.open': 'Open',
  'nearby.full': 'Full',
  'nearby.joinTable': 'Join {name}',
  'nearby.turnedOff': 'Looking for tables is turned off. You can still type an address.',
  'nearby.none': 'No tables yet. When somebody hosts one, it appears here.',
  'nearby.title': 'Tables nearby',
  'nearby.find': 'Join a table',
  'nearby.join': 'Join',
  'nearby.address': 'Or type a table’s address',
  'nearby.example': 'Such as 192.168.1.20',
  'nearby.reaching': 'Reaching the table…',
  'nearby.firewall': 'A firewall may be in the way: see below.',

  'join.gameOn': 'A game is on. You can watch until there is a seat for you.',
  'join.seatsTaken': 'Every seat is taken. You can watch until there is a seat for you.',
  'join.takeSeat': 'Take a seat',
  'join.waitForSeat': 'Wait for a seat',
  'join.nameFirst': 'Type your name first.',
  'join.code': 'Code',
  'join.codeHint': 'It is on the host’s screen.',
  'join.locked': 'This table is locked. Ask the host to unlock it.',
  'join.watch': 'Just watch',
  'join.beScreen': 'Be the table view',
  'join.reload': 'Reload the page.',
  'join.backToSeat': 'Back to your seat as {names}',
  'join.backToHosting': 'Back to hosting',
  'join.somebodyElse': 'Join as somebody else',
  'join.stalled': 'The table is there, but this browser can’t connect',
  'join.noTable': 'No table here right now',
  'join.noTableAdvice':
    'It will appear by itself when the host opens one. If they have, check that you are on their Wi-Fi, and scan the code on their screen again.',
  'join.looking': 'Looking for the table…',

  'door.needsCode': 'Scan the QR code, type the code on the host’s screen, or knock.',
  'door.wrongCode': 'That is not the code. Look at the host’s screen, and try again.',
  'door.oldLink': 'That invitation is out of date. Scan the new QR code, type the code, or knock.',
  'door.tooManyCodes': 'Too many wrong codes have been typed. Scan the QR code, or knock.',
  'door.removed': 'This device was taken out of the game. Knock to ask to come back.',
  'door.knock': 'Knock to be let in',
  'door.waiting': 'You have knocked. Say that you are number {number}.',
  'door.turnedAway': 'You were not let in. Ask in person, or knock again in two minutes.',
  'door.tooManyKnocks': 'Too many people are knocking. Scan the QR code, or knock again soon.',
  'door.gone': 'They have stopped knocking. Ask them to knock again.',
  'door.label': 'At the door',
  'door.knocking': 'Number {number} is knocking',
  'door.others':
    '{count, plural, =0 {Their screen shows the same number.} one {# more is waiting.} other {# more are waiting.}}',
  'door.wasRemoved': 'You removed this device before.',
  'door.notNow': 'Not now',
  'door.spent': 'Too many wrong codes',
  'door.spent.detail': 'Only scanning and knocking work now.',
  'door.newCode': 'New code',
  'door.code': 'Code {code}',
  'door.copy': 'Copy link',
  'door.copied': 'Copied. It lets in whoever has it.',
  'door.link': 'Invitation link',
  'door.openToAll': 'Open to all',
  'door.lock': 'Lock',

  'help.cannotJoinAdvice':
    'The host can press <strong>Can’t connect?</strong> under the QR code to find out why.',
  'help.title': 'Help',
  'help.cannotJoin': 'Somebody can’t join',
  'help.phoneLocked': 'A phone has locked itself',
  'help.phoneLockedAdvice': 'Its seat is kept. Wake it, and it comes straight back.',
  'help.other': 'Something else is wrong',
  'help.otherAdvice': 'Say what you did and what happened, and paste in these details.',
  'help.copyDetails': 'Copy details for a bug report',
  'help.details': 'Details for a bug report',
  'help.copied': 'Copied. It holds no names or codes.',
  'help.notCopied': 'This browser would not copy it. Select the text, and copy it yourself.',
  'help.nextStep': 'That didn’t help ({step} of {steps})',
  'help.firstStep': 'Start again ({step} of {steps})',

  'network.title': 'Can’t connect?',
  'network.description': 'Ask your guest to try now, and see here how far they get.',
  'network.found': 'What was found',
  'network.waiting': 'Waiting for the table to answer…',
  'network.device.iphone': 'An iPhone',
  'network.device.ipad': 'An iPad',
  'network.device.android': 'An Android device',
  'network.device.chromebook': 'A Chromebook',
  'network.device.mac': 'An iPad or Mac',
  'network.device.windows': 'A Windows computer',
  'network.device.other': 'A device',
  'network.refused.host-name':
    '{device} ({address}) was turned away: it used a name for this computer that the table does not answer to.',
  'network.refused.origin':
    '{device} ({address}) was turned away: it came by way of another web site, or a proxy.',
  'network.refused.knocking': '{device} ({address}) has knocked.',
  'network.refused.locked': '{device} ({address}) was turned away: the table was locked.',
  'network.refused.bad-code':
    '{device} ({address}) was turned away: it did not have the right code.',
  'network.refused.bad-name': '{device} ({address}) was turned away: its name was not allowed.',
  'network.refused.removed': '{device} ({address}) was turned away: you took them off the table.',
  'network.refused.full': '{device} ({address}) was turned away: the table is full.',
  'network.refused.limit':
    '{device} ({address}) was turned away: it was too slow, or had too many tabs open.',
  'network.refused.protocol':
    '{device} ({address}) was turned away: it has another version of Wordtable.',
  'network.refused.other': '{device} ({address}) was turned away: its place here has gone.',
  'network.noNetwork': 'The computer that hosts is not on a network.',
  'network.nobody': 'No guest’s device has reached the table yet.',
  'network.others': 'A device that is not shown here has not reached the table.',
  'network.unlisted':
    'The app on other computers will not list this table: it was started with --no-mdns.',
  'network.loopbackOnly': 'The table is open only to its own computer, at {only}.',
  'network.addressGone': 'The table listens at {only}, which is no longer this computer’s.',
  'network.manyJoined': '{count, plural, one {# device is} other {# devices are}} at the table.',
  'network.openAt': 'The table is open at {places}, on port {port}.',
  'network.maybeUnlisted': 'The app on other computers may not list this table ({name}). {problem}',
  'network.loading': '{device} ({address}) is opening the page…',
  'network.stalled': '{device} ({address}) got the page, but could not connect to the game.',
  'network.notJoined': '{device} ({address}) can connect, and has not joined yet.',
  'network.gone': '{device} ({address}) was at the table, and has gone.',
  'network.joined': '{device} ({address}) is at the table.',
  'network.locked': 'The table is locked, so nobody new can join.',

  'network.step.scanAgain': 'Ask them to scan the QR code again.',
  'network.step.tryAgain': 'It is open now. Ask them to try again.',
  'network.step.otherName':
    'Ask them to type another name, or close this and press Let in beside theirs.',
  'network.step.letIn': 'Close this, and press Let in beside their name.',
  'network.step.answer': 'Close this, and press Let in.',
  'network.step.makeRoom': 'Ask somebody who is only watching to leave.',
  'network.step.closeTabs': 'Ask them to close other tabs, and reload.',
  'network.step.useBrowser': 'Ask them to open the table’s address in a browser.',
  'network.step.unlock': 'Press “Lock” again to unlock it.',
  'network.step.windowsFirewall':
    'On the computer that hosts, search Start for “Allow an app through Windows Firewall”, and tick {program, select, node {Node.js} other {Wordtable}}. Then in Settings, Network & internet, set your network to Private.',
  'network.step.macFirewall':
    'On the Mac that hosts, open System Settings, Network, Firewall, Options, and allow {program, select, node {node} other {Wordtable}}.',
  'network.step.firewall':
    'Let TCP port {port} through the firewall of the computer that hosts. On Ubuntu, type this in a terminal: sudo ufw allow {port}/tcp',
  'network.step.localNetwork':
    'On the Mac that hosts, open System Settings, Privacy & Security, Local Network, and turn on {program, select, node {your terminal} other {Wordtable}}.',
  'network.step.restart': 'Start Wordtable again without --listen.',
  'network.step.joinWifi': 'Connect it to the same Wi-Fi as your guests.',
  'network.step.sameWifi':
    'Put the guest’s device on the same Wi-Fi as the computer that hosts, not mobile data or a guest network. Then scan the QR code again.',
  'network.step.otherAddress':
    'This computer is on several networks. Press Other address, and scan the new QR code.',
  'network.step.noVpn': 'Turn off any VPN, on both devices.',
  'network.step.hotspot':
    'School, hotel and guest Wi-Fi often keep devices apart. Turn on one phone’s hotspot, and connect everybody to that.',
  'network.step.otherHost': 'Let another computer host. Joining needs no change to a firewall.',
  'network.step.notSafari':
    'Open the address in Chrome or Firefox. Safari 26 sometimes cannot connect to a game at home.',
  'network.step.otherBrowser': 'Open the address in another browser.',
  'network.step.noRelay': 'Turn off iCloud Private Relay, and any VPN.',
  'network.step.noProxy': 'Turn off any VPN, proxy or web filter.',
  'network.step.reload':
    'On that device, reload the page. If it says that the browser is too old, use another device.',
  'network.step.takeSeat': 'Ask them to type their name, and take a seat.',
  'network.step.wake':
    'If it is asleep, wake it: it comes back by itself. If the page was closed, scan the QR code again.',
  'network.step.typeAddress':
    'Guests with the app can type the address instead. Phones need only the QR code.',

  // A class among the nearby tables.
  'teacher.nearby': 'A class',

  // Where the page itself cannot start.
  'plainPage.loading': 'Still loading. Check the Wi-Fi.',
  'plainPage.tooOld': 'This browser is too old for Wordtable',
  'plainPage.update': 'Update it, or open the same address on another device. These work:',
  'plainPage.orLater': '{browser} or later',
  'plainPage.share': 'Or share another player’s device: they choose “{button}”.',

  // What the host’s server says.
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
  'net.nothingOpen': 'The host has no table open just now. You will join when one opens.',
  'net.noTutorial': 'There is no lesson for that game here.',
  'net.noHello':
    'This device did not say hello within {seconds, plural, one {# second} other {# seconds}}. Join again.',
  'net.tooFast': 'This device sent too many messages at once. Wait a moment and join again.',
  'net.tooSlow': 'This device fell too far behind the table. Check its connection and join again.',
  'net.tooLong': 'That message was too long. The most is {kilobytes} KB.',
  'net.mustSeal':
    'This table takes only private connections. Update Wordtable, or open the table’s address in a browser.',
  'net.brokenSeal': 'A message was changed on its way to the table. Join again.',
  'net.notJson': 'The table could not read that message (it is not JSON).',
  'net.unreadable': 'The table could not read that message ({fault}).',
  'net.hostFault': 'Something went wrong on the host’s computer. Try again.',
} as const;
