import { expect, test } from 'vitest';
import type { GameId, HouseRules } from '@shared/games';
import { type Preset, presetRules } from '@shared/games/house-rules';
import { minutesFor } from '@shared/games/length';

const PERSON = { bot: null, clock: 'table' } as const;
const BOT = { bot: 'easy', clock: 'table' } as const;
const HURRIED = { bot: null, clock: 10 } as const;

function rulesOf(game: GameId, preset: Preset, options: object) {
  const rules = presetRules(game, preset);
  return { ...rules, options: { ...rules.options, ...options } } as HouseRules;
}

test.each([
  ['wordspiel', 'family', { rounds: 5 }, [PERSON, PERSON], 25],
  ['wordspiel', 'family', { rounds: 5 }, [PERSON, PERSON, PERSON, PERSON], 40],
  ['wordspiel', 'family', { rounds: 5 }, [HURRIED, HURRIED], 15],
  ['wordspiel', 'family', { rounds: 'one-each' }, [PERSON, BOT], 6],
  ['wordspiel', 'book', {}, [PERSON, PERSON], 45],
  ['spellitony', 'family', {}, [PERSON, PERSON], 9],
  ['spellitony', 'book', {}, [PERSON, PERSON, PERSON], 30],
  ['spellitony', 'book', { timeLimitMinutes: 12 }, [PERSON, PERSON, PERSON], 12],
] as const)(
  '%s under %s with %o and %j is about %i minutes',
  (game, preset, options, seats, minutes) => {
    expect(minutesFor({ rules: rulesOf(game, preset, options), seats, botSpeed: 'relaxed' })).toBe(
      minutes,
    );
  },
);
