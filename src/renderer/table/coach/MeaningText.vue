<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import { say, t } from '@shared/messages';
import { type Outcome, succeed } from '@shared/outcome';
import type { Meaning } from '@shared/words';
import { desktop } from '@renderer/session/desktop';
import { useTable } from '@renderer/session/table';

const { word } = defineProps<{ word: string }>();
const table = useTable();

/** Undefined while it is on its way. A desktop has its own copy; a browser asks the table. */
const answer = shallowRef<Outcome<Meaning | null>>();
watch(
  () => word,
  async (asked) => {
    answer.value = undefined;
    const found = desktop
      ? succeed(await desktop.library.define(asked))
      : await table.ask({ type: 'define', word: asked });
    if (asked === word) answer.value = found;
  },
  { immediate: true },
);
</script>

<template>
  <div class="meaning-text" aria-live="polite">
    <p v-if="!answer" class="soft">{{ t('lookUp.looking') }}</p>
    <p v-else-if="!answer.ok" class="soft">{{ say(answer.why) }}</p>
    <p v-else-if="!answer.value" class="soft">{{ t('lookUp.noMeaning') }}</p>
    <ol v-else class="plain-list">
      <li v-for="{ base, partOfSpeech, text, example } in answer.value.senses" :key="base + text">
        <span class="kind">
          {{ base === answer.value.word ? partOfSpeech : t('lookUp.from', { partOfSpeech, base }) }}
        </span>
        {{ text }}
        <i v-if="example" class="example soft">{{ example }}</i>
      </li>
    </ol>
  </div>
</template>

<style scoped>
ol {
  display: grid;
  gap: var(--space-2);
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

.example {
  display: block;
  font-size: var(--text-sm);
}
</style>
