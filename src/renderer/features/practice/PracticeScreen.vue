<script setup lang="ts">
import { ref, shallowRef } from 'vue';
import { t } from '@shared/i18n';
import type { HomePractiser } from '@shared/library/people';
import type { Practice } from '@shared/spelling/practice';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { useNavigation } from '@renderer/ui/navigation';
import ListStep from './ListStep.vue';
import PracticeEnding from './PracticeEnding.vue';
import SpellingPractice from './SpellingPractice.vue';
import WhoStep from './WhoStep.vue';

const navigation = useNavigation();
const step = ref<'list' | 'words' | 'end'>('list');
const person = shallowRef<HomePractiser>();
const latest = shallowRef<Practice>();
/** What they have put right since they sat down. */
const spellings = ref(new Set<string>());
let wordsLeft = 0;

function begin(who: HomePractiser, isChoosing: boolean): void {
  person.value = who;
  step.value = isChoosing ? 'list' : 'words';
}

function startAgain(): void {
  person.value = undefined;
  spellings.value.clear();
}

function onSpelled(spelling: string, next: Practice): void {
  spellings.value.add(spelling);
  latest.value = next;
}

function onAsked(practice: Practice): void {
  const isJustDone = wordsLeft > 0 && practice.today.left === 0 && practice === latest.value;
  wordsLeft = practice.today.left;
  latest.value = practice;
  if (isJustDone) step.value = 'end';
}

function stop(): void {
  if (spellings.value.size > 0) step.value = 'end';
  else navigation.close();
}
</script>

<!-- Practice at home: who, which list, the words, and what came of it. -->
<template>
  <main>
    <WhoStep v-if="!person" @choose="begin" />
    <ListStep
      v-else-if="step === 'list'"
      :person="person"
      @choose="begin({ ...person, listId: $event }, false)"
      @back="startAgain"
    />
    <PracticeEnding
      v-else-if="step === 'end' && latest"
      :person="person"
      :practice="latest"
      :spellings="[...spellings]"
      @go-on="step = 'words'"
      @change-list="step = 'list'"
    />
    <SpellingPractice
      v-else
      :player="person"
      :practiser="{ personId: person.id, listId: person.listId }"
      @asked="onAsked"
      @spelled="onSpelled"
    >
      <AppButton size="small" @click="stop">{{ t('practising.stop') }}</AppButton>
    </SpellingPractice>
  </main>
</template>
