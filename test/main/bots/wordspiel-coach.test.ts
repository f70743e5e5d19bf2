import { describe, expect, it, vi } from 'vitest';
import { playGame, randomStates } from '@main/bots/simulation';
import { type BotName, LEVELS } from '@main/engine/bot-levels';
import type { PlayedTurn } from '@main/engine/coach';
import { botFor } from '@main/games';
import { GAME_RECORD } from '@main/storage/score-book';
import { analyse } from '@main/library/analysis';
import { mistakesOf } from '@shared/library/analysis';
import { presetRules } from '@shared/games/house-rules';
import { range } from '@shared/lists';
import { message } from '@shared/i18n';
import { testLexicon } from '../../support/lexicon';
import { wordSpielAt } from '../../support/positions';
import { seated } from '../../support/table-rig';

const rules = presetRules('wordspiel');
const dictionary = testLexicon().dictionary(rules.dictionary);
const OTHERS = 'eastrn';

/** Seat 0's turn, on which it lays all of a word but its first letter. */
function turn(board: string, hand: string, word?: string, notes = {}): PlayedTurn {
  return {
    seat: 0,
    round: 1,
    board,
    hands: [hand, OTHERS],
    played: word ? { word, worth: word.length - 1 } : null,
    notes: { swapsLeft: [0, 0], ...(!word && { draw: 'place' }), ...notes },
  };
}

function judged(turns: PlayedTurn[], totals = [3, 0]) {
  const cells = totals.map((points) => ({ points }));
  const rows = [{ heading: message('wordspiel.row', { number: 1 }), cells }];
  return analyse({ rules, turns, sheet: { best: 'lowest', rows, totals } }, dictionary);
}

const reasons = async (...turns: PlayedTurn[]) =>
  mistakesOf(await judged(turns), 0).map(({ reason }) => reason);

describe('a turn', () => {
  it.each([
    ['i', 'ris', 'iris'],
    ['t', 'oxic', 'toxic'],
  ])('after %s with %s misses %s', async (board, hand, word) => {
    expect(await reasons(turn(board, hand))).toMatchObject([
      { code: 'wordspiel.coach.missedOut', values: { better: word.toUpperCase() } },
    ]);
  });

  it.each([
    ['q', 'at'],
    ['l', 'b'],
  ])('after %s with %s misses no rarity or abbreviation', async (board, hand) => {
    const { decisions } = await judged([turn(board, hand)]);
    expect(decisions.filter(({ kind }) => kind === 'no-word')).toEqual([]);
  });

  it('earns nothing when it is forced', async () => {
    const analysis = await judged(range(5).map(() => turn('x', 'jqvzk')));
    expect(analysis.decisions).toEqual([]);
    expect(analysis.seats[0]?.accuracy).toBeNull();
  });

  it('is praised for going out in style, and not for any word', async () => {
    const { decisions } = await judged([turn('t', 'oxic', 'toxic'), turn('t', 'oxic', 'to')]);
    expect(decisions.map(({ praised }) => praised)).toEqual([true, false]);
  });

  it('is never faulted for going out with a rare word', async () => {
    expect(await reasons({ ...turn('q', 'at', 'qat'), hands: ['at', 'v'] })).toEqual([]);
  });

  it('counts the turns for which a letter stayed', async () => {
    const stuck = range(4).map(() => turn('x', 'vq'));
    expect(await reasons(turn('h', 'aveq', 'he'), ...stuck)).toMatchObject([
      { code: 'wordspiel.coach.stuck', values: { letter: 'V', turns: 4, better: 'HAVE' } },
    ]);
  });

  it('is judged alike whatever the other hand holds', async () => {
    const seen = turn('h', 'aveq', 'he');
    const other = { ...seen, hands: ['aveq', 'jqzvxk'] };
    expect((await judged([other])).decisions).toEqual((await judged([seen])).decisions);
  });

  it('is faulted for keeping a card that could have been placed', async () => {
    expect(await reasons(turn('s', 'd', undefined, { draw: 'keep' }))).toMatchObject([
      { code: 'wordspiel.coach.shouldPlace' },
    ]);
  });
});

