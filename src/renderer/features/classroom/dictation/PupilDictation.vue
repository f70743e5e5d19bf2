<script setup lang="ts">
import { CircleCheck } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/i18n';
import type { PupilDictation } from '@shared/classroom/dictation';
import type { PupilView } from '@shared/classroom/views';
import TrueSpelling from '@renderer/ui/cards/TrueSpelling.vue';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import { wordLanguage } from '@renderer/ui/word-language';
import NotMe from '@renderer/features/classroom/pupil/NotMe.vue';
import AnswerComposer from './AnswerComposer.vue';
import ClueSentence from '@renderer/table/hand/ClueSentence.vue';

const { dictation } = defineProps<{ dictation: PupilDictation; pupil: PupilView['pupil'] }>();

const word = computed(() => dictation.spelling && wordLanguage().fold(dictation.spelling));
const isRight = computed(() => word.value !== null && word.value === dictation.answer);
const heading = computed(() => {
  if (!word.value) return t('dictation.listen');
  return t(isRight.value ? 'dictation.right' : 'dictation.wrong');
});
</script>

<template>
  <section class="pupil-dictation" :aria-label="t('dictation.title')">
    <div class="question stack" aria-live="polite">
      <div class="top-line cluster">
        <p class="pupil abreast">
          <PlayerToken :player="pupil" />
          <bdi class="truncate">{{ pupil.name }}</bdi>
        </p>
        <p class="eyebrow">
          {{ t('dictation.number', { number: dictation.number, of: dictation.of }) }}
        </p>
        <NotMe />
      </div>
      <h1 tabindex="-1" :class="{ right: isRight }">
        <CircleCheck v-if="isRight" aria-hidden="true" /> {{ heading }}
      </h1>
      <TrueSpelling
        v-if="word && dictation.spelling"
        :word="word"
        :spelling="dictation.spelling"
        :tried="dictation.answer"
      />
      <ClueSentence v-else class="clue" :clue="dictation.clue" />
      <p v-if="word && dictation.answer && !isRight" class="clue soft">
        {{ t('dictation.yours', { answer: dictation.answer }) }}
      </p>
      <p v-if="word" class="soft">{{ t('dictation.wait') }}</p>
    </div>
    <AnswerComposer
      v-if="!word"
      :key="`${dictation.id}/${dictation.number}`"
      :dictation="dictation"
    />
  </section>
</template>

<style scoped>
.pupil-dictation {
  display: grid;
  flex: 1;
  grid-template: 1fr auto / minmax(0, 1fr);
  gap: var(--space-2);
  width: 100%;
  min-height: 100%;
  padding: var(--space-2) var(--space-2) var(--space-3);
}

.question {
  gap: clamp(var(--space-1), 2vh, var(--space-4));
  place-self: center;
  width: min(100%, 48rem);
  text-align: center;
}

/* The button keeps its size for a finger, but adds little height. */
.top-line {
  align-items: center;
  justify-content: center;
}

.top-line > :deep(button) {
  margin-block: calc(-1 * var(--space-2));
}

.top-line > .eyebrow {
  margin: 0 0 0 var(--space-2);
}

.pupil {
  min-width: 0;
  font-weight: bold;
}

h1 {
  font-size: clamp(var(--text-lg), 4.5vmin, var(--text-2xl));
}

h1 > .lucide {
  vertical-align: -0.25em;
}

.right {
  color: var(--text-good);
}

.clue,
.true-spelling {
  font-size: clamp(var(--text-md), 5vmin, var(--text-xl));
  overflow-wrap: anywhere;
}

.true-spelling {
  --largest-card: min(5rem, 18vh);
}
</style>
