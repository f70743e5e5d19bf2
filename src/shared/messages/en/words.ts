/** Why a word is not allowed. */
export const words = {} as const;
