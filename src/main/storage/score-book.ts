import fs from 'node:fs';
import { join } from 'node:path';
import { gameRecordSchema, type GameRecord } from '@shared/game-record';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import { isSafeId, namesIn, onDisk, replaceFile, setAside } from './files';
import { addToIndex } from './score-index';
import { explainDamaged, explainNewer, parseVersioned, readText } from './stored';

const FORMAT = 1;
/** Not plain `.json` after the bare id: Windows has no file called `con.json` or `nul.json`. */
const [BEGINNING, ENDING] = ['game-', '.json'];
/** Room for some twenty thousand turns. */
const MAX_RECORD_LENGTH = 4 * 2 ** 20;
const SUBJECT = 'A game in the score book';
const NOT_THERE = 'That game is no longer in the score book.';

/** A record may come from somebody else's table, so its parts must be seen to fit together. */
const recordSchema = gameRecordSchema.refine(({ players, sheet, turns }) => {
  const seated = [...turns, ...sheet.corrections, ...sheet.votedWords].map(({ seat }) => seat);
  return (
    players.length > 0 &&
    sheet.totals.length === players.length &&
    [...seated, ...sheet.leaders].every((seat) => seat >= 0 && seat < players.length)
  );
});

export const scoreBookFolder = (dataDir: string): string => join(dataDir, 'score-book');

export function gamePath(dataDir: string, id: string): string {
  return join(scoreBookFolder(dataDir), BEGINNING + id + ENDING);
}

export function savedGameIds(dataDir: string): string[] {
  const names = namesIn(scoreBookFolder(dataDir), ENDING);
  const ours = names.filter((name) => name.startsWith(BEGINNING));
  return ours.map((name) => name.slice(BEGINNING.length)).filter(isSafeId);
}

/** Keeps a finished game, in place of any earlier record with its id. Says so if that was damaged. */
export function saveGame(dataDir: string, record: GameRecord): Outcome<string | undefined> {
  const checked = recordSchema.safeParse(record);
  if (!checked.success)
    return refuse('The record of this game makes no sense, so it was not kept.');
  const text = `${JSON.stringify(checked.data)}\n`;
  if (text.length > MAX_RECORD_LENGTH) return refuse('This game is too long for the score book.');

  const path = gamePath(dataDir, record.id);
  return onDisk(`keep the game in ${scoreBookFolder(dataDir)}`, () => {
    const earlier = readText(path);
    const found = earlier === null ? null : parseVersioned(earlier, FORMAT, recordSchema).is;
    if (found === 'newer') return refuse(explainNewer(SUBJECT, path));
    const damage =
      found === 'damaged' ? explainDamaged(SUBJECT, setAside(dataDir, path)) : undefined;
    if (earlier !== text) {
      replaceFile(path, text);
      addToIndex(scoreBookFolder(dataDir), path, checked.data);
    }
    return succeed(damage);
  });
}

export function readGame(dataDir: string, id: string): Outcome<GameRecord> {
  const path = gamePath(dataDir, id);
  return onDisk(`read the game ${path}`, () => {
    const text = isSafeId(id) ? readText(path) : null;
    if (text === null) return refuse(NOT_THERE);
    const stored = parseVersioned(text, FORMAT, recordSchema);
    if (stored.is === 'newer') return refuse(explainNewer(SUBJECT, path));
    if (stored.is === 'damaged') return refuse(explainDamaged(SUBJECT, setAside(dataDir, path)));
    // A file that was copied under another name is known by that name.
    return succeed({ ...stored.value, id });
  });
}

export function deleteGame(dataDir: string, id: string): Outcome {
  if (!isSafeId(id)) return refuse(NOT_THERE);
  return onDisk(`delete the game from ${scoreBookFolder(dataDir)}`, () => {
    fs.rmSync(gamePath(dataDir, id), { force: true });
    return succeed(undefined);
  });
}
