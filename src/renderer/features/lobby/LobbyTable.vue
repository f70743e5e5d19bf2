<script setup lang="ts">
import { Armchair } from '@lucide/vue';
import { computed, defineAsyncComponent, ref, watch } from 'vue';
import { MAX_SEATS } from '@shared/games/house-rules';
import { peopleIn } from '@shared/games/teams';
import { t } from '@shared/i18n';
import { useNotices } from '@renderer/ui/notices';
import { useCurrentTable } from '@renderer/connection/table';
import PlaceCard from './PlaceCard.vue';

const LookDialog = defineAsyncComponent(() => import('./LookDialog.vue'));
const SeatDialog = defineAsyncComponent(() => import('./SeatDialog.vue'));

const { table, isHost, attempt } = useCurrentTable();
const { announce } = useNotices();

const editedId = ref<string | null>(null);
const edited = computed(() => table.value.seats.find(({ seatId }) => seatId === editedId.value));
const restyledId = ref<string | null>(null);
const restyled = computed(() =>
  table.value.seats.find(({ seatId }) => seatId === restyledId.value),
);
const draggedId = ref<string | null>(null);

function dropAt(to: number): void {
  if (draggedId.value) void attempt({ type: 'move-seat', seatId: draggedId.value, to });
}

watch(
  () => table.value.seats.flatMap(peopleIn).map(({ name }) => name),
  (now, before) => {
    for (const name of now) if (!before.includes(name)) announce(t('lobby.satDown', { name }));
    for (const name of before) if (!now.includes(name)) announce(t('lobby.gotUp', { name }));
  },
);
</script>

<!-- The seats in playing order: clockwise round the table where there is room, or else a list. -->
<template>
  <div class="lobby-table">
    <div class="top"><slot /></div>
    <ol class="plain-list" :aria-label="t('lobby.seats')">
      <PlaceCard
        v-for="(seat, position) in table.seats"
        :key="seat.seatId"
        :seat="seat"
        :position="position"
        :draggable="isHost"
        @edit="editedId = seat.seatId"
        @change-look="restyledId = seat.seatId"
        @dragstart="draggedId = seat.seatId"
        @dragend="draggedId = null"
        @dragover.prevent
        @drop.prevent="dropAt(position)"
      />
      <li
        v-for="free in MAX_SEATS - table.seats.length"
        :key="free"
        class="free"
        aria-hidden="true"
      >
        <Armchair :stroke-width="1.5" />
      </li>
    </ol>
    <SeatDialog v-if="edited" :key="edited.seatId" :seat="edited" @update:open="editedId = null" />
    <LookDialog
      v-if="restyled?.look"
      :seat="restyled"
      :look="restyled.look"
      @close="restyledId = null"
    />
  </div>
</template>

<style scoped>
.lobby-table {
  isolation: isolate;
}

.lobby-table,
ol {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-4);
}

ol {
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 15 * var(--text-unit)), 1fr));
  gap: var(--space-3);
}

li {
  min-height: 3.75rem;
}

.top {
  --rim: 0.4rem;
  --corner: 2.25rem;
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 24rem);
  place-content: center;
  margin: var(--rim);
  padding: var(--space-4);
  border-radius: var(--corner);
  background: radial-gradient(closest-side, var(--fill-raised), transparent) var(--felt-light);
  box-shadow: inset 0 0.2rem 1.5rem var(--fill-chosen);
}

/* The wooden rim. */
.top::before {
  content: '';
  position: absolute;
  inset: calc(-1 * var(--rim));
  z-index: -1;
  border-radius: calc(var(--corner) + var(--rim));
  background:
    linear-gradient(var(--fill-sunk), var(--fill-chosen)),
    linear-gradient(var(--accent-deep) -70%, var(--card-back) 170%);
  box-shadow:
    inset 0 2px 1px var(--line-soft),
    var(--shadow-floating);
}

.free {
  display: none;
}

@media (max-height: 30rem) {
  .top {
    grid-template-columns: minmax(0, 18rem);
  }
}

@media (min-width: 44rem) {
  /* The table lies under the seats, and reaches half-way into each. */
  .lobby-table {
    --seat-height: 4.75rem;
  }

  .top,
  ol {
    grid-area: 1 / 1;
  }

  .top {
    --rim: 0.9rem;
    --corner: 6rem;
    min-height: 22rem;
    margin-block: calc((var(--seat-height) + var(--rim)) / 2);
    padding-block: 4rem;
  }

  ol {
    grid-template: auto 1fr auto / repeat(3, minmax(0, 1fr));
    z-index: 1;
    gap: 0 var(--space-3);
    pointer-events: none;
  }

  li {
    min-height: var(--seat-height);
    pointer-events: auto;
  }

  li:nth-child(4) {
    grid-area: 3 / 3;
  }

  li:nth-child(5) {
    grid-area: 3 / 2;
  }

  li:nth-child(6) {
    grid-area: 3 / 1;
  }

  .free {
    display: grid;
    place-content: center;
    place-self: center;
    width: 3.5rem;
    min-height: 3.5rem;
    border: 1px dashed var(--line);
    border-radius: 50%;
    background: var(--felt-deep);
    color: var(--text-soft);
    font-size: var(--text-lg);
  }
}
</style>
