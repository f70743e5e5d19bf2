import fs from 'node:fs';
import { join } from 'node:path';
import { type GameRecord, RECORD_FORMAT } from '@shared/games/game-record';
import { isKnownGame } from '@shared/games';
import { languageIn, naming } from '@shared/languages';
import type { BestWord, GameSummary } from '@shared/library/bridge';
import { cleanText, MAX_TABLE_NAME_LENGTH, MAX_WORD_LENGTH } from '@shared/text';
import { spelled } from '@shared/languages/words';
import { decodeLine, encodeLine, scanLines } from './checked-lines';
import { ifPossible, OWNER_ONLY, replaceFile } from './files';

// The index saves opening thousands of games to list them. All of it can be made again from the
// games, so a line that is lost, spoilt or cannot be written costs only time.

export interface IndexEntry {
  /** The game's file, as it was when it was summarised. */
  stamp: string;
  summary: GameSummary;
}

/** Named for the games' format, so that no version lists a game that it cannot open. */
const FILE_NAME = `index-${RECORD_FORMAT}`;
const WORDS_KEPT = 5;

export function stampOf(path: string): string {
  const { size, mtimeMs } = fs.statSync(path);
  return `${size} ${mtimeMs}`;
}

/** The most valuable words, each once. Of equal words, the longer comes first. */
export function bestOf(words: readonly BestWord[]): BestWord[] {
  // One player may have thousands of words, and only the best playing of each need be sorted.
  const best = new Map<string, BestWord>();
  for (const each of words) {
    const key = `${each.word} ${languageIn(each).id}`;
    if (each.worth > (best.get(key)?.worth ?? -Infinity)) best.set(key, each);
  }
  return [...best.values()]
    .sort((a, b) => b.worth - a.worth || b.word.length - a.word.length)
    .slice(0, WORDS_KEPT);
}

export function summarise(record: GameRecord): GameSummary {
  const { id, finishedAt, rules, endedEarly, sheet, turns } = record;
  const language = naming(rules.dictionary.language);
  function bestWord({ word, worth }: BestWord): BestWord {
    const spelling = spelled(word, record.spellings);
    const folded = word.slice(0, MAX_WORD_LENGTH);
    return { word: folded, worth, ...language, ...(spelling !== word && { spelling }) };
  }
  const wordsOf = (seat: number): BestWord[] =>
    turns.flatMap(({ seat: player, played }) =>
      player === seat && played && !played.refused ? bestWord(played) : [],
    );
  const players = record.players.map(({ name, bot, personId, look }, seat) => ({
    name,
    bot,
    personId,
    look,
    total: sheet.totals[seat] ?? 0,
    won: sheet.leaders.includes(seat),
    words: bestOf(wordsOf(seat)),
  }));
  const tableName = cleanText(record.tableName, MAX_TABLE_NAME_LENGTH);
  const summary = { id, finishedAt, tableName, game: rules.game, best: sheet.best, endedEarly };
  return { ...summary, ...language, ...(sheet.handicaps && { handicapped: true }), players };
}

/** Later entries for a game stand in place of earlier ones. */
export function readIndex(folder: string): IndexEntry[] {
  let entries: IndexEntry[] = [];
  ifPossible(() => {
    const { lines } = scanLines(fs.readFileSync(join(folder, FILE_NAME)));
    entries = lines.map((line) => decodeLine(line) as IndexEntry);
  });
  return entries.filter(({ summary }) => isKnownGame(summary.game));
}

export function addToIndex(folder: string, path: string, record: GameRecord): void {
  ifPossible(() => {
    const entry: IndexEntry = { stamp: stampOf(path), summary: summarise(record) };
    fs.appendFileSync(join(folder, FILE_NAME), encodeLine(entry), { mode: OWNER_ONLY });
  });
}

/** Older indexes go, or the names in a deleted game would outlast it. */
export function writeIndex(folder: string, entries: readonly IndexEntry[]): void {
  ifPossible(() => {
    replaceFile(join(folder, FILE_NAME), Buffer.concat(entries.map(encodeLine)));
    for (let older = 1; older < RECORD_FORMAT; older++) {
      fs.rmSync(join(folder, `index-${older}`), { force: true });
    }
  });
}
