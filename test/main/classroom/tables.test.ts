import { describe, expect, it } from 'vitest';
import { GAME_RECORD } from '@main/storage/score-book';
import { summarise } from '@shared/library/summary';
import { ownWordsOf, wordsMadeBy } from '@shared/games/words-made';
import type { GameRecord } from '@shared/games/game-record';
import type { WordSpielView } from '@shared/games/wordspiel/types';
import { presetRules } from '@shared/games/house-rules';
import { range, sum } from '@shared/lists';
import { markOf } from '@shared/languages/marks';
import type { SpellingWord } from '@shared/languages/spelling';
import { RoomRig } from '../../support/room-rig';
import { nextAction } from '../../support/simple-player';
import type { Device } from '../../support/table-rig';

const LIST = ['because', 'friend', 'garden', 'island', 'people', 'school', 'water', 'window'];
const SECOND = 1000;

/** A class in which the first `joined` have come. */
function classOf(size: number, joined = size) {
  const names = range(size).map((index) => `Pupil ${index + 1}`);
  const rig = new RoomRig(names);
  const pupils = names.slice(0, joined).map((name) => rig.join(name));
  return { rig, teacher: rig.teacher, pupils };
}

/** The same, playing the list, with each pupil's link to their table. */
function lessonOf(size: number, joined = size) {
  const { rig, teacher, pupils } = classOf(size, joined);
  rig.chooseList(LIST);
  teacher.must({ type: 'start-tables' });
  const seats = pupils.map((pupil) => rig.sit(pupil));
  return { rig, teacher, pupils, seats };
}

const seatOf = ({ view }: Device) =>
  view.table.seats.find(({ memberId }) => memberId === view.you.memberId)!;
const tableOf = (device: Device) => device.view.table.id;
const wordOf = (device: Device) =>
  (device.must({ type: 'spelling-word', voice: true }) as SpellingWord).word;

/** These pupils play whenever they are asked to, a second at a time, until the test is passed. */
function play(rig: RoomRig, players: Device[], done: () => unknown, mostSeconds = 600) {
  for (let seconds = 0; seconds < mostSeconds; seconds++) {
    for (const player of players) {
      if (done()) return seconds;
      const action = nextAction(player.view);
      if (action) player.must(action);
    }
    rig.settle(SECOND);
  }
  throw new Error(`It did not happen in ${mostSeconds} seconds.`);
}

function playToTurnOf(rig: RoomRig, players: Device[], player: Device) {
  const { view } = player;
  const isOnTurn = ({ game }: typeof view) =>
    game?.game === 'wordspiel' && game.active === view.you.seats[0];
  play(rig, players, () => isOnTurn(player.view));
}

