import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { createJournal, openJournal } from '@main/storage/journal';
import { Format } from '@shared/formats';
import { type Message, say } from '@shared/i18n';
import { valueOf } from '../../support/outcomes';

export interface Move {
  n: number;
  note?: string;
}

export const MOVE = Format.first<Move>(z.object({ n: z.number(), note: z.string().optional() }));

export const journalPath = (dataDir: string, id = 'table') =>
  join(dataDir, 'games', `${id}.journal`);

/** Writes a journal of these moves, and gives its bytes. */
export function saveMoves(dataDir: string, moves: Move[], id = 'table') {
  const journal = valueOf(createJournal(dataDir, id, MOVE));
  for (const move of moves) valueOf(journal.append(move));
  journal.close();
  return readFileSync(journalPath(dataDir, id));
}

export function readMoves(dataDir: string, id = 'table') {
  const { journal, entries } = valueOf(openJournal(dataDir, id, MOVE));
  journal.close();
  return entries;
}

/** The content of each file that has been set aside. */
export function setAsideFiles(dataDir: string) {
  const folder = join(dataDir, 'set-aside');
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.map((name) => readFileSync(join(folder, name)));
}

/** A listing, with its problems in English. */
export function inEnglish<Found extends { problems: Message[] }>(found: Found) {
  return { ...found, problems: found.problems.map(say) };
}
