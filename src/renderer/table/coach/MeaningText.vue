<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import { say, t } from '@shared/messages';
import { type Outcome, succeed } from '@shared/outcome';
import type { Meaning } from '@shared/words';
import SpeakButton from '@renderer/kit/controls/SpeakButton.vue';
import { desktop } from '@renderer/session/desktop';
import { useTable } from '@renderer/session/table';

const { word } = defineProps<{
  word: string;
  /** Puts the word above its meaning. One with a spelling of its own is always put there. */
  headed?: boolean;
}>();
const table = useTable();

/** A desktop has its own dictionary, but only the table knows what the host's lists say. */
async function lookUp(word: string): Promise<Outcome<Meaning | null>> {
  if (!desktop) return table.ask({ type: 'define', word });
  const usesLists = table.view?.table.rules.dictionary.lists.length;
  const told = usesLists ? await table.ask({ type: 'define', word }) : null;
  return told?.ok ? told : succeed(await desktop.library.define(word));
}

/** Undefined while it is on its way. */
const answer = shallowRef<Outcome<Meaning | null>>();
watch(
  () => word,
  async (asked) => {
    answer.value = undefined;
    const found = await lookUp(asked);
    if (asked === word) answer.value = found;
  },
  { immediate: true },
);

const meaning = computed(() => (answer.value?.ok ? answer.value.value : null));
const spelling = computed(() => meaning.value?.spelling);
const senses = computed(() => meaning.value?.senses.slice(spelling.value ? 1 : 0) ?? []);

/** The word, then its commonest sense with the example. */
const spoken = computed(() => {
  const [sense] = senses.value;
  return [spelling.value ?? word, sense?.text, sense?.example].flatMap((part) => part ?? []);
});
</script>

<template>
  <div class="meaning-text" aria-live="polite">
    <SpeakButton :key="word" :label="t('comfort.sayWord')" :sentences="spoken">
      <p v-if="headed || spelling" class="headword">{{ spelling ?? word }}</p>
      <p v-if="!answer" class="soft">{{ t('lookUp.looking') }}</p>
      <p v-else-if="!answer.ok" class="soft">{{ say(answer.why) }}</p>
      <p v-else-if="senses.length === 0" class="soft">{{ t('lookUp.noMeaning') }}</p>
      <ol v-else class="plain-list">
        <li v-for="{ base, partOfSpeech, text, example } in senses" :key="base + text">
          <span class="kind">
            {{ base === meaning?.word ? partOfSpeech : t('lookUp.from', { partOfSpeech, base }) }}
          </span>
          {{ text }}
          <i v-if="example" class="example soft">{{ example }}</i>
        </li>
      </ol>
    </SpeakButton>
  </div>
</template>

<style scoped>
.meaning-text {
  overflow-wrap: anywhere;
}

.headword {
  margin-bottom: var(--space-1);
  font-size: var(--text-lg);
  font-weight: 700;
}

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