describe('groups', () => {
  it.each([2, 7, 13, 29, 40])('C6: %i pupils, regrouped three times, all play', (size) => {
    const { rig, teacher, pupils } = classOf(size);
    for (const by of ['random', 'ability', 'random'] as const) {
      teacher.must({ type: 'regroup', by });
      teacher.must({ type: 'start-tables' });
      const sizes = rig.view.groups.map(({ pupilIds }) => pupilIds.length);
      expect(sum(sizes)).toBe(size);
      expect(Math.min(...sizes)).toBeGreaterThan(1);
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
      for (const pupil of pupils) expect(rig.sit(pupil).view.you.seats).toHaveLength(1);
      teacher.must({ type: 'finish-tables', when: 'now' });
    }
    rig.settle(2 * SECOND);
    expect(rig.savedTables.length).toBe(rig.view.groups.length);
  });

  it('starts once when pressed twice, and will not regroup or change list in a game', () => {
    const { teacher, pupils, seats } = lessonOf(4);
    teacher.must({ type: 'start-tables' });
    expect(pupils[0]!.as('pupil').pass!.tableId).toBe(tableOf(seats[0]!));
    expect(teacher.refusal({ type: 'regroup', by: 'random' }).code).toBe('groups.finishFirst');
    expect(teacher.refusal({ type: 'choose-list', listId: null }).code).toBe('groups.listInUse');
  });

  it('fills tables with bots, and gives a pupil the handicap that the game has', () => {
    const { rig, teacher, pupils } = classOf(2);
    const handicap = { extraCards: -3, hints: 'free' } as const;
    teacher.must({ type: 'set-pupil', pupilId: rig.pupil('Pupil 1').id, ability: 0, handicap });
    teacher.must({ type: 'set-plan', bots: 'medium' });
    teacher.must({ type: 'start-tables' });

    const first = rig.sit(pupils[0]!);
    expect(first.view.table.seats.map(({ bot }) => bot)).toEqual([null, null, 'medium', 'medium']);
    expect(first.view.game!.hand).toHaveLength(7);
    expect(first.view.you.handicaps).toEqual({ [seatOf(first).seatId]: handicap });
    expect(seatOf(first).look).toEqual(rig.pupil('Pupil 1').look);
  });

  it('says why rules make no game, and starts nothing', () => {
    const { rig, teacher } = classOf(4);
    const rules = presetRules('spellitony');
    teacher.must({
      type: 'set-plan',
      rules: { ...rules, options: { ...rules.options, sets: 1 } } as never,
    });
    expect(teacher.refusal({ type: 'start-tables' })).toMatchObject({
      code: 'groups.cannotStart',
      values: { number: 1, why: { code: expect.any(String) } },
    });
    expect(rig.view.groups).toEqual([]);
  });

  it('moves a pupil in a game, to a new table or to a bot’s seat', () => {
    const { rig, teacher, pupils, seats } = lessonOf(8);
    const pupilId = rig.pupil('Pupil 1').id;
    const own = rig.view.groups.find(({ pupilIds }) => pupilIds.includes(pupilId))!;
    const other = rig.view.groups.find(({ id }) => id !== own.id)!;
    expect(teacher.refusal({ type: 'move-pupil', pupilId, groupId: other.id }).code).toBe(
      'groups.noSeatInGame',
    );

    teacher.must({ type: 'move-pupil', pupilId, groupId: null });
    expect(seats[0]!.farewell?.cause).toBe('removed');
    expect(rig.sit(pupils[0]!).view.table).toMatchObject({ name: 'Table 3', phase: 'playing' });

    teacher.must({ type: 'move-pupil', pupilId, groupId: own.id });
    expect(rig.sit(pupils[0]!).match.id).toBe(seats[0]!.match.id);
    rig.settle(2 * SECOND);
    expect(rig.savedTables.length).toBe(2);
  });
});

