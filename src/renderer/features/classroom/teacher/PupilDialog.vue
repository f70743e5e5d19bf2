<script setup lang="ts">
import { SpellCheck, Trash2, UserMinus } from '@lucide/vue';
import { computed, ref } from 'vue';
import { USUAL_ABILITY } from '@shared/games/abilities';
import { type Handicap, tidied } from '@shared/games/handicaps';
import { say, t } from '@shared/i18n';
import type { PupilStatus, TeacherView } from '@shared/classroom/views';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import ConfirmDialog from '@renderer/ui/controls/ConfirmDialog.vue';
import NameField from '@renderer/ui/NameField.vue';
import HandicapFields from '@renderer/features/lobby/fairness/HandicapFields.vue';
import { abilityChoices } from '@renderer/features/common/choices';
import { useDraft } from '@renderer/features/common/use-draft';
import SpellingPage from '@renderer/features/progress/SpellingPage.vue';
import { useRoom } from '@renderer/connection/room';
import FamilyLink from './FamilyLink.vue';
import MergePupil from './MergePupil.vue';

const abilities = computed(() => abilityChoices());

const { view, pupil } = defineProps<{ view: TeacherView; pupil: PupilStatus }>();
const emit = defineEmits<{ close: [] }>();
const room = useRoom();

const name = ref(pupil.name);
const refusal = ref<string | null>(null);
const deleting = ref(false);
const showsPage = ref(false);
const cameWithHelp = pupil.handicap !== undefined;
const hasJoined = computed(() => pupil.presence !== 'absent');
/** A game under way has room only in a bot's seat. */
const otherTables = computed(() =>
  view.groups.filter(
    ({ id, phase, bots }) => id !== pupil.groupId && (phase !== 'playing' || bots > 0),
  ),
);

/** Tells whether the pupil now has the name that is typed. */
async function rename(): Promise<boolean> {
  if (name.value === pupil.name) return true;
  const outcome = await room.act({ type: 'rename-pupil', pupilId: pupil.id, name: name.value });
  refusal.value = outcome.ok ? null : say(outcome.why);
  return outcome.ok;
}

async function finish(): Promise<void> {
  if (await rename()) emit('close');
}

const { draft, change } = useDraft<Pick<PupilStatus, 'ability' | 'handicap'>>(
  () => pupil,
  ({ ability = null, handicap }) =>
    room.attempt({
      type: 'set-pupil',
      pupilId: pupil.id,
      ability,
      handicap: tidied(handicap) ?? null,
    }),
);

const saveHandicap = (handicap: Handicap): Promise<void> => change({ handicap });

async function move(groupId: string | null): Promise<void> {
  if (await room.attempt({ type: 'move-pupil', pupilId: pupil.id, groupId })) await finish();
}

async function remove(): Promise<void> {
  if (await room.attempt({ type: 'remove-pupil', pupilId: pupil.id })) emit('close');
}
</script>

<template>
  <AppDialog :title="pupil.name" @update:open="emit('close')">
    <form class="field-and-button" @submit.prevent="rename">
      <NameField v-model="name" :label="t('pupils.name')" :error="refusal" />
      <AppButton type="submit">{{ t('teacher.rename') }}</AppButton>
    </form>
    <fieldset v-if="hasJoined">
      <legend>{{ t('pupils.moveTo') }}</legend>
      <div class="cluster">
        <AppButton v-for="{ id, number } in otherTables" :key="id" size="small" @click="move(id)">
          {{ t('tables.numbered', { number }) }}
        </AppButton>
        <AppButton size="small" @click="move(null)">{{ t('tables.new') }}</AppButton>
      </div>
    </fieldset>
    <ChoiceGroup
      :model-value="Math.round(draft.ability ?? USUAL_ABILITY)"
      :label="t('pupils.ability')"
      :hint="t('pupils.abilityHint')"
      :options="abilities"
      @update:model-value="change({ ability: $event })"
    />
    <details :open="cameWithHelp">
      <summary>{{ t('pupils.help') }}</summary>
      <div class="stack">
        <HandicapFields
          :rules="view.plan.rules"
          :in-force="pupil.handicap ?? {}"
          :save="saveHandicap"
        />
      </div>
    </details>
    <MergePupil :pupil="pupil" :pupils="view.pupils" />
    <FamilyLink :pupil="pupil" />
    <div class="cluster">
      <AppButton v-if="hasJoined" size="small" :icon="UserMinus" @click="remove">{{
        t('pupils.remove')
      }}</AppButton>
      <AppButton variant="quiet" size="small" :icon="Trash2" @click="deleting = true">{{
        t('teacher.delete')
      }}</AppButton>
    </div>
    <ConfirmDialog
      v-if="deleting"
      v-model:open="deleting"
      :title="t('teacher.askDelete', { name: pupil.name })"
      :description="t('pupils.deleteWarning')"
      :confirm-label="t('teacher.delete')"
      danger
      @confirm="room.attempt({ type: 'delete-pupil', pupilId: pupil.id })"
    />
    <SpellingPage v-if="showsPage" :person="pupil" @close="showsPage = false" />
    <template #actions>
      <AppButton :icon="SpellCheck" @click="showsPage = true">{{ t('spellings.open') }}</AppButton>
      <AppButton variant="primary" @click="finish">{{ t('done') }}</AppButton>
    </template>
  </AppDialog>
</template>
