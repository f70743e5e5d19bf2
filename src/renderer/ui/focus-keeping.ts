import { useEventListener, useMutationObserver } from '@vueuse/core';

const IN_FRONT = '[role$="dialog"]';
const HAND = '[data-drop="hand"]';
const HAND_CARD = `${HAND} [tabindex="0"]`;
const WORD = '[data-word]';
const HEADING = ':is(h1, h2)[tabindex="-1"]';
const ANY_CONTROL = 'main :is(button, a[href])';

/** Gives the focus to the first of these that can take it. */
function focusFirst(candidates: readonly HTMLElement[]): void {
  for (const candidate of candidates) {
    if (document.activeElement !== document.body) return;
    candidate.focus({ preventScroll: true });
  }
}

function all(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(selector)];
}

function isHidden(element: HTMLElement): boolean {
  return element.isConnected && element.getClientRects().length === 0;
}

/**
 * When the control that has the focus goes or is hidden, the focus moves on and never falls to the
 * page: to the dialog in front, else to the word or the hand, else to the screen's heading.
 */
export function useFocusKeeping(): void {
  let focused: HTMLElement | null = null;
  let inHand = false;
  let lastPress: string | undefined;

  function moveOn(lost: HTMLElement): void {
    // Where there may be no keyboard, a focused field would only bring up the browser's own bars.
    const prefersHand = lastPress === 'keydown' ? inHand : matchMedia('(pointer: coarse)').matches;
    const cards = prefersHand ? [HAND_CARD] : [WORD];
    const places = [...cards, HEADING, ...(lastPress === 'pointerdown' ? [] : [WORD, ANY_CONTROL])];
    // A control that was only moved, as a card is by sorting, takes the focus back.
    focusFirst([lost, ...all(IN_FRONT).reverse(), ...places.flatMap(all)]);
  }

  function notePress({ type }: Event): void {
    lastPress = type;
    document.documentElement.toggleAttribute('data-keyboard', type === 'keydown');
  }

  useEventListener('focusin', ({ target }) => {
    focused = target instanceof HTMLElement ? target : null;
    inHand = Boolean(focused?.closest(HAND));
  });
  useEventListener(['keydown', 'pointerdown'], notePress, { capture: true });

  useMutationObserver(
    document.body,
    (changes) => {
      const lost = focused;
      if (!lost) return;
      const removed = changes.flatMap(({ removedNodes }) => [...removedNodes]);
      const isRemoved = removed.some((node) => node.contains(lost));
      // After a dialog or a menu has had its chance to give the focus back.
      setTimeout(() => {
        if (isRemoved) return moveOn(lost);
        if (lost !== focused || !isHidden(lost)) return;
        // A browser takes the focus from a hidden control only at its next frame.
        lost.blur();
        moveOn(lost);
      });
    },
    { subtree: true, childList: true },
  );
}
