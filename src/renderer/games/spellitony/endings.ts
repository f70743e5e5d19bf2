import type { SpellitonyEnding } from '@shared/games/spellitony/types';

export const ENDINGS: Record<SpellitonyEnding, { rule: string; told: string }> = {
  'out-of-cards': {
    rule: 'The deck is empty, and somebody plays their last card.',
    told: 'The deck ran out, and a player used their last card.',
  },
  'no-words': {
    rule: 'Nobody can make a new word, all the way round the table.',
    told: 'Nobody could make a new word.',
  },
  time: {
    rule: 'Time is up, and everybody has had the same number of turns.',
    told: 'That was the last round. Everybody had the same number of turns.',
  },
};
