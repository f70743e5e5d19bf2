<script setup lang="ts">
import { CircleCheck, ListPlus, TrendingUp } from '@lucide/vue';
import { computed, ref } from 'vue';
import { t } from '@shared/i18n';
import { languageIn } from '@shared/languages';
import type { OwnPerson } from '@shared/library/people';
import type { Practice } from '@shared/spelling/practice';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { useNavigation } from '@renderer/ui/navigation';
import SpellingPage from '@renderer/features/progress/SpellingPage.vue';
import PracticeStep from './PracticeStep.vue';

const { practice } = defineProps<{ person: OwnPerson; practice: Practice; spellings: string[] }>();
defineEmits<{ goOn: []; changeList: [] }>();

const navigation = useNavigation();
const showsPage = ref(false);
const outlook = computed(() => {
  const { secure, words } = practice.list;
  return secure > 0 ? t('practising.listSecure', { secure, words }) : t('practising.comeBack');
});
</script>

<template>
  <PracticeStep class="ending" :title="t('practising.wellDone', { name: person.name })">
    <p class="score">
      {{ t('practising.words', { count: practice.today.words }) }}
      <span v-if="practice.today.right > 0" class="soft">
        {{ t('practising.firstTime', { count: practice.today.right }) }}
      </span>
    </p>
    <ul class="words cluster plain-list" :lang="languageIn(practice.list).tag">
      <li
        v-for="(spelling, at) in spellings"
        :key="spelling"
        class="abreast"
        :style="{ '--at': at }"
      >
        <CircleCheck aria-hidden="true" /> {{ spelling }}
      </li>
    </ul>
    <p>
      <b v-if="practice.today.left === 0">{{ t('practising.allDone') }}</b>
      {{ outlook }}
    </p>
    <div class="ways">
      <AppButton size="large" @click="$emit('goOn')">{{ t('practising.goOn') }}</AppButton>
      <AppButton variant="primary" size="large" @click="navigation.close()">
        {{ t('practising.finish') }}
      </AppButton>
      <AppButton variant="quiet" size="small" :icon="ListPlus" @click="$emit('changeList')">
        {{ t('practising.otherWords') }}
      </AppButton>
      <AppButton variant="quiet" size="small" :icon="TrendingUp" @click="showsPage = true">
        {{ t('practising.myPage') }}
      </AppButton>
    </div>
    <SpellingPage v-if="showsPage" :person="person" @close="showsPage = false" />
  </PracticeStep>
</template>

<style scoped>
p {
  text-align: center;
}

.score {
  display: grid;
  font: 600 var(--text-lg) var(--font-display);
}

.score > span {
  font: var(--text-md) var(--font-text);
}

.words {
  justify-content: center;
}

.words > li {
  gap: var(--space-1);
  padding: var(--space-1) var(--space-2);
  border-radius: var(--radius-sm);
  background: var(--fill-raised);
  box-shadow: var(--shadow-card);
  font-weight: bold;
  animation: pop-in var(--motion-medium) var(--ease-spring) backwards;
  animation-delay: calc(var(--at) * var(--motion-fast) / 2);
}

.words .lucide {
  color: var(--text-good);
}

.ways {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-2);
}

.ways > button {
  padding-inline: var(--space-2);
}
</style>
