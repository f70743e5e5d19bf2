<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import type { SpellingRecord, UsualSlip, WordToLearn } from '@shared/spelling/record';
import SpellingTrend from './SpellingTrend.vue';

/** As much as one sheet of paper holds. */
const ON_PAPER = { toLearn: 20, secure: 60 };
const MOST_SLIPS = 3;
const MOST_EXAMPLES = 2;

const { record, isPrinted } = defineProps<{ record: SpellingRecord; isPrinted?: boolean }>();

const shown = computed(() => ({
  toLearn: record.toLearn.slice(0, isPrinted ? ON_PAPER.toLearn : undefined),
  secure: record.secure.slice(0, isPrinted ? ON_PAPER.secure : undefined),
}));

function noteOn({ misspellings, isMissed }: WordToLearn): string {
  const tries = misspellings.slice(0, MOST_EXAMPLES).map(({ text }) => text);
  if (!isMissed) return t('spellings.onTheWay');
  return tries.length > 0
    ? t('spellings.wrote', { tries: tries.join(', ') })
    : t('spellings.missed');
}

function examplesOf({ examples }: UsualSlip): string {
  const said = examples.slice(0, MOST_EXAMPLES).map((each) => t('spellings.example', each));
  return said.join(', ');
}
</script>

<!-- One child's spelling, in words that a parent can use. It knows of no other child. -->
<template>
  <div class="spelling-sheet">
    <section v-if="record.toLearn.length > 0">
      <h3>{{ t('spellings.toLearn', { count: record.toLearn.length }) }}</h3>
      <ul class="to-learn plain-list">
        <li v-for="word in shown.toLearn" :key="word.language + word.word">
          <b :lang="word.language" :class="{ missed: word.isMissed }">{{ word.spelling }}</b>
          <span class="soft truncate">{{ noteOn(word) }}</span>
        </li>
      </ul>
      <p v-if="record.toLearn.length > shown.toLearn.length" class="soft">
        {{ t('spellings.more', { count: record.toLearn.length - shown.toLearn.length }) }}
      </p>
    </section>

    <section v-if="record.usualSlips.length > 0">
      <h3>{{ t('spellings.usualSlips') }}</h3>
      <ul class="plain-list">
        <li v-for="slip in record.usualSlips.slice(0, MOST_SLIPS)" :key="slip.kind">
          <b>{{ t(`spellings.slip.${slip.kind}`) }}</b>
          {{ t('spellings.inWords', { count: slip.words, examples: examplesOf(slip) }) }}
        </li>
      </ul>
    </section>

    <section>
      <h3>{{ t('spellings.secure', { count: record.secure.length }) }}</h3>
      <p class="soft">{{ t('spellings.secureHint') }}</p>
      <ul class="secure plain-list cluster">
        <li v-for="word in shown.secure" :key="word.language + word.word" :lang="word.language">
          {{ word.spelling }}
        </li>
        <li v-if="record.secure.length > shown.secure.length" class="soft">
          {{ t('spellings.more', { count: record.secure.length - shown.secure.length }) }}
        </li>
      </ul>
    </section>

    <section v-if="record.weeks.length > 0">
      <h3>{{ t('spellings.trend') }}</h3>
      <SpellingTrend :weeks="record.weeks" />
    </section>
  </div>
</template>

<style scoped>
.spelling-sheet {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1.1em;
  font-variant-ligatures: none;
}

h3 {
  margin-bottom: 0.3em;
  font-size: 1.25em;
}

.to-learn {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 20em), 1fr));
  column-gap: 1.5em;
}

.to-learn > li {
  display: flex;
  gap: 1em;
  justify-content: space-between;
  padding-block: 0.15em;
  border-bottom: 1px solid var(--line-soft);
}

.missed {
  text-decoration: underline var(--accent) 0.2em;
  text-decoration-skip-ink: none;
}

.secure {
  gap: 0 0.9em;
  color: var(--text-good);
  font-weight: 700;
}
</style>
