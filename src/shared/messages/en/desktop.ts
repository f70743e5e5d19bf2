/** The native menus and dialogs, and the network. */
export const desktop = {} as const;
