import { describe, expect, it } from 'vitest';
import { abilitiesAfter } from '@shared/games/abilities';
import { fairHandicaps, amountsOf } from '@shared/games/handicaps';
import { presetRules } from '@shared/games/house-rules';
import { sheetCsv } from '@shared/games/sheet-csv';
import { wordSpielAt } from '../../support/positions';
import { TableRig } from '../../support/table-rig';

const BOOK = presetRules('wordspiel');

const seatId = (rig: TableRig, seat: number) => rig.host.view.table.seats[seat]!.seatId;
const handicaps = ({ host: { view } }: TableRig) =>
  view.table.seats.map(({ seatId }) => amountsOf(view.you.handicaps?.[seatId]));
const fairFor = (abilities: number[], rules = BOOK) =>
  fairHandicaps(abilities, rules).map(amountsOf);
const remembered = (rig: TableRig) =>
  Object.fromEntries(rig.people.map(({ name, ability }) => [name, ability]));

/** Ana, the host, is keen, and Ben is just starting. */
function family() {
  const rig = new TableRig();
  const ben = rig.join('Ben');
  const abilities = { [seatId(rig, 0)]: 2, [seatId(rig, 1)]: 0 };
  rig.host.must({ type: 'make-fair', on: true, abilities });
  return { rig, ben };
}

/** One round, which Ana wins by more than any handicap. */
function anaWins({ rig, ben }: ReturnType<typeof family>, meanwhile?: () => void) {
  rig.start(wordSpielAt('c', ['at', 'qzx'], { rounds: 1 }));
  rig.host.must({ type: 'correct', seat: 1, points: 500, note: 'A runaway' });
  meanwhile?.();
  rig.host.play('cat');
  ben.must(ben.saying('accept'));
  expect(rig.host.view.table.phase).toBe('over');
}

function nextWeek({ people }: TableRig) {
  const rig = new TableRig();
  rig.people = people;
  rig.join('ben');
  return rig;
}

describe('Make it fair', () => {
  it('follows the seats and the game, until it is turned off', () => {
    const { rig } = family();
    expect(handicaps(rig)[1]).toBeDefined();
    expect(handicaps(rig)).toEqual(fairFor([2, 0]));
    rig.host.must({ type: 'add-bot', level: 'expert' });
    expect(handicaps(rig)).toEqual(fairFor([2, 0, 3]));
    rig.host.must({ type: 'choose-game', game: 'spellitony' });
    expect(handicaps(rig)).toEqual(fairFor([2, 0, 3], presetRules('spellitony')));
    rig.host.must({ type: 'make-fair', on: false });
    expect(rig.host.view.you.handicaps).toBeUndefined();
  });

  it('is for the host alone, who alone is told the abilities', () => {
    const { rig, ben } = family();
    const tv = rig.join({ token: rig.host.token, role: 'screen' }, '127.0.0.1');
    expect(ben.refusal({ type: 'make-fair', on: false }).code).toBe('refused.hostOnly');
    anaWins({ rig, ben });
    expect(JSON.stringify([ben.received, tv.received, rig.records])).not.toMatch(/abilit/);
  });

  it('changes nothing when a seat has gone', () => {
    const { rig } = family();
    rig.host.refusal({ type: 'make-fair', on: true, abilities: { [seatId(rig, 0)]: 3, gone: 1 } });
    expect(remembered(rig)).toEqual({ Ana: 2, Ben: 0 });
  });

  it('leaves a handicap set by hand, which is remembered for its own game', () => {
    const { rig } = family();
    rig.host.must({ type: 'set-handicap', seatId: seatId(rig, 1), handicap: { extraSwaps: 7 } });
    expect(handicaps(rig)[1]).toEqual({ extraSwaps: 7 });
    rig.host.must({ type: 'choose-game', game: 'spellitony' });
    expect(handicaps(rig)).toEqual(fairFor([2, 0], presetRules('spellitony')));
    rig.host.must({ type: 'choose-game', game: 'wordspiel' });
    expect(handicaps(rig)[1]).toEqual({ extraSwaps: 7 });
    expect(handicaps(nextWeek(rig))[1]).toEqual({ extraSwaps: 7 });

    rig.host.must({ type: 'set-handicap', seatId: seatId(rig, 1), handicap: null });
    expect(handicaps(rig)).toEqual(fairFor([2, 0]));
    expect(handicaps(nextWeek(rig))[1]).toBeUndefined();
  });

  it('names the help in the CSV, and leaves the score as it was made', () => {
    const { rig, ben } = family();
    rig.host.must({ type: 'make-fair', on: false });
    const handicap = { extraSwaps: 1, hints: 'free' } as const;
    rig.host.must({ type: 'set-handicap', seatId: seatId(rig, 1), handicap });
    anaWins({ rig, ben });
    expect(sheetCsv(rig.records.at(-1)!)).toContain('Handicap,,1 extra swap\r\nTotal,0,503');
  });
});

