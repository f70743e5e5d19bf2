import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createJournal, openJournal } from '@main/storage/journal';
import type { Outcome } from '@shared/outcome';

export interface Move {
  n: number;
  note?: string;
}

export const isMove = (value: unknown): value is Move => typeof (value as Move)?.n === 'number';

export function valueOf<Value>(outcome: Outcome<Value>) {
  if (!outcome.ok) throw new Error(outcome.reason);
  return outcome.value;
}

export const reasonOf = (outcome: Outcome<unknown>) =>
  outcome.ok ? 'not refused' : outcome.reason;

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
