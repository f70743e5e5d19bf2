import { afterEach, describe, expect, it } from 'vitest';
import type { GameId, HouseRules } from '@shared/games';
import { presetOf, presetRules, withLanguage, withPreset } from '@shared/games/house-rules';
import { houseRulesSchema } from '@shared/games/schemas';
import type { HostMode } from '@shared/protocol/bridge';
import { TestClient } from '../../support/client';
import { startTestHost } from '../../support/host';
import { tempFolder } from '../../support/temp-folder';

let closeOpen: (() => Promise<void>) | undefined;
afterEach(async () => {
  await closeOpen?.();
  closeOpen = undefined;
});

/** Closes whatever was open in the folder, and opens a table with Mum at it. */
async function evening(dataDir: string, mode: HostMode = 'lan') {
  await closeOpen?.();
  const { port, hostToken, stop } = await startTestHost({ dataDir, table: { name: 'Home', mode } });
  closeOpen = stop;
  const mum = await TestClient.join(port, { token: hostToken, name: 'Mum' });
  const rules = () => mum.view.table.rules;
  return {
    port,
    mum,
    rules,
    set: (alter: (rules: HouseRules) => HouseRules) =>
      mum.must({ type: 'set-rules', rules: alter(rules()) }),
    choose: (game: GameId) => mum.must({ type: 'choose-game', game }),
  };
}

const withOptions = (options: object) => (rules: HouseRules) =>
  ({ ...rules, options: { ...rules.options, ...options } }) as HouseRules;
const { letterCounts } = presetRules('wordspiel').options as { letterCounts: object };
const withFourQs = withOptions({ letterCounts: { ...letterCounts, q: 4 } });

it('practice keeps its own choices, and leaves the table’s alone', async () => {
  const dataDir = tempFolder();
  const table = await evening(dataDir);
  await table.set(withOptions({ rounds: 3 }));
  const before = table.rules();

  const practice = await evening(dataDir, 'solo');
  expect(practice.rules()).toEqual({ ...before, hints: 'free' });
  await practice.set((rules) => ({ ...rules, spellingWords: true, hints: 'limited' }));
  await practice.mum.must({ type: 'make-fair', on: true });

  const next = await evening(dataDir);
  expect([next.rules(), next.mum.view.table.fair]).toEqual([before, undefined]);
  const again = await evening(dataDir, 'solo');
  expect(again.rules()).toMatchObject({ spellingWords: true, hints: 'limited' });
});

describe('a change of game', () => {
  it.each(['family', 'quick', 'book'] as const)('keeps the %s preset', async (preset) => {
    const { set, choose, rules } = await evening(tempFolder());
    await set((now) => withPreset(now, 'quick'));
    await choose('spellitony');
    await set((now) => withPreset(now, preset));
    for (const game of ['wordspiel', 'spellitony'] as const) {
      await choose(game);
      expect([rules().game, presetOf(rules())]).toEqual([game, preset]);
    }
  });

  it('keeps Family beside a game’s own options, and loses none of those', async () => {
    const { set, choose, rules } = await evening(tempFolder());
    await set((now) => withOptions({ rounds: 3 })(withPreset(now, 'family')));
    const before = rules();
    await choose('spellitony');
    expect(presetOf(rules())).toBe('family');
    await choose('wordspiel');
    expect(rules()).toEqual(before);
  });
});

describe('the host’s own letters', () => {
  it('are kept for each language, through other games, presets and evenings', async () => {
    const dataDir = tempFolder();
    const first = await evening(dataDir);
    await first.set(withFourQs);
    await first.choose('spellitony');
    await first.set((rules) => withLanguage(rules, 'fr'));
    await first.choose('wordspiel');
    expect(first.rules().options).toEqual(presetRules('wordspiel', 'book', 'fr').options);
    await first.set((rules) => withPreset(rules, 'family'));

    const { set, rules } = await evening(dataDir);
    await set((now) => withLanguage(now, 'en'));
    expect(rules().options).toMatchObject({ letterCounts: { q: 4 } });
    expect(rules().lettersAside).toBeUndefined();
  });

  it('are refused if they could not be played on changing back', () => {
    const french = withLanguage(withFourQs(presetRules('wordspiel')), 'fr');
    const lettersAside = { en: { letterCounts: { q: 4 } } };
    expect(houseRulesSchema.safeParse(french).success).toBe(true);
    expect(houseRulesSchema.safeParse({ ...french, lettersAside }).success).toBe(false);
  });
});

it('last week’s family has its help as they left it, and a guest is told none of it', async () => {
  const dataDir = tempFolder();
  const first = await evening(dataDir);
  await first.mum.must({ type: 'sit', name: 'Kit' });
  const [mumId, kitId] = first.mum.view.table.seats.map(({ seatId }) => seatId);
  await first.mum.must({ type: 'make-fair', on: true, abilities: { [mumId!]: 3, [kitId!]: 0 } });
  await first.mum.must({ type: 'set-clock', seatId: kitId!, clock: 120 });
  const help = first.mum.view.you.handicaps![kitId!];
  expect(help).toMatchObject({ safeTries: true });

  const { mum, port } = await evening(dataDir);
  await mum.must({ type: 'seat-person', personId: mum.view.you.host!.people[0]!.id });
  const kit = mum.view.table.seats[1]!;
  expect([mum.view.you.handicaps![kit.seatId], kit.clock]).toEqual([help, 120]);
  const guest = await TestClient.join(port, { role: 'spectator' });
  expect(JSON.stringify(guest.received)).not.toContain('safeTries');

  await mum.must({ type: 'make-fair', on: false });
  expect((await evening(dataDir)).mum.view.table.fair).toBe(false);
});