describe('pupils who come and go', () => {
  it('C3: latecomers play at once, together, and no game restarts', () => {
    const { rig, seats } = lessonOf(10, 8);
    const games = seats.map(({ match }) => match.id);
    const [ninth, tenth] = ['Pupil 9', 'Pupil 10'].map((name) => rig.sit(rig.join(name)));

    expect(tableOf(tenth!)).toBe(tableOf(ninth!));
    expect(LIST).toContain(wordOf(tenth!));
    expect(play(rig, [ninth!, tenth!], () => tenth!.events.includes('word-laid'))).toBeLessThan(60);
    expect(seats.map(({ match }) => match.id)).toEqual(games);
  });

  it('gives a latecomer who had only bots some classmates for the next game', () => {
    const { rig, teacher } = lessonOf(5, 4);
    rig.join('Pupil 5');
    teacher.must({ type: 'finish-tables', when: 'now' });
    teacher.must({ type: 'start-tables' });
    expect(rig.view.groups).toMatchObject([{ bots: 0, phase: 'playing' }]);
  });

  it('C5: a bot stands in for a pupil who has gone, until they return', () => {
    const { rig, pupils, seats } = lessonOf(4, 3);
    const [gone, ...others] = seats as [Device, Device, Device];
    gone.session.end();
    expect(play(rig, others, () => others[0].events.includes('line-begun'))).toBeLessThan(30);
    expect(seatOf(rig.sit(pupils[0]!)).bot).toBeNull();
  });

  it('C5: tells the teacher of a pupil who has wandered off, then goes on without them', () => {
    const { rig, seats } = lessonOf(2);
    const [idle, other] = seats as [Device, Device];
    expect(play(rig, [other], () => rig.pupil('Pupil 1').stuck)).toBe(40);
    expect(play(rig, [other], () => seatOf(idle).bot)).toBe(50);
    expect(rig.pupil('Pupil 1').stuck).toBe('stand-in');
    play(rig, [other], () => other.events.includes('line-begun'), 10);

    idle.must({ type: 'come-back' });
    expect(rig.pupil('Pupil 1').stuck).toBeNull();
    expect(idle.view.game!.hand).not.toEqual([]);
  });

  it('does not take a word that a stand-in laid for the pupil’s own', () => {
    const { rig, teacher, seats } = lessonOf(2);
    const [idle, other] = seats as [Device, Device];
    const word = wordOf(idle);
    play(rig, [other], () => other.view.game?.lastWord?.word === word);
    idle.must({ type: 'come-back' });
    expect(idle.view.you.spelling!.stage).toBe('taken');

    teacher.must({ type: 'finish-tables', when: 'now' });
    const record = idle.must({ type: 'record' }) as GameRecord;
    const [seat] = idle.view.you.seats as [number];
    expect(wordsMadeBy(record, seat)).toMatchObject([{ word }]);
    expect(ownWordsOf(record, seat)).toEqual([]);
    const stored = GAME_RECORD.read(record) as { value: GameRecord };
    expect(summarise(stored.value).players[seat]!.words).toEqual([]);
  });

  it('gives a latecomer a word to spell, in the seat of a bot that has laid its own', () => {
    const { rig, teacher, pupils } = classOf(2, 1);
    rig.chooseList(LIST);
    teacher.must({ type: 'set-plan', bots: 'easy', tableSize: 2 });
    teacher.must({ type: 'start-tables' });
    const first = rig.sit(pupils[0]!);
    const game = () => first.view.game as WordSpielView;
    play(rig, [first], () => game().lastWord?.seat === 1);
    const { lastWord } = game();

    const late = rig.sit(rig.join('Pupil 2'));
    const word = wordOf(late);
    expect(word).not.toBe(lastWord!.word);
    expect(late.view.game!.hand).toHaveLength(word.length + 5);
    play(rig, [first], () => game().active === 1 && nextAction(late.view)?.type === 'move');
    late.must(late.moving({ type: 'spell', word }));
    const own = rig
      .record()
      .lessons[0]!.attempts.filter(({ pupilId }) => pupilId === rig.pupil('Pupil 2').id);
    expect(own.map(markOf)).toEqual(['first-time']);

    play(rig, [first, late], () => game().round === 2);
    teacher.must({ type: 'finish-tables', when: 'now' });
    const record = late.must({ type: 'record' }) as GameRecord;
    expect(ownWordsOf(record, 1)[0]).toMatchObject({ word });
  });

  it('waits for a pupil who is trying words, and for a table where nobody is', () => {
    const { rig, seats } = lessonOf(2);
    for (let minutes = 0; minutes < 3; minutes++) {
      for (const seat of seats) seat.must({ type: 'check', word: 'cat' });
      rig.settle(60 * SECOND);
    }
    for (const seat of seats) seat.session.end();
    rig.settle(200 * SECOND);
    const { table } = rig.sit(rig.view.groups[0]!.pass!).view;
    expect(table.seats.map(({ bot }) => bot)).toEqual([null, null]);
  });

  it('moves a seat to a new device, and shuts the old one and strangers out', () => {
    const { rig, teacher, pupils, seats } = lessonOf(2);
    const oldPass = pupils[0]!.as('pupil').pass!;
    const tablet = rig.join('Pupil 1');
    teacher.must({ type: 'settle-claim', claimId: rig.view.claims[0]!.id, allow: true });

    expect(seats[0]!.farewell?.cause).toBe('removed');
    expect(rig.sit(oldPass).farewell?.cause).toBe('unknown-token');
    expect(rig.sit({ ...oldPass, token: undefined! }).farewell?.cause).toBe('locked');
    expect(rig.sit(tablet).view.game!.hand).toEqual(seats[0]!.view.game!.hand);
  });

  it('renames a seat, and keeps nothing of a deleted pupil at their table', () => {
    const { rig, teacher, seats } = lessonOf(3);
    const pupilId = rig.pupil('Pupil 1').id;
    teacher.must({ type: 'rename-pupil', pupilId, name: 'Zuleika' });
    expect(seatOf(seats[0]!).name).toBe('Zuleika');

    teacher.must({ type: 'delete-pupil', pupilId });
    rig.settle(2 * SECOND);
    const kept = rig.everythingSaved;
    expect(kept).not.toMatch(new RegExp(`Zuleika|Pupil 1|${pupilId}`));
    expect(seats[1]!.view.table.phase).toBe('playing');
  });
});

