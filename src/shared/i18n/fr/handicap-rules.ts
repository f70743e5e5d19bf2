export const handicapRules = {
  'handicapRule.notOffered':
    '{game} n’a pas de handicap en {amount, select, extraCards {cartes} extraSwaps {échanges} headStart {points d’avance} other {points bonus}}.',
} as const;
