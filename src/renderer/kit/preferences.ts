import { defineStore } from 'pinia';
import { reactive, toRefs, watch } from 'vue';
import type { BotLevel } from '@shared/bot-levels';
import { GAME_IDS, type GameId } from '@shared/games';
import { keep, readKept } from './kept';

export type Theme = 'system' | 'light' | 'dark';

interface Preferences {
  name: string;
  theme: Theme;
  muted: boolean;
  /** Shows lower-case cards as capitals. */
  capitals: boolean;
  /** The games whose lesson has been taken or skipped. */
  lessonsSeen: GameId[];
  /** What Play now starts. */
  soloGame: GameId;
  soloLevel: BotLevel;
}

/** This device's own settings. Assign to one, and it is kept. */
export const usePreferences = defineStore('preferences', () => {
  const preferences = reactive<Preferences>({
    name: '',
    theme: 'system',
    muted: false,
    capitals: false,
    lessonsSeen: [],
    soloGame: GAME_IDS[0] as GameId,
    soloLevel: 'easy',
    ...readKept<Partial<Preferences>>('device', 'preferences'),
  });
  watch(preferences, () => keep('device', 'preferences', preferences));
  return toRefs(preferences);
});
