<script setup lang="ts">
import { useCssVar, useElementSize } from '@vueuse/core';
import { computed, useTemplateRef, watchEffect } from 'vue';
import type { GameEvent } from '@shared/games';
import { languageOf } from '@shared/languages';
import { itemAt } from '@shared/lists';
import { t } from '@shared/i18n';
import { gameUi } from '@renderer/games';
import CardRow from '@renderer/ui/cards/CardRow.vue';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { useTable } from '@renderer/connection/table';
import { remembered } from '@renderer/table/hand/hand';
import { useMatch } from '@renderer/table/use-match';

const table = useTable();
const { match, seat } = useMatch();
const turns = remembered(() => `${match.value?.id}/tutorial-turns`, 0);
const dismissed = remembered(() => `${match.value?.id}/tutorial-dismissed`, false);

const isOver = computed(() => table.view?.table.phase === 'over');

// However soon the game ends, the last page is there to be read.
const shown = computed(() => {
  const { view } = table;
  const game = view?.game;
  if (!game || (dismissed.value && !isOver.value)) return null;
  const { tutorial } = gameUi(game.game);
  const pages = tutorial.pages(game, languageOf(view.table.rules));
  const reached = tutorial.hasBegun(game) ? turns.value + 2 : 1;
  const number = isOver.value ? pages.length : Math.min(reached, pages.length);
  return { ...itemAt(pages, number - 1), number, count: pages.length };
});

const nextStep = computed(() => t(table.hosting ? 'guide.thenPlay' : 'guide.thenReturn'));

function finish(): void {
  void table.leave({ save: false });
}

table.onEvents((events) => {
  const game = table.view?.game;
  if (!game) return;
  const { turnTakenBy } = gameUi(game.game).tutorial;
  turns.value += events.filter((event) => turnTakenBy(event as GameEvent) === seat.value).length;
});

// The table makes room, so that the tutorial never lies over a card or a button.
const { height } = useElementSize(useTemplateRef('guide'), undefined, { box: 'border-box' });
const room = useCssVar('--tutorial-height');
watchEffect(() => (room.value = `${height.value}px`));
</script>

<template>
  <aside
    v-if="shown"
    ref="guide"
    class="tutorial-guide on-paper abreast raised"
    :class="{ playing: !isOver }"
    :aria-label="t('guide.label')"
  >
    <div v-if="shown.number < shown.count" class="choices">
      <AppButton size="small" variant="quiet" :aria-label="t('guide.leave')" @click="finish">
        {{ t('leave') }}
      </AppButton>
    </div>
    <div v-else class="choices">
      <AppButton v-if="!isOver" size="small" @click="dismissed = true">
        {{ t('guide.playOn') }}
      </AppButton>
      <AppButton size="small" variant="primary" @click="finish">{{ t('guide.finish') }}</AppButton>
    </div>
    <div class="words" aria-live="polite" aria-atomic="true">
      <h2>
        <span class="eyebrow">
          {{ t('guide.page', { number: shown.number, count: shown.count }) }}
        </span>
        {{ shown.title }}
      </h2>
      <p>
        {{ shown.text }} <strong v-if="shown.number === shown.count">{{ nextStep }}</strong>
      </p>
    </div>
    <CardRow v-if="shown.picture" class="picture" v-bind="shown.picture" />
  </aside>
</template>

<style scoped>
.tutorial-guide {
  position: fixed;
  inset: 0 0 auto;
  z-index: var(--layer-panel);
  gap: var(--space-5);
  justify-content: center;
  min-height: 5.75rem;
  padding: var(--space-2) var(--space-4);
  border-bottom: 3px solid var(--accent);
}

.words {
  flex: 0 1 44rem;
  line-height: 1.3;
}

h2 {
  font-size: var(--text-lg);
}

.eyebrow {
  margin-right: var(--space-1);
  color: var(--text-accent);
}

.tutorial-guide .picture {
  --largest-card: 2.25rem;
  flex: 0 0 12rem;
  justify-content: center;
}

.choices {
  display: flex;
  flex: none;
  order: 1;
  gap: var(--space-2);
}

@media (max-width: 47.99em), (max-height: 33.99em) {
  .tutorial-guide {
    display: flow-root;
    min-height: 0;
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
    font-size: var(--text-sm);
  }

  h2 {
    font-size: var(--text-md);
  }

  .tutorial-guide .picture {
    display: none;
  }

  /* The words run on under the buttons, so that the cards keep their room. */
  .choices {
    float: right;
    gap: var(--space-1);
    margin-left: var(--space-1);
  }

  .choices > button {
    padding-inline: var(--space-2);
  }
}
</style>

<style>
body:has(.tutorial-guide) {
  padding-top: var(--tutorial-height);
}

:root:has(.tutorial-guide) .table-layout {
  height: calc(100dvh - var(--tutorial-height));
}

/* Sideways, the hand and its buttons need the whole height, so only the table's half makes room. */
@media (max-height: 33.99em) and (orientation: landscape) {
  :root .tutorial-guide.playing {
    right: calc(clamp(11.5rem, 58vw - 8.75rem, 20rem) + 8.75rem + env(safe-area-inset-right));
    border-bottom-right-radius: var(--radius-md);
  }

  body:has(.tutorial-guide.playing) {
    padding-top: 0;
  }

  :root:has(.tutorial-guide.playing) .table-layout {
    height: 100dvh;
  }

  :root:has(.tutorial-guide.playing) .table-layout > .top {
    margin-top: calc(var(--tutorial-height) + var(--space-1));
  }
}
</style>
