import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { randomFromSeed } from '@main/engine/random';
import { DATABASE_FILE } from '@main/storage/open';
import { GAME_IDS } from '@shared/games';
import { itemAt } from '@shared/lists';
import type { Tally } from './device';
import { soakGame } from './game';
import { HostProcess } from './host-process';
import { Lesson } from './lesson';

const LONGEST_GAME_MS = 600_000;

export interface SoakPlan {
  games: number;
  kills: number;
  /** The size of a class, whose tables then all play each game. Left out: one family's table. */
  pupils?: number;
  /** Chooses the faults and the cards. */
  seed: number;
}

/**
 * Plays `games` games on one host process, noting its memory after each. Then plays on, killing the
 * host at random moments, until it has died `kills` times. Throws at the first thing that is wrong.
 */
export async function soak(plan: SoakPlan, onGame?: (status: string) => void) {
  const { games, kills, pupils, seed } = plan;
  const dataDir = mkdtempSync(join(tmpdir(), 'wordtable-soak-'));
  const host = new HostProcess(dataDir, { isClass: pupils !== undefined, seed });
  const dice = { random: randomFromSeed(seed) };
  const tally: Tally = {
    confirmed: 0,
    disconnects: 0,
    duplicates: 0,
    late: 0,
    tries: 0,
    answers: 0,
  };
  const memory: number[] = [];
  let played = 0;
  try {
    const lesson = pupils === undefined ? null : await Lesson.begin(host, tally, pupils);
    while (played < games || host.kills < kills) {
      const game = itemAt(GAME_IDS, played % GAME_IDS.length);
      const killsUpTo = played < games ? 0 : kills;
      await unlessStuck(
        lesson
          ? lesson.playRound({ dice, killsUpTo })
          : soakGame(host, tally, { game, dice, killsUpTo }),
      );
      if (++played <= games) memory.push(await host.bytesInUse());
      onGame?.(`${played} games, ${host.kills} kills`);
    }
  } catch (cause) {
    throw new Error(`Game ${played + 1} went wrong. Its files are in ${dataDir}.`, { cause });
  } finally {
    await host.stop();
  }
  checkDatabase(dataDir);
  rmSync(dataDir, { recursive: true });
  return { games: played, kills: host.kills, ...tally, memory };
}

/** Opens it as SQLite alone would, so that nothing of ours can repair it first. */
function checkDatabase(dataDir: string) {
  const path = join(dataDir, DATABASE_FILE);
  const sqlite = new DatabaseSync(path, { readOnly: true });
  const findings = sqlite.prepare('PRAGMA integrity_check').all();
  const orphans = sqlite.prepare('PRAGMA foreign_key_check').all();
  sqlite.close();
  assert.deepEqual(findings.flatMap(Object.values), ['ok'], `${path} is damaged.`);
  assert.deepEqual(orphans, [], `${path} has rows that refer to nothing.`);
}

function unlessStuck(game: Promise<void>) {
  return new Promise<void>((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The game is stuck.')), LONGEST_GAME_MS);
    game.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
