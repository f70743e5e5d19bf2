import type { HostMode } from '@shared/bridge';
import { GAME_IDS } from '@shared/games';
import { itemAt } from '@shared/lists';
import type { Message } from '@shared/messages';
import { type Outcome, succeed } from '@shared/outcome';
import { cleanText, MAX_TABLE_NAME_LENGTH } from '@shared/text';
import { createJournal, type JournalFile, openJournal } from '@main/storage/journal';
import { readSettings } from '@main/storage/settings';
import type { HostData } from '@main/table/ports';
import { newTable, type TableState } from '@main/table/state';
import type { HostOptions } from '.';
import { openHostData } from './host-data';
import { SAVED_ENTRY, type SavedEntry } from './saved-games';

/** A new table or a saved one, before it is on the network. */
export interface Opening {
  mode: HostMode;
  state: TableState;
  entries: SavedEntry[];
  /** Null for a lesson, which is not kept. */
  journal: JournalFile<SavedEntry> | null;
  data: HostData;
  /** What was wrong with the saved game, if anything. */
  damage: Message | null;
}

export function openTable({ table, dataDir, lexicon }: HostOptions): Outcome<Opening> {
  if ('resume' in table) {
    const opened = openJournal(dataDir, table.resume, SAVED_ENTRY);
    if (!opened.ok) return opened;
    const { journal, entries, problem } = opened.value;
    const { mode, state } = itemAt(entries, -1);
    const data = openHostData(dataDir, lexicon, mode);
    return succeed({ mode, state, entries, journal, data, damage: problem });
  }

  const { mode } = table;
  const data = openHostData(dataDir, lexicon, mode);
  const game = table.game ?? readSettings(dataDir).lastGame ?? itemAt(GAME_IDS, 0);
  const name = cleanText(table.name, MAX_TABLE_NAME_LENGTH) || 'Wordtable';
  const state = newTable(name, data.rulesFor(game));
  const journal = mode === 'lesson' ? succeed(null) : createJournal(dataDir, state.id, SAVED_ENTRY);
  return journal.ok
    ? succeed({ mode, state, entries: [], journal: journal.value, data, damage: null })
    : journal;
}
