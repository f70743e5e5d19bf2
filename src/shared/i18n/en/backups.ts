/** Backups, recovery and deleting for good. */
export const backups = {
  'backups.recovered':
    'Wordtable’s saved data was damaged or missing, and has been recovered. Everything up to {asOf, date, long} at {asOf, time, short} is back.',
  'backups.mayBeLost':
    'Some of the later changes, up to {until, date, long} at {until, time, short}, may be missing. Check the latest results.',
  'backups.noBackup':
    'Wordtable’s saved data was damaged or missing, and there was no good backup. Only what could still be read is here. If you have a backup file, restore it.',
  'backups.damagedKept': 'The damaged file was set aside as {path}',
  'backups.damagedInUse':
    '{path} is damaged, and another Wordtable has it open. Close that one, then try again, and it will be recovered.',
  'backups.foreignDatabase':
    '{path} belongs to another program, so it was left alone. Move it elsewhere, then try again.',
  'backups.newer':
    '{path} was saved by a newer Wordtable, so it was left alone. Update Wordtable to open it.',
  'backups.failed': 'An automatic backup failed. {why}',
  'backups.stillSeated':
    'That player is at a table that is open now. Close the table, then delete them.',
  'backups.notPurged':
    'It is deleted, but not yet from every backup. Wordtable will finish when it next opens. {why}',
  'backups.stillInFile':
    'Somebody you deleted may still have words and results in {path}, a file that Wordtable cannot read. Their name is blanked there. To erase the rest, delete that file, unless you need it to rescue other data.',
  'backups.ownFile': '{path} is one of Wordtable’s own files. Choose another place for the backup.',
  'backups.isFolder': '{path} is a folder. Name a file.',
  'backups.wouldReplace':
    '{path} is there already, and is not a backup that can be replaced. Choose another name.',
  'backups.foreign': '{path} is not a Wordtable backup. Choose a file that Back up made.',
  'backups.damaged':
    '{path} is damaged, so nothing was restored. Copy it again, or choose another backup.',
  'backups.hosting': 'A table or a class is open. Close it, then restore.',
  'backups.count.people': '{count, plural, one {# person} other {# people}}',
  'backups.count.games': '{count, plural, one {# finished game} other {# finished games}}',
  'backups.count.classes': '{count, plural, one {# class} other {# classes}}',
  'backups.count.lessons': '{count, plural, one {# lesson} other {# lessons}}',
  'backups.count.lists': '{count, plural, one {# word list} other {# word lists}}',
  'backups.count.unfinished':
    '{count, plural, one {# unfinished game or lesson} other {# unfinished games or lessons}}',
  'backups.nothing': 'no people, games or word lists',
  'backups.holds': 'The backup holds {contents}.',
  'backups.savedAt': 'Its last change was on {at, date, long} at {at, time, short}.',
  'backups.replaces': 'It will replace all that is here: {contents}. That is backed up first.',
  'backups.restored': 'The backup was restored.',
  'backups.undo': 'To go back to what was here, restore {path}',
  'backups.title': 'Backups',
  'backups.hint': 'One file holds everything, to keep safe or to move to a new computer.',
  'backups.elsewhere': 'To back up or restore, open Settings on the host’s own computer.',
  'backups.last': 'Last automatic backup: {at, date, long} at {at, time, short}',
  'backups.noneYet': 'No automatic backup yet.',
  'backups.backUp': 'Back up',
  'backups.restore': 'Restore',
  'backups.tooBig': 'That file is too big to restore here. Use the command “wordtable restore”.',
  'backups.fileType': 'Wordtable backup',
  'backups.saved': 'Everything is backed up in {name}',
  'backups.confirm': 'Replace everything with this backup?',
  'backups.replace': 'Replace',
  'backups.tryAgain': 'Try again',
} as const;
