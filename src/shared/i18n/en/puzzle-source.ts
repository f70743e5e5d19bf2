/** Why there is no puzzle to be had. */
export const puzzleSource = {
  'puzzleSource.finished': 'The puzzle is finished.',
  'puzzleSource.noneForGame': '{game} has no puzzles.',
  'puzzleSource.badDate': '{date} is not a day. Write one as YYYY-MM-DD.',
  'puzzleSource.farDate': 'This host shares only this week’s puzzles. Check this device’s date.',
  'puzzleSource.noDeal': 'No puzzle can be made from these words.',
  'puzzleSource.noWord': 'No everyday word can be played here.',
  'puzzleSource.tooBig': 'This position has too many ways to play for a puzzle.',
  'puzzleSource.busy': 'The host is busy making puzzles. Try again in a moment.',
  'puzzleSource.oldHost': 'The host’s Wordtable is too old for puzzles. Ask them to update it.',
} as const;
