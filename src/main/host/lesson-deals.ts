import type { GameId } from '@shared/games';

/** Each seed deals its lesson's first word, and cards that have an easy answer to any reply. */
export const LESSON_SEEDS: Record<GameId, number> = { wordspiel: 4711, spellitony: 197 };
