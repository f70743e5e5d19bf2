<script setup lang="ts">
import { Eye } from '@lucide/vue';
import { computed, useTemplateRef, watch } from 'vue';
import { t } from '@shared/i18n';
import CardBack from '@renderer/ui/cards/CardBack.vue';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import { useTable } from '@renderer/connection/table';
import PlayerName from '@renderer/table/PlayerName.vue';
import { ownAwaited } from '@renderer/table/seats';
import { useMatch } from '@renderer/table/use-match';

const FANNED_CARDS = 3;

const table = useTable();
const { names, looks, seat: showing, blocked } = useMatch();

const own = computed(() => table.view?.you.seats ?? []);
const next = computed(() => (blocked.value ? undefined : ownAwaited(table.view)));
const others = computed(() => own.value.filter((seat) => seat !== next.value));

function lift(seat: number): void {
  void table.showHand(seat);
}

// Focus goes to the heading and not the button, or the Enter that played a word could lift the cover.
const heading = useTemplateRef<HTMLElement>('heading');
watch([heading, next], () => {
  if (!document.querySelector('[role="dialog"], [role="menu"]')) heading.value?.focus();
});
</script>

<template>
  <section
    v-if="showing === null && own.length > 0"
    class="pass-cover cluster"
    :aria-label="t('cover.covered')"
  >
    <PlayerToken
      v-if="next !== undefined && looks[next]"
      class="next"
      :player="{ name: names[next] ?? '', look: looks[next] }"
    />
    <div v-else class="fan" aria-hidden="true">
      <CardBack v-for="card in FANNED_CARDS" :key="card" />
    </div>
    <div class="words">
      <h2 ref="heading" tabindex="-1">
        {{
          next === undefined ? t('cover.covered') : t('cover.passTo', { name: names[next] ?? '' })
        }}
      </h2>
      <p class="soft">
        {{ next === undefined ? t('cover.lookAtYours') : t('cover.lookAway') }}
      </p>
    </div>
    <div class="seats cluster">
      <AppButton v-if="next !== undefined" variant="primary" :icon="Eye" @click="lift(next)">
        <span class="show truncate">{{ t('cover.show', { name: names[next] ?? '' }) }}</span>
      </AppButton>
      <AppButton
        v-for="seat in others"
        :key="seat"
        size="small"
        :aria-label="t('cover.show', { name: names[seat] ?? '' })"
        :icon="looks[seat] ? undefined : Eye"
        @click="lift(seat)"
      >
        <PlayerToken v-if="looks[seat]" :player="{ name: names[seat] ?? '', look: looks[seat] }" />
        <PlayerName class="other" :name="names[seat] ?? ''" :names="names" />
      </AppButton>
    </div>
  </section>
</template>

<style scoped>
.pass-cover {
  gap: var(--space-3) var(--space-5);
  place-content: center;
  height: 100%;
  align-items: center;
  padding: clamp(var(--space-2), 3vmin, var(--space-6)) var(--space-3);
  animation: fade-in var(--motion-medium);
}

.next {
  --token-size: clamp(2.75rem, 10vmin, 5rem);
}

.fan {
  --card-width: clamp(2rem, 7vmin, 3.5rem);
  display: flex;
  padding-inline: var(--space-4);
}

.fan > * {
  margin-inline: calc(var(--card-width) * -0.3);
  transform-origin: bottom;
}

.fan > :first-child {
  rotate: -14deg;
}

.fan > :last-child {
  rotate: 14deg;
}

.words {
  min-width: 0;
  overflow-wrap: anywhere;
}

h2 {
  font-size: clamp(var(--text-lg), 4vmin, var(--text-2xl));
}

.seats {
  flex-basis: 100%;
  justify-content: center;
  min-width: 0;
}

.seats .other {
  max-width: 7rem;
}

.seats:has(> :nth-child(4)) .other {
  max-width: 4.5rem;
}

[data-crowded] .seats .other {
  max-width: 7em;
}

[data-crowded] .show {
  white-space: normal;
}
</style>
