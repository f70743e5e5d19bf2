import { join } from 'node:path';
import { z } from 'zod';
import type { Seating } from '@shared/bridge';
import { GAME_IDS, type GameId, type HouseRules } from '@shared/games';
import { houseRulesSchema } from '@shared/games/schemas';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import { onDisk, replaceFile, setAside } from './files';
import { explainDamaged, explainNewer, parseVersioned, readText } from './stored';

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

const FORMAT = 1;
const SUBJECT = 'The settings file';

const fileSchema: z.ZodType<SettingsFile> = z.object({
  format: z.literal(FORMAT),
  lastGame: z.enum(GAME_IDS).optional(),
  rules: z.partialRecord(z.enum(GAME_IDS), houseRulesSchema),
  window: z
    .object({
      width: z.number(),
      height: z.number(),
      x: z.number(),
      y: z.number(),
      maximised: z.boolean(),
    })
    .optional(),
  seating: z
    .object({
      tableId: z.string(),
      tableName: z.string(),
      address: z.string(),
      token: z.string(),
      hosting: z.enum(['lan', 'solo', 'lesson']).nullable(),
    })
    .nullish(),
  setAsideAs: z.string().optional(),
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
export function settingsProblems(dataDir: string): string[] {
  const loaded = load(dataDir);
  if (!loaded.ok) return [loaded.reason];
  const { setAsideAs, ...settings } = loaded.value;
  if (setAsideAs === undefined) return [];
  store(dataDir, settings);
  return [explainDamaged(SUBJECT, setAsideAs)];
}

function load(dataDir: string): Outcome<SettingsFile> {
  const path = pathOf(dataDir);
  return onDisk(`read the settings in ${path}`, () => {
    const text = readText(path);
    if (text === null) return succeed({ rules: {} });
    const stored = parseVersioned(text, FORMAT, fileSchema);
    if (stored.is === 'whole') return succeed(stored.value);
    if (stored.is === 'newer') return refuse(explainNewer(SUBJECT, path));
    const fresh = { rules: {}, setAsideAs: setAside(dataDir, path) };
    store(dataDir, fresh);
    return succeed(fresh);
  });
}

function store(dataDir: string, settings: SettingsFile): Outcome {
  return onDisk(`save the settings in ${dataDir}`, () => {
    replaceFile(pathOf(dataDir), `${JSON.stringify({ format: FORMAT, ...settings }, null, 2)}\n`);
    return succeed(undefined);
  });
}
