<script lang="ts">
/** The tables that a scan has already led into, so that whoever leaves one is not led back. */
const scanned = new Set<string>();
</script>

<script setup lang="ts">
import { Eye, Tv } from '@lucide/vue';
import { computed, onMounted, ref, useTemplateRef } from 'vue';
import { MAX_SEATS } from '@shared/games/house-rules';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import NameField from '@renderer/ui/NameField.vue';
import { usePreferences } from '@renderer/ui/preferences';
import { useArrival } from '@renderer/connection/arrival';
import { deviceTokenFor } from '@renderer/connection/device';
import type { ReachedTable } from '@renderer/connection/discovery';
import type { Role } from '@renderer/connection/link';
import DoorFields from './DoorFields.vue';
import { useDoor } from './use-door';

const props = defineProps<{ at: ReachedTable; knownCode?: string; isShut?: boolean }>();
const emit = defineEmits<{ refused: [] }>();
const arrival = useArrival();
const preferences = usePreferences();

const nameField = useTemplateRef('nameField');
const lacksName = ref(false);
const isStranger = !props.knownCode && !deviceTokenFor(props.at.hostId ?? '');
const door = useDoor({
  hostId: props.at.hostId,
  code: props.knownCode,
  isShut: props.isShut || (isStranger && props.at.needsCode && !props.at.locked),
});
/** With real cards nobody takes a seat, or needs a name. */
const usualRole: Role = props.at.realCards ? 'spectator' : 'player';
/** What was last pressed, which a knock then asks for. */
let wanted: Role = usualRole;
/** The name is filled in already, so no keyboard should come up over the button. */
const isReturning = arrival.name !== '';

const hasSeat = computed(() => !props.at.playing && props.at.seats < MAX_SEATS);

const usualWay = computed(() => {
  if (props.at.realCards) return 'join.watch';
  return hasSeat.value ? 'join.takeSeat' : 'join.waitForSeat';
});

// The lobby is fetched while a name is being typed.
void Promise.allSettled([import('@renderer/features/lobby/LobbyScreen.vue')]);

// Safari 16 sometimes passes over `autofocus` on a field that comes after the page has loaded.
onMounted(() => isReturning || nameField.value?.focus());

if (props.at.realCards && props.knownCode && !scanned.has(props.at.tableId)) {
  scanned.add(props.at.tableId);
  void join('spectator');
}

async function join(role: Role, way: 'open' | 'knock' = 'open'): Promise<void> {
  wanted = role;
  lacksName.value = role === 'player' && !arrival.name;
  if (lacksName.value) return nameField.value?.focus();
  await door[way]((wayIn) => arrival.join(props.at, { role, ...wayIn }));
  if (door.refusal) emit('refused');
}
</script>

<template>
  <form class="join-form" @submit.prevent="join(usualRole)">
    <NameField
      v-if="!at.realCards"
      ref="nameField"
      v-model="preferences.name"
      :error="lacksName ? t('join.nameFirst') : null"
      :hint="t('people.kept')"
      :autofocus="!isReturning"
    />
    <DoorFields v-model="door.typed" :door="door" @knock="join(wanted, 'knock')">
      <template v-if="!door.refusal">
        <InlineNote v-if="at.locked">{{ t('join.locked') }}</InlineNote>
        <InlineNote v-else-if="!hasSeat && !at.realCards">
          {{ t(at.playing ? 'join.gameOn' : 'join.seatsTaken') }}
        </InlineNote>
      </template>
      <AppButton
        type="submit"
        variant="primary"
        size="large"
        block
        :autofocus="isReturning"
        :aria-busy="door.isBusy"
      >
        {{ t(usualWay) }}
      </AppButton>
    </DoorFields>
    <div v-if="!door.isKnocking" class="other-ways">
      <AppButton
        v-if="!at.realCards"
        variant="quiet"
        size="small"
        :icon="Eye"
        @click="join('spectator')"
      >
        {{ t('join.watch') }}
      </AppButton>
      <AppButton variant="quiet" size="small" :icon="Tv" @click="join('screen')">
        {{ t('join.beScreen') }}
      </AppButton>
    </div>
  </form>
</template>

<style scoped>
.join-form {
  display: grid;
  gap: var(--space-3);
}

.other-ways {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-evenly;
  margin: calc(-1 * var(--space-1)) calc(-1 * var(--space-2)) calc(-1 * var(--space-2));
}
</style>
