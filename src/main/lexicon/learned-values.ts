import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GameId } from '@shared/games';
import type { LanguageId } from '@shared/languages';
import type { Dictionary, LearnedRows } from './types';

/** Where bot values are in a language's folder, both of resources and of built words. */
export function learnedFile(game: GameId): string {
  return `bots/${game}.json`;
}

/** Each game's are read when first needed. */
export function openLearnedValues(wordsDir: string, language: LanguageId): Dictionary['learned'] {
  const known = new Map<GameId, LearnedRows | undefined>();
  function read(game: GameId): LearnedRows | undefined {
    const path = join(wordsDir, language, learnedFile(game));
    return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as LearnedRows) : undefined;
  }
  return (game) => {
    if (!known.has(game)) known.set(game, read(game));
    return known.get(game);
  };
}
