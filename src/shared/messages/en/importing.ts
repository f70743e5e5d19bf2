/** Reading a word list. */
export const importing = {} as const;
