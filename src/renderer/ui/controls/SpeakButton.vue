<script setup lang="ts">
import { Volume2, VolumeX } from '@lucide/vue';
import { computed, ref } from 'vue';
import { t } from '@shared/i18n';
import { nameOfLanguage } from '@renderer/ui/language-names';
import { locale } from '@renderer/ui/locale';
import { type Spoken, useSpeech } from '@renderer/ui/speech';
import IconButton from './IconButton.vue';

// The slot is what stands beside the button: what it reads.
const { sentences } = defineProps<{ label: string; sentences: readonly Spoken[] }>();
const { hasVoiceFor, speak, hush } = useSpeech();
const lang = computed(() => {
  const [first = ''] = sentences;
  return typeof first === 'string' ? locale.value : first.lang;
});
const hasVoice = computed(() => hasVoiceFor(lang.value));
const pressed = ref(false);

function readAloud(): void {
  pressed.value = true;
  hush();
  speak(...sentences);
}
</script>

<template>
  <div class="speak-button">
    <div><slot /></div>
    <IconButton :icon="hasVoice ? Volume2 : VolumeX" :label="label" @click="readAloud" />
    <p v-if="pressed && !hasVoice" class="soft smaller" role="status">
      {{ t('comfort.noVoice', { language: nameOfLanguage(lang) }) }}
    </p>
  </div>
</template>

<style scoped>
.speak-button {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: start;
}

p {
  grid-column: 1 / -1;
  margin-top: var(--space-1);
}
</style>
