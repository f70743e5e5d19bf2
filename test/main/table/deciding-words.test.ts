import { describe, expect, it } from 'vitest';
import { presetRules } from '@shared/games/house-rules';
import { spellitonyAt, wordSpielAt } from '../../support/positions';
import { type Device, seated, TableRig } from '../../support/table-rig';

const PLACE = { type: 'draw', choice: 'place' } as const;
const HANDS = ['xqtsz', 'moqx', 'bqx', 'dqx'];

const table = (seats = 2, rules = {}) =>
  seated(wordSpielAt('a', HANDS.slice(0, seats)), seats, 'wordspiel', rules);
const stage = (device: Device) => device.match.openWord?.dispute?.stage ?? null;
const clock = (device: Device) => device.match.awaited[0]?.clock;
const cardsOfAna = (device: Device) => device.view.game!.players[0]!.cards;

function appealed(seats: number) {
  const devices = table(seats);
  devices.ana.play('axq');
  devices.ben.must(devices.ben.saying('challenge'));
  devices.ana.must(devices.ana.saying('appeal'));
  return devices;
}

describe('a word refused at once', () => {
  const dictionary = presetRules('wordspiel').dictionary;

  it.each([
    ['too short', 'at', { dictionary: { ...dictionary, shortestWord: 3 } }, 'verdict.tooShort'],
    [
      'unlisted, where the house refuses those',
      'axq',
      { unlistedWords: 'refuse' },
      'verdict.unknown',
    ],
  ])('costs nothing when it is %s', (_, word, rules, code) => {
    const { ana } = table(2, rules);
    const before = ana.view;
    expect(ana.refusal(ana.moving({ type: 'play', word }))).toMatchObject({
      code,
      values: { word: word.toUpperCase() },
    });
    expect(ana.view).toBe(before);
  });

  it('may be banned by the host, or filtered', () => {
    const { rig, ana } = seated(wordSpielAt('s', ['hitaz', 'm']), 2);
    rig.lists = [{ id: 'no', name: 'No', use: 'ban', favoured: false, words: ['sat'] }];
    for (const word of ['sat', 'shit']) {
      expect(ana.must({ type: 'check', word })).toMatchObject({ status: 'barred' });
      expect(ana.act(ana.moving({ type: 'play', word })).ok).toBe(false);
    }
    expect(cardsOfAna(ana)).toBe(5);
  });
});

describe('the chance to challenge', () => {
  it('belongs to the others, once', () => {
    const { ana, ben, cleo } = table(3);
    ana.play('axq');
    expect(ana.refusal(ana.saying('challenge')).code).toBe('refused.challengeOwnWord');
    cleo.must(cleo.saying('challenge'));
    expect(ben.refusal(ben.saying('challenge')).code).toBe('refused.alreadyChallenged');
  });

  it('outlasts a swap, and ends with the next player’s move', () => {
    const { ana, ben, cleo } = table(3);
    ana.play('at');
    const challenge = cleo.saying('challenge');
    cleo.must(cleo.moving({ type: 'swap', card: cleo.view.game!.hand[0]!.id }));
    expect(cleo.match.openWord?.word).toBe('at');
    ben.play('to');
    expect(cleo.refusal(challenge).code).toBe('refused.wordSettled');
  });

  it('ends with the next player’s turn', () => {
    const { rig, ana } = table();
    ana.play('at');
    rig.wait(69);
    expect(ana.match.openWord).not.toBeNull();
    rig.wait(1);
    expect(ana.match.openWord).toBeNull();
  });
});

describe('the wait after a word', () => {
  it('is five seconds for an unlisted one, with no move, swap or clock meanwhile', () => {
    const { rig, ana, ben } = table();
    ana.play('axq');
    rig.wait(4.9);
    expect(ben.refusal(ben.moving(PLACE)).code).toBe('refused.wordBeingDecided');
    expect(ana.refusal(ana.moving({ type: 'swap', card: ana.view.game!.hand[0]!.id })).code).toBe(
      'refused.wordBeingDecided',
    );
    rig.wait(0.1);
    expect([stage(ben), clock(ben)]).toEqual([
      null,
      { msLeft: 60_000, msTotal: 60_000, running: true },
    ]);
    expect(ben.act(ben.saying('challenge')).ok).toBe(true);
  });

  it('ends when every opponent accepts', () => {
    const { ana, ben, cleo } = table(3);
    ana.play('axq');
    ben.must(ben.saying('accept'));
    expect(ana.match.openWord?.dispute).toMatchObject({ stage: 'waiting', undecided: [2] });
    cleo.must(cleo.saying('accept'));
    expect(stage(ana)).toBeNull();
  });

  it('is none for a listed word, unless it would end the round', () => {
    const { rig, ana, ben } = seated(wordSpielAt('a', ['tz', 'o']), 2);
    ana.play('at');
    expect(stage(ben)).toBeNull();
    ben.play('to');
    expect(stage(ana)).toBe('waiting');
    rig.wait(5);
    expect(ana.match.sheet.totals).toEqual([1, 0]);
  });

  it('lets a made-up last word be challenged before the round is scored', () => {
    const { ana, ben } = seated(wordSpielAt('a', ['xq', 'o']), 2);
    ana.play('axq');
    ben.must(ben.saying('challenge'));
    ana.must(ana.saying('give-up'));
    expect(ana.view.game).toMatchObject({ phase: 'turn', active: 1 });
    expect([cardsOfAna(ana), ana.match.sheet.totals]).toEqual([3, [0, 0]]);
  });

  it('has no countdown on a shared device', () => {
    const rig = new TableRig();
    rig.host.must({ type: 'sit', name: 'Ben' });
    rig.start(wordSpielAt('a', HANDS.slice(0, 2)));
    rig.host.play('axq');
    rig.wait(600);
    expect(rig.host.match.openWord?.dispute).toEqual({
      stage: 'waiting',
      undecided: [1],
      countdown: null,
    });
    rig.host.must(rig.host.saying('accept', 1));
    expect(stage(rig.host)).toBeNull();
  });
});

