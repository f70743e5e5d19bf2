<script setup lang="ts">
import { CircleCheck } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { computed, useTemplateRef, watch } from 'vue';
import { say, t } from '@shared/i18n';
import { languageIn } from '@shared/languages';
import type { OwnPerson } from '@shared/library/people';
import type { Practice } from '@shared/spelling/practice';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import { usePreferences } from '@renderer/ui/preferences';
import { useSpeech } from '@renderer/ui/speech';
import { showWordsIn } from '@renderer/ui/word-language';
import { playSound, wakeSound } from '@renderer/table/feel/sounds';
import { provideKeySurface } from '@renderer/table/use-shortcut';
import PracticeWord from './PracticeWord.vue';
import { type Practiser, usePractice } from './use-practice';

// Fills the window, and asks words for as long as it is shown. Load it `withWholeCatalogue`, and
// key it by whatever changes the list. The slot is for buttons at the end of its top line.
const { practiser } = defineProps<{
  player: Pick<OwnPerson, 'name'> & Partial<OwnPerson>;
  /** Left out in a class, where the room knows the pupil and the list. */
  practiser?: Practiser;
}>();
const emit = defineEmits<{
  /** A word is up: the first, or the one after a right try. */
  asked: [practice: Practice];
  /** A try was right, and is saved. */
  spelled: [spelling: string, next: Practice];
}>();

const preferences = usePreferences();
const { practice, refusal, misses, success, check, noteHelp } = usePractice(practiser);
const today = computed(() => (success.value?.next ?? practice.value)?.today);

showWordsIn(() => languageIn(practice.value?.list ?? {}));
provideKeySurface(useTemplateRef<HTMLElement>('surface'));

const { wake } = useSpeech();
useEventListener(['click', 'keydown'], () => preferences.muted || (wakeSound(), wake()), {
  capture: true,
});

watch(practice, (now) => now && emit('asked', now));
watch(success, (answer) => {
  if (!answer || !practice.value) return;
  if (!preferences.muted) playSound(answer.becameSecure ? 'fanfare' : 'turn');
  emit('spelled', practice.value.question.spelling, answer.next);
});
</script>

<template>
  <section ref="surface" class="spelling-practice" :aria-label="t('practising.title')">
    <header class="abreast">
      <h1 class="abreast" tabindex="-1">
        <PlayerToken :player="player" />
        <bdi class="truncate">{{ player.name }}</bdi>
      </h1>
      <template v-if="today">
        <div
          class="bar sunken"
          role="progressbar"
          :aria-label="t('practising.today')"
          :aria-valuenow="today.goes"
          :aria-valuemax="today.goes + today.left"
        >
          <span :style="{ '--share': today.goes / (today.goes + today.left || 1) }" />
        </div>
        <p
          :key="today.goes"
          class="count abreast"
          role="img"
          :aria-label="t('practising.goes', { count: today.goes })"
        >
          <CircleCheck /> {{ today.goes }}
        </p>
      </template>
      <slot />
    </header>
    <PracticeWord
      v-if="practice"
      :key="practice.question.id"
      :question="practice.question"
      :misses="misses"
      :success="success"
      @check="(tried, helped) => practice && check(practice.question, tried, helped)"
      @help="noteHelp(practice.question)"
    />
    <InlineNote v-else-if="refusal" class="refusal" tone="bad">{{ say(refusal) }}</InlineNote>
  </section>
</template>

<style scoped>
.spelling-practice {
  display: grid;
  grid-template: auto 1fr / minmax(0, 1fr);
  gap: var(--space-1);
  width: 100%;
  min-height: 100dvh;
  padding: var(--space-1) var(--space-2) clamp(var(--space-2), 2vh, var(--space-5));
}

header {
  justify-content: space-between;
  justify-self: center;
  width: min(100%, 44rem);
  min-height: var(--target);
}

h1 {
  min-width: 0;
  max-width: 40%;
  font: bold var(--text-md) var(--font-text);
}

.bar {
  flex: 1 0 5rem;
  height: 0.75rem;
  overflow: hidden;
}

.bar > span {
  display: block;
  height: 100%;
  border-radius: inherit;
  background: var(--accent);
  translate: calc((var(--share) - 1) * 100%);
  transition: translate var(--motion-slow) var(--ease);
}

.count {
  gap: var(--space-1);
  color: var(--text-good);
  font-weight: bold;
  animation: pop-in var(--motion-medium) var(--ease-spring);
}

.refusal {
  place-self: center;
}
</style>
