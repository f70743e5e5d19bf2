import { describe, expect, it, vi } from 'vitest';
import type { ClassTable } from '@main/classroom/class-table';
import { attemptsAt } from '@main/table/spelling';
import { CALLS } from '@shared/api';
import { GAMES, type HouseRules } from '@shared/games';
import type { GameRecord } from '@shared/games/game-record';
import { presetRules } from '@shared/games/house-rules';
import type { SpellingWord } from '@shared/languages/spelling';
import type { Analysis } from '@shared/library/analysis';
import { sum } from '@shared/lists';
import { querySchema } from '@shared/protocol/client-messages';
import { wordSpielAt } from '../../support/positions';
import { type RoomDevice, RoomRig } from '../../support/room-rig';
import { nextAction } from '../../support/simple-player';
import { type Device, TableRig } from '../../support/table-rig';

const LIST = ['because', 'friend', 'garden', 'island', 'people', 'school', 'window'];
const WAIT = { code: 'spelling.noLookingUp' };
const WITHHELD = [
  'groups.notPractising',
  WAIT.code,
  'dictation.noLookingUp',
  'refused.hostOnly',
  'room.teacherOnly',
];

const wordOf = (device: Device) =>
  (device.must({ type: 'spelling-word', voice: true }) as SpellingWord).word;

/** Every value of a field with this name, anywhere in what a device was sent. */
function sentAs(field: string, { received }: Device) {
  const found: unknown[] = [];
  JSON.stringify(received, (key, value) => (key === field && found.push(value), value));
  return found;
}

function playOut(players: Device[], tick: () => void) {
  for (let steps = 0; players[0]!.view.table.phase !== 'over'; steps++) {
    if (steps > 2000) throw new Error('The game did not end.');
    for (const player of players) {
      const action = nextAction(player.view);
      if (action) player.must(action);
    }
    tick();
  }
}

describe('the cover of a shared phone', () => {
  /** Sam has laid an unlisted word, and Ann has lifted the cover. */
  function shared() {
    const rig = new TableRig();
    const phone = rig.join('Sam');
    phone.must({ type: 'sit', name: 'Ann' });
    rig.start({ ...wordSpielAt('a', ['xqts', 'xqts', 'xqts']), active: 1 } as never);
    phone.play('axq', 1);
    return { ben: rig.host, phone };
  }

  it('comes down when another of its seats may appeal', () => {
    const { ben, phone } = shared();
    phone.must({ type: 'show', seat: 2 });
    ben.must(ben.saying('challenge'));
    expect([phone.view.you.showing, phone.view.game!.hand]).toEqual([null, []]);
  });

  it('comes down when another of its seats must vote, and not for a vote elsewhere', () => {
    const { ben, phone } = shared();
    ben.must(ben.saying('challenge'));
    phone.must({ type: 'show', seat: 1 });
    phone.must(phone.saying('appeal', 1));
    expect(phone.view.you.showing).toBeNull();
    phone.must({ type: 'show', seat: 2 });
    ben.must(ben.voting(true));
    expect(phone.view.you.showing).toBe(2);
  });
});

it.each(['wordspiel', 'spellitony'] as const)(
  'a whole game of %s tells nobody else of a seat’s help',
  (game) => {
    const rig = new TableRig(game);
    const [mia, cleo] = [rig.join('Mia'), rig.join('Cleo')];
    const tv = rig.join({ token: rig.host.token, role: 'screen' }, '127.0.0.1');
    const amounts = { [GAMES[game].handicaps.offers[0]!]: 2 };
    const handicap = { ...amounts, hints: 'free', safeTries: true } as const;
    rig.host.must({ type: 'set-handicap', seatId: mia.view.table.seats[1]!.seatId, handicap });
    rig.start();
    playOut([rig.host, mia, cleo], () => undefined);

    for (const other of [cleo, tv]) {
      const { sheet } = other.must({ type: 'record' }) as GameRecord;
      other.must({ type: 'history', before: 10_000 });
      expect(JSON.stringify(other.received)).not.toMatch(
        /"(wildCards|wordBonus)":2|safeTries|"free"/,
      );
      const without = sentAs('totalsWithout', other) as unknown[][];
      expect(new Set(without.map((bySeat) => bySeat[1]))).toEqual(new Set([null]));
      const scored = sum(sheet.rows.map(({ cells }) => cells[1]?.points ?? 0));
      expect(scored + sheet.handicaps!.points[1]!).toBe(sheet.totals[1]);
    }
    for (const knows of [rig.host, mia]) {
      expect(knows.view.you.sheetHandicaps!.given[1]).toEqual(amounts);
    }
  },
);

/** What each of all queries and guests' calls is told, whatever its fields. */
function answered(device: Device | RoomDevice) {
  const types = [
    ...querySchema.options.map(({ shape }) => shape.type.value),
    ...Object.entries(CALLS).flatMap(([type, { access }]) => (access === 'guest' ? type : [])),
  ];
  return types.filter((type) => {
    const action = { type, word: 'zebra', before: 0, voice: true, game: 'wordspiel' };
    device.session.receive({ type: 'request', id: type, action } as never);
    const result = device.received.findLast((each) => each.type === 'result');
    const isRefused = result?.id === type && !result.ok;
    return !isRefused || !WITHHELD.includes(result.why.code);
  });
}

