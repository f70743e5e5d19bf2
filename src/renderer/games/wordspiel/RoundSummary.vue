<script setup lang="ts">
import { Crown } from '@lucide/vue';
import { useId } from 'vue';
import { t } from '@shared/i18n';
import PlayerName from '@renderer/table/PlayerName.vue';
import { useMatch } from '@renderer/table/use-match';
import { useRoundResult } from './use-round-result';

const { round } = defineProps<{ round: number; rounds: number }>();
const { names } = useMatch();
const titleId = useId();
const { players, title } = useRoundResult(() => round);
</script>

<template>
  <div class="room">
    <section class="round-summary on-paper raised" :aria-labelledby="titleId" tabindex="0">
      <h2 :id="titleId">{{ title }}</h2>
      <table>
        <thead>
          <tr class="eyebrow">
            <th scope="col">
              {{ t('wordspiel.board.round', { round, rounds }) }}
            </th>
            <th scope="col">{{ t('wordspiel.board.left') }}</th>
            <th scope="col">{{ t('wordspiel.board.total') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ name, cards, total, leads } in players" :key="name">
            <th scope="row">
              <span class="who abreast">
                <PlayerName :name="name" :names="names" />
                <Crown
                  v-if="leads"
                  class="crown"
                  role="img"
                  :aria-label="t('wordspiel.board.leads')"
                />
              </span>
            </th>
            <td class="left">{{ cards ? `+${cards}` : 0 }}</td>
            <td class="total">{{ total }}</td>
          </tr>
        </tbody>
      </table>
    </section>
  </div>
</template>

<style scoped>
.room {
  position: absolute;
  inset: 0;
  z-index: 1;
  display: flex;
  align-items: center;
  justify-content: center;
  container-type: size;
}

.round-summary {
  width: min(100% - var(--space-2), 24 * var(--text-unit));
  max-height: 100%;
  padding: 0.5em 1.1em;
  overflow-y: auto;
  border-top: 0.4em solid var(--accent);
  border-radius: var(--radius-lg);
  font-size: clamp(var(--text-sm), 5cqh, var(--text-lg));
  animation: rise-in var(--motion-slow) var(--ease);
}

h2 {
  margin-bottom: 0.3em;
  font-size: 1.4em;
  text-align: center;
  overflow-wrap: anywhere;
}

table {
  width: 100%;
  border-collapse: collapse;
}

tr > * {
  padding: 0.1em 0;
  text-align: left;
}

tr > :not(:first-child) {
  padding-left: var(--space-3);
  text-align: right;
}

/* The names take whatever width the figures and their headings leave. */
tbody th {
  width: 100%;
  max-width: 0;
}

tbody tr {
  border-top: 1px solid var(--line-soft);
}

.crown {
  color: var(--text-accent);
}

.left {
  color: var(--paper-pen);
}

.total {
  font-weight: 700;
}

/* The table grows to hold it. */
[data-crowded] .room {
  position: relative;
  grid-area: 1 / 1;
  container-type: normal;
}

[data-crowded] .round-summary {
  padding-inline: var(--space-2);
  font-size: var(--text-sm);
}
</style>
