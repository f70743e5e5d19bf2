<script setup lang="ts">
import { watchThrottled } from '@vueuse/core';
import { watch } from 'vue';
import { t } from '@shared/i18n';
import type { YouView } from '@shared/protocol/views';
import { MAX_WORD_LENGTH } from '@shared/text';
import { useTable } from '@renderer/connection/table';
import { useMatch } from '@renderer/table/use-match';
import { TYPING_PAUSE_MS } from '@renderer/table/use-play-word';
import { wordLanguage } from '@renderer/ui/word-language';
import type { WordInHand } from './use-drafting';

// Sends this device's draft to the teammate's, and shows theirs, which a tap copies.
const { drafting } = defineProps<{
  teammate: NonNullable<YouView['teammate']>;
  drafting: WordInHand;
}>();
const { draft, word } = drafting;
const table = useTable();
const { match, seat } = useMatch();

// The host keeps a draft only as long as the connection that it came on.
watchThrottled(
  [word, seat, () => table.connection],
  () => {
    if (seat.value === null || table.connection !== 'connected') return;
    void table.act({ type: 'draft', seat: seat.value, word: word.value.slice(0, MAX_WORD_LENGTH) });
  },
  { immediate: true, throttle: TYPING_PAUSE_MS },
);

// Whichever of the two played the team's word, both begin afresh.
watch(
  () => match.value?.openWord?.wordId,
  () => match.value?.openWord?.seat === seat.value && draft.reset(),
);
</script>

<template>
  <button
    v-if="teammate.draft"
    type="button"
    class="teammate-draft on-paper"
    :aria-label="t('playing.teammateDraft', { name: teammate.name, word: teammate.draft })"
    @click="word = teammate.draft"
  >
    <small>{{ teammate.name }}</small>
    <b>{{ wordLanguage().capitals(teammate.draft) }}</b>
  </button>
</template>

<style scoped>
.teammate-draft {
  display: grid;
  align-content: center;
  min-width: var(--target);
  max-width: 9rem;
  min-height: var(--target);
  padding-inline: var(--space-2);
  border-radius: var(--radius-md);
  background: var(--paper);
  line-height: 1.1;
  text-align: center;
  overflow-wrap: anywhere;
}

small {
  font-size: var(--text-xs);
}
</style>
