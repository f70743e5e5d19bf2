<script setup lang="ts">
import { Check, Hand, KeyRound, TabletSmartphone, Undo2, X } from '@lucide/vue';
import { computed, ref } from 'vue';
import { t } from '@shared/i18n';
import type { ClaimView, PupilStatus, TeacherView } from '@shared/classroom/views';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import { useRoom } from '@renderer/connection/room';
import DoorQuestion from '@renderer/table/host/DoorQuestion.vue';
import NewDevicesDialog from './NewDevicesDialog.vue';
import SameChildDialog from './SameChildDialog.vue';
import WaitingDialog from './WaitingDialog.vue';

const { view } = defineProps<{ view: TeacherView }>();
const room = useRoom();

const hands = computed(() => view.pupils.filter(({ handRaised }) => handRaised));
const onNewDevices = computed(() => view.pupils.filter(({ isOnNewDevice }) => isOnNewDevice));
const checking = ref(false);

/** These can be allowed together. A doubtful name, or one that is taken, is always asked by itself. */
const plain = computed(() => view.claims.filter(({ why }) => why === 'new' || why === 'late'));
const singles = computed(() =>
  view.claims.filter((claim) => plain.value.length < 2 || !plain.value.includes(claim)),
);
const listing = ref(false);
const askedId = ref<string>();
const asked = computed(() => view.claims.find(({ id }) => id === askedId.value));

function handOf({ name, groupId }: PupilStatus): string {
  const number = view.groups.find(({ id }) => id === groupId)?.number;
  return number ? t('requests.handAt', { name, number }) : name;
}

function allow({ id, why }: ClaimView): void {
  if (why === 'taken') askedId.value = id;
  else void room.attempt({ type: 'allow-claims', claimIds: [id] });
}
</script>

<!-- Whoever is waiting on the teacher. It stays in sight, whichever of her pages is open. -->
<template>
  <div class="requests cluster" aria-live="polite">
    <DoorQuestion class="door" />
    <div v-if="plain.length > 1" class="request on-paper raised abreast">
      <KeyRound aria-hidden="true" />
      <p>{{ t('requests.waiting', { count: plain.length }) }}</p>
      <AppButton variant="quiet" size="small" @click="listing = true">{{
        t('people.check')
      }}</AppButton>
    </div>
    <div
      v-for="{ id, name, why } in singles"
      :key="id"
      class="request on-paper raised abreast"
      :data-meaning="id"
    >
      <KeyRound aria-hidden="true" />
      <p>{{ t(`requests.${why}`, { name }) }}</p>
      <AppButton
        variant="quiet"
        :icon="Check"
        size="small"
        :aria-label="t('requests.allowNamed', { name })"
        @click="allow({ id, name, why })"
      >
        {{ t('requests.allow') }}
      </AppButton>
      <IconButton
        :icon="X"
        :label="t('requests.refuse', { name })"
        @click="room.attempt({ type: 'settle-claim', claimId: id, allow: false })"
      />
    </div>
    <div v-for="pupil in hands" :key="pupil.id" class="request on-paper raised abreast">
      <Hand role="img" :aria-label="t('pupils.handUp')" />
      <p>{{ handOf(pupil) }}</p>
      <IconButton
        :icon="X"
        :label="t('requests.lower', { name: pupil.name })"
        @click="room.attempt({ type: 'lower-hand', pupilId: pupil.id })"
      />
    </div>
    <div v-if="onNewDevices.length > 0" class="request on-paper raised abreast">
      <TabletSmartphone aria-hidden="true" />
      <p>{{ t('people.onNewDevices', { count: onNewDevices.length }) }}</p>
      <AppButton variant="quiet" size="small" @click="checking = true">{{
        t('people.check')
      }}</AppButton>
    </div>
    <div
      v-for="{ id, name } in view.unnamed"
      :key="id"
      class="request on-paper raised abreast"
      :data-meaning="id"
    >
      <Undo2 aria-hidden="true" />
      <p>{{ t('requests.unnamed', { name }) }}</p>
      <AppButton
        variant="quiet"
        size="small"
        @click="room.attempt({ type: 'return-work', workId: id })"
      >
        {{ t('requests.giveBack', { name }) }}
      </AppButton>
    </div>
    <WaitingDialog v-if="listing" :claims="plain" @close="listing = false" />
    <SameChildDialog v-if="asked" :claim="asked" @close="askedId = undefined" />
    <NewDevicesDialog v-if="checking" :pupils="onNewDevices" @close="checking = false" />
  </div>
</template>

<style scoped>
/* At the foot, so that a new one moves nothing that she is about to press. */
.requests {
  position: sticky;
  bottom: var(--space-2);
  z-index: var(--layer-panel);
  max-height: 40dvh;
  margin-top: auto;
  overflow-y: auto;
  pointer-events: none;
}

.request {
  max-width: 100%;
  padding-left: var(--space-3);
  border: 2px solid var(--accent);
  border-radius: var(--radius-md);
  background: var(--paper-highlight);
  font-weight: 700;
  pointer-events: auto;
  animation: fade-in var(--motion-medium);
}

.door {
  pointer-events: auto;
}

p {
  overflow-wrap: anywhere;
}
</style>
