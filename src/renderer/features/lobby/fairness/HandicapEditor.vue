<script setup lang="ts">
import { computed } from 'vue';
import type { Handicap } from '@shared/games/handicaps';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { useCurrentTable } from '@renderer/connection/table';
import HandicapFields from './HandicapFields.vue';

const { seatId } = defineProps<{ seatId: string }>();
const { table, you, attempt } = useCurrentTable();

const inForce = computed(() => you.value.handicaps?.[seatId] ?? {});
const byHand = computed(() => you.value.host?.setByHand?.includes(seatId));

function save(handicap: Handicap | null): Promise<boolean> {
  return attempt({ type: 'set-handicap', seatId, handicap });
}
</script>

<template>
  <details>
    <summary>{{ t('handicap.one') }}</summary>
    <div class="stack">
      <HandicapFields :rules="table.rules" :in-force="inForce" :save="save" />
      <AppButton v-if="byHand" @click="save(null)">
        {{ t(table.fair ? 'byHand.leaveToFair' : 'byHand.clear') }}
      </AppButton>
    </div>
  </details>
</template>
