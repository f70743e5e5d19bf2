/** The players in the score book, and its export. */
export const book = {
  'book.bot': '{level, select, easy {Easy} medium {Medium} hard {Hard} other {Expert}} bot',
  'book.formerPlayer': 'Former player',
  'book.alsoKnownAs': 'Also known as {names}',
  'book.noResults': 'No game played to its end yet.',
  'book.noPlayers': 'Nobody has played on this computer yet.',
  'book.playerGone': 'That player is no longer in the score book.',

  'book.rename': 'Rename',
  'book.renameTitle': 'Rename {name}',
  'book.renameHint': 'Their games stay theirs, and show the new name.',
  'book.newName': 'New name',
  'book.nameNeeded': 'Type a name.',
  'book.nameTaken':
    'That name belongs to {name}. If they are the same person, choose Merge instead.',
  'book.renamed': 'Renamed.',

  'book.merge': 'Merge',
  'book.mergeTitle': 'Merge {name} with another player',
  'book.sameAs': '{name} is the same person as',
  'book.choosePlayer': 'Choose a player',
  'book.chooseFirst': 'Choose a player first.',
  'book.mergeHint': 'For somebody who has played under two names.',
  'book.mergeWarning':
    'The games of both will count for {into}, whose name, picture and handicap stay. It cannot be undone.',
  'book.playedTogether':
    '{name} and {into} played in the same game, so they cannot be one person. If they are, delete that game first.',
  'book.merged': 'Merged.',

  'book.deletePlayer': 'Delete player',
  'book.deleteQuestion': 'Delete {name}?',
  'book.deleteWarning':
    'This computer forgets their name, picture, handicap and results. No game is deleted: their seat will say “Former player”, and everybody else’s results stay as they are. It cannot be undone.',
  'book.deleted': 'The player was deleted.',
  'book.notAllDeleted': '{name} is still in some games. {why}',

  'book.exportAll': 'Export all',
  'book.exportTitle': 'Export every game',
  'book.fileName': 'Wordtable score book',
  'book.column.number': 'Game number',
  'book.column.game': 'Game',
  'book.column.player': 'Player',
  'book.column.bot': 'Bot level',
  'book.column.plainTotal': 'Total without handicap',
  'book.column.corrections': 'Corrections',
  'book.column.bestWord': 'Best word',
  'book.column.row': 'Round or turn {number}',
  'book.result.won': 'Won',
  'book.result.lost': 'Lost',
  'book.result.endedEarly': 'Ended early',
} as const;
