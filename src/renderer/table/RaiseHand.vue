<script setup lang="ts">
import { Hand } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/messages';
import AppButton from '@renderer/kit/controls/AppButton.vue';
import IconButton from '@renderer/kit/controls/IconButton.vue';
import { useNotices } from '@renderer/kit/notices';
import { useRoom } from '@renderer/session/room';

defineProps<{ compact?: boolean }>();
const room = useRoom();
const notices = useNotices();
const raised = computed(() => room.view?.role === 'pupil' && room.view.handRaised);

async function toggle(): Promise<void> {
  await room.attempt({ type: 'raise-hand', raised: !raised.value });
  if (raised.value) notices.notify(t('pupil.handIsUp'));
  else notices.withdraw(t('pupil.handIsUp'));
}
</script>

<template>
  <component
    :is="compact ? IconButton : AppButton"
    v-if="room.view?.role === 'pupil'"
    class="raise-hand"
    :icon="Hand"
    :label="compact ? t('pupil.raiseHand') : undefined"
    :aria-pressed="raised"
    :data-meaning="raised"
    @click="toggle"
  >
    {{ t('pupil.raiseHand') }}
  </component>
</template>

<style scoped>
button.raise-hand[aria-pressed='true'] {
  background-color: var(--accent);
  color: var(--on-accent);
}
</style>
