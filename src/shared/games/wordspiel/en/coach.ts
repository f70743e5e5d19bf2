/** The coach's reasons, and its advice. */
export const coach = {
  'wordspiel.coach.turn': 'Round {round}, turn {turn}',
  'wordspiel.coach.play': 'Play {word}',
  'wordspiel.coach.keep': 'Keep the top card',
  'wordspiel.coach.place': 'Put the top card on the line',
  'wordspiel.coach.swap': 'Swap the {letter}',
  'wordspiel.coach.trade': 'Trade the {letter}',
  'wordspiel.coach.wild': 'Make the {letter} wild',
  'wordspiel.coach.hold': 'Keep your cards',
  'wordspiel.coach.sound': 'A sound choice.',
  'wordspiel.coach.wentOut': '{word} shed your last {cards} cards at once.',
  'wordspiel.coach.found': '{word} shed {cards} cards, and no common word was better.',
  'wordspiel.coach.missedOut': '{better} would have emptied your hand and won the round.',
  'wordspiel.coach.missed':
    'You played no word, but {better} would have shed {cards, plural, one {a card} other {# cards}}.',
  'wordspiel.coach.refused': '{word} was not allowed.',
  'wordspiel.coach.stuck':
    'You kept the {letter}, and it stayed in your hand for {turns} more turns. {better} would have shed it.',
  'wordspiel.coach.fewer':
    '{word} shed {cards, plural, one {one card} other {# cards}}. {better} would have shed {more}.',
  'wordspiel.coach.leftHand':
    '{word} left you with {left}. {better} would have left {easier}, which is easier to play.',
  'wordspiel.coach.leftLine':
    '{word} left the next player an easier ending to build on than {better} would have.',
  'wordspiel.coach.hasty':
    '{word} left you with {left}. It was better to wait, and make no word yet.',
  'wordspiel.coach.shouldKeep':
    'With {hand} in your hand, it was better to keep the card than to put it on the line.',
  'wordspiel.coach.shouldPlace': 'You took another card, when it could have gone on the line.',
  'wordspiel.coach.wrongCard': 'You gave up the {letter}, but the {worse} was harder to play.',
  'wordspiel.coach.goodCard': 'You gave up the {letter}, and a new card was likely to be worse.',
  'wordspiel.coach.noTrade': 'You kept the {letter}, when you could have traded it for free.',
  'wordspiel.coach.unusedSwap':
    'You kept the {letter} for {turns, plural, one {a turn} other {# turns}}, and ended the round with {swaps, plural, one {a swap} other {# swaps}} unused.',
} as const;
