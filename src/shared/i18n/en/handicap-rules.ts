/** Why the table will not have a handicap. */
export const handicapRules = {
  'handicapRule.notOffered':
    '{game} has no handicap of {amount, select, extraCards {cards} extraSwaps {swaps} headStart {a head start} other {extra points}}.',
} as const;
