import { gameUi } from '@renderer/games';
import { rulingIn } from '@renderer/table/panels/dispute';
import type { LogEntry } from '@shared/protocol/views';
import { describe, expect, it } from 'vitest';

const about = { seat: 1, word: 'quizk' };
const challenged = { type: 'challenged', seat: 0, against: 1, word: 'quizk' };
const appealed = { type: 'appealed', ...about };
const refusal = [
  { type: 'word-refused', ...about },
  { type: 'word-undone', ...about },
];

function ruling(...events: object[]) {
  const log = events.map((event, index) => ({ ...event, n: index + 1 }) as LogEntry);
  return rulingIn(log, ['Ana', 'Ben'], gameUi('spellitony'));
}

describe('how a challenge came out', () => {
  it('is not said before it is settled', () => {
    expect(ruling(challenged, appealed)).toBeNull();
  });

  it('credits the vote for a word that was voted in', () => {
    expect(ruling(challenged, appealed, { type: 'word-stood', ...about, by: 'vote' })).toEqual({
      stands: true,
      title: 'The table voted for QUIZK, so it stands.',
      detail: null,
    });
  });

  it('blames the vote for a word that lost one, and says what became of the cards', () => {
    expect(ruling(challenged, appealed, ...refusal)).toEqual({
      stands: false,
      title: 'QUIZK lost the vote.',
      detail: 'Ben took QUIZK back, and lost its points.',
    });
  });

  it('blames the dictionary when the only vote was on an earlier word', () => {
    const { title } = ruling(challenged, appealed, ...refusal, challenged, ...refusal)!;
    expect(title).toBe('QUIZK is not in the dictionary.');
  });
});
