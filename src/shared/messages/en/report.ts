/** The teacher's report on a class. */
export const report = {
  'report.title': 'Report',
} as const;
