<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, ref } from 'vue';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import { wordLanguage } from '@renderer/ui/word-language';
import { useMyWords } from '@renderer/connection/my-words';

const AT_FIRST = 4;

const myWords = useMyWords();
const showsAll = ref(false);
const shown = computed(() => (showsAll.value ? myWords.words : myWords.words.slice(0, AT_FIRST)));
</script>

<template>
  <section v-if="shown.length > 0" class="my-words" :aria-label="t('myWords.title')">
    <h3>{{ t('myWords.title') }}</h3>
    <p class="hint soft">{{ t('myWords.hint') }}</p>
    <ul class="plain-list">
      <li v-for="{ word, spelling = word, why, meaning } in shown" :key="word" class="sunken">
        <div>
          <b :lang="wordLanguage().tag">{{ spelling }}</b>
          <span class="why soft">{{ t(`myWords.${why}`) }}</span>
          <p class="meaning" :lang="wordLanguage().tag">{{ meaning }}</p>
        </div>
        <IconButton
          :icon="X"
          :label="t('myWords.remove', { word: spelling })"
          @click="myWords.retire([word])"
        />
      </li>
    </ul>
    <AppButton
      v-if="shown.length < myWords.words.length"
      variant="quiet"
      size="small"
      @click="showsAll = true"
    >
      {{ t('myWords.showAll', { count: myWords.words.length }) }}
    </AppButton>
  </section>
</template>

<style scoped>
.hint,
.meaning {
  font-size: var(--text-sm);
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 15rem), 1fr));
  gap: var(--space-2);
  margin-block: var(--space-2);
}

li {
  display: flex;
  align-items: start;
  justify-content: space-between;
  overflow-wrap: anywhere;
}

li > div {
  padding: var(--space-2) 0 var(--space-2) var(--space-3);
}

.why {
  font-size: var(--text-xs);
}
</style>
