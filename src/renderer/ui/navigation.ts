import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import type { MenuCommand } from '@shared/protocol/bridge';

/** Takes the whole window, in front of the home screen or the table. */
export type Screen = Extract<MenuCommand, 'score-book' | 'word-lists'> | 'puzzles' | 'practice';
/** A dialog. */
export type Overlay = Exclude<MenuCommand, Screen> | 'review' | 'judge';

export const useNavigation = defineStore('navigation', () => {
  const screen = ref<Screen | null>(null);
  const overlay = ref<Overlay | null>(null);
  /** The key of the player at whose page the score book opens. */
  const bookPlayer = ref<string | null>(null);
  /** Something is in front of the table, which should leave the keyboard alone. */
  const covered = computed(() => screen.value !== null || overlay.value !== null);

  function open(place: Screen | Overlay): void {
    bookPlayer.value = null;
    const isScreen =
      place === 'score-book' ||
      place === 'word-lists' ||
      place === 'puzzles' ||
      place === 'practice';
    if (isScreen) screen.value = place;
    overlay.value = isScreen ? null : place;
  }

  function openPlayer(key: string): void {
    open('score-book');
    bookPlayer.value = key;
  }

  /** Closes whatever is in front. */
  function close(): void {
    if (overlay.value) overlay.value = null;
    else screen.value = null;
  }

  return { screen, overlay, covered, bookPlayer, open, openPlayer, close };
});
