/** Files that could not be read or saved. */
export const storage = {} as const;
