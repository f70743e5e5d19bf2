import { describe, expect, it } from 'vitest';
import { pickOne, randomBelow, randomFromSeed } from '@main/engine/random';
import type { Action, Hello } from '@shared/protocol/client-messages';
import { GAME_IDS, type GameId } from '@shared/games';
import { presetRules, withLanguage } from '@shared/games/house-rules';
import type { LanguageId } from '@shared/languages';
import { diff } from '@shared/protocol/patch';
import type { Update, UpdatePatch } from '@shared/protocol';
import { nextAction } from '../../support/simple-player';
import { type Device, TableRig } from '../../support/table-rig';

/** One member's two connections, which should always see the same. */
interface Twins {
  whole: Device;
  patched: Device;
}

/** Random goings-on at a table that flushes in the background, with a device that Ben and Cleo share. */
class Evening {
  readonly everybody: Twins[] = [];
  readonly rig: TableRig;
  lostFlushes = 0;
  private readonly dice;

  constructor(
    private readonly game: GameId,
    seed: number,
  ) {
    this.rig = new TableRig(game);
    this.rig.flushesLater = true;
    this.rig.restart();
    this.dice = { random: randomFromSeed(seed) };
  }

  async begin(language: LanguageId) {
    const { token } = this.rig.host;
    const rules = withLanguage(presetRules(this.game), language);
    this.rig.host.session.end();
    this.rig.host = (await this.admit({ token })).whole;
    this.rig.host.act({ type: 'set-rules', rules: { ...rules, hints: 'free', turnSeconds: 30 } });
    (await this.admit({ name: 'Ben' })).whole.act({ type: 'sit', name: 'Cleo' });
    await this.admit({ name: 'Dev' });
    await this.admit({ name: 'Gran', role: 'spectator' });
    await this.admit({ token, role: 'screen' });
  }

  /** A few things happen, and share a flush that may fail. */
  async goOn() {
    for (let left = 1 + randomBelow(this.dice, 2); left > 0; left--) this.happen();
    this.rig.disk.isFull = this.oneIn(12);
    if (this.rig.disk.isFull) this.lostFlushes++;
    await this.settle();
    if (this.oneIn(80)) await this.admit({ name: 'Eli', role: 'spectator' });
  }

  private happen() {
    const { rig, dice } = this;
    const { phase, match } = rig.host.view.table;
    if (phase !== 'playing') return rig.host.act({ type: phase === 'over' ? 'to-lobby' : 'start' });
    if (match!.pause) return rig.host.act({ type: 'resume' });
    if (this.oneIn(8)) return rig.wait(pickOne(dice, [0.5, 3, 31]));
    if (this.oneIn(20)) return rig.host.act({ type: 'correct', seat: 0, points: 1, note: 'Oh' });
    if (this.oneIn(20)) return rig.join(this.hello({ role: 'screen' })).session.end();
    if (this.oneIn(150)) return rig.host.act({ type: 'end-game' });
    for (const twins of this.everybody) this.play(twins);
  }

  private play({ whole, patched }: Twins) {
    const { view } = whole;
    if (view.you.seats.length === 0) return;
    const { openWord, awaited } = whole.match;
    const due = view.you.seats.find((each) => awaited.some(({ seat }) => seat === each));
    const seat = openWord?.dispute ? pickOne(this.dice, view.you.seats) : due;
    if (seat === undefined) return;
    if (seat !== view.you.showing) {
      for (const device of [whole, patched]) device.act({ type: 'show', seat });
      return;
    }
    const action =
      this.mischief(whole, seat) ?? nextAction({ ...view, you: { ...view.you, seats: [seat] } });
    if (action) patched.act(action);
  }

  private mischief(device: Device, seat: number): Action | undefined {
    const game = device.view.game!;
    if (this.oneIn(10)) return { type: 'hint', seat };
    if (device.match.openWord && this.oneIn(5)) return device.saying('challenge', seat);
    if (!this.oneIn(6)) return;
    const stem = game.game === 'wordspiel' ? game.line.slice(-1) : game.word;
    const word = [...stem, ...game.hand.slice(0, 2)].map(({ letter }) => letter).join('');
    return device.moving({ type: 'play', word }, seat);
  }

  private async admit(hello: Partial<Hello>) {
    const usual = this.hello(hello);
    const whole = this.rig.join(usual);
    await this.settle();
    const patched = this.rig.join({ ...usual, token: whole.token, patches: true });
    await this.settle();
    this.everybody.push({ whole, patched });
    return { whole, patched };
  }

  private hello(fields: Partial<Hello>) {
    return { tableId: this.rig.table.view().id, languages: ['en', 'es'], ...fields };
  }

  private async settle() {
    await this.rig.flush();
    this.rig.disk.isFull = false;
    await this.rig.flush();
  }

  private oneIn(count: number) {
    return randomBelow(this.dice, count) === 0;
  }
}

const partsOf = ({ table, you, game, spellings }: Update | UpdatePatch) => ({
  table,
  you,
  game,
  spellings,
});

/** Each patch is just what anybody could work out from the views before and after it. */
function expectNothingExtra({ received }: Device) {
  let before: Update | undefined;
  for (const [at, said] of received.entries()) {
    if (said.type === 'update') before = said;
    if (said.type !== 'patch') continue;
    const after = received[at + 1] as Update;
    expect(partsOf(said)).toEqual(diff(partsOf(before!), partsOf(after)) ?? {});
  }
}

describe.each(GAME_IDS)('patches in %s', (game) => {
  it.each([
    ['en', 1],
    ['en', 2],
    ['es', 3],
  ] as const)('agree with whole views (%s, seed %i)', async (language, seed) => {
    const evening = new Evening(game, seed);
    await evening.begin(language);
    for (let step = 0; step < 250; step++) {
      await evening.goOn();
      for (const { whole, patched } of evening.everybody) expect(patched.view).toEqual(whole.view);
    }

    for (const { whole, patched } of evening.everybody) {
      expectNothingExtra(patched);
      expect(whole.received.some(({ type }) => type === 'patch')).toBe(false);
    }
    const [ana, shared] = evening.everybody.map(({ patched }) => patched);
    expect(ana!.events).toEqual(evening.everybody[0]!.whole.events);
    expect(ana!.events).toEqual(expect.arrayContaining(['challenged', 'timed-out', 'resumed']));
    const count = (type: string) => shared!.received.filter((said) => said.type === type).length;
    // It gets a whole view on joining and after a lost flush, and at no other time.
    expect(count('update') - count('patch')).toBeGreaterThan(1);
    expect(count('update') - count('patch')).toBeLessThanOrEqual(1 + evening.lostFlushes);
  });
});
