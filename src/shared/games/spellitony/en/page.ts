/** The game's board, advice, log, options, lesson and rule book. */
export const page = {
  'spellitony.board.name': 'The word on the table',
  'spellitony.board.copyKey': 'Copy the word on the table, to add to it',
  'spellitony.board.discardKey': 'No word: then type the letter to discard and press Enter',
  'spellitony.board.wordNumber': 'Word {number}',
  'spellitony.board.theirTurn': '{name}’s turn',
  'spellitony.board.gameOver': 'Game over',
  'spellitony.board.opening': 'Opening',
  'spellitony.board.secretOffers': 'Secret offers',
  'spellitony.board.offerWord': 'Offer a word',
  'spellitony.board.lastWord': 'The last word',
  'spellitony.board.yourTurn': 'Your turn',
  'spellitony.board.endsOutOfCards': 'The deck is empty, and somebody plays their last card.',
  'spellitony.board.endsWordless':
    'Play goes {circles, plural, =1 {all the way} =2 {twice} other {three times}} round the table with no new word, once everybody has had three turns.',
  'spellitony.board.endsOnTime':
    'The time limit of {minutes, plural, one {# minute} other {# minutes}} is up, and everybody has had the same number of turns.',
  'spellitony.board.endedWordless':
    'Play went {circles, plural, =1 {all the way} =2 {twice} other {three times}} round the table with no new word.',
  'spellitony.board.endedByChoice': '{told} {name} was ahead, and chose to end the game.',
  'spellitony.board.endedOutOfCards': 'The deck ran out, and a player used their last card.',
  'spellitony.board.endedOnTime':
    'That was the last round. Everybody had the same number of turns.',
  'spellitony.board.card': '{letter}, {points, plural, one {# point} other {# points}}',
  'spellitony.board.faceUpTop': 'Face-up card: {card}',
  'spellitony.board.faceUpEmpty': 'Face-up card: none',
  'spellitony.board.deck': 'Deck',
  'spellitony.board.faceUp': 'Face up',
  'spellitony.board.takeFaceUpCard': 'The face-up card: {card}',
  'spellitony.board.discardTitle': 'No word this turn',
  'spellitony.board.discard': 'Discard a card',
  'spellitony.board.take': 'Take another',
  'spellitony.board.takeDeck': 'From the deck',
  'spellitony.board.deckEmpty': 'The deck is empty',
  'spellitony.board.takeFaceUp': 'The face-up card',
  'spellitony.board.discardAndTake': 'Discard and take',
  'spellitony.board.endings':
    '{wordlessTurns, plural, =0 {How it ends} one {# turn, no word} other {# turns, no word}}',
  'spellitony.board.endsWhen': 'The game ends when',
  'spellitony.board.lastRound': 'Last round',
  'spellitony.board.timeLeft': 'Time left in the game',
  'spellitony.board.offers': 'Opening offers',
  'spellitony.board.opens': '{points} opens',
  'spellitony.board.noOffer': 'none',
  'spellitony.board.answered': '{answered} of {players} have answered',
  'spellitony.board.offersHow':
    'Everybody offers a word in secret. The one worth most goes on the table.',
  'spellitony.board.yourOffer': 'Your secret offer',
  'spellitony.board.whoOpens': 'Who will open?',
  'spellitony.board.whoOpensNow': 'New cards. Who will open?',
  'spellitony.board.nobodyOffered': 'Nobody had a word last time.',
  'spellitony.board.noOfferTitle': 'No opening word?',
  'spellitony.board.passTitle': 'Pass this turn?',
  'spellitony.board.haveNoWord': 'I have no word',
  'spellitony.board.tableWord': 'Word on the table: {word}',
  'spellitony.board.maker': '{maker} made',
  'spellitony.board.chainLength': '{words, plural, one {# word} other {# words}} so far',
  'spellitony.board.chain': 'Words so far',
  'spellitony.board.chainNote': 'None of these can be made again.',
  'spellitony.board.offer': 'Offer',
  'spellitony.board.playAnyway': 'Play anyway',
  'spellitony.board.play': 'Play',
  'spellitony.board.copyWord': 'Copy the word on the table',
  'spellitony.board.copy': 'Copy',
  'spellitony.board.noWord': 'No word',
  'spellitony.board.pass': 'Pass',

  'spellitony.puzzle.goal':
    'Score all you can with {turns, plural, one {# new word} other {# new words}}.',
  'spellitony.puzzle.deck': 'You will draw these, from the left',
  'spellitony.puzzle.left': '{count, plural, one {One word} other {# words}} to go',

  'spellitony.advice.more': '{count, plural, one {# more point} other {# more points}}',
  'spellitony.advice.start': 'Make a new word from {word}: add, swap or move cards.',
  'spellitony.advice.keepGoing':
    'Keep going: it needs {shortest, plural, one {# letter} other {# letters}} or more.',
  'spellitony.advice.spent': '{word} has already been on the table. Make a new word.',
  'spellitony.advice.goIn': '{letters} {count, plural, one {goes in} other {go in}}.',
  'spellitony.advice.comeBack': '{letters} {count, plural, one {comes back} other {come back}}.',
  'spellitony.advice.offered': 'Your offer is in. Wait for the others.',
  'spellitony.advice.noOffer': 'You had no word. Wait for the others.',
  'spellitony.advice.offer': 'Type or tap your best word from these cards.',
  'spellitony.advice.wait': 'Get a word ready while you wait.',
  'spellitony.advice.change': 'Now add a card, or tap one to swap it.',
  'spellitony.advice.sameCards': 'Same cards, new order.',
  'spellitony.advice.wordWaits': 'It is not your turn yet. Your word will wait here.',
  'spellitony.advice.unlistedOffer':
    '{shown} is not in the dictionary, and an opening word must be.',
  'spellitony.advice.chooseDiscard': 'Choose a card to discard.',
  'spellitony.advice.keepCards': 'You keep your cards, and somebody else may open.',
  'spellitony.advice.passCost': 'There is no card left to take, and you score nothing.',
  'spellitony.advice.notYet': 'It is not your turn yet.',

  'spellitony.log.dealt': 'The cards were dealt.',
  'spellitony.log.dealtAgain': 'The cards were dealt again.',
  'spellitony.log.answered': '{name} answered in secret.',
  'spellitony.log.noOffers': 'Nobody offered a word.',
  'spellitony.log.offer': '{name} {points}',
  'spellitony.log.noOffer': '{name} none',
  'spellitony.log.offers': 'The offers were: {offers}. {name} opens.',
  'spellitony.log.made':
    '{name} made <word>{word}</word> for {points, plural, one {# point} other {# points}}.',
  'spellitony.log.undone': '{name} took <word>{word}</word> back, and lost its points.',
  'spellitony.log.tookFaceUp': '{name} discarded {letter} and took the face-up {took}.',
  'spellitony.log.tookFromDeck': '{name} discarded {letter} and took a card from the deck.',
  'spellitony.log.passed': '{name} made no word.',

  'spellitony.options.setCount': '{sets, plural, one {# set} other {# sets}} of cards',
  'spellitony.options.minuteCount':
    'Ends after {minutes, plural, one {# minute} other {# minutes}}',
  'spellitony.options.circleCount': 'Ends after {circles} wordless circles',
  'spellitony.options.ownValues': 'Letter values {letters}',
  'spellitony.options.oneSet': 'One set',
  'spellitony.options.twoSets': 'Two sets',
  'spellitony.options.sets': 'Cards',
  'spellitony.options.setsHint': 'A set has one of each letter, and serves up to three players.',
  'spellitony.options.timeLimit': 'Time limit',
  'spellitony.options.noLimit': 'No limit',
  'spellitony.options.limited': 'Limited',
  'spellitony.options.minutes': 'Minutes',
  'spellitony.options.circles': 'Wordless circles to end',
  'spellitony.options.circlesHint':
    'How often play goes round with no new word before the game ends.',
  'spellitony.options.values': 'Letter values',
  'spellitony.options.valuesHint':
    'Most of the usual values are our own. If you have the real cards, enter theirs.',

  'spellitony.tutorial.first':
    'Each card shows its points. Tap {letters} to make {word} for {points} points, then press Offer.',
  'spellitony.tutorial.firstTitle': 'The best word goes first',
  'spellitony.tutorial.firstAnyWord':
    'Make a word from your cards, then press Offer. Stuck? Press Hint.',
  'spellitony.tutorial.changeTitle': 'Change the word',
  'spellitony.tutorial.change':
    'Tap the table’s cards and your own to spell a new word. To turn {from} into {to}, tap {before}, your {letter}, {after}, then Play. Stuck? Press Hint.',
  'spellitony.tutorial.noWordTitle': 'When you have no word',
  'spellitony.tutorial.noWord':
    'On your next turn, try No word. You give up one card and take another, but you score nothing.',
  'spellitony.tutorial.lastTitle': 'That’s Spellitony!',
  'spellitony.tutorial.last':
    'You score the whole word each time. When nobody can make a new one, the most points wins.',

  'spellitony.book.aim':
    '<b>Score the most points.</b> There is just one word on the table, and two to six players take turns to change it into another.',
  'spellitony.book.cards':
    'Each card shows its points, and you play with {sets, plural, one {one set, which is enough for two or three players} other {two sets, which take up to six players}}.',
  'spellitony.book.cardsTitle': 'The cards',
  'spellitony.book.change':
    'On your turn, make a new word. You can <b>add</b> cards from your hand, <b>exchange</b> your cards for some in the word, or <b>move the letters around</b>. Cards that you take out go into your hand.',
  'spellitony.book.changeTitle': 'Changing the word',
  'spellitony.book.clock': 'You have {time}.',
  'spellitony.book.credit':
    'Spellitony is published by Tony’s Fun Factory. This is its “Simple” game.',
  'spellitony.book.dictionary':
    'You agree on a dictionary before you start, and it settles any argument.',
  'spellitony.book.ending':
    'The game ends when somebody has no cards left, or when nobody can make a new word.',
  'spellitony.book.freeToDiscard':
    'You may do this even when you have a word. The face-up card that you can take is the one that was on top before yours. If there is no card to take, you just pass. The face-up pile is never shuffled, and after a word you pick up only from the deck.',
  'spellitony.book.hostsValues': 'The host chose these points.',
  'spellitony.book.limits':
    'You may do all three in one turn. At least one card of the old word must stay, and the word can never get shorter. A word that has been on the table in this game cannot come back.',
  'spellitony.book.lostChallenge':
    'A word that loses a challenge is undone, points and all. That turn has no word and you get no new card.',
  'spellitony.book.noShortForms': 'Nor do short forms.',
  'spellitony.book.nobodyCan':
    '“Nobody can” means that play went {circles, plural, =1 {all the way} =2 {twice} other {three times}} round the table with no word. The first word counts as a turn, and pauses do not use up time. Players who tie share the win.',
  'spellitony.book.offers':
    'Offers are secret and must be in the dictionary. Only the best word is shown, with everyone’s points, and its player picks up to seven again. In a tie the longer word wins, and after that it is luck. If your time runs out, you offer nothing.',
  'spellitony.book.opening':
    'Everyone gets seven cards and offers a word made from them, if they can. The word worth most goes on the table and scores. Then play goes round to the left.',
  'spellitony.book.openingTitle': 'The first word',
  'spellitony.book.ourValues':
    'The points for c, i, k, q, u and z are the makers’, and we chose the rest.',
  'spellitony.book.outOfTime':
    'If your time runs out, that turn has no word and you get no new card.',
  'spellitony.book.pictureBest':
    '{sum} = {points, plural, one {# point} other {# points}}, so this goes first.',
  'spellitony.book.pictureLeast':
    'Move them around: {points, plural, one {# point} other {# points}}.',
  'spellitony.book.pictureOther':
    '{sum} = {points, plural, one {# point} other {# points}} is not enough.',
  'spellitony.book.pictureSteal':
    'Give your {given} and take the {taken}: {points, plural, one {# point} other {# points}}.',
  'spellitony.book.pictureSteam':
    'Add your {letter}: {sum} = {points, plural, one {# point} other {# points}}.',
  'spellitony.book.pictureTeam': 'The word on the table.',
  'spellitony.book.redeal':
    'If nobody has a word, the cards are dealt again. After five deals like that, you all go back to the lobby.',
  'spellitony.book.score':
    'You score every card in the new word, not just your own. Then you pick up until you have seven cards again.',
  'spellitony.book.set': 'A set is one card of each letter.',
  'spellitony.book.shortForms': 'Well-known short forms do.',
  'spellitony.book.stuck':
    'Put one of your cards face up beside the deck. Then take the top card of the deck, or the top card of the face-up pile. You score nothing this turn.',
  'spellitony.book.stuckTitle': 'No word?',
  'spellitony.book.threeTurns':
    'Going round with no word ends the game only after everyone has had three turns, so that the first player cannot win by passing.',
  'spellitony.book.timeLimit':
    'It also ends after {minutes, plural, one {# minute} other {# minutes}}, once everyone has had the same number of turns.',
  'spellitony.book.turnedAway':
    'A word that is not in the dictionary is turned away, and you can try another.',
  'spellitony.book.values': 'Points for each letter',
  'spellitony.book.winning': 'Then <b>the most points wins</b>.',
  'spellitony.book.winningTitle': 'Winning',
  'spellitony.book.words':
    'Words need {letters} letters or more. Names, initials, and words with an apostrophe or a hyphen do not count.',
  'spellitony.book.wordsTitle': 'Which words count',
} as const;
