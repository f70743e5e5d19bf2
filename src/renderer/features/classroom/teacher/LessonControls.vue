<script setup lang="ts">
import { ChevronDown, Flag, Megaphone, Play, Shuffle, SpellCheck } from '@lucide/vue';
import { computed, ref } from 'vue';
import { t } from '@shared/i18n';
import { hasWords, type TeacherView } from '@shared/classroom/views';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppMenu from '@renderer/ui/controls/AppMenu.vue';
import type { MenuItem } from '@renderer/ui/controls/choice';
import ConfirmDialog from '@renderer/ui/controls/ConfirmDialog.vue';
import { useNotices } from '@renderer/ui/notices';
import { useRoom } from '@renderer/connection/room';
import PauseButton from './PauseButton.vue';

const PRACTICE_MINUTES = [5, 10, 15, 20];

const { view } = defineProps<{ view: TeacherView; playing: boolean }>();
const { attempt } = useRoom();
const { announce } = useNotices();

const finishing = ref(false);
const here = computed(() => view.pupils.filter(({ presence }) => presence === 'present').length);

const deals = computed((): MenuItem[] =>
  (['random', 'ability'] as const).map((by) => ({
    label: t(`teacher.deal.${by}`),
    run: () => attempt({ type: 'regroup', by }),
  })),
);
const practices = computed((): MenuItem[] => [
  ...PRACTICE_MINUTES.map((minutes) => ({
    label: t('classPractice.minutes', { minutes }),
    run: () => attempt({ type: 'start-practice', minutes }),
  })),
  { label: t('classPractice.untimed'), run: () => attempt({ type: 'start-practice' }) },
]);
const finishes = computed((): MenuItem[] => [
  {
    label: t('teacher.finish.afterRound'),
    run: finishAfterRound,
  },
  { label: t('teacher.finish.now'), danger: true, run: () => (finishing.value = true) },
]);

/** The tables' cards show it, which a screen reader would not notice. */
async function finishAfterRound(): Promise<void> {
  const accepted = await attempt({ type: 'finish-tables', when: 'after-round' });
  if (accepted) announce(t('teacher.finish.lastRound'));
}
</script>

<!-- What the teacher does to the whole class at once. -->
<template>
  <div class="controls cluster">
    <template v-if="!playing">
      <AppButton
        :variant="view.paused ? 'secondary' : 'primary'"
        :icon="Play"
        @click="attempt({ type: 'start-tables' })"
      >
        {{ t('teacher.start') }}
      </AppButton>
      <AppMenu :items="deals">
        <AppButton :icon="Shuffle">
          {{ t(view.groups.length > 0 ? 'teacher.regroup' : 'teacher.deal') }}
          <ChevronDown class="more" aria-hidden="true" />
        </AppButton>
      </AppMenu>
    </template>
    <PauseButton :paused="view.paused" :leads="playing" />
    <template v-if="hasWords(view)">
      <AppMenu v-if="!playing" :items="practices">
        <AppButton :icon="SpellCheck">
          {{ t('classPractice.start') }}
          <ChevronDown class="more" aria-hidden="true" />
        </AppButton>
      </AppMenu>
      <AppButton :icon="Megaphone" @click="attempt({ type: 'start-dictation' })">
        {{ t('teacher.allAtOnce') }}
      </AppButton>
    </template>
    <AppMenu v-if="playing" :items="finishes">
      <AppButton :icon="Flag">
        {{ t('teacher.finish') }}
        <ChevronDown class="more" aria-hidden="true" />
      </AppButton>
    </AppMenu>
    <p class="here">{{ t('teacher.here', { here, of: view.pupils.length }) }}</p>
    <ConfirmDialog
      v-if="finishing"
      v-model:open="finishing"
      :title="t('teacher.finish.ask')"
      :description="t('teacher.finish.warning')"
      :confirm-label="t('teacher.finish.now')"
      @confirm="attempt({ type: 'finish-tables', when: 'now' })"
    />
  </div>
</template>

<style scoped>
.controls {
  align-items: center;
}

.more {
  vertical-align: middle;
}

.here {
  margin-left: auto;
  font: 600 var(--text-lg) var(--font-display);
}
</style>
