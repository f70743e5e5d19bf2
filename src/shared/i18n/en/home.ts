/** The home screen: starting a game, finding a table, and a player’s progress. */
export const home = {
  'finding.title': 'Can’t see the table?',
  'finding.advice.address':
    '<strong>Type the address</strong> It is on the host’s screen, beside the QR code. That works even where a network hides its tables.',
  'finding.advice.wifi':
    '<strong>Use the same Wi-Fi</strong> Guest Wi-Fi, and many school and hotel networks, keep devices apart. Use the main network or a phone’s hotspot. A VPN may need to allow the local network.',
  'finding.advice.firewall':
    '<strong>Check the host’s firewall</strong> It must let Wordtable in on private networks: TCP port {port}, or the one in the host’s address, and UDP port 5353.',
  'finding.advice.windows':
    '<strong>On Windows</strong> Set the network to Private, and choose Allow when Windows asks. Without admin rights the firewall cannot be opened: let another computer host, as joining needs no rights.',
  'finding.advice.mac':
    '<strong>On macOS</strong> Turn Wordtable on under System Settings, Privacy & Security, Local Network. The host and the guest both need it.',
  'finding.couldNotAsk': 'Could not ask on {name} ({address}): {problem}',
  'finding.asked': 'Asked for tables on {name} ({address}).',
  'finding.answered': '{count, plural, =0 {No table} one {# table} other {# tables}} answered.',
  'finding.noAnswer': 'No answer at {at}.',
  'finding.turnedOff': 'Nothing was asked: Wordtable was started with --no-mdns.',
  'finding.noNetwork': 'This computer is not on a network. Join the host’s Wi-Fi.',
  'finding.tried': 'What was tried',
  'finding.toDo': 'What to do',

  'home.tagline': 'Two word games for everyone in the room',
  'home.playNow': 'Play now',
  'home.playNowWith': 'You and a bot',
  'home.host': 'Host a table',
  'home.hostWith': 'Friends and family',
  'home.nameFirst': 'Type your name first, so that others can find your table.',

  'hostLink.title': 'The host’s link',
  'hostLink.remember': 'Remember it in this browser',
  'hostLink.rememberHint':
    'Anybody who uses this browser can then be the host. Turn it off on a shared device.',
  'hostLink.replace': 'Replace the link',
  'hostLink.askReplace': 'Replace the host’s link?',
  'hostLink.replaceWarning':
    'The old link stops working everywhere. This tab stays the host, and guests keep their seats.',
  'hostLink.replaced':
    'The link is replaced. Wordtable has printed the new one on the host’s computer.',
  'playNow.newTo': '<strong>New to {game}?</strong> Learn it at the table in about a minute.',
  'playNow.title': 'Play against a bot',
  'playNow.bot': 'Bot',
  'playNow.tutorial': 'Take the lesson',
  'playNow.moreOptions': 'More options',
  'playNow.start': 'Start game',

  'unfinished.players': '{players}',
  'unfinished.resumeGame': 'Resume the game of {players}',
  'unfinished.discardGame': 'Discard the game of {players}',
  'unfinished.warning': '{players} will not be able to finish it.',
  'unfinished.title': 'Unfinished games',
  'unfinished.resume': 'Resume',
  'unfinished.askDiscard': 'Discard this game?',
  'unfinished.discard': 'Discard',

  // A player's record and accuracy.
  'progress.yours': 'Your progress',
  'progress.levels': 'One against one with a bot',
  'progress.record': '{won} won, {lost} lost{drawn, plural, =0 {} other {, # drawn}}',
  'progress.against':
    'Against {level}: {won} won, {lost} lost{drawn, plural, =0 {} other {, # drawn}}',
  'progress.notPlayed': 'Not played yet',
  'progress.handicapped': '{count} with a handicap',
  'progress.nudge.up': 'You have beaten {from} {games} times in a row. Ready for more?',
  'progress.nudge.down': '{from} is a tough bot. {to} may give you a closer game.',
  'progress.try': 'Play {level}',

  'progress.accuracy': 'Accuracy: {count, plural, one {the last game} other {the last # games}}',
  'progress.accuracyOn': '{day}: {accuracy}% accurate',
  'progress.change': 'Latest {count} games: {now}%. The {count} before: {before}%.',
  'progress.judging': 'The coach has {count, plural, one {# game} other {# games}} to look at…',
} as const;
