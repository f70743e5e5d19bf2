/** Getting to a table, and staying there. */
export const joining = {} as const;
