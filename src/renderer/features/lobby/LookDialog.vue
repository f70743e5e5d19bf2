<script setup lang="ts">
import { computed } from 'vue';
import { COLOURS, type Look, PICTURES } from '@shared/library/looks';
import { t } from '@shared/i18n';
import type { SeatView } from '@shared/protocol/views';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import { useCurrentTable } from '@renderer/connection/table';

const { seat, look } = defineProps<{ seat: SeatView; look: Look }>();
const emit = defineEmits<{ close: [] }>();
const { table, attempt } = useCurrentTable();

const pictures = computed(() =>
  PICTURES.map((picture) => {
    const holder = table.value.seats.find(
      (other) => other.seatId !== seat.seatId && other.look?.picture === picture,
    );
    const label = t(`picture.${picture}`);
    return {
      picture,
      taken: holder !== undefined,
      label: holder ? t('people.takenBy', { picture: label, name: holder.name }) : label,
    };
  }),
);
</script>

<template>
  <AppDialog :title="seat.name" @update:open="emit('close')">
    <fieldset>
      <legend>{{ t('people.picture') }}</legend>
      <div class="choices">
        <button
          v-for="{ picture, taken, label } in pictures"
          :key="picture"
          type="button"
          :title="label"
          :aria-label="label"
          :aria-pressed="picture === look.picture"
          :disabled="taken"
          @click="attempt({ type: 'set-look', seatId: seat.seatId, picture })"
        >
          <PlayerToken :player="{ name: seat.name, look: { ...look, picture } }" />
        </button>
      </div>
    </fieldset>
    <fieldset>
      <legend>{{ t('people.colour') }}</legend>
      <div class="choices">
        <button
          v-for="colour in COLOURS"
          :key="colour"
          type="button"
          :title="t(`colour.${colour}`)"
          :aria-label="t(`colour.${colour}`)"
          :aria-pressed="colour === look.colour"
          @click="attempt({ type: 'set-look', seatId: seat.seatId, colour })"
        >
          <PlayerToken :player="{ name: seat.name, look: { ...look, colour } }" />
        </button>
      </div>
    </fieldset>
    <template #actions>
      <AppButton variant="primary" @click="emit('close')">{{ t('done') }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.choices {
  --token-size: 2.5rem;
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: var(--space-1);
  justify-items: center;
}

.choices button {
  display: grid;
  padding: 2px;
  border: 3px solid transparent;
  border-radius: var(--radius-round);
}

.choices [aria-pressed='true'] {
  border-color: var(--text);
}

.choices :disabled {
  filter: grayscale(1);
  opacity: 0.3;
}

@media (min-width: 32rem) {
  .choices {
    grid-template-columns: repeat(8, 1fr);
  }
}
</style>
