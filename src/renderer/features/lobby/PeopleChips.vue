<script setup lang="ts">
import { computed, ref } from 'vue';
import { MAX_SEATS } from '@shared/games/house-rules';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import { namedOnly } from '@renderer/connection/people';
import { useCurrentTable } from '@renderer/connection/table';

// Those whom the host remembers and who have no seat yet. One tap seats them on this device.
const { table, you, attempt } = useCurrentTable();
const showsAll = ref(false);

const people = computed(() =>
  namedOnly((table.value.seats.length < MAX_SEATS && you.value.host?.people) || []),
);
const shown = computed(() => (showsAll.value ? people.value : people.value.slice(0, MAX_SEATS)));
</script>

<template>
  <div
    v-if="people.length > 0"
    class="people-chips cluster"
    role="group"
    :aria-label="t('people.playedBefore')"
  >
    <p class="soft smaller">{{ t('people.tapToSeat') }}</p>
    <AppButton
      v-for="person in shown"
      :key="person.id"
      class="chip"
      :aria-label="t('people.seat', { name: person.name })"
      @click="attempt({ type: 'seat-person', personId: person.id })"
    >
      <PlayerToken :player="person" />
      <span class="truncate">{{ person.name }}</span>
    </AppButton>
    <AppButton v-if="shown.length < people.length" variant="quiet" @click="showsAll = true">
      {{ t('people.more', { count: people.length - shown.length }) }}
    </AppButton>
  </div>
</template>

<style scoped>
.people-chips {
  align-items: center;
  justify-content: center;
  min-width: 0;
}

p {
  flex-basis: 100%;
  text-align: center;
}

.people-chips .chip {
  --token-size: 2.125rem;
  max-width: 100%;
  padding-left: var(--space-1);
  border-radius: var(--radius-round);
  line-height: 1.4;
}
</style>
