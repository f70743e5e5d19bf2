<script setup lang="ts">
import { computed, ref } from 'vue';
import { say, t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import { useEarlierDiary } from './earlier-diary';

const earlier = useEarlierDiary();
const refusal = ref<string | null>(null);
const contents = computed(() => t('earlier.contents', earlier.counts));

async function giveTo(personId: string): Promise<void> {
  const outcome = await earlier.giveTo(personId);
  refusal.value = outcome.ok ? null : t('earlier.notMoved', { why: say(outcome.why) });
}
</script>

<template>
  <PaperPanel v-if="earlier.isAsking" :title="t('earlier.title')">
    <div class="stack">
      <p>{{ contents }}</p>
      <InlineNote v-if="refusal" tone="bad">{{ refusal }}</InlineNote>
      <p v-if="earlier.isMoving" role="status">{{ t('earlier.moving') }}</p>
      <div v-else class="cluster">
        <AppButton v-for="{ id, name } in earlier.people" :key="id" @click="giveTo(id)">
          {{ t('earlier.theirs', { name }) }}
        </AppButton>
        <AppButton variant="quiet" @click="earlier.decline('device')">
          {{ t('earlier.somebodyElse') }}
        </AppButton>
        <AppButton variant="quiet" @click="earlier.decline('tab')">
          {{ t('earlier.notNow') }}
        </AppButton>
      </div>
    </div>
  </PaperPanel>
</template>