describe('the teacher’s hold on the tables', () => {
  it('pauses them all, a latecomer’s too, and no bot stands in meanwhile', () => {
    const { rig, teacher, seats } = lessonOf(5, 4);
    teacher.must({ type: 'pause-tables', paused: true });
    seats.push(rig.sit(rig.join('Pupil 5')));
    rig.settle(200 * SECOND);
    for (const seat of seats) expect(seat.match.pause?.cause).toBe('host');

    teacher.must({ type: 'pause-tables', paused: false });
    for (const seat of seats) expect([seat.match.pause, seatOf(seat).bot]).toEqual([null, null]);
  });

  it('lets the round be finished, and leaves the results on the table', () => {
    const { rig, teacher, pupils, seats } = lessonOf(2);
    expect(rig.view.groups[0]!.finishing).toBe(false);
    teacher.must({ type: 'finish-tables', when: 'after-round' });
    expect(rig.view.groups[0]!.finishing).toBe(true);
    play(rig, seats, () => rig.view.groups[0]!.phase === 'over');
    expect(rig.view.groups[0]!.finishing).toBe(false);
    expect(rig.sit(pupils[0]!).match).toMatchObject({ endedEarly: false, sheet: { rows: [{}] } });
  });

  it('runs a game that has no spelling words to its end, with its progress', () => {
    const { rig, teacher, pupils } = classOf(2);
    rig.chooseList(LIST);
    teacher.must({ type: 'set-plan', rules: presetRules('spellitony', 'family') });
    teacher.must({ type: 'start-tables' });
    const seats = pupils.map((pupil) => rig.sit(pupil));
    play(rig, seats, () => rig.view.groups[0]!.progress > 0.3);
    expect(rig.view.groups[0]!.phase).toBe('playing');
    play(rig, seats, () => rig.view.groups[0]!.phase === 'over');
    expect(rig.record().lessons[0]!.played).not.toEqual([]);
  });

  it('stops only the table that cannot save, until she lets it go on', () => {
    const { rig, teacher, seats } = lessonOf(8);
    const [stopped] = seats as [Device];
    const elsewhere = seats.filter((seat) => tableOf(seat) !== tableOf(stopped));
    rig.disk.isFull = true;
    stopped.refusal(stopped.moving({ type: 'ready' }));
    rig.disk.isFull = false;
    play(rig, elsewhere, () => elsewhere[0]!.events.includes('word-laid'));

    const troubled = rig.view.groups.filter(({ trouble }) => trouble);
    expect(troubled).toMatchObject([{ trouble: { code: 'storage.cannotSave' } }]);
    teacher.must({ type: 'resume-table', groupId: troubled[0]!.id });
    stopped.must(stopped.moving({ type: 'ready' }));
  });

  it('deals a table that the disk refused at first, when she lets it go on', () => {
    const { rig, teacher, pupils } = classOf(2);
    const before = rig.disk.commits;
    // The room's own commit comes first, and then the deal's.
    rig.disk.onCommit = () => (rig.disk.isFull = rig.disk.commits > before);
    teacher.must({ type: 'start-tables' });
    rig.disk.onCommit = undefined;
    expect(rig.view.groups).toMatchObject([{ trouble: { code: 'storage.cannotSave' } }]);

    rig.disk.isFull = false;
    teacher.must({ type: 'resume-table', groupId: rig.view.groups[0]!.id });
    rig.settle();
    const { id } = rig.sit(pupils[0]!).match;
    expect(rig.savedTables).toMatchObject([{ match: { id } }]);
  });
});

describe('a saved game that the engine cannot read', () => {
  it('is shown as trouble, while the other tables resume and all can be finished', () => {
    const { rig, pupils, seats } = lessonOf(8);
    const broken = tableOf(seats[0]!);
    const spoil = `UPDATE hosted SET state = json_set(state, '$.match.cards', json('{}')) WHERE id = ?`;
    rig.database.run(spoil, broken);
    rig.expectsFaults = true;
    rig.restart();

    const elsewhere = pupils[seats.findIndex((seat) => tableOf(seat) !== broken)]!;
    rig.teacher.must({ type: 'pause-tables', paused: false });
    const seat = rig.sit(rig.connect({ token: elsewhere.token }));
    seat.must(seat.moving({ type: 'ready' }));
    expect(rig.view.groups.filter(({ trouble }) => trouble)).toHaveLength(1);

    rig.teacher.must({ type: 'finish-tables', when: 'now' });
    rig.teacher.must({ type: 'start-tables' });
    expect(rig.view.groups.map(({ trouble }) => trouble)).toEqual([null, null]);
    expect(rig.sit(rig.connect({ token: pupils[0]!.token })).view.you.seats).toHaveLength(1);
  });
});