describe('a challenge', () => {
  it('to a listed word costs nothing, and the clock goes on', () => {
    const { rig, ana, ben } = table();
    ana.play('at');
    rig.wait(20);
    ben.must(ben.saying('challenge'));
    expect(ben.view.events.at(-1)).toMatchObject({ type: 'word-stood', by: 'dictionary' });
    expect(ben.view.game!.hand).toHaveLength(4);
    expect([ben.match.openWord, clock(ben)?.msLeft]).toEqual([null, 40_000]);
  });

  it('stops the clock; with no appeal in ten seconds the next player starts on a full one', () => {
    const { rig, ana, ben } = table();
    ana.play('axq');
    rig.wait(25);
    ben.must(ben.saying('challenge'));
    rig.wait(9.9);
    expect([stage(ben), clock(ben)]).toMatchObject(['appeal', { msLeft: 40_000, running: false }]);
    expect(ben.refusal(ben.saying('give-up')).code).toBe('refused.notYourWord');
    rig.wait(0.1);
    expect(ben.view.game).toMatchObject({ active: 1, line: [{ letter: 'a' }] });
    expect([cardsOfAna(ben), clock(ben)?.msLeft]).toEqual([6, 60_000]);
  });

  it('works the same in Spellitony', () => {
    const { ana, ben } = seated(spellitonyAt('stop', ['xa', 'b']), 2, 'spellitony');
    ana.play('stopx');
    ben.must(ben.saying('challenge'));
    ana.must(ana.saying('give-up'));
    expect(ben.view.game).toMatchObject({ chain: ['stop'], active: 1 });
  });
});

describe('an appeal', () => {
  it('won by a majority lets the word stand for the rest of the game, marked on the sheet', () => {
    const { ana, ben, cleo, dev } = appealed(4);
    ben.must(ben.voting(false));
    cleo.must(cleo.voting(true));
    expect(stage(ana)).toBe('vote');
    dev.must(dev.voting(true));
    expect([cardsOfAna(ana), ana.match.sheet.votedWords]).toEqual([3, [{ seat: 0, word: 'axq' }]]);
    expect(ben.must({ type: 'check', word: 'AXQ' })).toEqual({ status: 'listed' });
  });

  it('is lost by a tie', () => {
    const { ana, ben, cleo } = appealed(3);
    ben.must(ben.voting(true));
    cleo.must(cleo.voting(false));
    expect(cardsOfAna(ana)).toBe(6);
  });

  it('is lost with no majority in twenty seconds', () => {
    const { rig, ana, ben } = appealed(3);
    ben.must(ben.voting(true));
    rig.wait(19.9);
    expect(stage(ana)).toBe('vote');
    rig.wait(0.1);
    expect(cardsOfAna(ana)).toBe(6);
  });

  it('gives one vote to each other connected person, and none to bots or spectators', () => {
    const { rig, ana, ben, cleo, dev } = appealed(4);
    const watcher = rig.join({ role: 'spectator' });
    expect(ana.refusal(ana.voting(true)).code).toBe('refused.oneVoteEach');
    expect(watcher.refusal(watcher.voting(true, 1)).code).toBe('refused.notYourSeat');
    ben.must(ben.voting(true));
    expect(ben.refusal(ben.voting(true)).code).toBe('refused.oneVoteEach');

    cleo.session.end();
    ana.must({ type: 'set-bot', seatId: dev.view.table.seats[3]!.seatId, level: 'easy' });
    expect(ana.match.sheet.votedWords).toHaveLength(1);
  });

  it('is decided by the only person in a game that began with one', () => {
    const rig = new TableRig();
    rig.host.must({ type: 'add-bot', level: 'easy' });
    rig.start(wordSpielAt('a', HANDS.slice(0, 2)));
    rig.host.play('axq');
    rig.table.actAsBot(rig.host.saying('challenge', 1));
    rig.host.must(rig.host.saying('appeal'));
    rig.host.must(rig.host.voting(true));
    expect(rig.host.match.sheet.votedWords).toHaveLength(1);
  });

  it('cannot be won by sending the other people away', () => {
    const { rig, ana, ben } = appealed(2);
    ben.session.end();
    expect(ana.act(ana.voting(true)).ok).toBe(false);
    rig.wait(20);
    expect(cardsOfAna(ana)).toBe(6);
  });
});
