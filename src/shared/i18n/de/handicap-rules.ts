export const handicapRules = {
  'handicapRule.notOffered':
    'Bei {game} gibt es keinen Ausgleich durch {amount, select, extraCards {Karten} extraSwaps {Tauschen} headStart {Vorsprung} other {Extrapunkte}}.',
} as const;
