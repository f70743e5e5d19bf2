import fs from 'node:fs';
import { join } from 'node:path';
import { whole } from '@shared/formats';
import type { GameRecord } from '@shared/games/game-record';
import type { Message } from '@shared/i18n';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import { isSafeId, namesIn, onDisk, readText, replaceFile, setAside } from './files';
import { RECORD } from './frozen';
import { addToIndex } from './score-index';
import { currentRules, parseStored, refuseDamaged, refuseNewer } from './stored';

/** Not plain `.json` after the bare id: Windows has no file called `con.json` or `nul.json`. */
const [BEGINNING, ENDING] = ['game-', '.json'];
/** Room for some twenty thousand turns. */
const MAX_RECORD_LENGTH = 4 * 2 ** 20;

/** A finished game of any version, from a file or from another host. */
export const GAME_RECORD = RECORD.into<GameRecord>((stored) => {
  const rules = currentRules(stored.rules);
  if (rules.is !== 'whole') return rules;
  // A heading's code may not be one of ours, which `headingOf` allows for.
  const record = { format: RECORD.newest, ...stored, rules: rules.value } as GameRecord;
  return fitsTogether(record) ? whole(record) : { is: 'damaged' };
});

function fitsTogether({ players, sheet, turns }: GameRecord): boolean {
  const seated = [...turns, ...sheet.corrections, ...sheet.votedWords].map(({ seat }) => seat);
  return (
    players.length > 0 &&
    sheet.totals.length === players.length &&
    [...seated, ...sheet.leaders].every((seat) => seat >= 0 && seat < players.length)
  );
}

export const scoreBookFolder = (dataDir: string): string => join(dataDir, 'score-book');

export function gamePath(dataDir: string, id: string): string {
  return join(scoreBookFolder(dataDir), BEGINNING + id + ENDING);
}

/** An empty file. A table that is still open, or its journal, would offer the game again. */
function deletionPath(dataDir: string, id: string): string {
  return join(scoreBookFolder(dataDir), `${BEGINNING}${id}.deleted`);
}

export function savedGameIds(dataDir: string): string[] {
  const names = namesIn(scoreBookFolder(dataDir), ENDING);
  const ours = names.filter((name) => name.startsWith(BEGINNING));
  return ours.map((name) => name.slice(BEGINNING.length)).filter(isSafeId);
}

/**
 * Keeps a finished game, in place of any earlier record with its id. Says so if that was damaged.
 * A game that has been deleted stays deleted.
 */
export function saveGame(dataDir: string, record: GameRecord): Outcome<Message | undefined> {
  return onDisk('storage.cannotSaveRecord', scoreBookFolder(dataDir), () => {
    const checked = GAME_RECORD.read(record);
    if (checked.is === 'newer') return refuse('storage.recordNewer');
    if (checked.is === 'damaged') return refuse('storage.recordSenseless');
    const text = `${JSON.stringify(checked.value)}\n`;
    if (text.length > MAX_RECORD_LENGTH) return refuse('storage.recordTooLong');

    const path = gamePath(dataDir, record.id);
    const earlier = readText(path);
    if (earlier === null && fs.existsSync(deletionPath(dataDir, record.id)))
      return succeed(undefined);
    const found = earlier === null ? null : parseStored(earlier, GAME_RECORD).is;
    if (found === 'newer') return refuseNewer('record', path);
    const damage = found === 'damaged' ? refuseDamaged('record', setAside(dataDir, path)) : null;
    if (earlier !== text) {
      replaceFile(path, text);
      addToIndex(scoreBookFolder(dataDir), path, checked.value);
    }
    return succeed(damage?.why);
  });
}

export function readGame(dataDir: string, id: string): Outcome<GameRecord> {
  const path = gamePath(dataDir, id);
  return onDisk('storage.cannotReadRecord', path, () => {
    const text = isSafeId(id) ? readText(path) : null;
    if (text === null) return refuse('storage.recordGone');
    const stored = parseStored(text, GAME_RECORD);
    if (stored.is === 'newer') return refuseNewer('record', path);
    if (stored.is === 'damaged') return refuseDamaged('record', setAside(dataDir, path));
    // A file that was copied under another name is known by that name.
    return succeed({ ...stored.value, id });
  });
}

export function deleteGame(dataDir: string, id: string): Outcome {
  if (!isSafeId(id)) return refuse('storage.recordGone');
  return onDisk('storage.cannotDeleteRecord', scoreBookFolder(dataDir), () => {
    const path = gamePath(dataDir, id);
    if (fs.existsSync(path)) {
      // Renaming needs no room, so a full disk can still be cleared.
      fs.renameSync(path, deletionPath(dataDir, id));
      fs.truncateSync(deletionPath(dataDir, id));
    }
    return succeed(undefined);
  });
}
