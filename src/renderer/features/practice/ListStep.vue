<script setup lang="ts">
import { Play } from '@lucide/vue';
import { computed, ref } from 'vue';
import { t } from '@shared/i18n';
import type { HomePractiser } from '@shared/library/people';
import { firstListId } from '@shared/spelling/first-list';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { call } from '@renderer/connection/api';
import { useAnswer } from '@renderer/connection/use-answer';
import SpellingListPicker from '@renderer/features/library/word-lists/SpellingListPicker.vue';
import PracticeStep from './PracticeStep.vue';

const { person } = defineProps<{ person: HomePractiser }>();
const emit = defineEmits<{ choose: [listId: string]; back: [] }>();

const answer = useAnswer(
  () => null,
  () => call({ type: 'word-lists' }),
);
const wordLists = computed(() => (answer.value?.ok ? answer.value.value.lists : []));

const chosen = ref<string | null>(person.listId ?? null);
const listId = computed({
  get: () => chosen.value ?? firstListId(wordLists.value, navigator.language),
  set: (id: string | null) => (chosen.value = id),
});
</script>

<template>
  <PracticeStep :title="t('practising.whichList', { name: person.name })" @back="emit('back')">
    <SpellingListPicker v-if="answer" v-model="listId" :word-lists="wordLists" />
    <AppButton
      variant="primary"
      size="large"
      :icon="Play"
      :disabled="!answer"
      @click="listId && emit('choose', listId)"
    >
      {{ t('practising.start') }}
    </AppButton>
    <p class="soft smaller">{{ t('practising.ownList', { place: t('places.word-lists') }) }}</p>
  </PracticeStep>
</template>
