/** The rule book. */
export const book = {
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
  'spellitony.book.fresh':
    'When the word has {letters} letters or more, or play goes round with no new word, it goes under the deck. A short, easy word takes its place, and scores for nobody.',
  'spellitony.book.freshAsHelp':
    'A player with a bonus also gets a fresh word whenever their cards make hardly any easy ones. The bonus fades as they pull ahead.',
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
  'spellitony.book.setTurns':
    'The game ends when everyone has had {turns} turns, or sooner if somebody has no cards left. The first word counts as a turn.',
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
