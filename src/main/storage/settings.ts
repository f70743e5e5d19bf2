import type { Seating, TypedNames } from '@shared/protocol/bridge';
import { type GameId, type HouseRules, isKnownGame } from '@shared/games';
import { succeed, type Outcome } from '@shared/outcome';
import type { Database } from './database';
import type { StoredRules } from './record-format';
import { currentRules } from './current-rules';

/** What the app remembers between runs. */
export interface Settings {
  lastGame?: GameId;
  /** The house rules that the host last played each game by. */
  rules: Partial<Record<GameId, HouseRules>>;
  window?: { x: number; y: number; width: number; height: number; maximised: boolean };
  /** A guest's seat at somebody else's table. */
  seating?: Seating | null;
  typedNames?: TypedNames;
  /** The page's storage, while Chromium's files are written anew. */
  storageCopy?: Record<string, string>;
}

type StoredSettings = Omit<Settings, 'rules'> & { rules: Record<string, StoredRules> };

/** The defaults, if the disk fails. */
export function readSettings(database: Database): Settings {
  const stored = database.read(() => succeed(storedSettings(database)));
  if (!stored.ok) return { rules: {} };
  const { lastGame = '', window, seating, typedNames, storageCopy } = stored.value;
  const rules: Settings['rules'] = {};
  for (const old of Object.values(stored.value.rules)) {
    const current = currentRules(old);
    if (current.is === 'whole') rules[current.value.game] = current.value;
  }
  return {
    lastGame: isKnownGame(lastGame) ? lastGame : undefined,
    rules,
    window,
    seating,
    typedNames,
    storageCopy,
  };
}

/** Replaces the named settings, except that `rules` keeps the games that it leaves out. */
export function updateSettings(database: Database, changes: Partial<Settings>): Outcome {
  return database.write(() => {
    const rules = { ...storedSettings(database).rules, ...changes.rules };
    for (const [name, value] of Object.entries({ ...changes, rules })) {
      if (value === undefined) database.run('DELETE FROM settings WHERE name = ?', name);
      else database.run('REPLACE INTO settings VALUES (?, ?)', name, JSON.stringify(value));
    }
    return succeed(undefined);
  });
}

/** With the rules of any game that only a newer Wordtable has. */
function storedSettings(database: Database): StoredSettings {
  const rows = database.all<{ name: string; value: string }>('SELECT name, value FROM settings');
  const entries = rows.map(({ name, value }) => [name, JSON.parse(value)]);
  return { rules: {}, ...Object.fromEntries(entries) };
}
