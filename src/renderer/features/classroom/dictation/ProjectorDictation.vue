<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import type { ProjectorDictation } from '@shared/classroom/dictation';
import TrueSpelling from '@renderer/ui/cards/TrueSpelling.vue';
import { wordLanguage } from '@renderer/ui/word-language';
import ClueSentence from '@renderer/table/hand/ClueSentence.vue';

const { dictation } = defineProps<{ dictation: ProjectorDictation }>();

const isRevealed = computed(() => dictation.right !== null);
const news = computed(() => {
  const { answered, present, right } = dictation;
  if (right === null) return t('dictation.answered', { answered, present });
  if (right === 0) return t(answered > 0 ? 'dictation.noneRight' : 'dictation.together');
  return right === present ? t('dictation.allRight') : t('dictation.someRight', { right });
});
</script>

<template>
  <section class="projector-dictation" :aria-label="t('dictation.title')">
    <h1 class="soft">
      {{ t('dictation.number', { number: dictation.number, of: dictation.of }) }}
    </h1>
    <div class="question stack">
      <TrueSpelling
        v-if="dictation.spelling"
        class="large"
        :word="wordLanguage().fold(dictation.spelling)"
        :spelling="dictation.spelling"
      />
      <h2 v-else-if="isRevealed" class="large">{{ t('dictation.onYourScreen') }}</h2>
      <template v-else>
        <h2 class="large">{{ t('dictation.listen') }}</h2>
        <ClueSentence v-if="dictation.clue" class="clue" :clue="dictation.clue" />
      </template>
    </div>
    <div class="news stack">
      <p role="status">{{ news }}</p>
      <div class="bar" :class="{ revealed: isRevealed }" aria-hidden="true">
        <span
          :style="{
            '--share': (dictation.right ?? dictation.answered) / (dictation.present || 1),
          }"
        />
      </div>
    </div>
  </section>
</template>

<style scoped>
/* Sized by the screen, since it is read from the back of a room. */
.projector-dictation {
  --step: min(1vw, 1.7vh);
  display: grid;
  flex: 1;
  grid-template: auto 1fr auto / minmax(0, 1fr);
  gap: calc(2 * var(--step));
  width: 100%;
  min-height: 100%;
  padding: calc(3 * var(--step));
  font-size: max(var(--text-md), 3.4 * var(--step));
  text-align: center;
}

h1 {
  font: inherit;
}

.question {
  gap: calc(3 * var(--step));
  align-self: center;
}

.large {
  color: var(--text-accent);
  font-size: 1.5em;
}

.clue {
  font-size: 1.4em;
}

.true-spelling {
  --largest-card: calc(13 * var(--step));
  animation: rise-in var(--motion-slow) var(--ease);
}

.news {
  justify-items: center;
  font-weight: 700;
}

.bar {
  width: 70%;
  height: 0.6em;
  overflow: hidden;
  border-radius: var(--radius-round);
  background: var(--fill-chosen);
}

.bar > span {
  display: block;
  height: 100%;
  background: var(--accent);
  translate: calc((var(--share) - 1) * 100%);
  transition: translate var(--motion-slow) var(--ease);
}

.revealed > span {
  background: var(--text-good);
}
</style>