describe('swaps', () => {
  it('left unused are one decision for the round', async () => {
    const own = turn('x', 'jeat', undefined, { swapsLeft: [3, 0] });
    const turns = range(9).flatMap(() => [{ ...own, seat: 1 }, own]);
    const unused = mistakesOf(await judged(turns), 0).filter(({ kind }) => kind === 'unused-swap');
    expect(unused.map(({ reason }) => reason)).toMatchObject([
      { code: 'wordspiel.coach.unusedSwap', values: { letter: 'J', turns: 9, swaps: 3 } },
    ]);
  });

  it('are faulted for giving up the wrong card', async () => {
    const swaps = [{ seat: 0, hand: 'jeast', letter: 's' }];
    expect(await reasons(turn('x', 'jqvzk', undefined, { swaps }))).toMatchObject([
      { code: 'wordspiel.coach.wrongCard', values: { letter: 'S', worse: 'J' } },
    ]);
  });
});

describe('a wild card', () => {
  it('counts towards a missed word', async () => {
    const [decision] = mistakesOf(await judged([turn('t', 'ox*c')]), 0);
    expect(decision).toMatchObject({
      reason: { code: 'wordspiel.coach.missedOut' },
      better: { retry: { hand: 'ox*c', answers: expect.arrayContaining(['toxic']) } },
    });
  });

  it('is faulted only when a far worse card was kept', async () => {
    const after = async (wild: string) =>
      (await judged([turn('x', 'qs', undefined, { wild })])).decisions.filter(
        ({ kind }) => kind === 'wild',
      );
    expect(await after('q')).toEqual([]);
    expect(await after('s')).toMatchObject([
      { better: { advice: { code: 'wordspiel.coach.wild', values: { letter: 'Q' } } } },
    ]);
  });
});

describe('a game', () => {
  function between(...bots: BotName[]) {
    const next = randomStates(1);
    const { learned } = botFor('wordspiel');
    const minds = bots.map((bot) => ({ level: LEVELS[bot], values: learned, random: next() }));
    return { rules, ...playGame({ rules, dictionary, minds, firstDealer: 0, random: next() }) };
  }

  it('has chances for every turn and the result, the same each time', async () => {
    const game = between('easy', 'expert');
    const analysis = await analyse(game, dictionary);
    expect(analysis.chances).toHaveLength(game.turns.length + 1);
    expect(analysis.chances?.at(-1)).toEqual([0, 1]);
    expect(analysis.seats[1]!.accuracy).toBeGreaterThan(analysis.seats[0]!.accuracy! + 15);
    expect(await analyse(game, dictionary)).toEqual(analysis);
  });

  it('has no chances and no luck with three seats', async () => {
    const { chances, seats } = await analyse(between('hard', 'hard', 'hard'), dictionary);
    expect([chances, seats[0]?.luck]).toEqual([null, null]);
  });

  it.each([undefined, { swapsLeft: 'many' }])(
    'with notes of %o has its words judged',
    async (notes) => {
      const { chances, decisions } = await judged([{ ...turn('t', 'oxic'), notes }]);
      expect(chances).toBeNull();
      expect(decisions).toMatchObject([{ kind: 'no-word', better: { word: 'toxic' } }]);
    },
  );
});

describe('a table', () => {
  it('records each choice, and analyses the game only once it is over', async () => {
    const cards = wordSpielAt('t', ['oxic', 'jeast']);
    const { rig, ana, ben } = seated(cards, 2, 'wordspiel');
    const matchId = ana.match.id;
    function answerTo(id: string) {
      ben.act({ type: 'analyse', matchId }, id);
      return vi.waitUntil(() => ben.received.find((each) => 'id' in each && each.id === id));
    }
    ben.must(ben.moving({ type: 'swap', card: cards.players[1]!.hand[0]!.id }));
    ana.must(ana.moving({ type: 'draw', choice: 'keep' }));
    expect(await answerTo('early')).toMatchObject({ ok: false });

    ana.must({ type: 'end-game' });
    const swaps = [{ seat: 1, hand: 'jeast', letter: 'j' }];
    expect(GAME_RECORD.read(rig.records[0])).toMatchObject({
      value: { turns: [{ notes: { swapsLeft: [3, 2], swaps, draw: 'keep' } }] },
    });

    ana.must({ type: 'start' });
    expect(await answerTo('late')).toMatchObject({
      value: { chances: null, decisions: [{ kind: 'swap' }, { kind: 'no-word' }] },
    });
  });
});