describe('what the lesson takes from its tables', () => {
  it('has each try once, through a crash and a regrouping', () => {
    const { rig, pupils, seats } = lessonOf(2);
    const [speller] = seats as [Device];
    playToTurnOf(rig, seats, speller);
    const word = wordOf(speller);
    const wrong = [1, 2, 3].map((cut) => word.slice(cut) + word.slice(0, cut));
    for (const tried of wrong) speller.must(speller.moving({ type: 'spell', word: tried }));
    expect(rig.pupil('Pupil 1').stuck).toBe('spelling');
    rig.settle(2 * SECOND);
    speller.must(speller.moving({ type: 'spell', word }));

    rig.restart();
    expect(rig.sit(rig.connect({ token: pupils[0]!.token })).match.id).toBe(speller.match.id);
    rig.teacher.must({ type: 'finish-tables', when: 'now' });
    rig.teacher.must({ type: 'regroup', by: 'random' });
    rig.restart();
    rig.settle(2 * SECOND);

    const { attempts, played } = rig.record().lessons[0]!;
    const own = attempts.filter(({ pupilId }) => pupilId === rig.pupil('Pupil 1').id);
    expect(own).toMatchObject([{ word, tries: [...wrong, word] }]);
    expect(markOf(own[0]!)).toBe('with-help');
    expect(played).toContainEqual({ word, times: 1 });
    expect(rig.savedTables.length).toBe(0);

    rig.teacher.must({ type: 'start-tables' });
    expect(wordOf(rig.sit(rig.connect({ token: pupils[0]!.token })))).toBe(word);
  });

  it('saves a move and its result together, or neither', () => {
    const { rig, seats } = lessonOf(2);
    const [speller] = seats as [Device];
    playToTurnOf(rig, seats, speller);
    const spell = speller.moving({ type: 'spell', word: wordOf(speller) });
    const before = rig.everythingSaved;
    // The laid word is the last of a move's results to be written.
    rig.database.sqlite.exec(`CREATE TEMP TRIGGER fails BEFORE INSERT ON played_words
      BEGIN SELECT raise(ABORT, 'No.'); END`);
    rig.expectsFaults = true;
    speller.refusal(spell);
    expect(rig.faults).toHaveLength(1);
    expect(rig.everythingSaved).toBe(before);
  });

  it('shows the class its progress and its own good words, but none from the list', () => {
    const { rig, teacher, pupils } = classOf(1);
    rig.chooseList(LIST);
    teacher.must({ type: 'start-tables' });
    const [seat, projector] = [rig.sit(pupils[0]!), rig.projector()];
    playToTurnOf(rig, [seat], seat);
    seat.must(seat.moving({ type: 'spell', word: wordOf(seat) }));
    play(rig, [seat], () => projector.as('projector').goodWords.length > 1);
    rig.settle(2 * SECOND);

    const own = seat.received
      .flatMap((each) => (each.type === 'update' ? each.events : []))
      .flatMap((event) => (event.type === 'word-laid' && event.seat === 0 ? event.word : []));
    const { goodWords, groups, progress, listWords } = projector.as('projector');
    for (const { word } of goodWords) {
      expect(own).toContain(word);
      expect(LIST).not.toContain(word);
    }
    expect(listWords).toBeGreaterThan(0);
    expect(progress!.share).toBeGreaterThan(0);
    expect(groups).toEqual([{ number: 1, names: ['Pupil 1'] }]);
  });
});

describe('a typed name', () => {
  it.each(['not-me', 'remove-pupil'] as const)('keeps a try made just before %s', (type) => {
    const { rig, teacher } = classOf(1, 0);
    const zed = rig.join('Zed');
    rig.chooseList(LIST);
    teacher.must({ type: 'start-tables' });
    const seat = rig.sit(zed);
    playToTurnOf(rig, [seat], seat);
    const word = wordOf(seat);
    seat.must(seat.moving({ type: 'spell', word }));
    if (type === 'not-me') zed.must({ type });
    else teacher.must({ type, pupilId: rig.pupil('Zed').id });
    if (type === 'not-me') rig.join('Zeb', zed);
    expect(rig.pupil('Zed') === undefined).toBe(type === 'not-me');
    expect(rig.record().lessons[0]!.attempts).toMatchObject([{ word, tries: [word] }]);
  });
});
