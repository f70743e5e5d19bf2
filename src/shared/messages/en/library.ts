/** The score book and the word lists. */
export const library = {} as const;
