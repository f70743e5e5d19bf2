import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type HasRandom, pickOne, randomBelow, randomFromSeed } from '@main/engine/random';
import type { Action } from '@shared/protocol/client-messages';
import type { GameRecord } from '@shared/games/game-record';
import type { GameId } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { range, sum } from '@shared/lists';
import { message } from '@shared/i18n';
import { cannotSave } from '../../support/outcomes';
import { wordSpielAt } from '../../support/positions';
import { nextAction } from '../../support/simple-player';
import { type Device, seated, TableRig } from '../../support/table-rig';

const inGame = (rules = {}) => seated(wordSpielAt('a', ['tzq', 'oqx']), 2, 'wordspiel', rules);
const troubles = (device: Device) => device.view.you.host!.troubles;

/** What the rig says of a fault that it has logged. */
const LOGGED = message('text', { text: 'Send /home/ana/faults.log' });

describe('a request', () => {
  it.each([
    { type: 'sit', name: 'Ben' },
    { type: 'add-bot', level: 'easy' },
  ] as const)('to $type is applied once, whatever is saved before it is resent', (action) => {
    const rig = new TableRig();
    rig.host.act(action, 'once');
    rig.start();
    rig.host.must({ type: 'end-game' });
    rig.host.must({ type: 'to-lobby' });
    rig.restart();
    expect(rig.host.act(action, 'once').ok).toBe(true);
    expect(rig.host.view.table.seats).toHaveLength(2);
  });

  it('that cannot be saved has no effect on the connection, the cover or the settings', () => {
    const rig = new TableRig();
    const phone = rig.join('Ben');
    phone.must({ type: 'sit', name: 'Cleo' });
    rig.disk.isFull = true;
    rig.host.refusal({ type: 'choose-game', game: 'spellitony' });
    phone.refusal({ type: 'leave' });
    expect([rig.remembered, phone.farewell, phone.session.admitted]).toEqual([[], undefined, true]);

    rig.disk.isFull = false;
    rig.start();
    rig.disk.isFull = true;
    phone.refusal({ type: 'show', seat: 1 });
    expect(phone.view.you.showing).toBeNull();
  });

  it('that changes nothing is neither written nor announced', () => {
    const { rig, ana, ben } = inGame({ hints: 'free' });
    const watcher = rig.join({ role: 'spectator' });
    range(3).forEach(() => ana.must({ type: 'hint', seat: 0 }));
    const [commits, view] = [rig.disk.commits, ben.view];
    rig.wait(2);
    watcher.must({ type: 'show', seat: null });
    ana.must({ type: 'hint', seat: 0 });
    ana.must({ type: 'resume' });
    expect(rig.disk.commits).toBe(commits);
    expect(ben.view).toBe(view);
  });
});

describe('a long game', () => {
  it('forgets no request, log entry or turn across a restart', () => {
    const { rig, ana } = inGame();
    ana.play('at');
    for (const n of range(2100)) {
      ana.act({ type: 'set-door', locked: n % 2 === 0, needsCode: false }, `door-${n}`);
    }

    rig.restart();
    rig.host.act({ type: 'set-door', locked: true, needsCode: false }, 'door-1000');
    expect(rig.host.view.table.invite.locked).toBe(false);
    expect(rig.host.match.log.map(({ type }) => type)).toContain('word-laid');
    rig.host.must({ type: 'end-game' });
    expect(rig.records[0]?.turns).toMatchObject([{ played: { word: 'at' } }]);
  });
});

describe('the end of a game', () => {
  it('is saved together with its record, or not at all', () => {
    const { rig, ana } = inGame();
    ana.play('at');
    rig.disk.isFull = true;
    expect(ana.refusal({ type: 'end-game' })).toMatchObject(cannotSave('storage.diskFull'));
    expect([rig.records, ana.view.table.phase]).toEqual([[], 'playing']);

    rig.disk.isFull = false;
    const { commits } = rig.disk;
    ana.must({ type: 'end-game' });
    expect(rig.records).toMatchObject([{ id: ana.match.id, turns: [{ played: { word: 'at' } }] }]);
    expect([rig.disk.commits, troubles(ana)]).toEqual([commits + 1, []]);
  });
});

describe('the host’s folders', () => {
  it('are named to the host, and never to a guest or the table view', () => {
    const { rig, ana, ben } = inGame();
    const screen = rig.join({ token: ana.view.you.host!.screenToken });
    ana.play('at');
    rig.disk.isFull = true;
    expect(ben.refusal(ben.moving({ type: 'play', word: 'to' })).code).toBe('pausedBy.storage');
    expect(troubles(ana)).toMatchObject([cannotSave('storage.diskFull')]);
    expect(ana.refusal({ type: 'end-game' })).toMatchObject(cannotSave('storage.diskFull'));
    expect(JSON.stringify([ben.received, screen.received])).not.toContain('/home');
  });
});

