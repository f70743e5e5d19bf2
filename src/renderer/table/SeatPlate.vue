<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import CardBack from '@renderer/ui/cards/CardBack.vue';
import CardFan from '@renderer/ui/cards/CardFan.vue';
import PlayerName from './PlayerName.vue';
import type { SeatOnShow } from './seats';
import SeatToken from './SeatToken.vue';
import { useMatch } from './use-match';

// Somebody across the table. `SeatRing` arranges these parts for each size of screen.
const { seat, spacious } = defineProps<{
  seat: SeatOnShow;
  /** Even a strip of plates has room for the note. */
  spacious: boolean;
}>();

const { names } = useMatch();

const showsScore = computed(() => seat.scoreFirst && !spacious);

const note = computed(() => {
  if (!seat.present) return t('plate.away');
  return seat.note ?? t('points', { count: seat.total });
});

const spoken = computed(() =>
  [
    seat.name,
    seat.bot && t('plate.bot', { level: seat.bot }),
    t('cards', { count: seat.cards }),
    note.value,
    seat.dealer && t('plate.dealer'),
    seat.awaited && t('plate.toMove'),
  ]
    .filter(Boolean)
    .join(', '),
);
</script>

<template>
  <li
    class="seat-plate"
    :class="{
      spacious,
      awaited: seat.awaited,
      away: !seat.present,
      'nearly-out': seat.nearlyOut,
      scored: showsScore,
    }"
    :aria-label="spoken"
    :aria-current="seat.awaited"
    :title="seat.name"
    :data-place="seat.seat"
  >
    <span class="cards" aria-hidden="true">
      <CardFan class="fan" :count="seat.cards" />
      <span :key="seat.cards" class="count">{{ seat.cards }}</span>
      <span class="face-down">
        <CardBack v-for="card in seat.faceDown ?? 0" :key="card" />
      </span>
    </span>
    <span v-if="showsScore" class="score" aria-hidden="true">{{ seat.total }}</span>
    <span class="plate">
      <SeatToken :seat="seat" />
      <span class="words" aria-hidden="true">
        <PlayerName class="name" :name="seat.name" :names="names" />
        <span class="note">{{ note }}</span>
      </span>
    </span>
  </li>
</template>

<style scoped>
.cards {
  position: relative;
  display: grid;
  place-items: center;
}

.fan,
.count {
  grid-area: 1 / 1;
}

.away .fan {
  opacity: 0.45;
}

.count {
  position: relative;
  display: grid;
  place-content: center;
  min-width: 1.55em;
  height: 1.55em;
  border-radius: var(--radius-round);
  background: var(--card-face);
  box-shadow: var(--shadow-card);
  color: var(--card-ink);
  font: 700 var(--count-size) / 1 var(--font-text);
  animation: pop-in var(--motion-medium) var(--ease-spring);
}

.nearly-out .count {
  background: var(--danger);
  box-shadow:
    0 0 0 2px var(--on-danger),
    var(--shadow-raised);
  color: var(--on-danger);
}

.words {
  display: grid;
  min-width: 0;
  line-height: 1.25;
}

.name {
  font-weight: 700;
}

.note {
  color: var(--seat-soft, var(--text-soft));
  font-size: var(--text-xs);
}

.nearly-out .note {
  font-weight: 700;
}

/* A strip of small plates. */
@media (max-width: 59.99em), (max-height: 33.99em) {
  .seat-plate {
    --ring-size: 2rem;
    --count-size: calc(0.875 * var(--text-unit));
    --card-width: 1.125rem;
    display: grid;
    flex: 0 1 11rem;
    grid-template: 'token cards' 'words words' / 1fr 1fr;
    align-items: center;
    min-width: 0;
    padding: 0.1875rem;
    border-radius: var(--radius-md);
    background: var(--fill-sunk);
    font-size: var(--text-xs);
  }

  .plate {
    display: contents;
  }

  .seat-token {
    grid-area: token;
    justify-self: end;
  }

  .cards {
    grid-area: cards;
    justify-self: start;
    width: 100%;
    max-width: 3.5rem;
    grid-template-columns: minmax(0, 1fr);
  }

  .fan {
    width: auto;
    overflow: hidden;
    visibility: hidden;
  }

  .count {
    min-width: 1.45em;
    height: 1.85em;
    border-radius: 0.25em;
  }

  .words {
    grid-area: words;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
  }

  .seat-plate:not(.spacious) .note,
  .face-down {
    display: none;
  }

  .score {
    grid-area: cards;
    justify-self: start;
    padding-left: var(--space-1);
    font: 700 var(--count-size) / 1 var(--font-text);
  }

  /* The cards give their place to the score, and show under it when they are nearly gone. */
  .scored:not(.nearly-out) .count {
    visibility: hidden;
  }

  .scored.nearly-out {
    grid-template: 'token score' 'token cards' 'words words' / 1fr 1fr;
  }

  .scored.nearly-out .score {
    grid-area: score;
  }

  .scored.nearly-out .cards {
    width: auto;
    margin-left: var(--space-1);
  }

  .scored.nearly-out .fan {
    display: none;
  }

  .scored.nearly-out .count {
    height: 1.1em;
    box-shadow: 0 0 0 1px var(--on-danger);
  }

  .spacious {
    flex-basis: calc(14 * var(--text-unit));
    grid-template: 'token words cards' / auto minmax(0, 1fr) calc(2 * var(--text-unit));
    column-gap: var(--space-1);
    border-radius: 1.25rem var(--radius-md) var(--radius-md) 1.25rem;
  }

  .spacious .words {
    justify-items: normal;
  }

  .awaited {
    --seat-soft: var(--on-accent);
    background: var(--accent);
    color: var(--on-accent);
  }
}

@media (max-height: 33.99em) and (max-width: 50em) {
  .seat-plate:not(.spacious) {
    --ring-size: 1.5rem;
    --count-size: calc(0.6875 * var(--text-unit));
    padding-inline: 0.125rem;
  }
}

/* A fan of cards behind a name plate. */
@media (min-width: 60em) and (min-height: 34em) {
  .seat-plate {
    --ring-size: 2.75rem;
    --count-size: 1.125rem;
    /* The fans give way when notices take the table's height. */
    --card-width: clamp(1rem, 66cqh / var(--per-side, 1) - 2.5rem, 2.25rem);
    display: flex;
    flex-direction: column;
    align-items: center;
    font-size: clamp(var(--text-sm), 1.2vw, var(--text-md));
  }

  .plate {
    position: relative;
    display: flex;
    gap: var(--space-2);
    align-items: center;
    width: var(--plate-width);
    padding: var(--space-1) var(--space-3) var(--space-1) var(--space-1);
    border: 1px solid var(--line-soft);
    border-radius: var(--radius-round);
    background: var(--felt-deep);
    box-shadow: var(--shadow-raised);
    transition: box-shadow var(--motion-medium);
  }

  .score {
    display: none;
  }

  .awaited .plate {
    --seat-soft: var(--on-accent);
    background: var(--accent);
    box-shadow: 0 0 2rem -0.25rem var(--accent);
    color: var(--on-accent);
  }

  .face-down {
    --card-width: 0.875rem;
    position: absolute;
    bottom: var(--space-1);
    left: 100%;
    display: flex;
  }

  .face-down > * {
    margin-right: -0.55rem;
    rotate: 8deg;
  }
}

/* The plates take a second row before a name is cut short. */
[data-crowded] .seat-plate:not(.spacious) {
  flex: 1 1 4.6em;
  max-width: 12em;
}
</style>