describe('a seat that is renamed to somebody new', () => {
  const rename = (rig: TableRig) =>
    rig.host.must({ type: 'rename-seat', seatId: seatId(rig, 1), name: 'Zoe' });
  const helpAt = (rig: TableRig) => rig.host.view.you.handicaps?.[seatId(rig, 1)];

  it.each([false, true])('has none of the last person’s help (they had played: %s)', (played) => {
    const { rig, ben } = family();
    if (played) anaWins({ rig, ben });
    rig.host.must({ type: 'set-clock', seatId: seatId(rig, 1), clock: 'off' });
    rig.host.must({ type: 'set-handicap', seatId: seatId(rig, 1), handicap: { extraSwaps: 7 } });
    rename(rig);
    const { abilities, setByHand } = rig.host.view.you.host!;
    expect([abilities![seatId(rig, 1)], setByHand]).toEqual([undefined, []]);
    expect(handicaps(rig)).toEqual(fairFor([abilities![seatId(rig, 0)]!, 1]));
    expect(rig.host.view.table.seats[1]!.clock).toBe('table');
  });

  it('has their own hints and safe tries at once in a game, which keeps its deal', () => {
    const { rig, ben } = family();
    anaWins({ rig, ben });
    const { look } = rig.people[0]!;
    rig.people.push({ id: 'zoe', name: 'Zoe', formerNames: [], mergedIds: [], look, ability: 3 });
    rig.start();
    const dealt = handicaps(rig);
    expect(helpAt(rig)).toMatchObject({ safeTries: true });
    rename(rig);
    expect(helpAt(rig)).toEqual(dealt[1]);
  });
});

describe('learning from a game', () => {
  it('keeps a newcomer’s ability when their name is put right', () => {
    const { rig } = family();
    rig.host.must({ type: 'rename-seat', seatId: seatId(rig, 1), name: 'Benji' });
    expect(remembered(rig)).toEqual({ Ana: 2, Benji: 0 });
  });

  it('learns nothing about somebody who took over a seat', () => {
    const { rig, ben } = family();
    const { look } = rig.people[0]!;
    rig.people.push({ id: 'alex', name: 'Alex', formerNames: [], mergedIds: [], look, ability: 3 });
    anaWins({ rig, ben }, () =>
      rig.host.must({ type: 'rename-seat', seatId: seatId(rig, 0), name: 'Alex' }),
    );
    expect(remembered(rig).Alex).toBe(3);
  });

  it('moves abilities for the rematch, and for next week', () => {
    const { rig, ben } = family();
    anaWins({ rig, ben });
    expect(remembered(rig)).toEqual({ Ana: 2.15, Ben: 0 });
    rig.host.must({ type: 'start' });
    expect(handicaps(rig)).toEqual(fairFor([2.15, 0]));

    const later = nextWeek(rig);
    expect(handicaps(later)).toEqual([undefined, undefined]);
    expect(later.host.view.you.host!.abilities![seatId(later, 1)]).toBe(0);
  });

  it('counts a game once, through a restart and corrections', () => {
    const { rig, ben } = family();
    anaWins({ rig, ben });
    rig.restart();
    rig.host.must({ type: 'correct', seat: 1, points: 1, note: 'Miscounted' });
    expect(remembered(rig)).toEqual({ Ana: 2.15, Ben: 0 });
    rig.host.must({ type: 'correct', seat: 0, points: 999, note: 'The other way round' });
    expect(remembered(rig)).toEqual({ Ana: 1.85, Ben: 0.15 });
  });

  it('learns nothing from a game that was cut short, or that a bot played for somebody', () => {
    const { rig, ben } = family();
    rig.start();
    rig.host.must({ type: 'correct', seat: 1, points: 500, note: 'A runaway' });
    rig.host.must({ type: 'end-game' });
    anaWins({ rig, ben }, () => {
      rig.host.must({ type: 'set-bot', seatId: seatId(rig, 1), level: 'easy' });
      rig.host.must({ type: 'set-bot', seatId: seatId(rig, 1), level: null });
    });
    expect(remembered(rig)).toEqual({ Ana: 2, Ben: 0 });
  });

  it('moves a player by the opponents beaten, less those lost to', () => {
    const after = (totals: number[]) =>
      abilitiesAfter([1, 1, 1, null], { best: 'highest', totals });
    expect(after([30, 20, 10, 99])).toEqual([1.15, 1, 0.85, null]);
    expect(after([20, 20, 20, 0])).toEqual([1, 1, 1, null]);
  });
});
