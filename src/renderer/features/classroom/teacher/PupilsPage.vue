<script setup lang="ts">
import { CalendarPlus, Pencil, Repeat, UserPlus } from '@lucide/vue';
import { ref, useTemplateRef, watch } from 'vue';
import { USUAL_ABILITY } from '@shared/games/abilities';
import { BOT_LEVELS } from '@shared/games/bots';
import { describeHandicap } from '@shared/games/handicap-wording';
import { itemAt } from '@shared/lists';
import { say, t } from '@shared/i18n';
import type { RosterAction } from '@shared/classroom/actions';
import type { Pupil, TeacherView } from '@shared/classroom/views';
import { MAX_TABLE_NAME_LENGTH } from '@shared/text';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import TextField from '@renderer/ui/controls/TextField.vue';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import { useRoom } from '@renderer/connection/room';
import NewYearDialog from './NewYearDialog.vue';
import RosterField from './RosterField.vue';

const { view } = defineProps<{ view: TeacherView }>();
defineEmits<{ open: [pupilId: string]; changeClass: [] }>();
const room = useRoom();

const dialog = ref<'add' | 'rename' | 'year' | null>(null);
const name = ref('');
const roster = useTemplateRef('roster');
let isAdding = false;
const refusal = ref<string | null>(null);
watch(name, () => (refusal.value = null));

function show(wanted: typeof dialog.value): void {
  dialog.value = wanted;
  name.value = view.name;
  refusal.value = null;
}

async function submit(action: RosterAction): Promise<void> {
  const outcome = await room.act(action);
  if (outcome.ok) show(null);
  else refusal.value = say(outcome.why);
}

async function addPupils(): Promise<void> {
  if (isAdding) return;
  isAdding = true;
  const register = await roster.value?.read();
  // She may have cancelled while it was being read.
  if (register && dialog.value === 'add') await submit({ type: 'add-pupils', ...register });
  isAdding = false;
}

function describe({ ability = USUAL_ABILITY, handicap }: Pupil): string {
  const level = t(`fair.ability.${itemAt(BOT_LEVELS, Math.round(ability))}`);
  return [level, describeHandicap(handicap)].filter(Boolean).join(' · ');
}
</script>

<!-- The class as it is remembered from week to week. -->
<template>
  <PaperPanel :title="t('pupils.count', { count: view.pupils.length })">
    <template #actions>
      <AppButton size="small" :icon="UserPlus" @click="show('add')">
        {{ t('pupils.add') }}
      </AppButton>
      <AppButton variant="quiet" size="small" :icon="Pencil" @click="show('rename')">
        {{ t('classes.rename') }}
      </AppButton>
      <AppButton variant="quiet" size="small" :icon="Repeat" @click="$emit('changeClass')">
        {{ t('classes.change') }}
      </AppButton>
      <AppButton variant="quiet" size="small" :icon="CalendarPlus" @click="show('year')">
        {{ t('years.start') }}
      </AppButton>
    </template>
    <p class="soft smaller">{{ t(view.pupils.length > 0 ? 'pupils.intro' : 'pupils.none') }}</p>
    <ul class="plain-list">
      <li v-for="pupil in view.pupils" :key="pupil.id">
        <button type="button" class="pupil abreast" @click="$emit('open', pupil.id)">
          <PlayerToken :player="pupil" />
          <span>
            <strong>{{ pupil.name }}</strong>
            <span class="about soft smaller">{{ describe(pupil) }}</span>
          </span>
        </button>
      </li>
    </ul>

    <AppDialog
      v-if="dialog === 'add'"
      v-slot="{ formId }"
      :title="t('pupils.add')"
      size="large"
      :submit="t('pupils.addThem')"
      @update:open="show(null)"
    >
      <form :id="formId" class="stack" @submit.prevent="addPupils">
        <RosterField ref="roster" v-model:error="refusal" :known="view.pupils" />
      </form>
    </AppDialog>
    <AppDialog
      v-if="dialog === 'rename'"
      v-slot="{ formId }"
      :title="t('classes.rename')"
      size="small"
      :submit="t('teacher.rename')"
      @update:open="show(null)"
    >
      <form :id="formId" @submit.prevent="submit({ type: 'rename-class', name })">
        <TextField
          v-model="name"
          :label="t('classes.name')"
          :maxlength="MAX_TABLE_NAME_LENGTH"
          :error="refusal"
          autofocus
        />
      </form>
    </AppDialog>
    <NewYearDialog
      v-if="dialog === 'year' && view.classId"
      :class-id="view.classId"
      :name="view.name"
      @close="show(null)"
    />
  </PaperPanel>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 14rem), 1fr));
  gap: 0 var(--space-4);
  margin-top: var(--space-3);
}

li {
  border-top: 1px solid var(--line-soft);
}

.pupil {
  --token-size: 2rem;
  width: 100%;
  height: 100%;
  padding: var(--space-2);
  line-height: 1.25;
  text-align: left;
  overflow-wrap: anywhere;
}

.pupil:hover {
  background: var(--fill-hover);
}

.about {
  display: block;
}
</style>
