<script setup lang="ts">
import { computed, reactive } from 'vue';
import { abilityAt } from '@shared/games/abilities';
import type { SeatView } from '@shared/protocol/views';
import { peopleIn } from '@shared/games/teams';
import { describeHandicap } from '@shared/games/handicap-wording';
import { type Ability, fairHandicaps, amountsOf } from '@shared/games/handicaps';
import { itemAt } from '@shared/lists';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import { abilityChoices } from '@renderer/features/common/choices';
import { useCurrentTable } from '@renderer/connection/table';

const choices = computed(() => abilityChoices());

const open = defineModel<boolean>('open', { required: true });
const { table, you, attempt } = useCurrentTable();

/** By seat id: what has been chosen here, and not yet sent. */
const chosen = reactive<Record<string, Ability>>({});
const known = computed(() => you.value.host?.abilities ?? {});

const players = computed(() => {
  const { seats, rules } = table.value;
  const abilityIn = (seat: SeatView, id: string): Ability =>
    abilityAt(seat, chosen[id] ?? known.value[id]);
  const abilities = seats.map((seat) =>
    Math.max(...peopleIn(seat).map(({ seatId }) => abilityIn(seat, seatId))),
  );
  const handicaps = fairHandicaps(abilities, rules);
  return seats.flatMap((seat, position) => {
    const { seatId, bot } = seat;
    const ability = itemAt(abilities, position);
    const byHand = you.value.host?.setByHand?.includes(seatId) ?? false;
    const handicap = byHand ? you.value.handicaps?.[seatId] : handicaps[position];
    // A bot has no use for hints or safe tries.
    const help = describeHandicap(bot ? amountsOf(handicap) : handicap) || t('handicap.none');
    const sentences = [t(byHand ? 'fair.playsWithByHand' : 'fair.playsWith', { help })];
    if (!byHand && !Number.isInteger(ability)) sentences.push(t('fair.tuned'));
    return peopleIn(seat).map((person) => ({
      seatId: person.seatId,
      name: person.name,
      bot,
      ability: abilityIn(seat, person.seatId),
      byHand: byHand && person.seatId === seatId,
      help: sentences.join(' '),
    }));
  });
});

/** Going back to the first answer keeps what the games have taught. */
function choose(seatId: string, ability: Ability): void {
  const learned = known.value[seatId];
  chosen[seatId] = learned !== undefined && Math.round(learned) === ability ? learned : ability;
}

async function turn(on: boolean): Promise<void> {
  const people = players.value.filter(({ bot }) => on && !bot);
  const abilities = Object.fromEntries(people.map(({ seatId, ability }) => [seatId, ability]));
  if (await attempt({ type: 'make-fair', on, abilities })) open.value = false;
}
</script>

<template>
  <AppDialog v-model:open="open" :title="t('fair.title')" :description="t('fair.intro')">
    <div
      v-for="{ seatId, name, bot, ability, byHand, help } in players"
      :key="seatId"
      class="player"
    >
      <strong v-if="bot">{{ t('fair.bot', { name, level: t(`level.${bot}`) }) }}</strong>
      <ChoiceGroup
        v-else
        :model-value="Math.round(ability)"
        :label="name"
        :options="choices"
        @update:model-value="choose(seatId, $event)"
      />
      <p class="help smaller" aria-live="polite">{{ help }}</p>
      <AppButton
        v-if="byHand"
        class="release"
        size="small"
        @click="attempt({ type: 'set-handicap', seatId, handicap: null })"
      >
        {{ t('byHand.leaveToFair') }}
      </AppButton>
    </div>
    <p v-if="table.rules.hints === 'free'" class="soft smaller">{{ t('fair.easyHints') }}</p>
    <p class="soft smaller">{{ t('fair.learns') }}</p>
    <template #actions>
      <AppButton v-if="table.fair" @click="turn(false)">{{ t('fair.turnOff') }}</AppButton>
      <AppButton v-else @click="open = false">{{ t('cancel') }}</AppButton>
      <AppButton variant="primary" @click="turn(true)">
        {{ t(table.fair ? 'done' : 'fair.title') }}
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.player {
  display: grid;
  gap: var(--space-1);
  overflow-wrap: anywhere;
}

/* Room for two lines, so that a choice does not move the choices below it. */
.help {
  min-height: 2.6em;
  color: var(--paper-pen);
  line-height: 1.3;
}

/* Two abreast, or one where large text would break a word. */
@media (max-width: 30rem) {
  .player :deep(.options) {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(40%, 7.5 * var(--text-unit)), 1fr));
  }
}

.release {
  justify-self: start;
}
</style>
