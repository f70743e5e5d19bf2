/** What could not be read or saved. */
export const storage = {
  'storage.cannotRead': 'Could not read {path}: {cause}',
  'storage.cannotSave': 'Could not save {path}: {cause}',
  'storage.cannotLogFault':
    'Wordtable met a fault of its own. Could not note it in {path}: {cause}',

  // Each of these is a `cause`.
  'storage.diskFull': 'the disk is full. Free some space, then try again.',
  'storage.readOnly': 'the disk is read-only. Make it writable, then try again.',
  'storage.forbidden': 'Wordtable is not allowed to use it. Check its permissions, then try again.',
  'storage.busy': 'another program is using it. Close that program, then try again.',
  'storage.diskFault': 'the disk reported a fault. Check that it is plugged in, then try again.',
  'storage.corrupt':
    'it is damaged. Close Wordtable and open it again, and it will be mended from a backup.',
  'storage.noSuchFile': 'there is no such file or folder.',
  'storage.isFolder': 'it is a folder, not a file.',
  'storage.notFolder': 'a file is in the way of its folder.',
  'storage.inTheWay': 'another file is in the way.',

  'storage.newer':
    '{kind, select, journal {An unfinished game} record {A game in the score book} list {A word list} people {The list of players} class {A class} other {The settings file}} was saved by a newer Wordtable, so it was left alone. Update Wordtable to open it: {path}',
  'storage.damaged':
    '{kind, select, journal {An unfinished game} record {A game in the score book} list {A word list} people {The list of players} class {A class} other {The settings file}} was damaged, so it was set aside as {path}',
  'storage.olderIsOpen':
    'An older Wordtable is using this data folder. Close the older Wordtable, then try again.',
  'storage.cannotRemove': 'Could not remove the old file {path}: {cause}',
  'storage.faultLogged': 'Wordtable met a fault of its own. To report it, send {path}',

  'storage.savedGameGone': 'That saved game is no longer there.',
  'storage.roomLocked':
    'A class is already open in another Wordtable on this computer. Close it there first.',
  'storage.tableLocked': 'That game is open in another Wordtable. Close it there first.',

  'storage.recordGone': 'That game is no longer in the score book.',
  'storage.recordSenseless': 'The record of this game makes no sense, so it was not kept.',
  'storage.recordNewer': 'Its host has a newer Wordtable. Update Wordtable to keep such games.',
  'storage.recordTooLong': 'This game is too long for the score book.',

  'storage.personGone': 'That player is no longer remembered.',
  'storage.nameTaken': '{name} already means {holder}. Choose another name, or merge the two.',

  'storage.classGone': 'That class is no longer there.',

  'storage.listGone': 'That word list is no longer there.',
  'storage.listUnnamed': 'Give the list a name.',
  'storage.votedList': 'Words we voted in',
} as const;
