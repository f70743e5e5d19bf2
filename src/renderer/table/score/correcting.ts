import { inject, type InjectionKey, provide, type Ref } from 'vue';

/** How a pad's entries are corrected, where they were entered by hand. */
export interface Correcting {
  isAllowed: Readonly<Ref<boolean>>;
  correct(row: number, seat: number): void;
}

const CORRECTING: InjectionKey<Correcting> = Symbol('correcting');

export function provideCorrecting(correcting: Correcting): void {
  provide(CORRECTING, correcting);
}

export function useCorrecting(): Correcting | null {
  return inject(CORRECTING, null);
}
