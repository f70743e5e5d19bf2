<script setup lang="ts">
import { Armchair, EyeOff } from '@lucide/vue';
import { computed, onMounted, useTemplateRef } from 'vue';
import { itemAt } from '@shared/lists';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import { usePreferences } from '@renderer/ui/preferences';
import { useRoomQuery, useScene } from '@renderer/ui/text-size';
import { useTable } from '@renderer/connection/table';
import GameOver from './game-over/GameOver.vue';
import WhatNext from './game-over/WhatNext.vue';
import { useRuling } from './panels/dispute';
import PassCover from './panels/PassCover.vue';
import RulingNote from './panels/RulingNote.vue';
import SeatOwn from './SeatOwn.vue';
import SeatRing from './SeatRing.vue';
import { othersInOrder, type SeatFacts, seatsOnShow } from './seats';
import SideColumn from './SideColumn.vue';
import TableBar from './TableBar.vue';
import TableTalk from './TableTalk.vue';

// Slots: `centre`, the cards on the table; `notice`, for what the game has to ask; `hand`, for the
// seat on show; and `watching`, which takes the hand's place for those who hold no seat.
const {
  heading,
  seats: facts,
  wide,
} = defineProps<{
  /** How far the game has come: "Round 2 of 5". */
  heading: string;
  /** What the table is waiting for, in two or three words. */
  prompt: string;
  seats: readonly SeatFacts[];
  /** The centre needs width more than height. */
  wide?: boolean;
}>();

useScene('table');
const table = useTable();
const preferences = usePreferences();
const ruling = useRuling();
const roomy = useRoomQuery('(min-width: 60em) and (min-height: 34em)');

const you = computed(() => table.view?.you);
const spectator = computed(() =>
  table.view?.table.spectators.find(({ memberId }) => memberId === you.value?.memberId),
);
const isOver = computed(() => table.view?.table.phase === 'over');
const isSeated = computed(() => Boolean(you.value?.seats.length));
const isShared = computed(() => (you.value?.seats.length ?? 0) > 1);
const seats = computed(() => (table.view ? seatsOnShow(table.view, facts) : []));
const own = computed(() => seats.value.find(({ seat }) => seat === you.value?.showing));
const others = computed(() =>
  othersInOrder(seats.value.length, own.value?.seat ?? null).map((at) => itemAt(seats.value, at)),
);

/** With no hand to show, there is height enough to seat everybody across the top. */
const inRow = computed(() => wide && !isSeated.value);

const detail = computed(() => {
  if (!isSeated.value) return t('playing.watching');
  if (!own.value) return heading;
  // A small screen has nowhere else for the heading, but a shared one needs the name more.
  const needsName = roomy.value || isShared.value;
  return t('playing.ownScore', {
    label: needsName ? own.value.name : heading,
    count: own.value.total,
  });
});

// Somebody watching has no hand to take the focus, so it starts on whose turn it is.
const status = useTemplateRef<HTMLElement>('status');
onMounted(() => {
  if (document.activeElement === document.body) status.value?.focus({ preventScroll: true });
});
</script>

<template>
  <main class="table-layout" :class="{ watching: !isSeated, shared: isShared, over: isOver }">
    <TableBar class="bar" :heading="heading" :roomy="roomy" />

    <template v-if="!isOver">
      <div
        class="top"
        :class="
          inRow
            ? 'seats-in-row'
            : { 'top-seat': others.length % 2, 'side-seats': others.length > 1 }
        "
      >
        <SeatRing class="seats" :seats="others" :in-row="inRow" />
        <div class="centre"><slot name="centre" /></div>
      </div>

      <section
        :key="String(isSeated)"
        ref="status"
        class="status"
        :tabindex="isSeated ? undefined : -1"
      >
        <SeatOwn :seat="own" :prompt="prompt" :detail="detail" :named="table.inClass" />
        <IconButton
          v-if="own && isShared"
          :icon="EyeOff"
          :label="t('playing.hideCards')"
          @click="table.showHand(null)"
        />
      </section>
      <TableTalk class="talk" :ruling="ruling" :roomy="roomy"><slot name="notice" /></TableTalk>

      <section
        v-if="isSeated"
        class="rail"
        :aria-label="t('playing.yourCards')"
        :data-place="own?.seat"
      >
        <slot v-if="own" name="hand" />
        <PassCover />
      </section>
      <div v-else class="rail">
        <slot name="watching" />
        <div v-if="spectator" class="seat-request">
          <p v-if="spectator.wantsSeat" class="soft">{{ t('playing.awaitingSeat') }}</p>
          <AppButton
            v-else
            size="small"
            :icon="Armchair"
            @click="table.attempt({ type: 'sit', name: spectator.name || preferences.name })"
          >
            {{ t('playing.askForSeat') }}
          </AppButton>
        </div>
      </div>
    </template>
    <div v-else class="ending">
      <GameOver v-slot="{ record }"><WhatNext :record="record" /></GameOver>
      <RulingNote v-if="ruling" class="last-ruling" :ruling="ruling" />
    </div>

    <SideColumn v-if="roomy" class="side" />
  </main>
</template>

<style scoped src="./table-layout.css" />
