import { withLanguage } from '@shared/house-rules';
import { type LanguageId, languageIn, naming } from '@shared/languages';
import type { RoomState } from './state';

/** For a lesson with no results yet. Whatever was in the old language is put away. */
export function setLanguage(state: RoomState, id: LanguageId): void {
  if (languageIn(state.lesson).id === id) return;
  state.plan.rules = withLanguage(state.plan.rules, id);
  state.list = null;
  state.goodWords = [];
  state.revealedWords = [];
  delete state.lesson.language;
  Object.assign(state.lesson, naming(id), { listName: '', list: [] });
}
