<script setup lang="ts">
import { MAX_SEATS } from '@shared/house-rules';
import { computed, ref, watch } from 'vue';
import { useNotices } from '../stores/notices';
import PlaceCard from './PlaceCard.vue';
import SeatDialog from './SeatDialog.vue';
import { useLobby } from './use-lobby';

const { table, isHost, attempt } = useLobby();
const notices = useNotices();

const editedId = ref<string | null>(null);
const edited = computed(() => table.value.seats.find(({ seatId }) => seatId === editedId.value));
const draggedId = ref<string | null>(null);

function dropAt(to: number): void {
  if (draggedId.value) void attempt({ type: 'move-seat', seatId: draggedId.value, to });
}

watch(
  () => table.value.seats.map(({ name }) => name),
  (now, before) => {
    for (const name of now) if (!before.includes(name)) notices.announce(`${name} sat down.`);
    for (const name of before) if (!now.includes(name)) notices.announce(`${name} got up.`);
  },
);
</script>

<!-- The seats in playing order: clockwise round the table where there is room, or else a list. -->
<template>
  <div class="seat-ring">
    <div class="top felt"><slot /></div>
    <ol class="plain-list" aria-label="Seats">
      <PlaceCard
        v-for="(seat, position) in table.seats"
        :key="seat.seatId"
        :seat="seat"
        :position="position"
        :draggable="isHost"
        @edit="editedId = seat.seatId"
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
        Free seat
      </li>
    </ol>
    <SeatDialog v-if="edited" :key="edited.seatId" :seat="edited" @update:open="editedId = null" />
  </div>
</template>

<style scoped>
.seat-ring,
ol {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-4);
}

ol {
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 15rem), 1fr));
  gap: var(--space-3);
}

li {
  min-height: 3.75rem;
}

.top {
  display: grid;
  grid-template-columns: minmax(0, 24rem);
  place-content: center;
  padding: var(--space-5) var(--space-4);
  border: 0.4rem solid var(--felt-deep);
  border-radius: 2.5rem;
  box-shadow:
    0 0 0 1px var(--line-soft),
    inset 0 0 0 1px var(--line-soft),
    inset 0 0 2.5rem var(--fill-sunk),
    var(--shadow-floating);
}

.free {
  display: none;
}

@media (min-width: 44rem) {
  /* The table lies under the seats, and reaches half-way into each. */
  .seat-ring {
    --seat-height: 4.75rem;
  }

  .top,
  ol {
    grid-area: 1 / 1;
  }

  .top {
    min-height: 23rem;
    margin-block: calc(var(--seat-height) / 2);
    padding-block: 4.25rem;
    border-width: 0.7rem;
    border-radius: 11rem;
  }

  ol {
    grid-template: auto 1fr auto / repeat(3, minmax(0, 1fr));
    gap: 0 var(--space-4);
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
    border: 1px dashed var(--line);
    border-radius: var(--radius-md);
    background: var(--felt);
    color: var(--text-soft);
    font-size: var(--text-sm);
  }
}
</style>
