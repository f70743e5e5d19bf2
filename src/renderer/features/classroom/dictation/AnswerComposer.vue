<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import type { PupilDictation } from '@shared/classroom/dictation';
import { useRoom } from '@renderer/connection/room';
import SpellingComposer from '@renderer/table/hand/SpellingComposer.vue';
import { useSpellingDraft } from '@renderer/table/hand/use-spelling-draft';
import type { Advice } from '@renderer/table/use-play-word';

const { dictation } = defineProps<{ dictation: PupilDictation }>();
const room = useRoom();

const drafting = useSpellingDraft(`dictation/${dictation.id}/${dictation.number}`, dictation.cards);
const { draft, word, shortage } = drafting;

// They sent it from another tab or device.
if (dictation.answer && !draft.canUndo.value) word.value = dictation.answer;

const canSend = computed(
  () => word.value !== '' && word.value !== dictation.answer && !shortage.value,
);

// No dictionary is asked here, because it would tell a right spelling from a wrong one.
const advice = computed((): Advice => {
  if (shortage.value) return { tone: 'bad', text: shortage.value };
  if (word.value === '') return { tone: 'plain', text: t('dictation.build') };
  if (word.value === dictation.answer) return { tone: 'good', text: t('dictation.changeable') };
  if (dictation.answer) return { tone: 'unsure', text: t('dictation.changed') };
  return { tone: 'plain', text: t('dictation.ready') };
});

function send(): void {
  void room.attempt({ type: 'answer', number: dictation.number, word: word.value });
}
</script>

<template>
  <SpellingComposer :drafting="drafting" :advice="advice" :can-submit="canSend" @submit="send">
    {{ t(word === dictation.answer ? 'dictation.sent' : 'dictation.send') }}
  </SpellingComposer>
</template>
