import { expect, it } from 'vitest';
import { analyse } from '@main/library/analysis';
import { mistakesOf } from '@shared/library/analysis';
import { range } from '@shared/lists';
import { spellitonyAt, wordSpielAt } from '../../support/positions';
import { TableRig } from '../../support/table-rig';

function tableAt(cards, { game = 'wordspiel', hints = 'free', fair = true } = {}) {
  const rig = new TableRig(game, { hints });
  const ben = rig.join('Ben');
  rig.host.must({ type: 'make-fair', on: fair });
  rig.start(cards);
  return Object.assign(rig, { ben });
}

function lastStep({ host }: TableRig) {
  range(3).forEach(() => host.must({ type: 'hint', seat: 0 }));
  return host.view.you.hint;
}

const hintAt = (line: string, hand: string, setting = {}) =>
  lastStep(tableAt(wordSpielAt(line, [hand, 'qq']), setting));

it('with Make it fair, a free hint is a word of three or four letters', () => {
  expect(hintAt('p', 'lanetq').word).toMatch(/^p.{2,3}$/);
});

it.each([{ fair: false }, { hints: 'limited' }])('with %o, it is the biggest word', (setting) => {
  expect(hintAt('p', 'lanetq', setting).word).toHaveLength(6);
});

it('a game that a release saved keeps the biggest word, though Make it fair is on', () => {
  const rig = tableAt(wordSpielAt('p', ['lanetq', 'qq']));
  rig.table.direct(({ state }) => void delete state.match!.isFair);
  expect(lastStep(rig).word).toHaveLength(6);
});

it('an easy hint lays the last cards if it can', () => {
  expect(hintAt('h', 'ouse').word).toBe('house');
});

it('an easy hint is longer where no short word may be played', () => {
  const cards = spellitonyAt('house', ['mq', 'qq']);
  expect(lastStep(tableAt(cards, { game: 'spellitony' })).word).toBe('mouse');
});

it('says so when the only words are beyond a child', () => {
  expect(hintAt('q', 'uark')).toEqual({ step: 'none-easy' });
  expect(hintAt('q', 'uark', { fair: false }).word).toBe('quark');
});

it.each([true, false])('spends a wild card only when it must, with Make it fair %s', (fair) => {
  expect(hintAt('c', '*atq', { fair }).word).toBe('cat');
  expect(hintAt('c', '*tqq', { fair }).word).toMatch(/^c.t$/);
});

it.each([
  { steps: 0, mistakes: 1 },
  { steps: 1, mistakes: 1 },
  { steps: 3, mistakes: 0 },
])(
  'after $steps steps of a hint, its word makes $mistakes mistakes',
  async ({ steps, mistakes }) => {
    const cards = () => wordSpielAt('p', ['lanetsq', 'qq']);
    const { word } = lastStep(tableAt(cards()));
    const rig = tableAt(cards());
    range(steps).forEach(() => rig.host.must({ type: 'hint', seat: 0 }));
    rig.host.play(word);
    rig.host.must({ type: 'end-game' });

    const record = rig.host.must({ type: 'record' });
    expect(mistakesOf(await analyse(record, rig.table.dictionary()), 0)).toHaveLength(mistakes);
    expect(rig.ben.must({ type: 'record' }).turns[0].hinted).toBeUndefined();
  },
);
