<script setup lang="ts">
import { ListPlus } from '@lucide/vue';
import { computed, reactive, shallowRef, watch } from 'vue';
import { say, t } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import type { WordReport } from '@shared/classroom/marking';
import type { LessonRecord } from '@shared/classroom/report';
import type { WordListSummary } from '@shared/languages/words';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import { useRoom } from '@renderer/connection/room';
import HardestWords from './HardestWords.vue';
import { shortDay } from './wording';

const props = defineProps<{
  classId: string;
  lesson: LessonRecord;
  pupilIds: string[];
  words: WordReport[];
  /** The list that these pupils had, if the lesson had several. */
  heading?: string;
}>();
const room = useRoom();
const unticked = reactive(new Set<string>());
const made = shallowRef<Outcome<WordListSummary> | null>(null);
const count = computed(() => props.words.filter(({ word }) => !unticked.has(word.word)).length);

watch(count, () => (made.value = null));

function toggle(word: string): void {
  if (!unticked.delete(word)) unticked.add(word);
}

async function make(): Promise<void> {
  const name = t('report.listName', { when: shortDay(props.lesson) });
  made.value = await room.ask({
    type: 'list-missed-words',
    classId: props.classId,
    lessonId: props.lesson.id,
    name: props.heading ? `${name} · ${props.heading}` : name,
    pupilIds: props.pupilIds,
    except: [...unticked],
  });
}
</script>

<!-- The hardest words of the pupils who shared a list, each ticked to come back next week. -->
<template>
  <div class="stack">
    <h3 v-if="heading">{{ heading }}</h3>
    <div class="offer cluster">
      <AppButton :icon="ListPlus" :disabled="count === 0" @click="make">
        {{ t('report.makeList', { count }) }}
      </AppButton>
      <div role="status">
        <p v-if="!made" class="soft smaller">{{ t('report.makeListHint') }}</p>
        <InlineNote v-else :tone="made.ok ? 'good' : 'bad'">
          {{ made.ok ? t('report.listMade', { name: made.value.name }) : say(made.why) }}
        </InlineNote>
      </div>
    </div>
    <HardestWords v-slot="{ word }" :words="words">
      <label class="abreast">
        <input type="checkbox" :checked="!unticked.has(word.word)" @change="toggle(word.word)" />
        {{ word.spelling }}
      </label>
    </HardestWords>
  </div>
</template>

<style scoped>
.offer {
  gap: var(--space-2) var(--space-4);
  align-items: center;
}

label {
  min-height: 2em;
  cursor: pointer;
}

input {
  flex: none;
  width: 1.25em;
  height: 1.25em;
  accent-color: var(--paper-pen);
}

@media (pointer: coarse) {
  label {
    min-height: var(--target);
  }
}
</style>