describe('while a word is to be spelled at a family’s table', () => {
  function begun() {
    const rig = new TableRig();
    rig.lists = [{ id: 'week', name: 'Week 1', use: 'add', favoured: true, words: LIST }];
    const family = presetRules('wordspiel', 'family');
    const dictionary = { ...family.dictionary, lists: ['week'] };
    const rules = { ...family, spellingWords: true, dictionary } as HouseRules;
    rig.host.must({ type: 'set-rules', rules });
    const ben = rig.join('Ben');
    ben.must({ type: 'sit', name: 'Sam' });
    rig.start();
    ben.must({ type: 'show', seat: 1 });
    const helped = () => attemptsAt(rig.saved).map((attempt) => attempt.helped);
    return { rig, ben, word: wordOf(ben), helped };
  }

  it('a speller is answered only what the gate names', () => {
    const { ben, helped } = begun();
    expect(answered(ben).sort().join(' ')).toBe(
      'change-diary check check-puzzle-word define history my-people spelling-word',
    );
    expect(helped()).toEqual([false, false, false]);
  });

  it.each(['check', 'define', 'check-puzzle-word'] as const)(
    '%s of the word is help, even with the cover down',
    (type) => {
      const { ben, word, helped } = begun();
      ben.must({ type: 'show', seat: null });
      ben.must({ type, word, game: 'wordspiel' } as never);
      expect(helped()).toEqual([false, true, false]);
    },
  );

  it.each([false, undefined])('the word is help to a device whose voice is %s', (voice) => {
    const { ben, helped } = begun();
    ben.must({ type: 'spelling-word', voice });
    expect(helped()).toEqual([false, true, false]);
  });

  it('a second socket that only watches confirms nothing', () => {
    const { rig, ben, word } = begun();
    for (const watcher of [rig.join({ token: ben.token, role: 'screen' }), rig.join('Zed')]) {
      expect(watcher.refusal({ type: 'check', word })).toEqual(WAIT);
      expect(watcher.refusal({ type: 'define', word })).toEqual(WAIT);
    }
  });
});

describe('in a class', () => {
  function lesson(list = LIST) {
    const names = ['Ada', 'Ben', 'Cy'];
    const rig = new RoomRig(names);
    const pupils = names.map((name) => rig.join(name));
    if (list.length > 0) rig.chooseList(list);
    rig.teacher.must({ type: 'start-tables' });
    return { rig, pupils, seats: pupils.map((pupil) => rig.sit(pupil)) };
  }

  it('no clue spells another word of the table', () => {
    const { rig, pupils, seats } = lesson();
    const [ada] = seats;
    const words = seats.map(wordOf);
    (rig.room.tableWithId(pupils[0]!.as('pupil').pass!.tableId) as ClassTable).table.direct(
      ({ state }) => {
        for (const each of state.match!.spelling!.words) each.sentence = `My ${words.join(' ')}.`;
      },
    );
    expect(ada!.view.you.spelling!.clue.around.join('_')).toBe('My _ … ….');
  });

  it('neither socket opens a pupil’s record, and all at once closes the dictionary too', () => {
    const { rig, pupils, seats } = lesson();
    const record = { type: 'person-progress', personId: rig.pupil('Ada').id } as const;
    for (const device of [pupils[0]!, seats[0]!]) expect(device.refusal(record)).toEqual(WAIT);
    rig.teacher.must({ type: 'start-dictation' });
    for (const device of [pupils[0]!, seats[0]!]) {
      expect(answered(device).sort()).toEqual(['change-diary', 'my-people']);
    }
  });

  it('a whole game and its review send a pupil nothing of a classmate’s', async () => {
    const { rig, seats } = lesson([]);
    playOut(seats, () => rig.settle(1000));
    for (const pupil of seats) {
      const [own] = pupil.view.you.seats;
      const { id, turns } = pupil.must({ type: 'record' }) as GameRecord;
      pupil.act({ type: 'analyse', matchId: id }, 'review');
      await vi.waitUntil(() => pupil.last('result')!.id === 'review', 20_000);
      const analysis = (pupil.last('result') as { value: Analysis }).value;

      const held = (sentAs('hands', pupil) as string[][]).flatMap((hands) =>
        [...hands.keys()].filter((seat) => hands[seat]),
      );
      expect(new Set(held)).toEqual(new Set([own]));
      expect(turns.filter(({ seat, best, notes }) => notes || (best && seat !== own))).toEqual([]);
      expect(new Set(analysis.decisions.map(({ seat }) => seat))).toEqual(new Set([own]));
      expect(analysis.seats.filter((each, seat) => seat !== own && each.accuracy)).toEqual([]);
    }
  }, 30_000);
});
