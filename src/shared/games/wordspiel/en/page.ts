/** The game's board, advice, log, options, lesson and rule book. */
export const page = {
  'wordspiel.board.name': 'The end of the line',
  'wordspiel.board.ending':
    'The fewest points win, after {rounds, plural, one {# round} other {# rounds}}.',
  'wordspiel.board.overlapKey': 'Use more or less of the line, where a word fits in several ways',
  'wordspiel.board.swapKey': 'Swap a card: then go to it and press Space',
  'wordspiel.board.drawKey': 'No word: draw a card',
  'wordspiel.board.tradeKey': 'As you draw: trade a card or not, where the house rules allow',
  'wordspiel.board.trade': 'And trade my {letter} for a new card',
  'wordspiel.board.keepKey': 'Keep the card that you draw',
  'wordspiel.board.place': 'Put it on the line',
  'wordspiel.board.cardsLeft': '{cards, plural, one {# card} other {# cards}} left!',
  'wordspiel.board.theirTurn': '{name}’s turn',
  'wordspiel.board.goingOut': 'Going out!',
  'wordspiel.board.ready': 'Ready',
  'wordspiel.board.gameOver': 'Game over',
  'wordspiel.board.lastCards': 'Last cards down',
  'wordspiel.board.youAreReady': 'You are ready',
  'wordspiel.board.roundOver': 'Round over',
  'wordspiel.board.gettingReady': 'Getting ready',
  'wordspiel.board.getReady': 'Get ready',
  'wordspiel.board.timeUp': 'Time is up',
  'wordspiel.board.yourTurn': 'Your turn',
  'wordspiel.board.drawNow': 'Time is up: draw a card',
  'wordspiel.board.draw': 'Draw a card',
  'wordspiel.board.chooseBlind': 'Choose before you see it.',
  'wordspiel.board.keep': 'Keep it',
  'wordspiel.board.back': 'Back',
  'wordspiel.board.noWordYet': 'No word yet',
  'wordspiel.board.lineWaits': 'The line begins when everybody is ready',
  'wordspiel.board.lastWord': '{name} played {word}',
  'wordspiel.board.noLine': 'The line has not begun',
  'wordspiel.board.line': 'The line: {cards, plural, one {# card} other {# cards}}, ending {end}',
  'wordspiel.board.lineEnd': 'End of the line',
  'wordspiel.board.yourWord': 'Cards in your word',
  'wordspiel.board.startWith': 'Start with {letters}',
  'wordspiel.board.takeBack': 'Take back {letter}',
  'wordspiel.board.takeBackMissing': 'Take back {letter}, which you do not have',
  'wordspiel.board.wentOut': '{name} went out!',
  'wordspiel.board.wentOutWith': '{name} went out with {word}!',
  'wordspiel.board.round': 'Round {round} of {rounds}',
  'wordspiel.board.scoredAsItStood': 'Scored as it stood',
  'wordspiel.board.left': 'Left',
  'wordspiel.board.total': 'Total',
  'wordspiel.board.leads': 'in the lead',
  'wordspiel.board.votes': '{votes, plural, one {# vote} other {# votes}} so far.',
  'wordspiel.board.stuck': 'Stuck round',
  'wordspiel.board.isStuck': 'Is this round stuck?',
  'wordspiel.board.scoreNow': 'Score it now',
  'wordspiel.board.swapsLeft': 'Swap ({swapsLeft}) left',
  'wordspiel.board.swap': 'Swap ({swapsLeft})',
  'wordspiel.board.playAnyway': 'Play anyway',
  'wordspiel.board.play': 'Play',
  'wordspiel.board.noWord': 'No word',

  'wordspiel.puzzle.goal': 'Play all your cards in as few words as you can.',
  'wordspiel.puzzle.goalSome': 'Play {count} of your cards in as few words as you can.',
  'wordspiel.puzzle.words': '{count, plural, one {# word} other {# words}}',
  'wordspiel.puzzle.start': 'Type or tap a word that starts with {letter}.',
  'wordspiel.puzzle.left': '{count, plural, one {# card} other {# cards}} in your hand',

  'wordspiel.advice.more': '{count, plural, one {# more card} other {# more cards}}',
  'wordspiel.advice.look':
    'Look at your cards and arrange them.{swaps, plural, =0 {} one { You may swap # card.} other { You may swap # cards.}}',
  'wordspiel.advice.start': 'Type or tap a word that starts with {letter}, or further back.',
  'wordspiel.advice.wait': 'Get a word ready while you wait.',
  'wordspiel.advice.news': '{name} played {word}. {next}',
  'wordspiel.advice.spent': '{word} has been played already. Try another word.',
  'wordspiel.advice.noSwapsLeft': 'You have no swaps left in this round.',
  'wordspiel.advice.notOwnTurn': 'You can swap on somebody else’s turn, but not on your own.',
  'wordspiel.advice.waitForDeal': 'Wait for the next deal to swap.',
  'wordspiel.advice.scoring': 'Each card left in a hand is one point. Fewest wins.',
  'wordspiel.advice.notBegun': 'The line has not begun. Your word will wait here.',
  'wordspiel.advice.keepGoing': 'Keep going, to the end of the line and then your cards.',
  'wordspiel.advice.addCards': 'Now add cards from your hand.',
  'wordspiel.advice.notYet': 'It is not your turn yet. Your word will wait here.',
  'wordspiel.advice.anotherWay': '{text} Tap the line to fit it another way.',
  'wordspiel.advice.playersVote': 'The players can vote to end it.',
  'wordspiel.advice.mostMustAgree': 'Most of you must agree to end it.',
  'wordspiel.advice.voted': 'You voted to end it. Play on until most agree.',
  'wordspiel.advice.showToVote': 'To vote to end it, show your cards.',
  'wordspiel.advice.noSwaps': 'The house rules allow no swaps.',
  'wordspiel.advice.mustChoose': 'If you do not choose, the card goes on the line.',
  'wordspiel.advice.pickTrade': 'To trade a different card, pick it.',
  'wordspiel.advice.pickSwap': 'Pick the card to swap. You get the top card of the pile.',

  'wordspiel.log.dealt': '{name} dealt round {round}.',
  'wordspiel.log.begun': 'The line begins with {letter}.',
  'wordspiel.log.swapped': '{name} swapped a card.',
  'wordspiel.log.traded': '{name} traded a card.',
  'wordspiel.log.played': '{name} played <word>{word}</word>.',
  'wordspiel.log.kept': '{name} drew a card and kept it.',
  'wordspiel.log.placed': '{name} drew {letter} and put it on the line.',
  'wordspiel.log.noCard': 'There was no card for {name} to draw.',
  'wordspiel.log.tookBack': '{name} took back {cards, plural, one {# card} other {# cards}}.',
  'wordspiel.log.tookBackAndDrew':
    '{name} took back {cards, plural, one {# card} other {# cards}} and drew one more.',
  'wordspiel.log.reshuffled': 'The old cards were shuffled into a new pile of {cards}.',
  'wordspiel.log.voted': '{name} voted to score the round now.',
  'wordspiel.log.scored': 'Round {round} was scored as it stood.',
  'wordspiel.log.wentOut': '{name} went out in round {round}.',

  'wordspiel.options.roundEach': 'One round for each player',
  'wordspiel.options.roundCount': '{rounds, plural, one {# round} other {# rounds}}',
  'wordspiel.options.cardCount': '{handSize} cards each',
  'wordspiel.options.swapCount':
    '{swaps, plural, =0 {No swaps} one {# swap a round} other {# swaps a round}}',
  'wordspiel.options.trade': 'A trade for no word',
  'wordspiel.options.tradeHint': 'A player with no word may also trade one card for a new one.',
  'wordspiel.options.noRepeats': 'No repeated words',
  'wordspiel.options.ownDeck': 'A deck of {cards}, with {letters}',
  'wordspiel.options.countsHint':
    'The usual counts are our own. If you have the real cards, enter theirs. This deck has {cards} cards.',
  'wordspiel.options.rounds': 'Rounds',
  'wordspiel.options.oneEach': 'One each',
  'wordspiel.options.fixed': 'Fixed',
  'wordspiel.options.howManyRounds': 'Number of rounds',
  'wordspiel.options.handSize': 'Cards each',
  'wordspiel.options.swaps': 'Swaps a round',
  'wordspiel.options.counts': 'Letter counts',

  'wordspiel.tutorial.firstTitle': 'Start with the end of the line',
  'wordspiel.tutorial.firstAnyWord':
    'Make a word that begins with the card on the table, then press Play. Stuck? Press Hint.',
  'wordspiel.tutorial.first':
    'The line is just one card: {first}. Tap your {second} and your {third} to make {word}, then press Play.',
  'wordspiel.tutorial.aimTitle': 'Get rid of your cards',
  'wordspiel.tutorial.aim':
    'These ten cards are yours. Use them all up before the bot does. Press Ready to begin.',
  'wordspiel.tutorial.ownTitle': 'Now make your own word',
  'wordspiel.tutorial.own':
    'On your turn, start from the line’s last letter, or its last few. If it ended in {ending}, your {letter} would make {word}. Stuck? Press Hint.',
  'wordspiel.tutorial.noWordTitle': 'When you have no word',
  'wordspiel.tutorial.noWord':
    'On your next turn, try No word. You get a hidden card. Keep it, or put it on the line for the bot to deal with. You may trade an awkward card too.',
  'wordspiel.tutorial.lastTitle': 'That’s WordSpiel!',
  'wordspiel.tutorial.last':
    'Each card left after a round is a point, and the fewest points wins. While you wait, Swap changes an awkward card.',

  'wordspiel.book.aim':
    '<b>Be the first to get rid of your cards.</b> Two to six players add to one long line of letters, and each new word grows out of the end of it.',
  'wordspiel.book.capitals':
    'Cards have no capitals or accents, so CHINA counts (the cups, not the country) and so does CAFE.',
  'wordspiel.book.cards':
    'There are {cards} cards. If the pile runs out, the last two words stay, and the other cards on the table are shuffled into a new pile.',
  'wordspiel.book.cardsTitle': 'The cards',
  'wordspiel.book.challenge':
    'Anyone else can challenge your word. If it does not count, you take your cards back and pick up one more.',
  'wordspiel.book.choose':
    '<b>Before you see it</b>, choose: keep it, or put it on the end of the line. It does not have to make a word there, and the next player must build on it.',
  'wordspiel.book.clock': 'You have {time}.',
  'wordspiel.book.counts': 'Cards of each letter',
  'wordspiel.book.credit':
    'WordSpiel was designed by Marsha J. Falco and is published by Set Enterprises.',
  'wordspiel.book.deal':
    'Everyone is dealt {cards} cards. When all are ready, the top card of the pile is turned over to begin the line. The player on the dealer’s left goes first, and that player deals next time.',
  'wordspiel.book.dealTitle': 'Starting a round',
  'wordspiel.book.dealer':
    'The first dealer is picked by chance, unless the host chooses. If you have a clock, you count as ready when it runs out.',
  'wordspiel.book.deptCounts': 'Yes: it is short for department.',
  'wordspiel.book.deptFails': 'No: it is short for department.',
  'wordspiel.book.dontFails': 'No: it needs an apostrophe.',
  'wordspiel.book.freeToDraw': 'You may do this even when you have a word.',
  'wordspiel.book.hostsCounts': 'The host chose how many of each letter there are.',
  'wordspiel.book.lateChoice':
    'If your time ran out, you get 10 more seconds to choose, and then the card goes on the line.',
  'wordspiel.book.lostChallenge': 'Losing a challenge ends your turn.',
  'wordspiel.book.newPile':
    'The new pile is made when a card is next needed. Swapped cards go into it, but you do not get your swaps back.',
  'wordspiel.book.noClock': 'There is no clock.',
  'wordspiel.book.noPile':
    'If that frees no cards, the line keeps only its last card, or a word that can still be challenged. If there is still nothing to pick up, nobody swaps or picks up.',
  'wordspiel.book.noRepeats': 'The same word may not be played again.',
  'wordspiel.book.noSwapInDispute': 'Nobody can swap while the table is deciding on a word.',
  'wordspiel.book.notWords':
    'Names do not count, even shortened. Nor do initials like ASAP, or words that need an apostrophe or a hyphen. You may use a dictionary.',
  'wordspiel.book.ourCounts':
    'We chose how many of each letter there are, so a real box may differ.',
  'wordspiel.book.overlap':
    'If your word fits in more than one way, you may pick. If you don’t, it goes down the way that uses most of your cards.',
  'wordspiel.book.pictureArmy': 'Leo uses {used}, and adds {added}: {word}.',
  'wordspiel.book.pictureDraw': 'Keep it, or put it on the line? No peeking!',
  'wordspiel.book.pictureS': 'The line begins with one card.',
  'wordspiel.book.pictureStar': 'Mia adds {added} to make {word}.',
  'wordspiel.book.pictureYard': 'Mia uses just the {used} to make {word}.',
  'wordspiel.book.reach':
    'You can reach back as far as you like, even through other people’s words.',
  'wordspiel.book.repeats': 'The same word may be played again.',
  'wordspiel.book.roundEach': 'one round for each player',
  'wordspiel.book.stall':
    'If play goes round three times with no word, more than half of the people playing can vote to score the round as it is. After twenty times round, it is scored anyway.',
  'wordspiel.book.stuck': 'If you are stuck, you take the top card of the pile.',
  'wordspiel.book.stuckOrLate':
    'If you are stuck or out of time, you take the top card of the pile.',
  'wordspiel.book.stuckTitle': 'No word?',
  'wordspiel.book.swap':
    'Don’t like a card? Put it face down and take the top card of the pile. You can swap {swaps, plural, one {# card} other {# cards}} in each round, before it starts or during someone else’s turn.',
  'wordspiel.book.swapTitle': 'Swapping cards',
  'wordspiel.book.tie': 'Players who tie share the win.',
  'wordspiel.book.trade':
    '<b>You may also trade one card</b>, there and then: put it face down and take the next card of the pile. This house rule does not use up a swap.',
  'wordspiel.book.tradeFirst': 'Pick the card to trade before you draw.',
  'wordspiel.book.turnedAway':
    'A word that is not in the dictionary is turned away, and you can try another.',
  'wordspiel.book.winning':
    'A round ends when somebody plays their last card. Everyone else gets a point for each card they still hold. Points are bad! After {length}, <b>the fewest points wins</b>.',
  'wordspiel.book.winningTitle': 'Winning',
  'wordspiel.book.word':
    'Start your word with the last letter of the line, or with its last few letters. Finish it with at least one card from your hand. Your cards join the line, and you do not pick up new ones.',
  'wordspiel.book.wordTitle': 'Making a word',
  'wordspiel.book.wordsAndShortForms':
    'Ordinary words of {letters} letters or more count, and so do well-known short forms.',
  'wordspiel.book.wordsOnly':
    'Ordinary words of {letters} letters or more count, but not short forms.',
  'wordspiel.book.wordsTitle': 'Which words count',
} as const;
