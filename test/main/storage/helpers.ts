import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createJournal, openJournal } from '@main/storage/journal';
import { valueOf } from '../../support/outcomes';

export interface Move {
  n: number;
  note?: string;
}

export const isMove = (value: unknown): value is Move => typeof (value as Move)?.n === 'number';

export const journalPath = (dataDir: string, id = 'table') =>
  join(dataDir, 'games', `${id}.journal`);

/** Writes a journal of these moves, and gives its bytes. */
export function saveMoves(dataDir: string, moves: Move[], id = 'table') {
  const journal = valueOf(createJournal<Move>(dataDir, id));
  for (const move of moves) journal.append(move);
  journal.close();
  return readFileSync(journalPath(dataDir, id));
}

export function readMoves(dataDir: string, id = 'table') {
  const { journal, entries } = valueOf(openJournal(dataDir, id, isMove));
  journal.close();
  return entries;
}

/** The content of each file that has been set aside. */
export function setAsideFiles(dataDir: string) {
  const folder = join(dataDir, 'set-aside');
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.map((name) => readFileSync(join(folder, name)));
}
