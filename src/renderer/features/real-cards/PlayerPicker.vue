<script setup lang="ts">
import { computed, ref } from 'vue';
import { MAX_SEATS } from '@shared/games/house-rules';
import { t } from '@shared/i18n';
import { cleanName, isBlankName, isSameName } from '@shared/text';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import NameField from '@renderer/ui/NameField.vue';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import { namedOnly, usePeople } from '@renderer/connection/people';

/** So many remembered people are offered at first. */
const FEW = 10;

/** The players' names, in the order that they were chosen. */
const players = defineModel<string[]>({ required: true });

const people = usePeople();
const typed = ref('');
const error = ref<string | null>(null);
const showsAll = ref(false);
/** A button stays where it is when pressed, so that a second tap cannot land on somebody else. */
const added = ref<{ name: string }[]>([]);

const named = computed(() => namedOnly(people.people));
const remembered = computed(() => (showsAll.value ? named.value : named.value.slice(0, FEW)));
const offered = computed(() => [
  ...remembered.value,
  ...added.value.filter(({ name }) => !remembered.value.some((each) => each.name === name)),
]);

function toggle(name: string): void {
  error.value = null;
  if (players.value.includes(name)) players.value = players.value.filter((each) => each !== name);
  else if (players.value.length < MAX_SEATS) players.value = [...players.value, name];
  else error.value = t('realCards.tooMany', { count: MAX_SEATS });
}

/** False if the name that was typed cannot play. */
function addTyped(): boolean {
  const clean = cleanName(typed.value);
  if (clean === '') return true;
  const known = [...people.people, ...added.value].find(({ name }) => isSameName(name, clean));
  const person = known ?? { name: clean };
  if (isBlankName(clean)) error.value = t('refused.blankName');
  else if (players.value.includes(person.name)) error.value = t('realCards.nameTaken', person);
  else toggle(person.name);
  if (error.value) return false;
  if (!offered.value.some(({ name }) => name === person.name)) added.value.push(person);
  typed.value = '';
  return true;
}

defineExpose({ addTyped });
</script>

<template>
  <fieldset class="stack">
    <legend>{{ t('realCards.players') }}</legend>
    <div v-if="offered.length > 0" class="cluster">
      <AppButton
        v-for="person in offered"
        :key="person.name"
        class="chip"
        :aria-label="person.name"
        :aria-pressed="players.includes(person.name)"
        :data-meaning="players.includes(person.name)"
        @click="toggle(person.name)"
      >
        <span v-if="players.includes(person.name)" class="place">
          {{ players.indexOf(person.name) + 1 }}
        </span>
        <PlayerToken v-else :player="person" />
        <span class="truncate">{{ person.name }}</span>
      </AppButton>
      <AppButton v-if="remembered.length < named.length" variant="quiet" @click="showsAll = true">
        {{ t('people.more', { count: named.length - remembered.length }) }}
      </AppButton>
    </div>
    <form class="field-and-button" @submit.prevent="addTyped">
      <NameField v-model="typed" :label="t('realCards.newName')" :error="error" />
      <AppButton type="submit">{{ t('realCards.add') }}</AppButton>
    </form>
  </fieldset>
</template>

<style scoped>
.cluster .chip {
  --token-size: 2.125rem;
  max-width: 100%;
  padding-left: var(--space-1);
  border-radius: var(--radius-round);
  line-height: 1.4;
}

.cluster .chip[aria-pressed='true'] {
  background: var(--fill-chosen);
}

.place {
  display: grid;
  flex: none;
  place-items: center;
  width: var(--token-size);
  height: var(--token-size);
  border-radius: var(--radius-round);
  background: var(--accent);
  color: var(--on-accent);
}
</style>
