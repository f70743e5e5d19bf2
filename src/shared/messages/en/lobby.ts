/** The lobby and the house rules. */
export const lobby = {} as const;
