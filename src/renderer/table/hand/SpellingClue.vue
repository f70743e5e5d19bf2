<script setup lang="ts">
import { Volume2 } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/i18n';
import { readingOf } from '@shared/languages/clue';
import type { Clue } from '@shared/languages/spelling';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { useSpeech } from '@renderer/ui/speech';
import { wordLanguage } from '@renderer/ui/word-language';
import { useTable } from '@renderer/connection/table';
import ClueSentence from './ClueSentence.vue';

defineProps<{ clue: Clue }>();
const table = useTable();
const { hasVoiceFor, speak, hush, wake } = useSpeech();
const hasVoice = computed(() => hasVoiceFor(wordLanguage().tag));

/** The word is asked for only to be said, and is not kept. */
async function sayWord(): Promise<void> {
  wake();
  const answer = await table.ask({ type: 'spelling-word', voice: hasVoice.value });
  if (!answer.ok) return;
  hush();
  speak(...readingOf(answer.value).map((text) => ({ text, lang: wordLanguage().tag })));
}
</script>

<template>
  <section class="spelling-clue on-paper" :aria-label="t('spelling.clue')">
    <ClueSentence v-if="clue.around.length > 0" :clue="clue" />
    <p v-else>{{ hasVoice ? t('spelling.noSentence') : t('spelling.noClue') }}</p>
    <AppButton v-if="hasVoice" size="small" :icon="Volume2" @click="sayWord">
      {{ t('spelling.hear') }}
    </AppButton>
  </section>
</template>

<style scoped>
.spelling-clue {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  margin: 0 var(--space-1) var(--space-1);
  padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
  border-radius: var(--radius-md);
  background: var(--paper);
}

p {
  flex: 1;
  font: 500 clamp(var(--text-sm), 2.6vmin, var(--text-lg)) / 1.25 var(--font-display);
  overflow-wrap: anywhere;
}
</style>
