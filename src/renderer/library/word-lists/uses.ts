import { Ban, Plus, Replace } from '@lucide/vue';
import type { Choice } from '@renderer/components/choice';
import type { WordListUse } from '@shared/words';

/** What a list does to the dictionary. */
export const USES: Record<WordListUse, Omit<Choice<WordListUse>, 'value'>> = {
  add: { label: 'Add', icon: Plus, description: 'These words count, as well as the dictionary’s.' },
  ban: { label: 'Ban', icon: Ban, description: 'These words can never be played.' },
  replace: {
    label: 'Replace',
    icon: Replace,
    description: 'These words are the whole dictionary.',
  },
};
