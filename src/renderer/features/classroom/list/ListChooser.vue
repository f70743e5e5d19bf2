<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed, ref, shallowRef } from 'vue';
import { languageIn } from '@shared/languages';
import { message, t } from '@shared/i18n';
import type { SpellingGroupView, TeacherView } from '@shared/classroom/views';
import type { WordListSummary } from '@shared/languages/words';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import RichText from '@renderer/ui/RichText.vue';
import AddWords from '@renderer/features/library/word-lists/AddWords.vue';
import ImportDialog from '@renderer/features/library/word-lists/ImportDialog.vue';
import type { WordSource } from '@renderer/features/library/word-lists/word-lists';
import SpellingListPicker from '@renderer/features/library/word-lists/SpellingListPicker.vue';
import { useRoom } from '@renderer/connection/room';

const { view, group } = defineProps<{
  view: TeacherView;
  /** Whose list it is, if not the class's. */
  group?: SpellingGroupView;
}>();
const room = useRoom();

const adding = ref(false);
const importing = shallowRef<WordSource | null>(null);
/** Goes up with each refused choice, to put the field back. */
const refusals = ref(0);

const language = computed(() => languageIn(view));
const list = computed(() => (group ?? view).list);
const noneLabel = computed(() => {
  if (group) return t('spellingGroups.classList');
  // Once any group has a list, the room leaves nobody without words.
  return view.spellingGroups.some((each) => each.list) ? undefined : t('lessonList.none');
});

const withoutSentence = computed(
  () => list.value?.words.filter(({ sentence }) => !sentence).length ?? 0,
);

async function choose(listId: string | null): Promise<void> {
  const accepted = await room.attempt({ type: 'choose-list', listId, spellingGroup: group?.name });
  if (!accepted) refusals.value++;
}

function added({ id }: WordListSummary): void {
  adding.value = false;
  void choose(id);
}
</script>

<template>
  <div class="list-chooser stack">
    <SpellingListPicker
      :key="refusals"
      :model-value="list?.id ?? null"
      :word-lists="view.wordLists"
      :language="language"
      :none-label="noneLabel"
      @update:model-value="choose"
    />
    <AppButton class="add" size="small" :icon="Plus" @click="adding = true">{{
      t('lessonList.add')
    }}</AppButton>

    <template v-if="list">
      <InlineNote v-if="list.leftOut.length > 0">
        {{ t('lessonList.leftOut', { count: list.leftOut.length }) }}
        <span v-for="({ text, why }, index) in list.leftOut" :key="index" class="left-out">
          <RichText :message="message('lessonList.leftOutWord', { text, why })" />
        </span>
      </InlineNote>
      <p v-if="withoutSentence > 0" class="soft smaller">
        {{ t('lessonList.noSentence', { count: withoutSentence }) }}
      </p>
      <details>
        <summary>{{ t('lessonList.show') }}</summary>
        <dl class="smaller">
          <template v-for="{ word, spelling, sentence } in list.words" :key="word">
            <dt :lang="language.tag">{{ spelling }}</dt>
            <dd :class="{ soft: !sentence }">{{ sentence ?? t('lessonList.lacksSentence') }}</dd>
          </template>
        </dl>
      </details>
    </template>

    <AppDialog
      v-if="adding"
      :title="t('lessonList.add')"
      :description="t('lessonList.addHint')"
      @update:open="adding = false"
    >
      <AddWords :language="language" :busy="importing !== null" @choose="importing = $event" />
    </AppDialog>
    <ImportDialog
      v-if="importing"
      :source="importing"
      :likely-language="language.id"
      for-spelling
      @added="added"
      @close="importing = null"
    />
  </div>
</template>

<style scoped>
.add {
  justify-self: start;
}

.left-out {
  display: block;
  overflow-wrap: anywhere;
}

summary {
  padding-block: var(--space-2);
  cursor: pointer;
}

dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: var(--space-1) var(--space-3);
  overflow-wrap: anywhere;
}

dt {
  font-weight: 700;
}
</style>
