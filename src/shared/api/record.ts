/** A person's own record: words to learn, puzzles and progress. */
export const RECORD_CALLS = {};
