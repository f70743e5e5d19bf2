/** The game's board, log, lesson and rule book. */
export const page = {} as const;
