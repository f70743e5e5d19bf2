/** A class, as a pupil and the projector see it. */
export const pupil = {
  'pupil.isRoom': 'This is a class, with many tables.',
} as const;
