<script setup lang="ts">
import { computed } from 'vue';
import type { Analysis } from '@shared/library/analysis';
import type { GameRecord } from '@shared/games/game-record';
import { t } from '@shared/i18n';
import { gameUi } from '@renderer/games';
import ChanceGraph from './ChanceGraph.vue';
import CostlyDecision from './CostlyDecision.vue';
import { highlightsOf } from './findings';
import ReviewHighlights from './ReviewHighlights.vue';
import { costliest, describeLuck } from './story';

const { record, analysis, seat, showsAccuracy } = defineProps<{
  record: GameRecord;
  /** Undefined while it is on its way, and null if there is none to be had. */
  analysis: Analysis | null | undefined;
  seat: number;
  /** A mark out of 100 is for the score book, and not for a child who has just lost. */
  showsAccuracy?: boolean;
}>();
defineEmits<{ show: [turn: number] }>();

const terms = computed(() => gameUi(record.rules.game).terms(record.rules));
const names = computed(() => record.players.map(({ name }) => name));
const name = computed(() => names.value[seat] ?? '');
const chances = computed(() => analysis?.chances?.map((each) => each[seat] ?? 0));
const mistakes = computed(() => (analysis ? costliest(analysis, seat) : []));
const wasJudged = computed(() => analysis?.decisions.some((each) => each.seat === seat) ?? false);

const figures = computed(() => {
  const { accuracy = null, luck = null } = analysis?.seats[seat] ?? {};
  return [
    showsAccuracy &&
      wasJudged.value && {
        title: t('story.accuracy'),
        verdict: accuracy === null ? null : t('story.percent', { accuracy }),
        note: t(accuracy === null ? 'story.tooFew' : 'story.accuracyMeans'),
      },
    luck !== null && { title: t('story.luck'), ...describeLuck(luck) },
  ].filter((figure) => figure !== false);
});
</script>

<template>
  <section class="game-story stack" :aria-label="t('story.title')">
    <p v-if="analysis === undefined" class="waiting soft" role="status">{{ t('story.waiting') }}</p>
    <template v-else>
      <div v-if="chances || figures.length > 0" class="overview" :class="{ charted: chances }">
        <ChanceGraph
          v-if="chances"
          :record="record"
          :chances="chances"
          :name="name"
          :marks="mistakes.map(({ turn }) => turn)"
          @show="$emit('show', $event)"
        />
        <div class="figures">
          <div v-for="{ title, verdict, note } in figures" :key="title">
            <h3 class="eyebrow">{{ title }}</h3>
            <p v-if="verdict" class="verdict">{{ verdict }}</p>
            <p class="soft smaller">{{ note }}</p>
          </div>
        </div>
      </div>

      <template v-if="mistakes.length > 0">
        <h3 class="eyebrow">{{ t('story.costliest', { count: mistakes.length, name }) }}</h3>
        <ol class="mistakes plain-list">
          <CostlyDecision
            v-for="(decision, index) in mistakes"
            :key="`${seat} ${decision.turn}`"
            :record="record"
            :decision="decision"
            :rank="index + 1"
            :terms="terms"
            :charted="Boolean(chances)"
            @show="$emit('show', decision.turn)"
          />
        </ol>
      </template>
      <template v-else>
        <p>{{ wasJudged ? t('story.noMistakes', { name }) : t('story.notJudged') }}</p>
        <ReviewHighlights
          :highlights="highlightsOf(record, seat, analysis)"
          :names="names"
          :terms="terms"
          @show="$emit('show', $event)"
        />
      </template>
    </template>
  </section>
</template>

<style scoped>
/* About the story's own height, so that the dialog does not jump when it comes. */
.waiting {
  display: grid;
  place-items: center;
  min-height: 55vh;
}

.overview,
.figures,
.mistakes {
  display: grid;
  gap: var(--space-3);
}

.figures {
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 8rem), 1fr));
  align-content: start;
}

.verdict {
  font-family: var(--font-display);
  font-size: var(--text-xl);
  font-weight: 700;
  line-height: 1.2;
}

.mistakes {
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr));
}

@container (min-width: 34rem) {
  .charted {
    grid-template-columns: minmax(0, 1fr) 13rem;
    gap: var(--space-5);
  }
}
</style>
