<script setup lang="ts">
import { Eye, RotateCcw } from '@lucide/vue';
import { computed, defineAsyncComponent, ref } from 'vue';
import type { Decision } from '@shared/library/analysis';
import type { GameRecord } from '@shared/games/game-record';
import { say, t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import type { GameTerms } from '@renderer/table/game-ui';
import { percent, turnName, withWordHidden } from './story';
import TurnCards from './TurnCards.vue';

const TryAgain = defineAsyncComponent(() => import('./TryAgain.vue'));

const { record, decision, charted } = defineProps<{
  record: GameRecord;
  decision: Decision;
  rank: number;
  terms: GameTerms;
  /** Whether the decision's cost is a chance of winning. */
  charted: boolean;
}>();
defineEmits<{ show: [] }>();

const turn = computed(() => record.turns[decision.turn]);
const name = computed(() => turnName(record, decision.turn));
const retry = computed(() => decision.better?.retry);
const cost = computed(() => (charted ? percent(decision.cost) : 0));
/** What can be tried again keeps its answer back until it is asked for. */
const revealed = ref(!retry.value);
const isRetrying = ref(false);
</script>

<template>
  <li class="costly-decision">
    <div class="abreast">
      <span class="rank" aria-hidden="true">{{ rank }}</span>
      <div class="heading">
        <h4>{{ say(name) }}</h4>
        <p v-if="cost > 0" class="soft smaller">{{ t('story.cost', { cost }) }}</p>
      </div>
      <IconButton :icon="Eye" :label="t('story.showTurn', { turn: name })" @click="$emit('show')" />
    </div>
    <TurnCards
      v-if="turn"
      :turn="{ ...turn, best: null }"
      :hand="decision.hand ?? turn.hands[decision.seat]"
      :terms="terms"
      small
    />
    <p>{{ say(revealed ? decision.reason : withWordHidden(decision)) }}</p>
    <p class="advice" aria-live="polite">
      {{ decision.better && revealed ? t('story.better', { advice: decision.better.advice }) : '' }}
    </p>
    <div v-if="retry" class="actions cluster">
      <AppButton
        :variant="rank === 1 ? 'primary' : 'secondary'"
        size="small"
        :icon="RotateCcw"
        @click="isRetrying = true"
      >
        {{ t('story.tryAgain') }}
      </AppButton>
      <AppButton v-if="!revealed" variant="quiet" size="small" @click="revealed = true">
        {{ t('story.tellMe') }}
      </AppButton>
    </div>
    <TryAgain
      v-if="retry && isRetrying"
      :decision="decision"
      :retry="retry"
      :played="turn?.played?.word"
      @answered="revealed = true"
      @close="isRetrying = false"
    />
  </li>
</template>

<style scoped>
.costly-decision {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  min-width: 0;
  padding: var(--space-2) var(--space-3) var(--space-3);
  border: 1px solid var(--line-soft);
  border-radius: var(--radius-md);
  background: var(--fill-raised);
  overflow-wrap: anywhere;
}

.rank {
  flex: none;
  width: 1.6em;
  border-radius: var(--radius-round);
  background: var(--accent);
  color: var(--on-accent);
  font-weight: 700;
  line-height: 1.6;
  text-align: center;
}

.heading {
  flex: 1;
  line-height: 1.2;
}

.advice {
  font-weight: 700;
}

.advice:empty {
  margin-top: calc(-1 * var(--space-2));
}

.actions {
  gap: var(--space-1);
  margin-top: auto;
}
</style>
