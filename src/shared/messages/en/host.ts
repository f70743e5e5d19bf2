/** What a table tells its players: refusals, notices and pauses. */
export const host = {} as const;
