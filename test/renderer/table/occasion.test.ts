import { describe, expect, it } from 'vitest';
import type { GameRecord, ReviewTurn } from '@shared/games/game-record';
import type { View } from '@shared/protocol/views';
import { headlineOf, occasionOf } from '@renderer/table/game-over/occasion';
import { bestWordOf, wordsMadeBy } from '@shared/games/words-made';
import { recordOf } from '../../support/records';

const [PERSON, BOT] = [
  { memberId: 'device', bot: null },
  { memberId: null, bot: 'easy' },
];
const STOOD_IN_FOR = { memberId: 'device', bot: 'easy' };

function viewOf(seats: object[], own: number[], leaders: number[], endedEarly = false) {
  return {
    table: { seats, match: { endedEarly, sheet: { leaders } } },
    you: { seats: own },
  } as View;
}

function phoneOf(follows: string) {
  const seats = ['ada', 'ben'].map((seatId) => ({ ...PERSON, seatId }));
  const { table, you } = viewOf(seats, [], [0]);
  return { table, you: { ...you, follows } } as View;
}

/** Each word is `[seat, word, worth]`, and is lost to a challenge if it ends with "?". */
function gameOf(scores: Record<string, number[]>, words: [number, string, number][]): GameRecord {
  const turns = words.map(([seat, word, worth]): ReviewTurn => {
    const played = { word, worth, refused: word.endsWith('?'), uncommon: false };
    return { seat, round: 1, board: '', hands: [], played, best: null };
  });
  return recordOf({ scores, turns });
}

describe('the occasion', () => {
  it('speaks of a team as two people with one win', () => {
    expect(headlineOf('won', [0], ['Noor & Gran', 'Ben'])).toBe('Noor & Gran win!');
    expect(headlineOf('won', [1], ['Noor & Gran', 'Ben'])).toBe('Ben wins!');
  });

  it.each([
    ['the winner’s own device', viewOf([PERSON, PERSON], [0], [0]), 'won'],
    ['the loser’s own device', viewOf([PERSON, PERSON], [1], [0]), 'lost'],
    ['a loss to a bot', viewOf([PERSON, BOT], [0], [1]), 'lost'],
    ['a device that winner and loser share', viewOf([PERSON, PERSON], [0, 1], [0]), 'mixed'],
    ['a shared win over a third', viewOf([PERSON, PERSON, BOT], [0, 1], [0, 1]), 'won'],
    ['a TV that the loser can see', viewOf([PERSON, PERSON], [], [0]), 'mixed'],
    ['a TV, when a bot played for the loser', viewOf([PERSON, STOOD_IN_FOR], [], [0]), 'mixed'],
    ['a TV, when only a bot lost', viewOf([PERSON, BOT], [], [0]), 'won'],
    ['a TV, when a bot won', viewOf([PERSON, BOT], [], [1]), 'lost'],
    ['the winner’s phone, with real cards', phoneOf('ada'), 'won'],
    ['the loser’s phone, with real cards', phoneOf('ben'), 'lost'],
    ['a tie', viewOf([PERSON, PERSON], [0], [0, 1]), 'tied'],
    ['the leader of a game ended early', viewOf([PERSON, BOT], [0], [0], true), 'stopped'],
  ])('of %s', (_, view, occasion) => {
    expect(occasionOf(view)).toBe(occasion);
  });

  it.each([
    ['won', [0], 'Ada wins!'],
    ['lost', [1], 'Ben wins this time.'],
    ['tied', [0, 1], 'A tie! Ada and Ben share the win.'],
    ['stopped', [1], 'Ben was ahead.'],
    ['stopped', [0, 1], 'The scores were level.'],
    ['stopped', [], 'Stopped before the first score.'],
  ] as const)('%s, with leaders %j, is headed "%s"', (occasion, leaders, headline) => {
    expect(headlineOf(occasion, leaders, ['Ada', 'Ben'])).toBe(headline);
  });
});

describe('a player’s best word', () => {
  it('is worth most, is the longer of equals, and was not lost to a challenge', () => {
    const game = gameOf({ Ada: [0], Ben: [1] }, [
      [0, 'cat', 2],
      [0, 'then', 2],
      [0, 'another', 1],
      [0, 'qqqq?', 3],
      [1, 'stranger', 7],
    ]);
    expect(bestWordOf(wordsMadeBy(game, 0))).toEqual({ word: 'then', worth: 2 });
  });

  it('is read from the sheet where words are scored', () => {
    const game = recordOf({ game: 'spellitony', scores: { Ada: [3, 9], Ben: [20, 1] } });
    expect(bestWordOf(wordsMadeBy(game, 0))).toEqual({ word: 'alien', worth: 9 });
  });
});
