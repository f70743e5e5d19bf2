<script setup lang="ts">
import { computed, ref } from 'vue';
import { say, t } from '@shared/i18n';
import type { HomePractiser } from '@shared/library/people';
import { isSameName } from '@shared/text';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import NameField from '@renderer/ui/NameField.vue';
import { useNavigation } from '@renderer/ui/navigation';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import { usePreferences } from '@renderer/ui/preferences';
import { useSpeech } from '@renderer/ui/speech';
import { call } from '@renderer/connection/api';
import { usePeople } from '@renderer/connection/people';
import { useAnswer } from '@renderer/connection/use-answer';
import PracticeStep from './PracticeStep.vue';

const emit = defineEmits<{ choose: [person: HomePractiser, isChoosingList: boolean] }>();

const navigation = useNavigation();
const preferences = usePreferences();
const { wake } = useSpeech();
const answer = useAnswer(
  () => null,
  () => call({ type: 'practisers' }),
);
const people = computed(() => (answer.value?.ok ? answer.value.value : []));

const typed = ref<string>();
const name = computed({
  get() {
    const isOffered = people.value.some((each) => isSameName(each.name, preferences.name));
    return typed.value ?? (isOffered ? '' : preferences.name);
  },
  set: (text) => (typed.value = text),
});
const error = ref<string | null>(null);

function choose(person: HomePractiser): void {
  wake();
  emit('choose', person, !person.listId);
}

async function add(): Promise<void> {
  const added = await call({ type: 'add-practiser', name: name.value });
  if (!added.ok) return void (error.value = say(added.why));
  void usePeople().refresh();
  choose(added.value);
}
</script>

<template>
  <PracticeStep :title="t('practising.who')" @back="navigation.close()">
    <template v-if="answer?.ok">
      <ul v-if="people.length > 0" class="people plain-list">
        <li v-for="person in people" :key="person.id" class="stack">
          <AppButton size="large" block @click="choose(person)">
            <PlayerToken :player="person" />
            <bdi class="truncate">{{ person.name }}</bdi>
          </AppButton>
          <AppButton
            v-if="person.listId"
            variant="quiet"
            size="small"
            :aria-label="t('practising.otherWordsFor', { name: person.name })"
            @click="emit('choose', person, true)"
          >
            {{ t('practising.otherWords') }}
          </AppButton>
        </li>
      </ul>
      <form class="field-and-button" @submit.prevent="add">
        <NameField
          v-model="name"
          :label="people.length > 0 ? t('practising.somebodyNew') : undefined"
          :error="error"
          @update:model-value="error = null"
        />
        <AppButton type="submit" :variant="name ? 'primary' : 'secondary'">
          {{ t('practising.next') }}
        </AppButton>
      </form>
    </template>
    <InlineNote v-else-if="answer" tone="bad">{{ say(answer.why) }}</InlineNote>
  </PracticeStep>
</template>

<style scoped>
.people {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 11rem), 1fr));
  gap: var(--space-3);
  align-items: start;
}

li {
  gap: 0;
}
</style>
