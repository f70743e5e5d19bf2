<script setup lang="ts">
import { Lightbulb, PenLine, Vote } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/i18n';
import type { ScoreSheet } from '@shared/games/score-sheet';
import { writtenOut } from '@renderer/ui/spellings';
import { signed } from './sheet-reading';

const props = defineProps<{ sheet: ScoreSheet; names: string[] }>();

const hints = computed(() =>
  props.sheet.hints
    .flatMap((count, seat) => (count > 0 ? `${props.names[seat]} ${count}` : []))
    .join(', '),
);
const voted = computed(() =>
  props.sheet.votedWords
    .map(({ seat, word }) =>
      seat === null ? `${writtenOut(word)}*` : `${writtenOut(word)}* (${props.names[seat]})`,
    )
    .join(', '),
);
</script>

<template>
  <ul
    v-if="hints || voted || sheet.corrections.length > 0"
    class="score-notes plain-list"
    :aria-label="t('scorePad.notes')"
  >
    <li v-for="correction in sheet.corrections" :key="correction.id" class="abreast">
      <PenLine aria-hidden="true" />
      <p>
        <b>{{ names[correction.seat] }} {{ signed(correction.points) }}:</b> {{ correction.note }}
      </p>
      <slot :correction="correction" />
    </li>
    <li v-if="voted" class="abreast">
      <Vote aria-hidden="true" />
      <p>
        <b>{{ t('scorePad.votedIn') }}</b> {{ voted }}
      </p>
    </li>
    <li v-if="hints" class="abreast">
      <Lightbulb aria-hidden="true" />
      <p>
        <b>{{ t('scorePad.hintsUsed') }}</b> {{ hints }}
      </p>
    </li>
  </ul>
</template>

<style scoped>
.score-notes {
  display: grid;
  gap: var(--space-1);
  padding: var(--space-2) 0 var(--space-2) var(--space-3);
  color: var(--text-soft);
  font-size: var(--text-xs);
}

p {
  flex: 1;
  padding-right: var(--space-2);
  overflow-wrap: anywhere;
}
</style>
