<script setup lang="ts">
import { HardDrive, WifiOff } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { computed, ref, watch } from 'vue';
import { say, t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { useNotices } from '@renderer/ui/notices';
import { useRoom } from '@renderer/connection/room';
import { useTrouble } from '@renderer/connection/stay-connected';
import { useTable } from '@renderer/connection/table';

defineProps<{
  /** The game is on screen, and has a place of its own for a lost connection. */
  inPlay: boolean;
}>();

const room = useRoom();
const table = useTable();
const notices = useNotices();
const trouble = useTrouble();

watch(trouble, (now, before) => {
  if (!before || now || !(table.view || room.view)) return;
  notices.withdraw(t('connection.outOfReach'));
  notices.announce(t('connection.back'));
});

const alreadyRead = ref<string[]>([]);
const hostsTrouble = computed(() =>
  table.view?.you.host?.troubles.find((each) => !alreadyRead.value.includes(JSON.stringify(each))),
);
// One that has been put right, and comes again, is news again.
watch(
  () => table.view?.you.host?.troubles.length,
  (count) => count === 0 && (alreadyRead.value = []),
);

// A browser does not fetch a script twice, so one that failed in a gap needs a reload.
const partMissing = ref(false);
useEventListener('vite:preloadError', () => (partMissing.value = true));
const reload = (): void => location.reload();
</script>

<template>
  <div class="banner-place" role="status" aria-live="polite">
    <div v-if="trouble && (!inPlay || partMissing)" class="banner on-paper abreast">
      <WifiOff aria-hidden="true" />
      <p>
        <strong>{{ trouble.title }}</strong> {{ trouble.advice }}
      </p>
      <AppButton v-if="!room.view" size="small" @click="table.leave()">{{ t('leave') }}</AppButton>
    </div>
    <div v-else-if="partMissing && (table.view || room.view)" class="banner on-paper abreast">
      <WifiOff aria-hidden="true" />
      <p>
        <strong>{{ t('connection.partMissing') }}</strong> {{ t('connection.partMissing.advice') }}
      </p>
      <AppButton size="small" variant="primary" @click="reload">{{
        t('connection.loadAgain')
      }}</AppButton>
    </div>
    <div v-else-if="hostsTrouble" class="banner on-paper abreast">
      <HardDrive aria-hidden="true" />
      <p class="with-path">{{ say(hostsTrouble) }}</p>
      <AppButton size="small" @click="alreadyRead.push(JSON.stringify(hostsTrouble))">{{
        t('ok')
      }}</AppButton>
    </div>
  </div>
</template>

<style scoped>
/* It moves the page down, so that it hides none of it. */
.banner-place {
  position: sticky;
  top: 0;
  z-index: var(--layer-cover);
  display: grid;
  justify-items: center;
  pointer-events: none;
}

.banner {
  gap: var(--space-3);
  margin: var(--space-2);
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
  border: 2px solid var(--accent-deep);
  border-radius: var(--radius-lg);
  background: var(--paper-highlight);
  box-shadow: var(--shadow-floating);
  font-size: var(--text-sm);
  line-height: 1.25;
  pointer-events: auto;
  animation: rise-in var(--motion-medium) var(--ease);
}

.with-path {
  overflow-wrap: anywhere;
}

strong {
  display: block;
  font-size: var(--text-md);
}

@media (max-width: 30rem) {
  .banner > .lucide {
    display: none;
  }
}

button {
  flex: none;
}

/* The button moves under the words before it leaves the screen. */
[data-crowded] .banner {
  flex-wrap: wrap;
  row-gap: var(--space-1);
  justify-content: end;
}

[data-crowded] p {
  flex: 1 1 10em;
}
</style>
