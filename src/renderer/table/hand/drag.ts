import { onScopeDispose } from 'vue';
import { ghostOf } from './travel';

// A place that takes cards is marked `data-drop="name"`, and each card in it `data-slot`. While a
// card is over it, it gains `data-over`, and the nearest slot `data-gap="before"` or `"after"`.

export interface Drop {
  zone: string;
  /** Where among the zone's slots: 0 is before the first. */
  gap: number;
}

/** A press that moves less than this many pixels is a tap. */
const DRAG_DISTANCE = 12;

interface Target {
  zone: HTMLElement;
  slot: HTMLElement | undefined;
  after: boolean;
  gap: number;
}

function targetAt(x: number, y: number): Target | null {
  const zone = document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-drop]');
  if (!zone) return null;
  const slots = [...zone.querySelectorAll<HTMLElement>('[data-slot]')];
  const offsets = slots.map((slot) => {
    const { left, top, width, height } = slot.getBoundingClientRect();
    return { across: x - left - width / 2, down: y - top - height / 2 };
  });
  const distances = offsets.map(({ across, down }) => Math.hypot(across, down));
  const nearest = distances.indexOf(Math.min(...distances));
  const after = (offsets[nearest]?.across ?? 1) > 0;
  return { zone, slot: slots[nearest], after, gap: after ? nearest + 1 : nearest };
}

function mark(target: Target | null, on: boolean): void {
  target?.zone.toggleAttribute('data-over', on);
  if (on) target?.slot?.setAttribute('data-gap', target.after ? 'after' : 'before');
  else target?.slot?.removeAttribute('data-gap');
}

/** A mouse that drags a card and lets go over it also clicks it, which must not count as a tap. */
function swallowClick(): void {
  const swallow = (event: Event): void => event.stopPropagation();
  window.addEventListener('click', swallow, { capture: true });
  setTimeout(() => window.removeEventListener('click', swallow, { capture: true }));
}

/**
 * Drags cards by mouse, finger or pen. Call the result on `pointerdown` of an element that holds
 * one card and has `touch-action: none`.
 */
export function useCardDrag<Item>(
  onDrop: (item: Item, drop: Drop) => void,
): (press: PointerEvent, item: Item) => void {
  let abandon: (() => void) | undefined;
  onScopeDispose(() => abandon?.());

  return (press, item) => {
    if (press.button !== 0 || !press.isPrimary) return;
    abandon?.();
    const source = press.currentTarget as HTMLElement;
    const listening = new AbortController();
    let ghost: HTMLElement | undefined;
    let target: Target | null = null;

    function follow({ clientX, clientY, pointerId }: PointerEvent): void {
      if (pointerId !== press.pointerId) return;
      const [across, down] = [clientX - press.clientX, clientY - press.clientY];
      if (!ghost && Math.hypot(across, down) < DRAG_DISTANCE) return;
      ghost ??= ghostOf(source.firstElementChild ?? source);
      ghost.style.transform = `translate(${across}px, ${down}px) rotate(4deg) scale(1.08)`;
      source.toggleAttribute('data-dragged', true);
      mark(target, false);
      target = targetAt(clientX, clientY);
      mark(target, true);
    }

    function stop(): void {
      listening.abort();
      ghost?.remove();
      source.removeAttribute('data-dragged');
      mark(target, false);
    }

    function release({ pointerId }: PointerEvent): void {
      if (pointerId !== press.pointerId) return;
      stop();
      if (ghost) swallowClick();
      if (target) onDrop(item, { zone: target.zone.dataset.drop ?? '', gap: target.gap });
    }

    abandon = stop;
    const { signal } = listening;
    window.addEventListener('pointermove', follow, { signal });
    window.addEventListener('pointerup', release, { signal });
    window.addEventListener('pointercancel', stop, { signal });
  };
}
