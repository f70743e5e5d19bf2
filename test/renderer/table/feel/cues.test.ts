import { gameUi } from '@renderer/games';
import { cueOf } from '@renderer/table/feel/cues';
import { expect, it } from 'vitest';
import { spellitonyAt } from '../../../support/positions';
import { seated, TableRig } from '../../../support/table-rig';

const ui = gameUi('spellitony');
const cards = () => spellitonyAt('quiz', ['ckabdef', 'lyghmno', 'prstvwx']);

it('calls the player whose turn it is, and only tells the others', () => {
  const { ana, ben } = seated(cards(), 3, 'spellitony');
  expect(cueOf(ana.view, ui)).toMatchObject({ text: 'Your turn.', call: { sound: 'turn' } });
  expect(cueOf(ben.view, ui)).toEqual({ key: expect.any(String), text: 'Ana’s turn.' });
});

it('does not call again for an update that leaves the turn as it is', () => {
  const { rig, ana } = seated(cards(), 3, 'spellitony');
  const { key } = cueOf(ana.view, ui)!;
  rig.join('Latecomer');
  expect(cueOf(ana.view, ui)!.key).toBe(key);
  ana.play('quick');
  expect(cueOf(ana.view, ui)!.key).not.toBe(key);
});

it('is silent while the game is paused', () => {
  const { ana } = seated(cards(), 3, 'spellitony');
  ana.must({ type: 'pause' });
  expect(cueOf(ana.view, ui)).toBeNull();
});

it('puts each question of a dispute to those who can answer it', () => {
  const { ana, ben, cleo } = seated(cards(), 3, 'spellitony');
  const told = () => [ana, ben, cleo].map(({ view }) => cueOf(view, ui)?.text);

  ana.play('quizk');
  const hold =
    'Ana played QUIZK. It is not in the dictionary. Accept: press 8. Challenge: press 9.';
  expect(told()).toEqual([undefined, hold, hold]);

  ben.must(ben.saying('challenge'));
  expect(told()).toEqual([
    expect.stringMatching(/^Ben challenged QUIZK.*You may ask for a vote/),
    undefined,
    undefined,
  ]);

  ana.must(ana.saying('appeal'));
  ben.must(ben.voting(true));
  expect(told()).toEqual([
    undefined,
    undefined,
    expect.stringMatching(/^Should QUIZK count\? 1 for, 0 against/),
  ]);
});

it('names the player on a shared device', () => {
  const rig = new TableRig('spellitony');
  rig.host.must({ type: 'sit', name: 'Ben' });
  rig.start(spellitonyAt('quiz', ['ckabdef', 'lyghmno']));
  expect(cueOf(rig.host.view, ui)?.call?.title).toBe('Ana’s turn');
});

it('counts a question and the cover as urgent, but not an ordinary turn', () => {
  const { ana, ben } = seated(cards(), 3, 'spellitony');
  expect(cueOf(ana.view, ui)?.urgent).toBe(false);
  ana.play('quizk');
  expect(cueOf(ben.view, ui)?.urgent).toBe(true);

  const shared = new TableRig('spellitony');
  shared.host.must({ type: 'sit', name: 'Ben' });
  shared.start(spellitonyAt('quiz', ['ckabdef', 'lyghmno']));
  expect(cueOf(shared.host.view, ui)?.urgent).toBe(true);
  shared.host.must({ type: 'show', seat: 0 });
  expect(cueOf(shared.host.view, ui)?.urgent).toBe(false);
});
