/** What the rules say of a move. */
export const rules = {} as const;
