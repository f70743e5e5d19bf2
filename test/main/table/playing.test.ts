import { describe, expect, it } from 'vitest';
import { readHistory } from '@main/storage/hosted';
import { GAME_RECORD } from '@main/storage/score-book';
import type { GameRecord } from '@shared/games/game-record';
import { range } from '@shared/lists';
import { spellitonyAt, wordSpielAt } from '../../support/positions';
import { seated } from '../../support/table-rig';

const PLACE = { type: 'draw', choice: 'place' } as const;
const table = (rules = {}) => seated(wordSpielAt('a', ['lienq', 'oqx']), 2, 'wordspiel', rules);

describe('a move', () => {
  it('is committed before it is sent, and updates before it is answered', () => {
    const { rig, ana, ben } = table();
    const sent = () => ana.received.length + ben.received.length;
    const sentBefore = sent();
    const sentAtCommits: number[] = [];
    rig.disk.onCommit = () => void sentAtCommits.push(sent());
    ana.play('alien');
    expect(sentAtCommits).toEqual([sentBefore]);
    expect(readHistory(rig.disk.database, rig.saved.id, 'log', { last: 1 })).toMatchObject([
      { type: 'word-laid', word: 'alien' },
    ]);
    expect(ana.received.slice(-2).map(({ type }) => type)).toEqual(['update', 'result']);
  });

  it('sent twice is applied once, even over a new connection', () => {
    const { rig, ana, ben } = table();
    const move = ana.moving(PLACE);
    expect([ana.act(move, 'one').ok, ana.act(move, 'one').ok]).toEqual([true, true]);
    expect(rig.join({ token: ana.token }).act(move, 'one').ok).toBe(true);
    expect(ben.events.filter((type) => type === 'card-placed')).toHaveLength(1);
    ben.act(ben.moving(PLACE), 'one');
    expect(ben.events.filter((type) => type === 'card-placed')).toHaveLength(2);
  });

  it('is refused when late, but not for somebody’s swap', () => {
    const { ana, ben } = table();
    const move = ana.moving(PLACE);
    ben.must(ben.moving({ type: 'swap', card: ben.view.game!.hand[0]!.id }));
    ana.must(move);
    ben.must(ben.moving(PLACE));
    expect(ana.refusal(move).code).toBe('refused.lateMove');
  });

  it.each([
    [null, { code: 'refused.notAMove' }],
    [{ type: 'offer', word: 'an' }, { code: 'refused.notAMove' }],
    [{ type: 'play', word: 'a-n' }, { code: 'refused.notAMove' }],
    [
      { type: 'play', word: 'and' },
      { code: 'illegal.lacksLetter', values: { letter: 'D' } },
    ],
  ])('%j gets a reason and changes nothing', (move, why) => {
    const { rig, ana } = table();
    const before = [rig.saved, rig.disk.commits];
    expect(ana.refusal({ ...ana.moving(PLACE), move })).toMatchObject(why);
    expect([rig.saved, rig.disk.commits]).toEqual(before);
  });

  it('may be typed with capitals and accents', () => {
    const { ana } = seated(wordSpielAt('c', ['afeq', 'o']), 2);
    ana.play('CAFÉ');
    expect(ana.match.openWord).toMatchObject({ word: 'cafe', listed: true });
  });
});

describe('the log', () => {
  it('has its last few entries in the view, and the rest on request', () => {
    const { rig, ana } = table();
    rig.wait(70 * 5);
    const { log } = ana.match;
    const earlier = ana.must({ type: 'history', before: log[0]!.n }) as typeof log;
    expect(log).toHaveLength(8);
    expect([...earlier, ...log].map(({ n }) => n)).toEqual(range(12).map((n) => n + 1));
  });
});

