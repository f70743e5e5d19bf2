/** What the coach says of a decision. */
export const coach = {
  'spellitony.coach.play': 'Play {word}',
  'spellitony.coach.offer': 'Offer {word}',
  'spellitony.coach.discard': 'Discard the {letter}',
  'spellitony.coach.take': 'Take the face-up {letter}',
  'spellitony.coach.draw': 'Take from the deck',
  'spellitony.coach.stop': 'Play no word, and win',
  'spellitony.coach.sound': 'A sound choice.',
  'spellitony.coach.best': '{word} was the pick of {words} words.',
  'spellitony.coach.beyond': '{word} beat every well-known word.',
  'spellitony.coach.shed': 'You gave up points to be rid of the {letter}, and it was worth it.',
  'spellitony.coach.leftAwkward':
    'You gave up points to leave the {letter} on the table, and it was worth it.',
  'spellitony.coach.points': '{word} was worth {points} points, and {better} was worth {more}.',
  'spellitony.coach.missed': 'You had {better}, for {more} points.',
  'spellitony.coach.awkward':
    'You kept the {letter}{turns, plural, =0 {} =1 {} other {, and held it for # more turns}}. {better} would have used it.',
  'spellitony.coach.handy': '{better} would have left you the {letter}, which fits many words.',
  'spellitony.coach.tookAwkward':
    '{word} took the {letter} into your hand{turns, plural, =0 {} =1 {} other {, where it stayed for # more turns}}. {better} would have left it on the table.',
  'spellitony.coach.takesHandy':
    '{better} would have taken the {letter} into your hand, and it fits many words.',
  'spellitony.coach.placed': '{better} would have left you better placed for the next turn.',
  'spellitony.coach.wrongDiscard':
    'You let the {letter} go and kept the {worse}, which is harder to use.',
  'spellitony.coach.leftFaceUp': 'The face-up {letter} was more use than most cards in the deck.',
  'spellitony.coach.tookFaceUp': 'The face-up {letter} was less use than most cards in the deck.',
  'spellitony.coach.stopped': 'You were {lead} ahead, so a turn with no word won the game.',
  'spellitony.coach.playedOn':
    'You were {lead} ahead. A turn with no word would have ended the game, and won it.',
  'spellitony.coach.gaveUp':
    'With no word, the game ended while you were {gap} behind. {better} would have kept it going.',
  'spellitony.coach.letThemEnd':
    'You were {gap} behind, and with no word the leader could end the game. You had {better}.',
} as const;
