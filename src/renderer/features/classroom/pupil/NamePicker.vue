<script setup lang="ts">
import { Pencil } from '@lucide/vue';
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { languageIn } from '@shared/languages';
import { say, t } from '@shared/i18n';
import { isFullerName } from '@shared/classroom/names';
import type { VisitorView } from '@shared/classroom/views';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import ConfirmDialog from '@renderer/ui/controls/ConfirmDialog.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import NameField from '@renderer/ui/NameField.vue';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import { useRoom } from '@renderer/connection/room';
import PupilFrame from './PupilFrame.vue';

const props = defineProps<{ view: VisitorView }>();
const room = useRoom();

/** Those whose own device this is come first. */
const names = computed(() => {
  const rank = (pupilId: string): number => Number(!props.view.own.includes(pupilId));
  const { tag } = languageIn(props.view);
  return [...props.view.names].sort(
    (a, b) => rank(a.pupilId) - rank(b.pupilId) || a.name.localeCompare(b.name, tag),
  );
});
/** A slip of the finger would put a lesson's results under somebody else's name, so it is asked. */
const picked = shallowRef<VisitorView['names'][number] | null>(null);
// Decided once, so that the field stays while others join with names that they have typed.
const typing = ref(props.view.open && props.view.names.every(({ taken }) => taken));
const typed = ref('');
const refusal = ref<string | null>(null);
/** What was typed, when it is the first name of somebody whose name on the register is longer. */
const unclear = ref<string | null>(null);
const shown = computed(() =>
  names.value.filter(({ name }) => unclear.value === null || isFullerName(name, unclear.value)),
);
const heading = computed(() => {
  if (unclear.value !== null) return t('pupil.which', { name: unclear.value });
  return t(names.value.length > 0 ? 'pupil.findName' : 'pupil.typeName');
});
watch(typed, () => (unclear.value = refusal.value = null));

// The field takes the focus for itself.
watch(useTemplateRef('title'), (title) => typing.value || title?.focus());

async function sendName(): Promise<void> {
  if (!typed.value.trim()) return void (refusal.value = t('join.nameFirst'));
  const outcome = await room.act({ type: 'type-name', name: typed.value });
  refusal.value = outcome.ok ? null : say(outcome.why);
  if (!outcome.ok && outcome.why.code === 'room.whichName') unclear.value = typed.value.trim();
}
</script>

<template>
  <PupilFrame>
    <PaperPanel v-if="!view.open" class="note stack" role="status">
      <h1 tabindex="-1">{{ t('pupil.notOpen') }}</h1>
      <p>{{ t('pupil.notOpen.detail') }}</p>
    </PaperPanel>

    <PaperPanel v-else-if="view.askedFor !== null" class="note stack">
      <h1 tabindex="-1">{{ t('pupil.asking') }}</h1>
      <p role="status">{{ t('pupil.asking.detail', { name: view.askedFor }) }}</p>
      <AppButton @click="room.attempt({ type: 'not-me' })">{{ t('pupil.otherName') }}</AppButton>
    </PaperPanel>

    <div v-else class="name-picker stack">
      <h1 ref="title" tabindex="-1">{{ heading }}</h1>
      <InlineNote v-if="view.notice" role="alert">{{ say(view.notice) }}</InlineNote>
      <PaperPanel v-if="typing || names.length === 0" class="typing">
        <form class="field-and-button" @submit.prevent="sendName">
          <NameField v-model="typed" :error="refusal" autofocus @focus="typing = true" />
          <AppButton type="submit" variant="primary">{{ t('pupil.go') }}</AppButton>
        </form>
      </PaperPanel>
      <AppButton v-else class="not-listed" variant="quiet" :icon="Pencil" @click="typing = true">
        {{ t('pupil.notListed') }}
      </AppButton>
      <ul v-if="names.length > 0" class="names plain-list">
        <li v-for="each in shown" :key="each.pupilId">
          <button
            type="button"
            class="name abreast"
            :class="[
              each.taken ? 'sunken' : 'on-paper raised',
              { own: view.own.includes(each.pupilId) },
            ]"
            @click="picked = each"
          >
            <PlayerToken :player="each" />
            <span>
              {{ each.name }}
              <small v-if="each.taken" class="soft">{{ t('pupil.alreadyIn') }}</small>
            </span>
          </button>
        </li>
      </ul>
      <p class="kept soft">{{ t('people.keptInClass') }}</p>
    </div>

    <ConfirmDialog
      v-if="picked"
      :title="t('pupil.areYou', { name: picked.name })"
      :description="
        picked.taken ? t('pupil.areYou.taken', { name: picked.name }) : t('pupil.areYou.free')
      "
      :confirm-label="t('pupil.thatIsMe')"
      @confirm="room.attempt({ type: 'pick-name', pupilId: picked.pupilId })"
      @update:open="picked = null"
    />
  </PupilFrame>
</template>

<style scoped>
h1 {
  font-size: clamp(var(--text-xl), 5vw, var(--text-2xl));
  text-align: center;
}

.note,
.typing {
  justify-self: center;
  width: min(100%, 26rem);
  overflow-wrap: anywhere;
}

.note {
  text-align: center;
}

.name-picker {
  width: min(100%, 60rem);
}

.not-listed {
  justify-self: center;
}

.names {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 9.5em), 1fr));
  gap: var(--space-2);
}

/* High enough for two lines, so that no name moves from under a finger as others join. */
.name {
  --token-size: 2rem;
  width: 100%;
  height: 100%;
  min-height: 3.5em;
  padding: var(--space-1) var(--space-2);
  border-radius: var(--radius-md);
  font-weight: 700;
  line-height: 1.15;
  text-align: left;
  overflow-wrap: anywhere;
}

.own {
  border: 3px solid var(--accent);
}

.kept {
  font-size: var(--text-sm);
  text-align: center;
}

small {
  display: block;
  font-size: var(--text-xs);
  font-weight: 400;
}
</style>
