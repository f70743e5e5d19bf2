/** What a class's room tells its pupils and its teacher: refusals and notices. */
export const room = {
  'room.needsBrowser':
    'This is a class, which your Wordtable is too old to join. Open the class’s address in a web browser, or update Wordtable.',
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
  'room.movedDevice': 'You are playing on another device now.',

  'room.classFirst': 'Choose a class first.',
  'room.classNeedsName': 'Give the class a name.',
  'room.classExists': 'There is already a class called “{name}”. Choose it, or use another name.',
  'room.gamesRunning': 'Games are being played. Finish them first.',
  'room.pupilGone': 'That pupil is no longer in the class.',
  'room.nameInUse': 'The class already has somebody called {name}. Add an initial.',
  'room.tooManyPupils':
    'A class can have {most, plural, one {# pupil} other {# pupils}}, and that would make {count}. Take some names off, or make two classes.',
} as const;
