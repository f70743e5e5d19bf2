import type { GameId } from '@shared/games';

/** The seed of each game's lesson, which fixes its deal. */
export const LESSON_SEEDS: Record<GameId, number> = { wordspiel: 1, spellitony: 1 };
