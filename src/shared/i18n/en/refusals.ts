/** What a host tells a device: refusals, farewells, notices and pauses. */
export const refusals = {
  // What a table tells its players: refusals, notices and pauses.
  'refused.notYourSeat': 'That is not your seat.',
  'refused.localOnly': 'That works only on the host’s own computer. Open the host’s link there.',
  'refused.fileGone': 'The file did not arrive whole. Try again.',
  'refused.hostOnly': 'Only the host can do that.',
  'refused.onlyWatches': 'A table view only watches.',
  'refused.notAtTable': 'You are no longer at this table.',
  'refused.notStarted': 'The game has not started.',
  'refused.gameOver': 'The game is over.',
  'refused.paused': 'The game is paused. The host can carry on.',
  'refused.wordBeingDecided': 'Wait a moment: the last word is being decided.',
  'refused.lateMove': 'Too late: the table has changed since. Look again.',
  'refused.reviewTooSoon': 'The review is for when the game is over.',
  'refused.noNetwork': 'This table is not on a network.',
  'refused.noVotedWords': 'No word has been voted in during this game.',
  'refused.wordSettled': 'Too late: that word has been settled.',
  'refused.acceptOwnWord': 'It is for the others to accept your word.',
  'refused.nothingToAccept': 'Play is not waiting for you to accept it.',
  'refused.nothingToAppeal': 'That word is not waiting for an appeal.',
  'refused.notYourWord': 'Only the player of the word can decide that.',
  'refused.noVote': 'There is no vote on that word.',
  'refused.oneVoteEach': 'Each of the other people playing has one vote.',
  'refused.challengeOwnWord': 'You cannot challenge your own word.',
  'refused.resumeFirst': 'The game is paused. Carry on first.',
  'refused.notAwaited': 'The game is no longer waiting for that player.',
  'refused.noSuchSeat': 'There is no such seat.',
  'refused.noPoints': 'Say how many points to add or take away.',
  'refused.noNote': 'Write a note, so that everybody can see why.',
  'refused.alreadyUndone': 'That correction has already been undone.',
  'refused.gameUnderWay': 'A game is being played. End it first.',
  'refused.personGone': 'That person is no longer here.',
  'refused.notKeptOut': 'That person is no longer being kept out.',
  'refused.removeHost': 'The host cannot be removed.',
  'refused.personSeated': 'That person has a seat.',
  'refused.removeBot': 'A bot has that seat. It can be removed in the lobby.',
  'refused.nobodyToReturn': 'This seat has no person to go back to. Hand it to somebody instead.',
  'refused.seatGone': 'That seat is no longer at the table.',
  'refused.sitInLobby': 'Add players in the lobby.',
  'refused.teamOfTwo': 'A team is two people, with no bot.',
  'refused.renameTeam': 'Split the team in the lobby to change a name.',
  'refused.standInLobby': 'You can give up a seat in the lobby.',
  'refused.filteredName':
    'The family filter does not allow that name. Choose another, or ask the host to let you in.',
  'refused.blankName': 'Type a name with at least one letter.',
  'refused.hostFault': 'Something went wrong on the host’s computer.',
  'refused.noBot': 'No bot plays that seat.',
  'refused.secondHello': 'You have already said hello.',
  'refused.noHello': 'Say hello first.',
  'refused.hintsOff': 'Hints are off at this table.',
  'refused.hintOffTurn': 'Hints are for your own turn.',
  'refused.noHintsLeft': 'You have used all your hints in this game.',
  'refused.notAMove': 'That is not a move in this game ({fault}).',
  'refused.alreadyChallenged': '{word} has already been challenged.',
  'refused.tooManyCorrections':
    'A game can have {most, plural, one {# correction} other {# corrections}}. Undo one first.',
  'refused.tableFull': 'The table is full: it has {seats, plural, one {# seat} other {# seats}}.',

  'dismissed.wrongTable': 'That table has closed. Another one is at this address now.',
  'dismissed.oldHostLink':
    'This host’s link no longer works. Use the latest one that Wordtable printed.',
  'dismissed.unknownToken': 'This table does not know you any more. Join it again.',
  'dismissed.locked': 'The host has locked the door. Ask them to open it.',
  'dismissed.removed': 'The host has taken you off this table.',
  'dismissed.cannotSave': 'The host’s computer cannot save just now. Try again soon.',
  'dismissed.suspended': 'The host has saved the game and left.',
  'dismissed.closed': 'The host has closed the table.',
  'dismissed.left': 'You have left the table.',
  'dismissed.olderGuest': 'Your Wordtable is an older version. Update it, and try again.',
  'dismissed.olderHost': 'The host’s Wordtable is an older version. Update it, and try again.',
  'dismissed.full':
    'The table is full: {watching, plural, one {# person is} other {# people are}} already watching.',

  'pausedBy.host': 'The host has paused the game.',
  'pausedBy.restored': 'The game was saved, and is just as you left it.',
  'pausedBy.sleep': 'The host’s computer went to sleep, so the game was paused.',
  'pausedBy.storage': 'The host’s computer cannot save just now. Nothing has been lost.',
  'pausedBy.fault': 'Something went wrong on the host’s computer. Nothing has been lost.',
  'pausedBy.changedList':
    'The word list “{name}” has been {fate, select, deleted {deleted} other {changed}} since this game began. Play goes on with the words as they are now.',
  'pausedBy.lostList':
    'A word list has been deleted since this game began. Play goes on with the words as they are now.',

  'tableSays.needsPlayers': 'A game needs two players. Invite somebody, or add a bot.',
  'tableSays.listDropped': 'A word list has been switched off, because the host no longer has it.',
  'tableSays.tooFewWords':
    '“{name}” replaces the dictionary, which leaves {count, plural, one {# word} other {# words}}: too few to play with. Switch it off, or set it to add its words to the dictionary.',

  // Why a word, or a move in any game, is not allowed.
  'verdict.empty': 'There is no word here.',
  'verdict.tooLong': 'No word has more than {letters} letters.',
  'verdict.severalWords': 'That is more than one word.',
  'verdict.apostrophe': 'Contractions and other words with an apostrophe do not count.',
  'verdict.hyphen': 'Words with a hyphen do not count.',
  'verdict.notLetters': 'A word can use only the letters that are on the cards.',
  'verdict.offensive': 'The family filter does not allow that word.',
  'verdict.tooShort': '{word} is too short. Words need {letters} letters or more.',
  'verdict.banned': 'The host has banned {word}.',
  'verdict.notOnList': '{word} is not on the host’s word list.',
  'verdict.unknown': '{word} is not in the dictionary.',
  'verdict.contraction': '{word} is a contraction, and those do not count.',
  'verdict.acronym': '{word} is an acronym, and those do not count.',
  'verdict.shortenedName': '{word} is short for a name, and names do not count.',
  'verdict.name': '{word} is a name, and names do not count.',
  'verdict.abbreviation': '{word} is an abbreviation, and those are off in this game.',
  'verdict.usSpelling': '{word} is a US spelling, and this game uses UK spellings.',
  'verdict.ukSpelling': '{word} is a UK spelling, and this game uses US spellings.',
  'verdict.notEveryday': '{word} is not in the Everyday dictionary.',

  'illegal.notYourTurn': 'It is not your turn yet.',
  'illegal.notInHand': 'That card is not in your hand.',
  'illegal.lacksLetter':
    '{word} needs {letter, select, A {an} E {an} F {an} H {an} I {an} L {an} M {an} N {an} O {an} R {an} S {an} X {an} other {a}} {letter}, and you have none.',
  'illegal.lacksLetters':
    '{word} needs {need} {letter}’s, and you have {have, plural, =0 {none} other {only #}}.',

  // Why the table will not have a handicap.
  'handicapRule.notOffered':
    '{game} has no handicap of {amount, select, extraCards {cards} extraSwaps {swaps} wildCards {wild cards} other {bonus points}}.',

  // What a class's room tells its pupils and its teacher: refusals and notices.
  'room.wrongRoom': 'That lesson has ended. Something else is at this address now.',
  'room.unknownToken': 'That link is for another lesson. Open the class’s address again.',
  'room.noTable': 'That table has been cleared away.',
  'room.suspended': 'The teacher has saved the lesson and left.',
  'room.closed': 'The lesson has ended.',
  'room.cannotSave': 'The teacher’s computer cannot save just now. Try again soon.',
  'room.fault': 'Something went wrong on the teacher’s computer. Try again.',

  'room.teacherOnly': 'Only the teacher can do that.',
  'room.pupilsOnly': 'That is for a pupil’s device.',
  'room.nameFirst': 'Pick your name first.',
  'room.notOpen': 'Your teacher is still getting ready.',
  'room.alreadyIn': 'You have already joined as {name}.',
  'room.full':
    'This class is full: it has {most, plural, one {# pupil} other {# pupils}}. Pick your name from the list, or ask your teacher.',
  'room.removed': 'Your teacher has taken that name off. Join again with your own name.',
  'room.claimRefused': 'Your teacher said no to that name. Pick another, or ask them.',
  'room.whichName': 'Which {name}? Pick your name, or add the first letter of your surname.',
  'room.anotherChild':
    'Somebody else is {name}. Pick or type your own name, and your words will go with you.',
  'room.noRoomFor':
    'A class can have {most, number} pupils, so there is no room for {name}. Refuse a name, or delete a pupil.',
  'room.whichIsKnown': 'Say which of them is the {name} who is already in the class.',
  'room.movedDevice': 'You are playing on another device now.',

  'room.classFirst': 'Choose a class first.',
  'room.classNeedsName': 'Give the class a name.',
  'room.classExists': 'There is already a class called “{name}”. Choose it, or use another name.',
  'room.gamesRunning': 'Games are being played. Finish them first.',
  'room.pupilGone': 'That pupil is no longer in the class.',
  'room.nameInUse': 'The class already has somebody called {name}. Add an initial.',
  'room.tooManyPupils':
    'A class can have {most, plural, one {# pupil} other {# pupils}}, and that would make {count}. Take some names off, or make two classes.',

  // A class's tables.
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

  // Why there is no puzzle to be had.
  'puzzleSource.finished': 'The puzzle is finished.',
  'puzzleSource.noneForGame': '{game} has no puzzles.',
  'puzzleSource.badDate': '{date} is not a day. Write one as YYYY-MM-DD.',
  'puzzleSource.farDate': 'This host shares only this week’s puzzles. Check this device’s date.',
  'puzzleSource.noDeal': 'No puzzle can be made from these words.',
  'puzzleSource.noWord': 'No everyday word can be played here.',
  'puzzleSource.tooBig': 'This position has too many ways to play for a puzzle.',
  'puzzleSource.busy': 'The host is busy making puzzles. Try again in a moment.',

  // Why a lesson's word list or report cannot be had.
  'lessonList.bans': '“{name}” is a list of banned words. Choose a list of words to spell.',
  'lessonList.tooMany':
    '“{name}” has {count, number} words, and a lesson can use {most, number}. Make a shorter list.',
  'lessonList.empty': '“{name}” has no words that a hand of cards can spell.',
  'lessonList.tooLong': 'has more than {most, number} letters',
  'lessonList.apostrophe': 'has an apostrophe',
  'lessonList.interrupted': 'Part of the file did not arrive. Choose it again.',
  'report.lessonGone': 'That lesson is no longer in the report.',
  'report.nothingMissed': 'There are no missed words to make a list from.',
} as const;
