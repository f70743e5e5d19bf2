/** The tutorial, and what is round a game’s rule book. */
export const tutorial = {
  // The guide over a lesson’s table
  'guide.label': 'Lesson',
  'guide.leave': 'Leave the lesson',
  'guide.playOn': 'Play on',
  'guide.finish': 'Finish',
  'guide.page': '{number} of {count}',
  'guide.thenPlay': 'For a real game, press Finish, then Play now.',
  'guide.thenReturn': 'Press Finish to go back to your table.',

  // The rule book
  'book.title': 'How to play',
  'book.rulesFor': 'Rules for',
  'book.words': 'Words',
  'book.choiceNote': 'What we chose where the makers do not say.',
  'book.safeguardNote': 'Something small that we added to keep a game fair and moving.',
  'book.followsHouseRules': '<b>This page follows your house rules:</b> {rules}',
  'book.smallPrint':
    'Wordtable is not made or approved by them. The rules are theirs, told in our words, except for two kinds of note:',
  'book.wordsIntro':
    'This page is for both games. It is how Wordtable settles arguments, so all of it is our own.',
  'book.dictionary': 'The dictionary',
  'book.challenges': 'Is that really a word?',
  'book.challengeFails': 'If it is in the dictionary, it stays, and you lose nothing for asking.',
  'book.votes': 'Asking the table',
  'book.askForVote':
    'Was your word challenged, and it is not in the dictionary? You have 10 seconds to ask for a vote. The other players then have 20 seconds. Bots and people watching do not vote, and if you began the game alone with bots, you decide.',
  'book.voteResult':
    'If more than half say yes, the word counts for the rest of the game, and the score pad marks it. If not, your cards come off the table and the next player starts with a full clock.',
  'book.houseRules': 'House rules',
  'book.houseRulesText':
    'The host can change a lot before a game: the clock, hints, the dictionary, the shortest word and more. With the Family rules there is no clock, hints are on, and a word that is not in the dictionary is simply turned away. At a table, these pages tell the rules that you are playing by.',
  'book.ownDictionary': 'Here the dictionary is the host’s own: {replacing}.',
  'book.hostPicks': 'The host picks a dictionary before the game.',
  'book.lookingUp':
    'As you build a word, the table tells you whether it is in there. Looking up a word is always free.',
  'book.hints':
    '{hints, select, off {There are no hints, unless the host allows them.} free {Hints are free.} other {You can take hints on {count, plural, one {# turn} other {# turns}} of each game.}}',
  'book.turnedAway':
    'Some words are turned away straight away: {unlisted, select, refuse {ones that are not in the dictionary, } other {}}{filter, select, on {rude ones, } other {}}ones with fewer than {shortest} letters, ones that the host has banned, and repeats where those are not allowed. You lose nothing. Just try another.',
  'book.american':
    '{spelling, select, uk {The American way to spell it does not count.} other {The American way to spell it counts.}}',
  'book.british':
    '{spelling, select, us {The British way does not count.} other {The British way counts.}}',
  'book.challenge':
    'If you doubt someone’s word, press <b>Challenge</b>. Be quick: your chance is gone once the next player has had their turn. Each word can be challenged once, and the clock stops while it is checked.',
  'book.wait':
    'After a word that is not in the dictionary, or one that would end the round or the game, play waits 5 seconds so that everyone can think. If you share a screen, it asks you and waits.',

  // A guest’s own tutorial.
  'guestTutorial.gameBegun': 'The real game has started, so your lesson is over.',
  'guestTutorial.cutShort': 'The lesson stopped early. You can take it again.',
  'guestTutorial.over': 'The lesson is over.',
} as const;
