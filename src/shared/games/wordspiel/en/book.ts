/** The rule book. */
export const book = {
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
  'wordspiel.book.pictureWild': 'A wild card: any letter you like.',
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
  'wordspiel.book.wild':
    '<b>If you keep it, one of your cards becomes a wild card.</b> By this house rule it stays in your hand, and can be any letter. On the line, it keeps the letter that you gave it. If you had only one card, the new one is wild too.',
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
