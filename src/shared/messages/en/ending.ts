/** The end of a game, on the screen and on paper. */
export const ending = {
  'gameOver.winners':
    '{count, plural, =0 {Nobody scored.} one {{names} wins!} other {{names} share the win!}}',
  'gameOver.thisTime':
    '{count, plural, one {{names} wins this time.} other {{names} share the win this time.}}',
  'gameOver.tied': 'A tie! {names} share the win.',
  'gameOver.ahead': '{count, plural, one {{names} was ahead.} other {{names} were ahead.}}',
  'gameOver.level': 'The scores were level.',
  'gameOver.noScores': 'Stopped before the first score.',
  'gameOver.endedEarly': 'The host ended the game early.',
  'gameOver.label': 'Game over',
  'gameOver.cards.won': '{count, plural, one {winner} other {winners}}',
  'gameOver.cards.played': 'good game',
  'gameOver.cards.stopped': 'the end',
  'gameOver.yourBestWord': 'Your best word.',
  'gameOver.praise.close': 'You were only {count, plural, one {# point} other {# points}} away!',
  'gameOver.praise.bestWord': 'It was the best of the whole game!',
  'gameOver.praise.longest': 'Nobody made a longer word than your {word}!',
  'gameOver.praise.rounds': 'You won {count, plural, one {a round} other {# rounds}}!',
  'gameOver.praise.words': 'You made {count, plural, one {# word} other {# words}} in all.',
  'gameOver.finalScores': 'Final scores',
  'gameOver.unit': '{count, plural, one {point} other {points}}',
  'gameOver.without': '{total} without handicap',
  'gameOver.bestWord': 'Best word',
  'gameOver.worth': '({worth})',
  'gameOver.playAgain': 'Play again',
  'gameOver.toLobby': 'Back to the lobby',
  'gameOver.home': 'Home',
  'gameOver.stay': 'Stay here, and the host can start another game.',
  'gameOver.review': 'Review the game',
  'gameOver.keptInLists': 'Kept {count, plural, one {# word} other {# words}} in your word lists.',
  'gameOver.keptVoted': 'Kept {count, plural, one {# voted word} other {# voted words}}',
  'gameOver.keepVoted': 'Keep {count, plural, one {# voted word} other {# voted words}}',

  'printed.handicap': 'Handicap',
  'printed.figures':
    'Best words are on cards. The small figure is {best, select, lowest {the cards that a word used} other {the points that a word scored}}.',
} as const;
