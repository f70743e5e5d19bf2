/** The table during a game. */
export const playing = {} as const;
