import { useEventListener, useWindowFocus } from '@vueuse/core';
import { computed, onMounted, watch } from 'vue';
import { t } from '@shared/i18n';
import type { LogEntry } from '@shared/protocol/views';
import { closeLayers } from '@renderer/ui/controls/layers';
import { useNotices } from '@renderer/ui/notices';
import { usePreferences } from '@renderer/ui/preferences';
import { desktop } from '@renderer/connection/desktop';
import { useTable } from '@renderer/connection/table';
import { occasionOf } from '@renderer/table/game-over/occasion';
import type { GameUi } from '@renderer/table/game-ui';
import { describeEntries } from '@renderer/table/panels/log';
import { ownAwaited } from '@renderer/table/seats';
import { useCountdown } from '@renderer/table/use-countdown';
import { useMatch } from '@renderer/table/use-match';
import { cueOf } from './cues';
import { useReadingAloud } from './reading-aloud';
import { playSound, type Sound, wakeSound } from './sounds';

const TICKING_SECONDS = 10;
const SPOKEN_SECONDS = [30, 10];
const LAST_MINUTE = 60;
/** Who holds whose cards is shown to everybody. A bot that stands in shows on the seat itself. */
const SEAT_NEWS: LogEntry['type'][] = [
  'seat-handed',
  'seat-renamed',
  'player-removed',
  'teammate-removed',
];

/** Tells of the game in every way but the picture: by sound, by screen reader and by the title bar. */
export function useTableFeel(ui: () => GameUi): void {
  const table = useTable();
  const preferences = usePreferences();
  const { announce, notify } = useNotices();
  const { match, names } = useMatch();

  function play(sound: Sound): void {
    if (!preferences.muted) playSound(sound);
  }

  function wake(): void {
    if (!preferences.muted) wakeSound();
  }

  // The click that started or joined the game is usually permission enough.
  onMounted(wake);
  useEventListener(['click', 'keydown'], wake, { passive: true });

  table.onEvents((events) => {
    const sentences = describeEntries(events, names.value, ui());
    const show = events.some(({ type }) => SEAT_NEWS.includes(type)) ? notify : announce;
    if (sentences.length > 0) show(sentences.join(' '));
    if (table.view && events.some(({ type }) => type === 'game-over')) {
      play(occasionOf(table.view) === 'won' ? 'fanfare' : 'finish');
    }
  });

  const cue = computed(() => cueOf(table.view, ui()));
  watch(
    () => cue.value?.key,
    () => {
      if (cue.value) announce(cue.value.text);
      if (cue.value?.call) play(cue.value.call.sound);
    },
    { immediate: true, flush: 'post' },
  );
  useReadingAloud(cue, ui);
  useAttention(() => cue.value?.call?.title);

  // Once for each choice, so that a word can still be looked up before voting on it.
  watch(
    () => cue.value?.urgent && cue.value.key,
    (urgent) => urgent && closeLayers(),
    { immediate: true, flush: 'sync' },
  );

  const ownClock = useCountdown(
    () => match.value?.awaited.find(({ seat }) => seat === ownAwaited(table.view))?.clock,
  );
  watch(ownClock.seconds, (left, before) => {
    if (!left || before === null || left >= before) return;
    if (left <= TICKING_SECONDS) play('tick');
    if (SPOKEN_SECONDS.includes(left)) announce(t('cue.secondsLeft', { count: left }));
  });

  // With real cards nothing else happens when the time is up, and all eyes are on the table.
  watch(
    () => table.view?.realCards?.isTimeUp,
    (isUp) => isUp && ownAwaited(table.view) !== undefined && play('timeUp'),
  );

  watch(useCountdown(() => match.value?.gameClock).seconds, (left) => {
    if (left === LAST_MINUTE) announce(t('cue.lastMinute'));
  });
}

/** Calls a player back to a window that is not in front, for as long as there is a reason. */
function useAttention(reason: () => string | undefined): void {
  const focused = useWindowFocus();
  watch(
    () => (focused.value ? undefined : reason()),
    (text, _before, onCleanup) => {
      if (!text) return;
      void desktop?.askForAttention();
      const title = document.title;
      const calling = `${text} – ${title}`;
      document.title = calling;
      onCleanup(() => {
        if (document.title === calling) document.title = title;
      });
    },
    { immediate: true },
  );
}
