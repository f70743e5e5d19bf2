import type { HostMode, Seating, TypedNames } from '@shared/protocol/bridge';
import { type GameId, type HouseRules, isKnownGame } from '@shared/games';
import { succeed, type Outcome } from '@shared/outcome';
import type { Database } from './database';
import type { StoredRules } from './record-format';
import { currentRules } from './current-rules';

type RulesByGame = Partial<Record<GameId, HouseRules>>;

/** What the app remembers between runs. */
export interface Settings {
  lastGame?: GameId;
  /** The house rules that the host's table last played each game by. */
  rules: RulesByGame;
  /** The same for games alone, which leave the table's as they are. */
  soloRules?: RulesByGame;
  /** Whether Make it fair was left on, by the kind of table. */
  fair?: Partial<Record<HostMode, boolean>>;
  /** The table or room that `serve` last had open. */
  served?: string;
  window?: { x: number; y: number; width: number; height: number; maximised: boolean };
  /** A guest's seat at somebody else's table. */
  seating?: Seating | null;
  typedNames?: TypedNames;
  /** The page's storage, while Chromium's files are written anew. */
  storageCopy?: Record<string, string>;
}

type StoredSettings = Omit<Settings, 'rules' | 'soloRules'> & {
  rules: Record<string, StoredRules>;
  soloRules?: Record<string, StoredRules>;
};

const BY_PART = ['rules', 'soloRules', 'fair'] as const;

/** The defaults, if the disk fails. */
export function readSettings(database: Database): Settings {
  const stored = database.read(() => succeed(storedSettings(database)));
  if (!stored.ok) return { rules: {} };
  const { lastGame = '', rules, soloRules, ...others } = stored.value;
  return {
    lastGame: isKnownGame(lastGame) ? lastGame : undefined,
    rules: playable(rules),
    soloRules: soloRules && playable(soloRules),
    ...others,
  };
}

function playable(stored: Record<string, StoredRules>): RulesByGame {
  const rules: RulesByGame = {};
  for (const old of Object.values(stored)) {
    const current = currentRules(old);
    if (current.is === 'whole') rules[current.value.game] = current.value;
  }
  return rules;
}

/** Replaces the named settings, except that those in `BY_PART` keep the parts that are left out. */
export function updateSettings(database: Database, changes: Partial<Settings>): Outcome {
  return database.write(() => {
    const stored = storedSettings(database);
    const whole: Record<string, unknown> = { ...changes };
    for (const name of BY_PART) {
      if (name in changes) whole[name] = { ...stored[name], ...changes[name] };
    }
    for (const [name, value] of Object.entries(whole)) {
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
