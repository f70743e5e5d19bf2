export const english = {
  'longest.tagline': 'Say a longer word',
  'longest.row': 'Go {number}',
  'longest.wait': 'Let the others speak.',
} as const;
