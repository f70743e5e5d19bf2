<script setup lang="ts">
import { BookOpen, Eye, Ruler, Search } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/i18n';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import WordMeaning from '@renderer/table/coach/WordMeaning.vue';
import type { GameTerms } from '@renderer/table/game-ui';
import type { Highlights } from './findings';

const { highlights, names, terms } = defineProps<{
  highlights: Highlights;
  names: string[];
  terms: GameTerms;
}>();
defineEmits<{ show: [turn: number] }>();

const moments = computed(() => {
  const { longest, miss } = highlights;
  return [
    {
      title: t('review.longest'),
      show: t('review.showLongest'),
      icon: Ruler,
      found: longest,
      note: longest
        ? t('review.longestBy', { count: longest.word.length, name: names[longest.seat] ?? '' })
        : t('review.noLongest'),
    },
    {
      title: t('review.miss'),
      show: t('review.showMiss'),
      icon: Search,
      found: miss,
      note: miss
        ? t('review.missedBy', { more: terms.more(miss.by), name: names[miss.seat] ?? '' })
        : t('review.noMiss'),
    },
  ];
});
</script>

<template>
  <section class="highlights" :aria-label="t('review.highlights')">
    <div v-for="{ title, show, icon, found, note } in moments" :key="title" class="highlight">
      <h3 class="eyebrow"><component :is="icon" aria-hidden="true" />{{ title }}</h3>
      <div v-if="found" class="moment">
        <WordMeaning :key="found.word" :word="found.word" />
        <IconButton :icon="Eye" :label="show" @click="$emit('show', found.turn)" />
      </div>
      <p class="soft smaller">{{ note }}</p>
    </div>
    <div class="highlight">
      <h3 class="eyebrow"><BookOpen aria-hidden="true" />{{ t('review.newWords') }}</h3>
      <ul v-if="highlights.newWords.length > 0" class="plain-list cluster">
        <li v-for="{ word } in highlights.newWords" :key="word">
          <WordMeaning :word="word" />
        </li>
      </ul>
      <p v-else class="soft smaller">{{ t('review.noNewWords') }}</p>
      <p class="soft smaller">{{ t('review.tapAWord') }}</p>
    </div>
  </section>
</template>

<style scoped>
.highlights {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 13rem), 1fr));
  gap: var(--space-2);
}

.highlight {
  padding: var(--space-3);
  border: 1px solid var(--line-soft);
  border-radius: var(--radius-md);
  background: var(--fill-raised);
  overflow-wrap: anywhere;
}

h3 {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  color: var(--text-accent);
}

h3 + p {
  margin-top: var(--space-2);
}

.moment {
  display: flex;
  align-items: center;
  justify-content: space-between;
  font-size: var(--text-lg);
  font-weight: 700;
}

ul {
  gap: 0 var(--space-3);
  font-weight: 700;
}

.highlight :deep(button) {
  min-width: var(--target);
  min-height: var(--target);
}
</style>
