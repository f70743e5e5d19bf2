import { join } from 'node:path';
import type { Seating } from '@shared/protocol/bridge';
import { whole } from '@shared/formats';
import { type GameId, type HouseRules, isKnownGame } from '@shared/games';
import type { Message } from '@shared/i18n';
import { succeed, type Outcome } from '@shared/outcome';
import { onDisk, readText, replaceFile, setAside } from './files';
import { SETTINGS } from './frozen';
import { currentRules, parseStored, refuseDamaged, refuseNewer } from './stored';

/** What the app remembers between runs. */
export interface Settings {
  lastGame?: GameId;
  /** The house rules that the host last played each game by. */
  rules: Partial<Record<GameId, HouseRules>>;
  window?: { x: number; y: number; width: number; height: number; maximised: boolean };
  /** A guest's seat at somebody else's table. */
  seating?: Seating | null;
}

interface SettingsFile extends Settings {
  /** Where the damaged settings before these went, until the user has been told. */
  setAsideAs?: string;
}

/** The rules of a game that only a newer Wordtable has are carried along as they are. */
const SETTINGS_FILE = SETTINGS.into<SettingsFile>(({ lastGame = '', ...stored }) => {
  const rules: Record<string, object> = { ...stored.rules };
  for (const [game, old] of Object.entries(stored.rules)) {
    const current = currentRules(old);
    if (current.is === 'damaged') return current;
    if (current.is === 'whole') rules[game] = current.value;
  }
  const seating = stored.seating && { ...stored.seating, hosting: null };
  const game = isKnownGame(lastGame) ? lastGame : undefined;
  return whole({ ...stored, seating, lastGame: game, rules });
});

const pathOf = (dataDir: string): string => join(dataDir, 'settings.json');

/** The defaults, if the file is missing or cannot be used. `settingsProblems` says why. */
export function readSettings(dataDir: string): Settings {
  const loaded = load(dataDir);
  if (!loaded.ok) return { rules: {} };
  const { lastGame, rules, window, seating } = loaded.value;
  return { lastGame, rules, window, seating };
}

/** Replaces the named settings, except that `rules` keeps the games that it leaves out. */
export function updateSettings(dataDir: string, changes: Partial<Settings>): Outcome {
  const loaded = load(dataDir);
  if (!loaded.ok) return loaded;
  const rules = { ...loaded.value.rules, ...changes.rules };
  return store(dataDir, { ...loaded.value, ...changes, rules });
}

/** What to tell the user as the app starts. Damage is told once. */
export function settingsProblems(dataDir: string): Message[] {
  const loaded = load(dataDir);
  if (!loaded.ok) return [loaded.why];
  const { setAsideAs, ...settings } = loaded.value;
  if (setAsideAs === undefined) return [];
  store(dataDir, settings);
  return [refuseDamaged('settings', setAsideAs).why];
}

function load(dataDir: string): Outcome<SettingsFile> {
  const path = pathOf(dataDir);
  return onDisk('storage.cannotReadSettings', path, () => {
    const text = readText(path);
    if (text === null) return succeed({ rules: {} });
    const stored = parseStored(text, SETTINGS_FILE);
    if (stored.is === 'whole') return succeed(stored.value);
    if (stored.is === 'newer') return refuseNewer('settings', path);
    const fresh = { rules: {}, setAsideAs: setAside(dataDir, path) };
    store(dataDir, fresh);
    return succeed(fresh);
  });
}

function store(dataDir: string, settings: SettingsFile): Outcome {
  return onDisk('storage.cannotSaveSettings', dataDir, () => {
    const file = { format: SETTINGS.newest, ...settings };
    replaceFile(pathOf(dataDir), `${JSON.stringify(file, null, 2)}\n`);
    return succeed(undefined);
  });
}
