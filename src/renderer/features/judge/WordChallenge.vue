<script setup lang="ts">
import { computed, onUnmounted, watch } from 'vue';
import { t } from '@shared/i18n';
import { useTable } from '@renderer/connection/table';
import WordLookUp from '@renderer/table/coach/WordLookUp.vue';
import { useMatch } from '@renderer/table/use-match';
import ChallengeOutcome from './ChallengeOutcome.vue';

// The game is paused for as long as this is on show.
const text = defineModel<string>({ required: true });
const emit = defineEmits<{ done: [] }>();

const table = useTable();
const { match } = useMatch();
const isPaused = computed(() => Boolean(match.value?.pause));

/** Somebody else's pause is not for this device to lift by looking away. */
let mustResume = !isPaused.value;
if (mustResume) void table.attempt({ type: 'stop-for-challenge' });
watch(isPaused, (now) => (mustResume &&= now));
onUnmounted(() => mustResume && void table.act({ type: 'end-challenge' }));

// Another device has settled it.
watch(
  () => match.value?.turn,
  () => emit('done'),
);

async function settle(word: string, seat: number | null): Promise<void> {
  const refused = seat === null ? undefined : { word, seat, turn: match.value?.turn ?? 0 };
  const stands = seat === null ? word : undefined;
  if (await table.attempt({ type: 'end-challenge', refused, stands })) emit('done');
}
</script>

<template>
  <WordLookUp
    v-slot="{ word, isAllowed }"
    v-model="text"
    :label="t('judge.challengedWord')"
    :hint="isPaused ? t('judge.stopped') : ''"
  >
    <ChallengeOutcome :word="word" :is-allowed="isAllowed" @settle="settle(word, $event)" />
  </WordLookUp>
</template>
