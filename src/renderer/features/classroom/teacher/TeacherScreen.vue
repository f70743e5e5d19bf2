<script setup lang="ts">
import { DoorOpen, Presentation, QrCode, Settings } from '@lucide/vue';
import { computed, defineAsyncComponent, ref, watch } from 'vue';
import { say, t } from '@shared/i18n';
import type { TeacherView } from '@shared/classroom/views';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import ConfirmDialog from '@renderer/ui/controls/ConfirmDialog.vue';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import { useNavigation } from '@renderer/ui/navigation';
import { useRoom } from '@renderer/connection/room';
import { openScreenWith, useTable } from '@renderer/connection/table';
import ClassPicker from './ClassPicker.vue';
import JoinDialog from './JoinDialog.vue';
import LessonPage from './LessonPage.vue';
import LookIn from './LookIn.vue';
import PupilDialog from './PupilDialog.vue';
import PupilRequests from './PupilRequests.vue';
import PupilsPage from './PupilsPage.vue';
import SpellingGroupsPage from './SpellingGroupsPage.vue';

const ClassReport = defineAsyncComponent(
  () => import('@renderer/features/classroom/report/ClassReport.vue'),
);

const PAGES = ['lesson', 'groups', 'pupils', 'report'] as const;

const { view } = defineProps<{ view: TeacherView }>();
const room = useRoom();
const navigation = useNavigation();
const table = useTable();

const page = ref<(typeof PAGES)[number] | 'classes'>('lesson');
const openedId = ref<string | null>(null);
const inviting = ref(false);
const ending = ref(false);

/** A class with no spelling groups has no page for them, until she sets out to make some. */
const pageChoices = computed(() =>
  PAGES.filter(
    (each) => each !== 'groups' || each === page.value || view.spellingGroups.length > 0,
  ).map((value) => ({ value, label: t(`teacher.page.${value}`) })),
);
const opened = computed(() => view.pupils.find(({ id }) => id === openedId.value));
const address = computed(() => view.invite.urls[0] && new URL(view.invite.urls[0]).host);
const anybodyJoined = computed(() => view.pupils.some(({ presence }) => presence !== 'absent'));
const endWarning = computed(() =>
  [
    ...view.unnamed.map(({ name }) => t('requests.unnamed', { name })),
    t('teacher.endWarning'),
  ].join(' '),
);
const watched = computed(() =>
  view.groups.find(({ pass }) => pass !== null && pass.tableId === room.watched?.tableId),
);

// The table that she is looking in on may be dealt afresh from another window.
watch(watched, (group) => group ?? room.lookIn(null));
watch(
  () => view.classId,
  () => (page.value = 'lesson'),
);
watch([page, () => view.classId], () => scrollTo(0, 0));

/** Its results stay with the class. */
function endLesson(): void {
  void table.stopHosting({ save: false });
}

function end(): void {
  if (anybodyJoined.value || view.unnamed.length > 0) ending.value = true;
  else endLesson();
}
</script>

<template>
  <LookIn v-if="watched" :view="view" :number="watched.number" />
  <div v-else class="teacher-screen">
    <header class="cluster">
      <h1 class="truncate">{{ view.name || t('teacher.host') }}</h1>
      <ChoiceGroup
        v-if="view.classId"
        v-model="page"
        class="pages"
        :style="{ '--pages': pageChoices.length }"
        :label="t('teacher.pages')"
        hide-label
        :options="pageChoices"
      />
      <div class="tools cluster">
        <template v-if="view.classId">
          <AppButton
            variant="quiet"
            size="small"
            :icon="QrCode"
            :title="t('teacher.howToJoin')"
            @click="inviting = true"
          >
            {{ address ? t('teacher.joinAt', { address }) : t('teacher.howToJoin') }}
          </AppButton>
          <AppButton size="small" :icon="Presentation" @click="openScreenWith(view.projectorToken)">
            {{ t('teacher.projector') }}
          </AppButton>
        </template>
        <AppButton
          v-if="room.ticket?.hosting"
          variant="quiet"
          size="small"
          :icon="DoorOpen"
          @click="end"
        >
          {{ t(view.classId ? 'teacher.end' : 'gameOver.home') }}
        </AppButton>
        <IconButton
          :icon="Settings"
          :label="t('places.settings')"
          @click="navigation.open('settings')"
        />
      </div>
    </header>

    <main class="stack">
      <InlineNote v-for="(why, index) in view.troubles" :key="index" tone="bad">
        {{ say(why) }}
      </InlineNote>
      <InlineNote v-if="page === 'classes' && anybodyJoined">
        {{ t('classes.changeWarning') }}
      </InlineNote>
      <ClassPicker
        v-if="!view.classId || page === 'classes'"
        :view="view"
        @chosen="page = 'lesson'"
      />
      <PupilsPage
        v-else-if="page === 'pupils'"
        :view="view"
        @open="openedId = $event"
        @change-class="page = 'classes'"
      />
      <ClassReport v-else-if="page === 'report'" :view="view" />
      <SpellingGroupsPage v-else-if="page === 'groups'" :view="view" @done="page = 'lesson'" />
      <LessonPage v-else :view="view" @open="openedId = $event" @open-groups="page = 'groups'" />
    </main>
    <PupilRequests class="waiting" :view="view" />

    <PupilDialog v-if="opened" :view="view" :pupil="opened" @close="openedId = null" />
    <JoinDialog v-if="inviting" v-model:open="inviting" :invite="view.invite" />
    <ConfirmDialog
      v-if="ending"
      v-model:open="ending"
      :title="t('teacher.askEnd')"
      :description="endWarning"
      :confirm-label="t('teacher.end')"
      @confirm="endLesson"
    />
  </div>
</template>

<style scoped>
.teacher-screen {
  display: flex;
  flex-direction: column;
  gap: var(--space-3);
  max-width: 110rem;
  min-height: 100dvh;
  margin: 0 auto;
  padding: var(--space-3) clamp(var(--space-3), 2vw, var(--space-5));
}

header {
  gap: var(--space-2) var(--space-4);
  align-items: center;
  padding-bottom: var(--space-3);
  border-bottom: 1px solid var(--line-soft);
}

h1 {
  font-size: var(--text-xl);
  line-height: 1.3;
}

.pages {
  flex: 0 1 calc(6.35 * var(--pages) * var(--text-unit));
}

.tools {
  margin-left: auto;
}

@media print {
  .teacher-screen {
    display: block;
    padding: 0;
  }

  header,
  .waiting {
    display: none;
  }
}
</style>
