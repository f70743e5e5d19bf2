<script setup lang="ts">
import { BookOpen, Eye, Ruler, Search } from '@lucide/vue';
import { computed } from 'vue';
import { counted } from '@shared/text';
import IconButton from '@renderer/kit/controls/IconButton.vue';
import WordMeaning from '@renderer/table/coach/WordMeaning.vue';
import type { Highlights } from './findings';

const { highlights, names, unit } = defineProps<{
  highlights: Highlights;
  names: string[];
  unit: string;
}>();
defineEmits<{ show: [turn: number] }>();

const moments = computed(() => {
  const { longest, miss } = highlights;
  return [
    {
      title: 'Longest word',
      icon: Ruler,
      found: longest,
      note: longest
        ? `${counted(longest.word.length, 'letter')}, by ${names[longest.seat]}`
        : 'No word this time.',
    },
    {
      title: 'Biggest miss',
      icon: Search,
      found: miss,
      note: miss
        ? `${counted(miss.by, `more ${unit}`)} for ${names[miss.seat]}`
        : 'Nothing got away. Well played!',
    },
  ];
});
</script>

<template>
  <section class="highlights" aria-label="Highlights">
    <div v-for="{ title, icon, found, note } in moments" :key="title" class="highlight">
      <h3 class="eyebrow"><component :is="icon" aria-hidden="true" />{{ title }}</h3>
      <div v-if="found" class="moment">
        <WordMeaning :key="found.word" :word="found.word">{{ found.word }}</WordMeaning>
        <IconButton
          :icon="Eye"
          :label="`Show the turn of the ${title.toLowerCase()}`"
          @click="$emit('show', found.turn)"
        />
      </div>
      <p class="soft">{{ note }}</p>
    </div>
    <div class="highlight">
      <h3 class="eyebrow"><BookOpen aria-hidden="true" />New words</h3>
      <ul v-if="highlights.newWords.length > 0" class="plain-list">
        <li v-for="{ word } in highlights.newWords" :key="word">
          <WordMeaning :word="word">{{ word }}</WordMeaning>
        </li>
      </ul>
      <p v-else class="soft">Only everyday words this time.</p>
      <p class="soft">Tap any word to see what it means.</p>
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

p {
  font-size: var(--text-sm);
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
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-3);
  font-weight: 700;
}

.highlight :deep(button) {
  min-width: var(--target);
  min-height: var(--target);
}
</style>
