import { describe, expect, test } from 'vitest';
import { beginRealCards } from '@main/table/real-cards';
import { presetRules } from '@shared/games/house-rules';
import type { RealSpellitonyMove, RealSpellitonyView } from '@shared/games/spellitony/real-cards';
import type { SpellitonyOptions } from '@shared/games/spellitony/types';
import type { LanguageId } from '@shared/languages';
import { TableRig } from '../../support/table-rig';

/** Ana, Ben and perhaps more, round one screen. */
function kitchen(
  changes: Partial<SpellitonyOptions> = {},
  language?: LanguageId,
  others = ['Ben'],
) {
  const book = presetRules('spellitony', 'book', language);
  const options = { ...book.options, ...changes } as SpellitonyOptions;
  const rig = new TableRig('spellitony', { ...book, game: 'spellitony', options });
  rig.table.direct((change) => {
    change.state.rules.realCards = true;
    return beginRealCards(change, others);
  });

  const board = () => rig.host.view.realCards as RealSpellitonyView;
  const action = (move: RealSpellitonyMove) =>
    ({ type: 'move', seat: board().active ?? 0, turn: rig.host.match.turn, move }) as const;
  const enter = (move: RealSpellitonyMove) => rig.host.must(action(move));
  return {
    rig,
    board,
    enter,
    refusal: (move: RealSpellitonyMove) => rig.host.refusal(action(move)).code,
    totals: () => rig.host.match.sheet.totals,
    phase: () => rig.host.view.table.phase,
    /** A dash is a turn with no word. */
    play(words: string) {
      for (const word of words.split(' ')) {
        enter(word === '-' ? { kind: 'no-word' } : { kind: 'word', word });
      }
    },
  };
}

describe('scoring', () => {
  test.each([
    ['quiz quick', [18, 17]],
    ['stop post', [6, 6]],
  ])('the rule book: %s', (words, points) => {
    const { play, totals } = kitchen();
    play(words);
    expect(totals()).toEqual(points);
  });

  test('goes by the owner’s values, and Ñ is a card of its own in Spanish', () => {
    const { letterValues } = presetRules('spellitony', 'book', 'es').options as SpellitonyOptions;
    const own = { ...letterValues, a: 2, ñ: 20, n: 3, o: 1 };
    const { play, totals, board } = kitchen({ letterValues: own }, 'es');
    play('Año ganó');
    expect(board().chain).toEqual(['año', 'gano']);
    expect(totals()).toEqual([23, 6 + letterValues.g!]);
  });

  test('accents fall away in French, so a word repeats with or without them', () => {
    const { play, refusal } = kitchen({}, 'fr');
    play('été');
    expect(refusal({ kind: 'word', word: 'ete' })).toBe('spellitony.rule.repeat');
  });

  test('a score typed by hand beats the cards, needs no word, and lets a repeat stand', () => {
    const { play, enter, refusal, rig } = kitchen();
    play('quiz');
    expect(refusal({ kind: 'word', word: 'QUIZ' })).toBe('spellitony.rule.repeat');
    enter({ kind: 'word', word: 'quiz', points: 5 });
    enter({ kind: 'word', points: 12 });
    expect(rig.host.match.sheet.rows.map(({ cells }) => cells)).toEqual([
      [
        { word: 'quiz', points: 18 },
        { word: 'quiz', points: 5 },
      ],
      [{ points: 12 }, null],
    ]);
  });

  test('an unlisted or unlikely word is scored, but not one that the table bars', () => {
    const { play, refusal, totals } = kitchen();
    play('quiz bnik at');
    expect(totals()).toEqual([20, 9]);
    expect(refusal({ kind: 'word', word: 'q' })).toBe('verdict.tooShort');
  });
});

test('anybody may open, with a word, and play goes round from them', () => {
  const { enter, play, refusal, board, totals } = kitchen({}, 'en', ['Ben', 'Cleo']);
  expect(refusal({ kind: 'set-opener', seat: 3 })).toBe('refused.noSuchSeat');
  enter({ kind: 'set-opener', seat: 2 });
  for (const kind of ['no-word', 'word', 'out'] as const) {
    expect(refusal({ kind })).toBe('spellitony.rule.openWithWord');
  }
  play('quiz quick');
  expect(totals()).toEqual([17, 0, 18]);
  expect(board().active).toBe(1);
  expect(refusal({ kind: 'set-opener', seat: 0 })).toBe('spellitony.rule.offersClosed');
});

describe('the end', () => {
  test('a wordless circle ends it only once all have had three turns', () => {
    const { play, phase, board } = kitchen();
    play('quiz - - - -');
    expect(phase()).toBe('playing');
    play('-');
    expect([phase(), board().ending]).toEqual(['over', 'no-words']);
  });

  test('going out ends it at once, and undo takes that back', () => {
    const { play, enter, phase, board, rig } = kitchen();
    play('quiz');
    enter({ kind: 'out' });
    expect(board().ending).toBe('out-of-cards');
    expect(rig.records.at(-1)).toMatchObject({ turns: [], sheet: { totals: [18, 0] } });
    enter({ kind: 'undo' });
    expect([phase(), board().active]).toEqual(['playing', 1]);
  });

  test.each([
    ['quiz', 'quick'],
    ['quiz quick', 'quack quacks'],
  ])('when time ends after "%s", the turns are levelled by "%s"', (before, after) => {
    const { play, enter, phase, board, rig } = kitchen({ timeLimitMinutes: 1 });
    enter({ kind: 'set-opener', seat: 1 });
    play(before);
    rig.wait(61);
    enter({ kind: 'amend', row: 0, seat: 1, word: 'quit' });
    expect(phase()).toBe('playing');
    play(after);
    expect([phase(), board().ending]).toEqual(['over', 'time']);
  });

  test('time spent dealing, or paused, is not counted', () => {
    const { play, phase, rig } = kitchen({ timeLimitMinutes: 1 });
    rig.wait(90);
    play('quiz');
    rig.wait(20);
    rig.host.must({ type: 'pause' });
    rig.wait(600);
    rig.host.must({ type: 'resume' });
    expect(rig.glance().gameClock?.msLeft).toBe(40_000);
    play('quick');
    expect(phase()).toBe('playing');
  });
});

describe('corrections', () => {
  test('any turn can be amended, and that can be undone, after a crash too', () => {
    const { play, enter, refusal, totals, board, rig } = kitchen();
    enter({ kind: 'set-opener', seat: 1 });
    play('quit - quack');
    enter({ kind: 'amend', row: 0, seat: 1, word: 'quiz' });
    enter({ kind: 'amend', row: 0, seat: 0, word: 'quick' });
    expect([totals(), board().active]).toEqual([[17, 35], 0]);
    expect(refusal({ kind: 'amend', row: 0, seat: 0, word: 'quack' })).toBe(
      'spellitony.rule.repeat',
    );
    expect(refusal({ kind: 'amend', row: 1, seat: 0, points: 3 })).toBe('refused.lateMove');

    rig.restart();
    enter({ kind: 'undo' });
    expect([totals(), board().chain]).toEqual([
      [0, 35],
      ['quiz', 'quack'],
    ]);
  });

  test('after the end the record follows, and a word in the last circle reopens the game', () => {
    const { play, enter, phase, rig } = kitchen();
    play('stop post - - - -');
    enter({ kind: 'amend', row: 0, seat: 1, word: 'post', points: 7 });
    expect(rig.records.at(-1)?.sheet.leaders).toEqual([1]);
    enter({ kind: 'amend', row: 2, seat: 1, word: 'spot' });
    expect(phase()).toBe('playing');
  });
});
