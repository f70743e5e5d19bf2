import type { ConnectionState } from './table-link';

export interface Trouble {
  title: string;
  advice: string;
}

/** What to tell somebody whose table is out of reach. */
export const TROUBLES: Partial<Record<ConnectionState, Trouble>> = {
  connecting: { title: 'Connecting…', advice: 'This should take only a moment.' },
  reconnecting: {
    title: 'Reconnecting…',
    advice: 'The table is not answering. Your place is kept, and we keep trying.',
  },
  suspended: {
    title: 'The host has saved the game and left',
    advice: 'Stay here, and you will be back in your place when they open it again.',
  },
  displaced: {
    title: 'A different table is here now',
    advice: 'If the host opens yours again, you will be back in your place.',
  },
};
