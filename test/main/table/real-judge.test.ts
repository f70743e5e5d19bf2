import { describe, expect, it } from 'vitest';
import { beginRealCards } from '@main/table/real-cards';
import type { GameId } from '@shared/games';
import { type Device, TableRig } from '../../support/table-rig';

const CARDS = { board: 'c', hand: 'atq' };
const STOP = { type: 'stop-for-challenge' } as const;
const GO_ON = { type: 'end-challenge' } as const;

/** Ana, Ben and Cleo round the host's screen, with a phone that is Cleo's. */
function begun(game: GameId) {
  const rig = new TableRig(game, { realCards: true });
  rig.table.direct((change) => {
    change.state.seats = [];
    return beginRealCards(change, ['Ana', 'Ben', 'Cleo']);
  });
  const { host } = rig;
  const phone = rig.join({ role: 'spectator' });
  phone.must({ type: 'follow-seat', seatId: host.view.table.seats[2]!.seatId });
  const active = () => host.view.realCards!.active;
  const enter = (move: object) =>
    host.must({ type: 'move', seat: active() ?? 0, turn: host.match.turn, move });
  return { rig, host, phone, active, enter };
}

const refusing = (device: Device, word: string, seat: number) =>
  ({ ...GO_ON, refused: { word, seat, turn: device.match.turn } }) as const;
const whose = (device: Device, word: string) => device.must({ type: 'whose-word', word });

describe('a challenge at WordSpiel', () => {
  function onBensTurn() {
    const table = begun('wordspiel');
    table.enter({ kind: 'begin' });
    table.enter({ kind: 'end-turn' });
    table.rig.wait(20);
    const secondsLeft = () => table.rig.glance().awaited[0]!.clock!.msLeft / 1000;
    return { ...table, secondsLeft };
  }

  it('stops the timer, which goes on from there if the word stands', () => {
    const { rig, phone, active, secondsLeft } = onBensTurn();
    phone.must(STOP);
    rig.wait(300);
    expect(phone.match.pause?.cause).toBe('challenge');
    expect(whose(phone, 'alien')).toEqual([]);
    expect(phone.refusal(refusing(phone, 'alien', 1)).code).toBe('refused.lateMove');
    phone.must(GO_ON);
    rig.wait(5);
    expect([active(), secondsLeft()]).toEqual([1, 35]);
  });

  it.each([
    ['the player whose turn it is', 1, 2],
    ['the player who has just passed it on', 0, 1],
  ])('gives a full timer to whoever follows %s', (_who, seat, next) => {
    const { phone, active, secondsLeft } = onBensTurn();
    phone.must(STOP);
    expect(whose(phone, 'London')).toEqual([1, 0]);
    phone.must(refusing(phone, 'London', seat));
    expect([active(), secondsLeft(), phone.match.pause]).toEqual([next, 60, null]);
  });

  it('takes the round up again if the word was the one that went out', () => {
    const { host, active, enter } = onBensTurn();
    enter({ kind: 'end-round' });
    host.must(refusing(host, 'asap', 1));
    expect(active()).toBe(2);
  });

  it('counts once when two devices settle it', () => {
    const { host, phone, active } = onBensTurn();
    const late = refusing(phone, 'asap', 1);
    host.must(late);
    expect(phone.refusal(late).code).toBe('refused.lateMove');
    expect(active()).toBe(2);
  });

  it('leaves the host’s own pause alone, and yields to the host’s Resume', () => {
    const { host, phone } = onBensTurn();
    host.must({ type: 'pause' });
    phone.must(STOP);
    phone.must(GO_ON);
    expect(host.match.pause?.cause).toBe('host');

    host.must({ type: 'resume' });
    phone.must(STOP);
    phone.session.end();
    host.must({ type: 'resume' });
    expect(host.match.pause).toBeNull();
  });

  it('is not for a device that only watches', () => {
    const watcher = onBensTurn().rig.join({ role: 'spectator' });
    expect(watcher.refusal(STOP).code).toBe('refused.notYourSeat');
    expect(watcher.refusal(refusing(watcher, 'asap', 1)).code).toBe('refused.notYourSeat');
  });
});

