<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed, ref, shallowRef } from 'vue';
import { languageIn } from '@shared/languages';
import { message, t } from '@shared/i18n';
import type { TeacherView } from '@shared/classroom/views';
import { listsIn, type WordListSummary } from '@shared/languages/words';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import SelectField from '@renderer/ui/controls/SelectField.vue';
import RichText from '@renderer/ui/RichText.vue';
import AddWords from '@renderer/features/library/word-lists/AddWords.vue';
import ImportDialog from '@renderer/features/library/word-lists/ImportDialog.vue';
import type { WordSource } from '@renderer/features/library/word-lists/word-lists';
import RulesLanguage from '@renderer/features/lobby/rules/RulesLanguage.vue';
import { useRoom } from '@renderer/connection/room';

const { view } = defineProps<{ view: TeacherView }>();
const room = useRoom();

const adding = ref(false);
const importing = shallowRef<WordSource | null>(null);
/** Goes up with each refused choice, to put the field back. */
const refusals = ref(0);

const language = computed(() => languageIn(view));

const options = computed(() => [
  { value: null, label: t('lessonList.none') },
  ...listsIn(language.value, view.wordLists)
    .filter(({ use }) => use !== 'ban')
    .map(({ id, name, wordCount }) => ({
      value: id,
      label: t('lessonList.option', { name, count: wordCount }),
    })),
]);

const withoutSentence = computed(
  () => view.list?.words.filter(({ sentence }) => !sentence).length ?? 0,
);

async function choose(listId: string | null): Promise<void> {
  if (!(await room.attempt({ type: 'choose-list', listId }))) refusals.value++;
}

function added({ id }: WordListSummary): void {
  adding.value = false;
  void choose(id);
}
</script>

<template>
  <div class="list-chooser stack">
    <RulesLanguage
      :rules="view.plan.rules"
      :save="(rules) => room.attempt({ type: 'set-plan', rules })"
    />
    <div class="choice cluster">
      <SelectField
        v-if="options.length > 1"
        :key="refusals"
        class="lists"
        :model-value="view.list?.id ?? null"
        :label="t('lessonList.choose')"
        :options="options"
        @update:model-value="choose"
      />
      <AppButton :icon="Plus" @click="adding = true">{{ t('lessonList.add') }}</AppButton>
    </div>

    <template v-if="view.list">
      <InlineNote v-if="view.list.leftOut.length > 0">
        {{ t('lessonList.leftOut', { count: view.list.leftOut.length }) }}
        <span v-for="({ text, why }, index) in view.list.leftOut" :key="index" class="left-out">
          <RichText :message="message('lessonList.leftOutWord', { text, why })" />
        </span>
      </InlineNote>
      <p v-if="withoutSentence > 0" class="soft smaller">
        {{ t('lessonList.noSentence', { count: withoutSentence }) }}
      </p>
      <details>
        <summary>{{ t('lessonList.show') }}</summary>
        <dl class="smaller">
          <template v-for="{ word, spelling, sentence } in view.list.words" :key="word">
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
.choice {
  align-items: end;
}

.lists {
  flex: 1 1 14rem;
  min-width: 0;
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