describe('a fault', () => {
  const bug = new Error('A bug.');
  const fail = () => {
    throw bug;
  };

  it.each([
    ['a timer', (rig: TableRig) => (rig.table.clock.after(1, fail), rig.wait(1))],
    [
      'a request',
      (rig: TableRig) => {
        rig.lists = [
          {
            id: 'x',
            name: 'X',
            use: 'ban',
            favoured: false,
            get words() {
              return fail();
            },
          },
        ];
        rig.host.refusal({ type: 'check', word: 'cat' });
        rig.lists = [];
      },
    ],
  ])('in %s is logged, and pauses the game until the host resumes', (_, cause) => {
    const { rig, ana, ben } = inGame();
    rig.expectsFaults = true;
    cause(rig);
    expect(rig.faults[0]).toBe(bug);
    rig.wait(600);
    expect(rig.glance().pause?.cause).toBe('fault');
    expect(troubles(ana)).toEqual([LOGGED]);
    ana.must({ type: 'resume' });
    ana.play('at');
    expect([ben.view.game, troubles(ana)]).toMatchObject([{ active: 1 }, []]);
  });

  it('in the views of a lobby is not met again without end', () => {
    const rig = new TableRig();
    rig.expectsFaults = true;
    rig.table.onChange(fail);
    rig.host.act({ type: 'add-bot', level: 'easy' });
    expect(rig.faults).toEqual([bug, bug]);
  });
});

describe('with a disk that fails and a host that dies at random', () => {
  function someAction(dice: HasRandom, device: Device): Action {
    const { table } = device.view;
    const move = nextAction(device.view);
    if (move && randomBelow(dice, 4) > 0) return move;
    if (table.match?.pause) return { type: 'resume' };
    const seatId = pickOne(dice, table.seats).seatId;
    return pickOne(dice, [
      { type: 'start' },
      { type: 'start' },
      { type: 'choose-game', game: table.rules.game },
      { type: 'move-seat', seatId, to: 0 },
      { type: 'rename-seat', seatId, name: `Name ${randomBelow(dice, 1000)}` },
      { type: 'correct', seat: 0, points: 1, note: 'Miscounted' },
      { type: 'hint', seat: device.view.you.seats[0]! },
      { type: 'set-door', locked: !table.invite.locked, needsCode: false },
      { type: 'end-game' },
      { type: 'pause' },
    ]);
  }

  /** All that a device sees, less the pause that a mishap brings. */
  function sight({ view: { table, you, game } }: Device) {
    const { id, turn, sheet, log, openWord } = table.match ?? {};
    return {
      ...table,
      match: { id, turn, sheet, log, word: openWord?.word },
      game,
      hint: you.hint,
    };
  }

  function playThrough(game: GameId, seed: number) {
    const dice = { random: randomFromSeed(seed) };
    const rig = new TableRig(game, presetRules(game, 'family'));
    let devices = [rig.host, rig.join('Ben')];
    const accepted: { who: number; action: Action; id: string }[] = [];
    const finished = new Map<string, unknown>();
    const tally = { failures: 0, restarts: 0, resends: 0 };

    for (const step of range(150)) {
      const roll = randomBelow(dice, 12);
      const before = { sights: devices.map(sight), commits: rig.disk.commits, saved: rig.saved };
      if (roll === 0) {
        rig.restart();
        devices = [rig.host, rig.join({ token: devices[1]!.token })];
        const lessLog = (each: ReturnType<typeof sight>) => ({
          ...each,
          match: { ...each.match, log: [] },
        });
        const shut = (each: ReturnType<typeof sight>) => ({
          ...each,
          invite: { ...each.invite, needsCode: true, code: before.saved.code },
        });
        expect(devices.map(sight).map(lessLog)).toEqual(before.sights.map(shut).map(lessLog));
        tally.restarts++;
      } else if (roll === 1 && accepted.length > 0) {
        const { who, action, id } = pickOne(dice, accepted);
        expect(devices[who]!.act(action, id).ok).toBe(true);
        expect(rig.disk.commits).toBe(before.commits);
        tally.resends++;
      } else {
        const awaited = devices.findIndex((device) => nextAction(device.view));
        const who = Math.max(0, awaited);
        const action = someAction(dice, devices[who]!);
        const remembered = rig.remembered.length;
        rig.disk.isFull = roll < 4;
        const result = devices[who]!.act(action, `step-${step}`);
        if (result.ok && !isDeepStrictEqual(rig.saved, before.saved))
          accepted.push({ who, action, id: `step-${step}` });
        if (!result.ok) {
          expect(devices.map(sight)).toEqual(before.sights);
          expect([rig.saved, rig.remembered.length]).toEqual([before.saved, remembered]);
          if (['storage.cannotSave', 'pausedBy.storage'].includes(result.why.code))
            tally.failures++;
        }
        rig.disk.isFull = false;
      }
      const record = rig.host.view.table.phase === 'over' && rig.host.must({ type: 'record' });
      if (record && (record as GameRecord).turns.length > 0)
        finished.set(rig.host.match.id, record);
    }

    expect(new Map(rig.records.map((record) => [record.id, record]))).toEqual(finished);
    return { ...tally, games: finished.size };
  }

  it.each(['wordspiel', 'spellitony'] as const)(
    'a refused action in %s changes nothing, an accepted one happens once, and no game is lost',
    (game) => {
      const tallies: ReturnType<typeof playThrough>[] = [];
      const property = fc.property(fc.nat(), (seed) => void tallies.push(playThrough(game, seed)));
      fc.assert(property, { seed: 1, numRuns: 8, endOnFailure: true });
      for (const kind of ['failures', 'restarts', 'resends', 'games'] as const) {
        expect(sum(tallies.map((tally) => tally[kind])), kind).toBeGreaterThan(3);
      }
    },
  );
});
