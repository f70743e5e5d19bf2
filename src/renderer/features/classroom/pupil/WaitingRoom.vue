<script setup lang="ts">
import { BookOpen } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/i18n';
import type { PupilView } from '@shared/classroom/views';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import { useNavigation } from '@renderer/ui/navigation';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import RaiseHand from '@renderer/table/RaiseHand.vue';
import NotMe from './NotMe.vue';
import PupilFrame from './PupilFrame.vue';

const props = defineProps<{ view: PupilView }>();
const navigation = useNavigation();

const hasPractised = computed(() => props.view.practice?.phase === 'over');
const mates = computed(
  () => props.view.group?.names.filter((name) => name !== props.view.pupil.name) ?? [],
);
</script>

<template>
  <PupilFrame>
    <div class="waiting-room stack">
      <PlayerToken :player="view.pupil" />
      <h1 tabindex="-1">
        {{ t(hasPractised ? 'pupil.wellDone' : 'pupil.hello', { name: view.pupil.name }) }}
      </h1>
      <p v-if="hasPractised" role="status">{{ t('pupil.lookUp') }}</p>
      <p v-else role="status">{{ t(view.pass ? 'pupil.dealing' : 'pupil.waiting') }}</p>
      <PaperPanel v-if="view.group && !hasPractised" class="mates">
        <h2>{{ t('pupil.table', { number: view.group.number }) }}</h2>
        <template v-if="mates.length > 0">
          <p class="soft smaller">{{ t('pupil.playingWith') }}</p>
          <ul class="plain-list cluster">
            <li v-for="name in mates" :key="name" class="sunken">{{ name }}</li>
          </ul>
        </template>
      </PaperPanel>
      <div class="cluster">
        <AppButton v-if="!hasPractised" :icon="BookOpen" @click="navigation.open('rules')">{{
          t('pupil.howToPlay')
        }}</AppButton>
        <RaiseHand />
      </div>
      <NotMe />
    </div>
  </PupilFrame>
</template>

<style scoped>
.waiting-room {
  --token-size: clamp(3rem, 16vh, 7rem);
  justify-items: center;
  width: min(100%, 26rem);
  text-align: center;
  overflow-wrap: anywhere;
}

.player-token {
  animation: pop-in var(--motion-slow) var(--ease-spring);
}

.player-token > :deep(.lucide) {
  max-width: none;
  max-height: none;
}

h1 {
  font-size: clamp(var(--text-lg), 9vw, var(--text-2xl));
}

.mates {
  width: 100%;
}

.cluster {
  justify-content: center;
  margin-top: var(--space-2);
}

li {
  padding: var(--space-1) var(--space-3);
  font-weight: 700;
}
</style>
