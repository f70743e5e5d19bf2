/** The review, the rule book and the lessons. */
export const learning = {} as const;
