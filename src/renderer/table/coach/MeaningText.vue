<script setup lang="ts">
import { useMeaning } from './use-meaning';

const { word } = defineProps<{ word: string }>();
const answer = useMeaning(() => word);
</script>

<template>
  <div class="meaning-text" aria-live="polite">
    <p v-if="!answer" class="soft">Looking it up…</p>
    <p v-else-if="!answer.ok" class="soft">{{ answer.reason }}</p>
    <p v-else-if="!answer.value" class="soft">We have no meaning for this word.</p>
    <ol v-else>
      <li v-for="{ base, partOfSpeech, text } in answer.value.senses" :key="base + text">
        <span class="kind">
          {{ partOfSpeech }}{{ base === answer.value.word ? '' : `, from “${base}”` }}
        </span>
        {{ text }}
      </li>
    </ol>
  </div>
</template>

<style scoped>
ol {
  display: grid;
  gap: var(--space-2);
  margin: 0;
  padding: 0;
  list-style: none;
  line-height: 1.3;
}

/* The commonest sense stands out, and the others keep behind it. */
li + li {
  padding-top: var(--space-2);
  border-top: 1px solid var(--line-soft);
  font-size: var(--text-sm);
}

.kind {
  display: block;
  color: var(--text-accent);
  font-size: var(--text-xs);
  font-weight: 700;
}
</style>
