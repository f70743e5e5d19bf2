<script setup lang="ts">
import { computed } from 'vue';
import { say, t } from '@shared/i18n';
import type { Meaning } from '@shared/languages/words';
import SpeakButton from '@renderer/ui/controls/SpeakButton.vue';
import { writtenOut } from '@renderer/ui/spellings';
import { wordLanguage } from '@renderer/ui/word-language';
import EnglishGloss from './EnglishGloss.vue';
import { useMeaning } from './use-meaning';

const { word, typed } = defineProps<{
  word: string;
  /** With its accents, which may choose another word of the same cards. */
  typed?: string;
  /** Puts the word above its meaning. One with a spelling of its own is always put there. */
  headed?: boolean;
}>();

const answer = useMeaning(() => typed ?? word);

const meaning = computed(() => (answer.value?.ok ? answer.value.value : null));
const spelling = computed(() => meaning.value?.spelling);
const senses = computed(() => meaning.value?.senses ?? []);
const headword = computed(() => spelling.value ?? writtenOut(word));
const lang = computed(() => wordLanguage().tag);

/** "verb", or "verb, from “swim”". The same cards may also spell another word: "noun · élève". */
function kindOf({ base, partOfSpeech: part }: Meaning['senses'][number]): string {
  const partOfSpeech = t('wordsIn.partOfSpeech', { part });
  if (base === headword.value) return partOfSpeech;
  const hasSameCards = wordLanguage().fold(base) === word;
  return hasSameCards ? `${partOfSpeech} · ${base}` : t('lookUp.from', { partOfSpeech, base });
}

/** The word, then its commonest sense with the example. */
const spoken = computed(() => {
  const [sense] = senses.value;
  return [headword.value, sense?.text, sense?.example].flatMap((text) =>
    text ? { text, lang: lang.value } : [],
  );
});

defineExpose({ spelling });
</script>

<template>
  <div class="meaning-text" aria-live="polite">
    <SpeakButton :key="word" :label="t('comfort.sayWord')" :sentences="spoken">
      <p v-if="headed || spelling" class="headword" :lang="lang">{{ headword }}</p>
      <p v-if="!answer" class="soft">{{ t('lookUp.looking') }}</p>
      <p v-else-if="!answer.ok" class="soft">{{ say(answer.why) }}</p>
      <p v-else-if="senses.length === 0" class="soft">{{ t('lookUp.noMeaning') }}</p>
      <ol v-else class="plain-list">
        <li v-for="sense in senses" :key="sense.base + sense.text">
          <span class="kind">{{ kindOf(sense) }}</span>
          <span :lang="lang">{{ sense.text }}</span>
          <i v-if="sense.example" class="example soft" :lang="lang">{{ sense.example }}</i>
          <EnglishGloss :gloss="sense.gloss" />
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
  /* A long word stays whole on a phone, in large text. */
  font-size: min(var(--text-lg), 7.5vw);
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
