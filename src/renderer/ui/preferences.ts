import { useMediaQuery } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, reactive, toRefs, watch } from 'vue';
import type { BotLevel, BotSpeed } from '@shared/games/bots';
import { GAME_IDS, type GameId } from '@shared/games';
import { DEFAULT_LANGUAGE, type LanguageId } from '@shared/languages';
import { readStored, writeStored } from './storage';
import { keepTypedNames, typedNames } from './typed-names';

export type Theme = 'system' | 'light' | 'dark';

/** As percentages of the usual size. */
export const TEXT_SIZES = [100, 125, 150, 200] as const;
export type TextSize = (typeof TEXT_SIZES)[number];

interface Preferences {
  name: string;
  theme: Theme;
  textSize: TextSize;
  contrast: 'system' | 'usual' | 'high';
  /** How WordSpiel's line is laid out. Null leaves it to the size of the screen. */
  line: 'rows' | 'spiral' | null;
  /** Speaks the turn and each word played. */
  readAloud: boolean;
  /** Speaks the words of a class's all-at-once round, so that the teacher need not. */
  dictates: boolean;
  muted: boolean;
  /** Shows lower-case cards as capitals. */
  capitals: boolean;
  /** The games whose tutorial has been taken or skipped. The name is a stored key. */
  lessonsSeen: GameId[];
  /** What Play now starts. */
  soloGame: GameId;
  soloLevel: BotLevel;
  /** The words of the tables that this device hosts, and of its puzzles. Null follows the screen. */
  tableLanguage: LanguageId | null;
  puzzleLanguage: LanguageId | null;
  /** Those of its games alone. Null follows its tables. */
  soloLanguage: LanguageId | null;
  /** For the tables that this device hosts. Null leaves it to each table. */
  botSpeed: BotSpeed | null;
}

/** This device's own settings. Assign to one, and it is stored. */
export const usePreferences = defineStore('preferences', () => {
  const stored = readStored<Partial<Preferences & { straightRows: boolean }>>(
    'device',
    'preferences',
  );
  // Whoever played before there was a choice keeps their words, and with them their lists and streak.
  const languageSoFar = stored && DEFAULT_LANGUAGE.id;
  const preferences = reactive<Preferences>({
    name: '',
    theme: 'system',
    textSize: 100,
    contrast: 'system',
    // Every device stored `straightRows`, so only true was a choice.
    line: stored?.straightRows ? 'rows' : null,
    readAloud: false,
    dictates: true,
    muted: false,
    capitals: false,
    lessonsSeen: [],
    soloGame: GAME_IDS[0] as GameId,
    soloLevel: 'easy',
    tableLanguage: languageSoFar,
    puzzleLanguage: languageSoFar,
    soloLanguage: null,
    botSpeed: null,
    ...stored,
  });
  preferences.name = typedNames().name ?? preferences.name;
  watch(preferences, ({ name, ...nameless }) => {
    const isKept = name === typedNames().name || keepTypedNames({ name });
    writeStored('device', 'preferences', isKept ? nameless : preferences);
  });

  const systemAsksContrast = useMediaQuery('(prefers-contrast: more)');
  /** Follows the system, unless it has been set against it. */
  const highContrast = computed({
    get: () =>
      preferences.contrast === 'system'
        ? systemAsksContrast.value
        : preferences.contrast === 'high',
    set(wanted) {
      if (wanted === systemAsksContrast.value) preferences.contrast = 'system';
      else preferences.contrast = wanted ? 'high' : 'usual';
    },
  });

  const isPhone = useMediaQuery('(max-width: 480px), (max-height: 480px)');
  /** A spiral's cards are too small on a phone. */
  const straightRows = computed({
    get: () => (preferences.line ? preferences.line === 'rows' : isPhone.value),
    set: (wanted) => (preferences.line = wanted ? 'rows' : 'spiral'),
  });

  return { ...toRefs(preferences), highContrast, straightRows };
});
