<script setup lang="ts">
import { ChevronRight } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/i18n';
import AppPopover from '@renderer/ui/controls/AppPopover.vue';
import WrittenWord from '@renderer/ui/WrittenWord.vue';
import WordMeaning from '@renderer/table/coach/WordMeaning.vue';

const { chain } = defineProps<{ chain: readonly string[] }>();

const newestFirst = computed(() => [...chain].reverse());
</script>

<template>
  <AppPopover side="bottom">
    <template #trigger>
      <button
        type="button"
        class="word-chain"
        :aria-label="t('spellitony.board.chainLength', { words: chain.length })"
      >
        <span class="links">
          <span v-for="word in newestFirst" :key="word" class="link">
            <ChevronRight v-if="word !== chain[0]" aria-hidden="true" /><WrittenWord :word="word" />
          </span>
        </span>
      </button>
    </template>
    <h2 class="eyebrow">{{ t('spellitony.board.chain') }}</h2>
    <ol class="all plain-list cluster">
      <li v-for="word in chain" :key="word">
        <WordMeaning :word="word" />
      </li>
    </ol>
    <p class="note soft smaller">{{ t('spellitony.board.chainNote') }}</p>
  </AppPopover>
</template>

<style scoped>
.word-chain {
  position: relative;
  display: block;
  min-width: 0;
  max-width: 100%;
  padding: 0.15em 0.8em;
  border-radius: var(--radius-round);
  background: var(--fill-sunk);
  color: var(--text-soft);
}

/* A finger needs more height than the line has. */
.word-chain::after {
  content: '';
  position: absolute;
  inset: calc(50% - var(--target) / 2) 0;
}

/* Newest at the right. Older words that do not fit wrap out of sight, whole. */
.links {
  display: flex;
  flex-flow: row-reverse wrap;
  justify-content: center;
  height: 1.5em;
  overflow: hidden;
  line-height: 1.5;
}

.link {
  display: flex;
  align-items: center;
}

.link:first-child {
  color: var(--text);
  font-weight: 700;
}

.link svg {
  margin: 0.15em 0.2em 0;
  font-size: 0.7em;
}

.all {
  gap: var(--space-1) var(--space-3);
  padding-block: var(--space-2);
}
</style>
