<script setup lang="ts">
import { ArrowDownAZ, CircleAlert, CircleCheck, CircleHelp, Undo2, X } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import { useTable } from '@renderer/connection/table';
import TurnClock from '@renderer/table/TurnClock.vue';
import type { Advice } from '@renderer/table/use-play-word';
import { useShortcut } from '@renderer/table/use-shortcut';
import TeammateDraft from './TeammateDraft.vue';
import type { WordInHand } from './use-drafting';

// Slots: `tray`, `hand`, `tools` (those after Sort), `actions` (the main one last), and
// `question`, which is laid between the table and the hand.
const { drafting, noSorting } = defineProps<{
  advice: Advice;
  drafting: WordInHand;
  noSorting?: boolean;
}>();
const { hand, draft, word } = drafting;
const { canUndo } = draft;
const canClear = computed(() => word.value !== '');
const table = useTable();
const teammate = computed(() => table.view?.you.teammate);

useShortcut('1', hand.sort, () => !noSorting);

const ICONS = { plain: undefined, good: CircleCheck, unsure: CircleHelp, bad: CircleAlert };
</script>

<template>
  <div class="composer">
    <div class="well">
      <div class="tray"><slot name="tray" /></div>
      <TeammateDraft v-if="teammate" class="teammate" :teammate="teammate" :drafting="drafting" />
      <p class="advice" :class="advice.tone" role="status" :aria-label="t('playing.aboutWord')">
        <component :is="ICONS[advice.tone]" v-if="ICONS[advice.tone]" aria-hidden="true" />
        <span>{{ advice.text }}</span>
      </p>
      <div class="edits" :class="{ idle: !canUndo && !canClear }">
        <IconButton
          :icon="Undo2"
          :label="t('playing.undo')"
          :aria-disabled="!canUndo"
          @click="draft.undo"
        />
        <IconButton
          :icon="X"
          :label="t('playing.clear')"
          :aria-disabled="!canClear"
          @click="word = ''"
        />
      </div>
    </div>
    <div class="hand"><slot name="hand" /></div>
    <div class="tools">
      <AppButton
        v-if="!noSorting"
        size="small"
        variant="quiet"
        :icon="ArrowDownAZ"
        @click="hand.sort"
      >
        {{ t('playing.sort') }}
      </AppButton>
      <slot name="tools" />
    </div>
    <div class="move">
      <TurnClock />
      <div class="actions"><slot name="actions" /></div>
    </div>
    <Teleport v-if="$slots.question" defer to="#table-question"><slot name="question" /></Teleport>
  </div>
</template>

<style scoped>
.composer {
  position: relative;
  display: grid;
  grid-template: 'well well' 'hand hand' 'tools actions' / auto minmax(0, 1fr);
  gap: var(--space-1);
}

.well {
  display: grid;
  grid-area: well;
  grid-template:
    'tray tray tray' 'teammate advice edits' minmax(var(--target), auto) / auto minmax(0, 1fr)
    auto;
  align-items: center;
  padding-top: var(--space-1);
  border: 1px solid var(--line-soft);
  border-radius: var(--radius-lg);
  background: var(--fill-sunk);
  box-shadow: inset 0 2px 6px rgb(0 0 0 / 22%);
}

.well:has(input:focus-visible) {
  border-color: var(--focus);
  box-shadow: 0 0 0 1px var(--focus);
}

/* Layers of their own, so that a key press does not repaint the cloth beneath. */
.well,
.hand {
  will-change: opacity;
}

.tray {
  grid-area: tray;
}

.teammate {
  grid-area: teammate;
}

.advice {
  display: flex;
  grid-area: advice;
  gap: var(--space-2);
  align-items: center;
  padding-inline: var(--space-3) var(--space-1);
  color: var(--text-soft);
  font-size: calc(0.8125 * var(--text-unit));
  line-height: 1.1;
  overflow-wrap: anywhere;
}

.good {
  color: var(--text-good);
}

.unsure {
  color: var(--text-accent);
}

.bad {
  color: var(--text-bad);
}

.edits {
  display: flex;
  grid-area: edits;
}

.edits.idle {
  display: none;
}

.hand {
  grid-area: hand;
}

.tools,
.move,
.actions {
  display: flex;
  gap: var(--space-1);
}

.tools {
  grid-area: tools;
}

.move {
  grid-area: actions;
}

.actions {
  flex: 1 1 auto;
  min-width: 0;
}

.actions > :deep(*) {
  flex: 1 1 auto;
  padding-inline: var(--space-2);
}

@media (max-width: 59.99em), (max-height: 33.99em) {
  .tools :deep(button) {
    flex-direction: column;
    gap: 0;
    padding: 0 var(--space-1);
    border-color: transparent;
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  .actions > :deep(*) {
    font-size: var(--text-sm);
  }

  .actions > :deep(:last-child) {
    flex-grow: 4;
  }
}

@media (min-width: 60em) and (min-height: 34em) {
  .composer {
    grid-template:
      '. tools well actions .' 'hand hand hand hand hand' / 1fr 7rem minmax(0, 44rem)
      7rem 1fr;
    gap: var(--space-2) 0;
  }

  .advice {
    justify-content: center;
    font-size: clamp(0.8125 * var(--text-unit), 1.15vw, var(--text-md));
  }

  .well {
    margin-inline: var(--space-2);
    padding-top: var(--space-2);
  }

  .tools,
  .actions {
    flex-direction: column;
    gap: 0;
    justify-content: center;
  }

  .actions {
    flex-direction: column-reverse;
    gap: var(--space-2);
  }

  .actions > :deep(:last-child) {
    font: 650 var(--text-lg) / 1.1 var(--font-display);
  }

  .actions > :deep(:not(:last-child)) {
    flex-grow: 0;
  }
}

/* Where the text is large for the screen, the tools move below the actions if they must. */
[data-crowded] .composer {
  display: flex;
  flex-flow: row-reverse wrap;
}

[data-crowded] .advice {
  padding-bottom: var(--space-1);
}

[data-crowded] .well,
[data-crowded] .hand {
  width: 100%;
}

[data-crowded] .move {
  flex: 9 1 auto;
  align-items: flex-end;
}

[data-crowded] .tools {
  flex: 1 1 auto;
  order: 1;
}

[data-crowded] .tools,
[data-crowded] .actions {
  flex-wrap: wrap;
  justify-content: space-evenly;
}
</style>
