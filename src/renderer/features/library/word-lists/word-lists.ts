import { Ban, Plus, Replace } from '@lucide/vue';
import type { Component } from 'vue';
import type { WordListUse } from '@shared/languages/words';

/** What a list does to the dictionary. */
export const USE_ICONS: Record<WordListUse, Component> = { add: Plus, ban: Ban, replace: Replace };

/** A file, or pasted text, with a name to suggest for its list. */
export interface WordSource {
  name: string;
  content: Blob;
}
