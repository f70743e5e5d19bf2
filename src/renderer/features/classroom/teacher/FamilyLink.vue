<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import type { Pupil } from '@shared/classroom/views';
import { say, t } from '@shared/i18n';
import type { OwnPerson } from '@shared/library/people';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import ConfirmDialog from '@renderer/ui/controls/ConfirmDialog.vue';
import { useNotices } from '@renderer/ui/notices';
import { call } from '@renderer/connection/api';
import { usePeople } from '@renderer/connection/people';

const { pupil } = defineProps<{ pupil: Pupil }>();
const family = usePeople();
const same = computed(() => family.people.find(({ id }) => id === pupil.id));
const picked = shallowRef<OwnPerson | null>(null);

void family.refresh();

async function merge(personId: string): Promise<void> {
  const outcome = await call({ type: 'merge-pupil', pupilId: pupil.id, personId });
  if (!outcome.ok) useNotices().notify(say(outcome.why));
  await family.refresh();
}
</script>

<!-- Says that a pupil is somebody from the family's table. A computer with no family shows nothing. -->
<template>
  <p v-if="same" class="soft">{{ t('people.atHome.already', { name: same.name }) }}</p>
  <details v-else-if="family.people.length > 0">
    <summary>{{ t('people.atHome') }}</summary>
    <div class="cluster">
      <AppButton
        v-for="person in family.people"
        :key="person.id"
        size="small"
        @click="picked = person"
      >
        {{ person.name }}
      </AppButton>
    </div>
  </details>
  <ConfirmDialog
    v-if="picked"
    :title="t('people.atHome.ask', { pupil: pupil.name, name: picked.name })"
    :description="t('people.atHome.warning')"
    :confirm-label="t('people.yes', { name: picked.name })"
    @confirm="merge(picked.id)"
    @update:open="picked = null"
  />
</template>
