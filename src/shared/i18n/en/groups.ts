/** A class's tables. */
export const groups = {
  'groups.tableName': 'Table {number}',
  'groups.nobodyHere': 'Nobody has joined yet.',
  'groups.notJoined': 'That pupil has not joined this lesson.',
  'groups.tableGone': 'That table is no longer there.',
  'groups.tableFull': 'Table {number} is full. A table has {most} seats at most.',
  'groups.noSeatInGame':
    'Table {number} has no free seat until its game ends. Move somebody out of it first, or choose a new table.',
  'groups.finishFirst': 'Some tables are still playing. Finish their games first.',
  'groups.listInUse': 'The class is playing this list. Finish first, then choose another.',
  'groups.languageInUse': 'The class is playing. Change the language when it has finished.',
  'groups.cannotStart': 'Table {number} cannot start. {why}',
  'groups.standIn': 'A bot is playing for you',
  'groups.standInDetail': 'Your seat is still yours.',
  'groups.comeBack': 'I’m back',
} as const;
