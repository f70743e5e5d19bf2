<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, ref } from 'vue';
import { t } from '@shared/i18n';
import { LANGUAGES } from '@shared/languages';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import { type DiaryOwner, useDiaries, useShownDiary } from '@renderer/connection/diaries';

const AT_FIRST = 4;

const { owner, title } = defineProps<{ owner: DiaryOwner; title: string }>();

const diaries = useDiaries();
const diary = useShownDiary(() => owner);
const words = computed(() => diary.value.words);
const tag = computed(() => LANGUAGES[owner.language].tag);
const showsAll = ref(false);
const shown = computed(() => (showsAll.value ? words.value : words.value.slice(0, AT_FIRST)));
</script>

<template>
  <section v-if="shown.length > 0" class="my-words" :aria-label="title">
    <h3>{{ title }}</h3>
    <p class="hint soft">{{ t('myWords.hint') }}</p>
    <ul class="plain-list">
      <li v-for="{ word, spelling = word, why, meaning } in shown" :key="word" class="sunken">
        <div>
          <b :lang="tag">{{ spelling }}</b>
          <span class="why soft">{{ t(`myWords.${why}`) }}</span>
          <p class="meaning" :lang="tag">{{ meaning }}</p>
        </div>
        <IconButton
          :icon="X"
          :label="t('myWords.remove', { word: spelling })"
          @click="diaries.change(owner, { kind: 'retire-words', words: [word] })"
        />
      </li>
    </ul>
    <AppButton
      v-if="shown.length < words.length"
      variant="quiet"
      size="small"
      @click="showsAll = true"
    >
      {{ t('myWords.showAll', { count: words.length }) }}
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
  margin-left: var(--space-2);
  font-size: var(--text-xs);
}
</style>
