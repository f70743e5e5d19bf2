<script setup lang="ts">
import { t } from '@shared/i18n';
import type { ProjectorView } from '@shared/classroom/views';
import PlayerToken from '@renderer/ui/PlayerToken.vue';

defineProps<{ view: ProjectorView }>();

/** Past this many names, they are set smaller so that a full class fits. */
const FEW = 20;
</script>

<template>
  <section class="who-is-here" :class="{ many: view.pupils.length > FEW }">
    <template v-if="view.groups.length > 0">
      <h2>{{ t('projector.tables') }}</h2>
      <ul class="tables plain-list" :class="{ pairs: view.groups.length > FEW / 2 }">
        <li v-for="{ number, names } in view.groups" :key="number" class="on-paper raised">
          <strong>{{ number }}</strong> <span>{{ names.join(', ') }}</span>
        </li>
      </ul>
    </template>
    <template v-else>
      <h2>{{ t('projector.joined', { count: view.pupils.length }) }}</h2>
      <ul class="pupils plain-list">
        <li v-for="pupil in view.pupils" :key="pupil.name" class="on-paper raised">
          <PlayerToken :player="pupil" /> {{ pupil.name }}
        </li>
      </ul>
    </template>
  </section>
</template>

<style scoped>
.who-is-here {
  display: grid;
  gap: 0.6em;
  align-content: center;
}

h2 {
  font-size: 1.4em;
  text-align: center;
}

ul {
  gap: 0.35em;
  font-weight: 700;
  line-height: 1.15;
}

.many ul {
  font-size: 0.9em;
}

.many .pairs {
  grid-template-columns: repeat(3, minmax(0, 1fr));
  font-size: 0.78em;
}

li {
  display: flex;
  gap: 0.4em;
  align-items: center;
  border-radius: 0.5em;
  overflow-wrap: anywhere;
  animation: pop-in var(--motion-slow) var(--ease-spring);
}

.pupils {
  --token-size: 1.3em;
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
}

.pupils li {
  padding: 0.25em 0.55em 0.25em 0.3em;
}

.tables {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
}

.tables li {
  padding: 0.25em 0.5em;
}

strong {
  flex: none;
  min-width: 1.2em;
  color: var(--text-accent);
  font: 600 1.5em / 1 var(--font-display);
  text-align: center;
}
</style>
