<script setup lang="ts">
import { Users } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/i18n';
import type { TeacherView } from '@shared/classroom/views';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import RulesLanguage from '@renderer/features/lobby/rules/RulesLanguage.vue';
import { useRoom } from '@renderer/connection/room';
import ListChooser from './ListChooser.vue';
import NextWeek from './NextWeek.vue';

const { view } = defineProps<{ view: TeacherView }>();
defineEmits<{ openGroups: [] }>();
const room = useRoom();

const groupsWithLists = computed(() => view.spellingGroups.filter(({ list }) => list));
/** The class's list matters only while it is somebody's. */
const isClassListNeeded = computed(() => {
  const provided = groupsWithLists.value.flatMap(({ pupilIds }) => pupilIds);
  return provided.length === 0 || provided.length < view.pupils.length;
});
</script>

<template>
  <PaperPanel :title="t('plan.words')">
    <div class="stack">
      <div v-if="view.list || view.spellingGroups.length > 0" class="cluster">
        <NextWeek :view="view" />
        <AppButton size="small" :icon="Users" @click="$emit('openGroups')">{{
          t('spellingGroups.open')
        }}</AppButton>
      </div>
      <RulesLanguage
        :rules="view.plan.rules"
        :save="(rules) => room.attempt({ type: 'set-plan', rules })"
      />
      <ListChooser v-if="isClassListNeeded" :view="view" />
      <dl v-if="view.spellingGroups.length > 0">
        <div v-for="{ name, pupilIds, list } in view.spellingGroups" :key="name">
          <dt>
            <b>{{ name }}</b> · {{ t('pupils.count', { count: pupilIds.length }) }}
          </dt>
          <dd v-if="list || view.list" class="soft smaller">
            {{ list?.name ?? t('spellingGroups.classList') }}
          </dd>
        </div>
      </dl>
    </div>
  </PaperPanel>
</template>

<style scoped>
dl > div {
  padding-block: var(--space-1);
  border-top: 1px solid var(--line-soft);
  overflow-wrap: anywhere;
}
</style>
