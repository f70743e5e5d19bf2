export const handicapRules = {
  'handicapRule.notOffered':
    '{game} no tiene ventaja de {amount, select, extraCards {cartas} extraSwaps {cambios} headStart {puntos de salida} other {puntos extra}}.',
} as const;