describe('hints', () => {
  const HINT = { type: 'hint', seat: 0 } as const;

  it('are off by default, while looking a word up is always possible', () => {
    const { ana } = table();
    expect(ana.refusal(HINT).code).toBe('refused.hintsOff');
    expect(ana.must({ type: 'check', word: 'zebra' })).toEqual({ status: 'listed' });
    expect(ana.must({ type: 'define', word: 'Geese' })).toMatchObject({ word: 'geese' });
  });

  it('come in steps, to that player alone, and count once', () => {
    const { ana, ben } = table({ hints: 'free' });
    const steps = range(3).map(() => (ana.must(HINT), ana.view.you.hint));
    expect(steps).toEqual([
      { step: 'exists' },
      { step: 'start', length: 5, start: 'ali' },
      { step: 'word', word: 'alien' },
    ]);
    expect(ana.view.you.host?.hintCounts).toEqual([1, 0]);
    expect(JSON.stringify(ben.received)).not.toContain('alien');
    expect(ben.refusal({ type: 'hint', seat: 1 }).code).toBe('refused.hintOffTurn');
    ana.play('alien');
    expect(ana.view.you.hint).toBeNull();
  });

  it('favour the host’s spelling list', () => {
    const { rig, ana } = table({ hints: 'free' });
    rig.lists = [{ id: 'week', name: 'Week 1', use: 'add', favoured: true, words: ['ail'] }];
    range(3).forEach(() => ana.must(HINT));
    expect(ana.view.you.hint).toEqual({ step: 'word', word: 'ail' });
  });

  it('run out after three turns when limited', () => {
    const { rig, ana } = table({ hints: 'limited' });
    for (const left of [2, 1, 0]) {
      ana.must(HINT);
      expect(ana.view.you.hintsLeft).toBe(left);
      rig.wait(140);
    }
    expect(ana.refusal(HINT).code).toBe('refused.noHintsLeft');
  });

  it('cost one for a turn, though the word that they were about is refused', () => {
    const { ana, ben } = table({ hints: 'limited' });
    ana.play('aq');
    ben.must(ben.saying('accept'));
    ben.must({ type: 'hint', seat: 1 });
    ben.must(ben.saying('challenge'));
    ana.must(ana.saying('give-up'));
    ben.must({ type: 'hint', seat: 1 });
    expect([ben.view.you.hintsLeft, ana.view.you.host?.hintCounts]).toEqual([2, [0, 1]]);
  });

  it('do not limit the review to everyday words', () => {
    const { rig, ana } = seated(wordSpielAt('c', ['owardly', 'o']), 2, 'wordspiel');
    ana.must(ana.moving(PLACE));
    ana.must({ type: 'end-game' });
    expect(rig.records[0]?.turns[0]?.best).toEqual({ word: 'cowardly', worth: 7 });
  });

  it('never offer an obscenity, nor does the review', () => {
    const { rig, ana } = seated(wordSpielAt('f', ['uck', 'o']), 2, 'wordspiel', { hints: 'free' });
    ana.must(HINT);
    expect(ana.view.you.hint).toEqual({ step: 'none' });
    ana.must(ana.moving(PLACE));
    ana.must({ type: 'end-game' });
    expect(rig.records[0]?.turns[0]?.best).toBeNull();
  });
});

describe('the score sheet', () => {
  function finished() {
    const devices = seated(wordSpielAt('a', ['lien', 'oq']), 2);
    const { rig, ana, ben } = devices;
    ana.must({ type: 'finish-after-round' });
    ana.play('an');
    ben.play('nq');
    ana.must(ana.saying('challenge'));
    rig.wait(10);
    expect(ben.refusal({ type: 'record' }).code).toBe('refused.reviewTooSoon');
    ana.play('nile');
    rig.wait(5);
    return devices;
  }

  it('names the winner, and the record holds each turn beside the best common word', () => {
    const { rig, ben } = finished();
    const record = ben.must({ type: 'record' }) as GameRecord;
    expect(GAME_RECORD.read(record).is).toBe('whole');
    expect(ben.match.log.at(-1)).toMatchObject({ type: 'game-over', winners: [0] });
    expect(rig.records).toEqual([record]);
    expect(record.turns.slice(0, 2)).toMatchObject([
      {
        board: 'a',
        hands: ['lien', 'oq'],
        played: { word: 'an' },
        best: { word: 'alien', worth: 4 },
      },
      { board: 'an', played: { word: 'nq', refused: true }, best: { word: 'no', worth: 1 } },
    ]);
  });

  it('takes the host’s correction with a note, shares a tie, and undoes it', () => {
    const { rig, ana, ben } = finished();
    const correction = { type: 'correct', seat: 1, points: -3, note: 'Miscounted' } as const;
    expect(ben.refusal(correction).code).toBe('refused.hostOnly');
    expect(ana.refusal({ ...correction, note: ' ' }).code).toBe('refused.noNote');
    ana.must(correction);
    expect(ben.match.sheet).toMatchObject({
      totals: [0, 0],
      leaders: [0, 1],
      corrections: [{ note: 'Miscounted' }],
    });
    expect(rig.records.at(-1)!.sheet).toEqual(ben.match.sheet);
    expect(ben.match.log.at(-1)).toMatchObject({ type: 'game-over', winners: [0, 1] });

    ana.must({ type: 'undo-correction', correctionId: ben.match.sheet.corrections[0]!.id });
    expect(ben.match.sheet).toMatchObject({ totals: [0, 3], leaders: [0], corrections: [] });
    expect(ben.match.log.at(-1)).toMatchObject({ type: 'game-over', winners: [0] });
  });

  it.each([
    ['stopq', 0],
    ['posts', 1],
  ])('of a game ended while %s is open has %i word on it', (word, words) => {
    const { ana } = seated(spellitonyAt('stop', ['qs', 'z']), 2, 'spellitony');
    const before = ana.match.sheet.totals[0]!;
    ana.play(word);
    ana.must({ type: 'end-game' });
    expect(Math.sign(ana.match.sheet.totals[0]! - before)).toBe(words);
  });
});
