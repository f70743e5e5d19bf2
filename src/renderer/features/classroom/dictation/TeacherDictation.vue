<script setup lang="ts">
import { Check, Volume2 } from '@lucide/vue';
import { computed, onUnmounted, ref, watch } from 'vue';
import { languageIn } from '@shared/languages';
import { t } from '@shared/i18n';
import type { TeacherView } from '@shared/classroom/views';
import { readingOf } from '@shared/languages/clue';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import ToggleSwitch from '@renderer/ui/controls/ToggleSwitch.vue';
import { nameOfLanguage } from '@renderer/ui/language-names';
import { usePreferences } from '@renderer/ui/preferences';
import { useSpeech } from '@renderer/ui/speech';
import { useRoom } from '@renderer/connection/room';
import ClueSentence from '@renderer/table/hand/ClueSentence.vue';

const { view } = defineProps<{ view: TeacherView }>();
const room = useRoom();
const preferences = usePreferences();
const { hasVoiceFor, speak, hush } = useSpeech();
const lang = computed(() => languageIn(view).tag);
const hasVoice = computed(() => hasVoiceFor(lang.value));

const dictation = computed(() => view.dictation);
const isRevealed = computed(() => Boolean(dictation.value?.spelling));

const laptopSpeaks = computed(() => preferences.dictates && hasVoice.value);

/** Her screen may be the one on the wall, so it keeps the word and the answers back until she asks. */
const peeking = ref(false);
const showsWord = computed(() => isRevealed.value || peeking.value);

function sayWord(): void {
  hush();
  if (!dictation.value || !laptopSpeaks.value || isRevealed.value) return;
  const readings = dictation.value.asked.flatMap(({ word }) => readingOf(word));
  speak(...readings.map((text) => ({ text, lang: lang.value })));
}

watch([() => dictation.value?.number, laptopSpeaks, isRevealed], sayWord, { immediate: true });
onUnmounted(hush);

function wordAskedOf(pupilId: string): string | undefined {
  return dictation.value?.asked.find(({ pupilIds }) => pupilIds.includes(pupilId))?.word.word;
}

const pupils = computed(() =>
  view.pupils
    .map(({ id, name, presence }) => ({ id, name, presence, answer: dictation.value?.answers[id] }))
    .filter(({ presence, answer }) => presence === 'present' || answer),
);

const step = computed(() => {
  if (!isRevealed.value) return 'reveal';
  return dictation.value?.number === dictation.value?.of ? 'finish' : 'next';
});

function goOn(number: number): void {
  void room.attempt({ type: isRevealed.value ? 'next-word' : 'reveal-word', number });
}
</script>

<template>
  <PaperPanel v-if="dictation" :title="t('dictation.title')">
    <div class="stack">
      <p class="eyebrow">
        {{ t('dictation.number', { number: dictation.number, of: dictation.of }) }}
      </p>
      <p v-if="dictation.asked.length > 1" class="soft">{{ t('dictation.sayEach') }}</p>
      <div class="asked">
        <template v-for="({ word, clue }, index) in dictation.asked" :key="index">
          <div v-if="showsWord" :lang="lang">
            <p class="word">{{ word.spelling }}</p>
            <p class="sentence">{{ word.sentence }}</p>
          </div>
          <ClueSentence v-else class="sentence" :clue="clue" />
        </template>
      </div>
      <InlineNote v-if="!showsWord && !laptopSpeaks">
        <div class="cluster">
          <p>{{ t('dictation.askToShow') }}</p>
          <AppButton size="small" @click="peeking = true">{{ t('dictation.show') }}</AppButton>
        </div>
      </InlineNote>

      <div class="cluster">
        <!-- A lesson that was resumed, or whose computer slept, has its screens covered. -->
        <AppButton
          v-if="view.paused"
          variant="primary"
          @click="room.attempt({ type: 'pause-tables', paused: false })"
        >
          {{ t('teacher.carryOn') }}
        </AppButton>
        <AppButton v-else variant="primary" @click="goOn(dictation.number)">
          {{ t(`dictation.${step}`) }}
        </AppButton>
        <AppButton v-if="laptopSpeaks && !isRevealed" :icon="Volume2" @click="sayWord">
          {{ t('dictation.sayIt') }}
        </AppButton>
        <AppButton
          v-if="step !== 'finish'"
          class="stop"
          variant="quiet"
          @click="room.attempt({ type: 'end-dictation' })"
        >
          {{ t('dictation.stop') }}
        </AppButton>
      </div>

      <h3 aria-live="polite">
        {{
          dictation.right === null
            ? t('dictation.answered', { answered: dictation.answered, present: dictation.present })
            : t('dictation.score', { right: dictation.right, present: dictation.present })
        }}
      </h3>
      <ul class="answers plain-list" :aria-label="t('dictation.answers')">
        <li v-for="{ id, name, answer } in pupils" :key="id" class="sunken">
          <bdi class="truncate">{{ name }}</bdi>
          <span v-if="!answer" class="soft">{{ t('dictation.waitingFor') }}</span>
          <b v-else-if="!peeking">{{ t('dictation.sent') }}</b>
          <b v-else-if="answer === wordAskedOf(id)" class="right">
            <Check aria-hidden="true" /> {{ t('dictation.isRight') }}
          </b>
          <b v-else class="wrong">{{ answer }}</b>
        </li>
      </ul>

      <ToggleSwitch
        v-model="peeking"
        :label="t('dictation.peek')"
        :hint="t('dictation.peekHint')"
      />
      <ToggleSwitch
        v-if="hasVoice"
        v-model="preferences.dictates"
        :label="t('dictation.laptopSpeaks')"
        :hint="t('dictation.laptopSpeaksHint')"
      />
      <InlineNote v-else>{{
        t('dictation.noVoice', { language: nameOfLanguage(lang) })
      }}</InlineNote>
    </div>
  </PaperPanel>
</template>

<style scoped>
.asked {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 16 * var(--text-unit)), 1fr));
  gap: var(--space-3) var(--space-5);
}

.word {
  font-size: var(--text-2xl);
  font-weight: 700;
  line-height: 1.2;
  overflow-wrap: anywhere;
}

.sentence {
  font-size: var(--text-lg);
  overflow-wrap: anywhere;
}

.stop {
  margin-inline-start: auto;
}

.answers {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 9 * var(--text-unit)), 1fr));
  gap: var(--space-1);
  font-size: var(--text-sm);
}

li {
  display: grid;
  padding: var(--space-1) var(--space-2);
  overflow-wrap: anywhere;
}

.right {
  color: var(--text-good);
}

.wrong {
  color: var(--text-bad);
}
</style>
