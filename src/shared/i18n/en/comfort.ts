/** The settings that make one device easier to see and to hear. */
export const comfort = {
  'comfort.textSize': 'Text size',
  'comfort.percent': '{percent}%',
  'comfort.contrast': 'High contrast',
  'comfort.contrastHint': 'Stronger colours, and clear edges.',
  'comfort.rows': 'Straight rows',
  'comfort.rowsHint': 'WordSpiel’s line reads from left to right, with no spiral.',
  'comfort.readAloud': 'Read aloud',
  'comfort.readAloudHint': 'Says whose turn it is, and each word played.',
  'comfort.readingAloud': 'Read aloud is on.',
  'comfort.noVoice': 'This device has no {language} voice of its own, so it can’t read aloud.',
  'comfort.sayWord': 'Read it aloud',
} as const;
