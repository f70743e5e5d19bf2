<script setup lang="ts">
import { Hand } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import { useNotices } from '@renderer/ui/notices';
import { useRoom } from '@renderer/connection/room';

const props = defineProps<{ compact?: boolean }>();
const room = useRoom();
const notices = useNotices();
const raised = computed(() => room.view?.role === 'pupil' && room.view.handRaised);

async function toggle(): Promise<void> {
  await room.attempt({ type: 'raise-hand', raised: !raised.value });
  if (raised.value && props.compact) notices.notify(t('pupil.handIsUp'));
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
    :class="{ up: raised }"
    :aria-pressed="compact ? raised : undefined"
    :data-meaning="raised"
    @click="toggle"
  >
    {{ t(raised ? 'pupil.lowerHand' : 'pupil.raiseHand') }}
  </component>
</template>

<style scoped>
button.raise-hand.up {
  --hover: var(--accent-bright);
  background-color: var(--accent);
  color: var(--on-accent);
}
</style>
