/** What many screens say. */
export const common = {
  /** Text that is not ours to translate: another version's sentence, or the command's. */
  text: '{text}',
  cancel: 'Cancel',
  close: 'Close',
  done: 'Done',
  leave: 'Leave',
  ok: 'OK',
  cards: '{count, plural, one {# card} other {# cards}}',
  points: '{count, plural, one {# point} other {# points}}',
  words: '{count, plural, one {# word} other {# words}}',
  'level.easy': 'Easy',
  'level.medium': 'Medium',
  'level.hard': 'Hard',
  'level.expert': 'Expert',
} as const;