describe('a challenge at Spellitony', () => {
  function after(...words: string[]) {
    const table = begun('spellitony');
    for (const word of words) table.enter({ kind: 'word', word });
    return { ...table, totals: () => table.host.match.sheet.totals };
  }

  it('undoes an entered word with its points, and its turn stays spent', () => {
    const { phone, active, totals, enter } = after('quiz', 'quik');
    phone.must(STOP);
    expect(whose(phone, 'QUIK')).toEqual([1]);
    phone.must(refusing(phone, 'QUIK', 1));
    expect([totals(), active(), phone.match.pause]).toEqual([[18, 0, 0], 2, null]);
    expect(phone.view.realCards).toMatchObject({ chain: ['quiz'], wordlessTurns: 1 });
    enter({ kind: 'undo' });
    expect(totals()).toEqual([18, 14, 0]);
  });

  it('remembers an unlisted word that is let stand, once, and no barred one', () => {
    const { host, phone, totals } = after('quiz', 'quik');
    for (const stands of ['QUIK', 'quik', 'quiz', 'q', 'quit']) phone.must({ ...GO_ON, stands });
    expect(host.match.sheet.votedWords).toEqual([{ seat: 1, word: 'quik' }]);
    expect(phone.must({ type: 'check', word: 'quik' })).toEqual({ status: 'listed' });
    expect(totals()).toEqual([18, 14, 0]);
  });

  it('takes back Let it stand with Undo, once for a double tap, and leaves the word’s points', () => {
    const { host, totals, enter } = after('quiz', 'quik');
    host.must({ ...GO_ON, stands: 'quik' });
    const { turn } = host.match;
    const move = { kind: 'undo', entry: host.view.realCards!.entries };
    enter(move);
    expect(host.refusal({ type: 'move', seat: 0, turn, move }).code).toBe('refused.lateMove');
    expect([host.match.sheet.votedWords, totals(), host.match.turn]).toEqual([
      [],
      [18, 14, 0],
      turn,
    ]);
    expect(host.must({ type: 'check', word: 'quik' })).toMatchObject({ status: 'unlisted' });
  });

  it('enters no word for one that is not on the pad yet', () => {
    const { host, active, totals } = after('quiz');
    host.must(refusing(host, 'quik', 1));
    expect([totals(), active()]).toEqual([[18, 0, 0], 2]);
  });

  it('allows the word on the table, but not one that stood before it', () => {
    const { phone } = after('stop', 'post');
    expect(phone.must({ type: 'check', word: 'post' })).toEqual({ status: 'listed' });
    expect(phone.must({ type: 'check', word: 'Stop' })).toMatchObject({
      why: { code: 'spellitony.rule.repeat' },
    });
    expect(whose(phone, 'stop')).toEqual([2]);
  });

  it('hints at no word that has stood', () => {
    const asked = { type: 'cards-hint', cards: { board: 'quiz', hand: 'ck' } } as const;
    expect(after('quiz').host.must(asked)).toContainEqual({ step: 'word', word: 'quick' });
    expect(after('quick').host.must(asked)).toEqual([{ step: 'none-easy' }]);
  });
});

describe('the judge’s hint', () => {
  it('is for any device at a table with real cards, and tells nobody else', () => {
    const { host, phone } = begun('wordspiel');
    const heard = host.received.length;
    expect(phone.must({ type: 'cards-hint', cards: CARDS })).toContainEqual({
      step: 'word',
      word: 'cat',
    });
    expect(host.received).toHaveLength(heard);
  });

  it.each(['off', 'limited', 'free'] as const)('is refused in a dealt game, hints %s', (hints) => {
    const rig = new TableRig('wordspiel', { hints });
    const ben = rig.join('Ben');
    rig.start();
    for (const device of [rig.host, ben]) {
      for (const action of [{ type: 'cards-hint', cards: CARDS } as const, STOP, GO_ON]) {
        expect(device.refusal(action).code).toBe('refused.onlyRealCards');
      }
    }
  });
});
