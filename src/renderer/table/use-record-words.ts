import { watchEffect } from 'vue';
import type { GameRecord } from '@shared/games/game-record';
import { languageOf } from '@shared/languages';
import { learnSpellings } from '@renderer/ui/spellings';
import { showWordsIn } from '@renderer/ui/word-language';

/** Shows words as a finished game had them, whatever table this device is at now. */
export function useRecordWords(record: () => GameRecord): void {
  showWordsIn(() => languageOf(record().rules));
  watchEffect(() => learnSpellings(record().spellings, languageOf(record().rules)));
}
