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

/** Random events at a table whose commits are shared, with a device that Ben and Cleo share. */
class Evening {
  readonly everybody: Device[] = [];
  readonly rig: TableRig;
  lostCommits = 0;
  private readonly dice;

  constructor(
    private readonly game: GameId,
    seed: number,
  ) {
    this.rig = new TableRig(game);
    this.dice = { random: randomFromSeed(seed) };
  }

  begin(language: LanguageId) {
    const { token } = this.rig.host;
    const rules = withLanguage(presetRules(this.game), language);
    this.rig.host.session.end();
    this.rig.host = this.admit({ token });
    this.rig.host.act({ type: 'set-rules', rules: { ...rules, hints: 'free', turnSeconds: 30 } });
    this.admit({ name: 'Ben' }).act({ type: 'sit', name: 'Cleo' });
    this.admit({ name: 'Dev' });
    this.admit({ name: 'Gran', role: 'spectator' });
    this.admit({ token, role: 'screen' });
  }

  /** A few things happen, and share a commit that may fail. */
  goOn() {
    const { database } = this.rig.disk;
    database.shareCommit(() => {
      for (let left = 1 + randomBelow(this.dice, 2); left > 0; left--) this.happen();
    });
    this.rig.disk.isFull = this.oneIn(12);
    if (database.commit()) this.lostCommits++;
    this.rig.disk.isFull = false;
    if (this.oneIn(80)) this.admit({ name: 'Eli', role: 'spectator' });
  }

  private happen() {
    const { rig, dice } = this;
    const { phase, match } = rig.host.view.table;
    if (phase !== 'playing') return rig.host.act({ type: phase === 'over' ? 'to-lobby' : 'start' });
    if (match!.pause) return rig.host.act({ type: 'resume' });
    if (this.oneIn(8)) return rig.wait(pickOne(dice, [0.5, 3, 31]));
    if (this.oneIn(20)) return rig.host.act({ type: 'correct', seat: 0, points: 1, note: 'Oh' });
    if (this.oneIn(20))
      return rig.join({ tableId: rig.table.state.id, role: 'screen' }).session.end();
    if (this.oneIn(150)) return rig.host.act({ type: 'end-game' });
    for (const device of this.everybody) this.play(device);
  }

  private play(device: Device) {
    const { view } = device;
    if (view.you.seats.length === 0) return;
    const { openWord, awaited } = device.match;
    const due = view.you.seats.find((each) => awaited.some(({ seat }) => seat === each));
    const seat = openWord?.dispute ? pickOne(this.dice, view.you.seats) : due;
    if (seat === undefined) return;
    if (seat !== view.you.showing) return device.act({ type: 'show', seat });
    const action =
      this.mischief(device, seat) ?? nextAction({ ...view, you: { ...view.you, seats: [seat] } });
    if (action) device.act(action);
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

  /** What a new socket of the same member is sent whole. */
  wholeViewFor(device: Device) {
    const isScreen = device === this.everybody[4];
    const twin = this.rig.join({ token: device.token, role: isScreen ? 'screen' : 'player' });
    const { showing } = device.view.you;
    if (showing !== twin.view.you.showing) twin.act({ type: 'show', seat: showing });
    const whole = this.rig.table.view();
    const { view } = twin;
    twin.session.end();
    return { ...partsOf(view), table: whole };
  }

  private admit(hello: Partial<Hello>) {
    const device = this.rig.join(hello);
    this.everybody.push(device);
    return device;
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
  for (const [at, message] of received.entries()) {
    if (message.type === 'update') before = message;
    if (message.type !== 'patch') continue;
    const after = received[at + 1] as Update;
    expect(partsOf(message)).toEqual(diff(partsOf(before!), partsOf(after)) ?? {});
  }
}

describe.each(GAME_IDS)('patches in %s', (game) => {
  it.each([
    ['en', 1],
    ['en', 2],
    ['es', 3],
  ] as const)('agree with whole views (%s, seed %i)', (language, seed) => {
    const evening = new Evening(game, seed);
    evening.begin(language);
    for (let step = 0; step < 250; step++) {
      evening.goOn();
      const device = evening.everybody[step % evening.everybody.length]!;
      const whole = evening.wholeViewFor(device);
      expect(partsOf(device.view)).toEqual(whole);
    }

    for (const device of evening.everybody) {
      expectNothingExtra(device);
      const count = (type: string) => device.received.filter((each) => each.type === type).length;
      // It gets a whole view on joining, and at no other time.
      expect(count('update') - count('patch')).toBe(1);
    }
    const [ana, shared] = evening.everybody;
    expect(ana!.events).toEqual(shared!.events);
    expect(ana!.events).toEqual(expect.arrayContaining(['challenged', 'timed-out', 'resumed']));
    expect(evening.lostCommits).toBeGreaterThan(0);
  });
});
