import { Ban, Plus, Replace } from '@lucide/vue';
import type { Component } from 'vue';
import type { WordListUse } from '@shared/words';

/** What a list does to the dictionary. */
export const USES: Record<WordListUse, { label: string; icon: Component; hint: string }> = {
  add: { label: 'Add', icon: Plus, hint: 'These words count, as well as the dictionary’s.' },
  ban: { label: 'Ban', icon: Ban, hint: 'These words can never be played.' },
  replace: {
    label: 'Replace',
    icon: Replace,
    hint: 'These words are the whole dictionary.',
  },
};
