<script setup lang="ts">
import { WifiOff } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { useTrouble } from '@renderer/connection/stay-connected';
import { useTable } from '@renderer/connection/table';
import { useGameUi } from './game-ui';
import ChallengeButton from './panels/ChallengeButton.vue';
import type { Ruling } from './panels/dispute';
import DisputePanel from './panels/DisputePanel.vue';
import HoldUps from './panels/HoldUps.vue';
import { describeEntries } from './panels/log';
import RulingNote from './panels/RulingNote.vue';
import TableNotice from './panels/TableNotice.vue';
import { useMatch } from './use-match';

// The strip between the table and the hand, where all that the table says or asks is laid, so
// that none of it lies over anything. The slot is for a notice of the game's own. A notice that
// is against the clock, or stops the game, is marked `data-urgent`, and is always on screen.
defineProps<{
  ruling: Ruling | null;
  /** The log is beside the table, and already tells what happened last. */
  roomy: boolean;
}>();

const table = useTable();
const ui = useGameUi();
const trouble = useTrouble();
const { match, names } = useMatch();

const latest = computed(() => describeEntries(match.value?.log ?? [], names.value, ui).at(-1));
</script>

<template>
  <div class="table-talk">
    <div class="said">
      <RulingNote v-if="ruling" class="ruling" :ruling="ruling" />
      <!-- The most urgent first. The hand teleports its question and its hint to their places. -->
      <div class="notices">
        <TableNotice
          v-if="trouble"
          data-urgent
          role="alert"
          :label="t('playing.outOfReach')"
          :title="trouble.title"
          :detail="trouble.advice"
          :icon="WifiOff"
        >
          <AppButton v-if="!table.inClass" size="small" @click="table.leave()">{{
            t('leave')
          }}</AppButton>
        </TableNotice>
        <HoldUps>
          <DisputePanel />
          <div id="table-question" />
          <div id="table-hint" />
        </HoldUps>
        <slot />
        <p v-if="!roomy && !ruling" class="latest soft" aria-hidden="true" :data-line="latest" />
      </div>
    </div>
    <ChallengeButton v-if="!trouble" />
  </div>
</template>

<style scoped>
.table-talk {
  display: flex;
  gap: var(--space-2);
  align-items: flex-end;
  min-width: 0;
}

.said,
.notices,
.notices > div {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  justify-items: var(--talk-side, stretch);
}

/* As high as Challenge even when empty, so that the table does not move from turn to turn. */
.said {
  flex: 1;
  gap: var(--space-1);
  align-content: center;
  min-height: var(--target);
}

.notices,
.notices > div {
  width: 100%;
}

/* One notice at a time: the first that has anything to say. */
.said > .notices > :deep(:has(*) ~ *),
.notices > div:empty,
.notices:not(:has(p, section)) {
  display: none;
}

.latest {
  padding-left: var(--space-2);
  font-size: var(--text-sm);
  line-height: 1.2;
  overflow-wrap: anywhere;
}

.latest::before {
  content: attr(data-line);
}

/* A small screen has no room for both. */
@media (max-width: 35.99em), (max-height: 41.99em) {
  .said:has([data-urgent]) > .ruling {
    display: none;
  }
}

/* Challenge goes below before it squeezes what is said. */
[data-crowded] .table-talk {
  flex-wrap: wrap;
  row-gap: var(--space-1);
  justify-content: flex-end;
}

[data-crowded] .said {
  flex-basis: calc(12 * var(--text-unit));
}
</style>
