import { computed, type ComputedRef, inject, type InjectionKey, provide } from 'vue';
import type { LetterTable } from '@shared/games/cards';
import { t } from '@shared/i18n';
import { usePreferences } from '@renderer/ui/preferences';
import { useTable } from '@renderer/connection/table';

/** How this table's cards look on this device. */
export interface CardFaces {
  values: ComputedRef<LetterTable>;
  lowercase: ComputedRef<boolean>;
  /** The props of a letter's `LetterCard`. */
  face(letter: string): { letter: string; value: number; lowercase: boolean };
  /** "Q, 8 points". */
  label(letter: string): string;
}

const OWN_VALUES: InjectionKey<LetterTable> = Symbol('letter values');

/** Prints the cards below with values other than the table's. */
export function provideLetterValues(values: LetterTable): void {
  provide(OWN_VALUES, values);
}

export function useCardFaces(): CardFaces {
  const ownValues = inject(OWN_VALUES, null);
  const table = useTable();
  const preferences = usePreferences();
  const lowercase = computed(() => !preferences.capitals);
  const values = computed(() => {
    if (ownValues) return ownValues;
    const rules = table.view?.table.rules;
    return rules?.game === 'spellitony' ? rules.options.letterValues : {};
  });
  const valueOf = (letter: string): number => values.value[letter] ?? 0;

  return {
    values,
    lowercase,
    face: (letter) => ({ letter, value: valueOf(letter), lowercase: lowercase.value }),
    label: (letter) =>
      t('spellitony.board.card', { letter: letter.toUpperCase(), points: valueOf(letter) }),
  };
}
