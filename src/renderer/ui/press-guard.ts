import { useEventListener, useMutationObserver, useTimeoutFn } from '@vueuse/core';
import { nextTick, watch, type WatchSource } from 'vue';
import { belongsToInputMethod } from './typing';

// A press that was meant for the last screen must not act on this one. So a control settles for a
// moment when the table brings it up or changes it, and when a press puts it under the same finger
// or key. Meanwhile it is marked `data-settling`, and takes no clicks or taps.

/** The longest gap in a double click, and less than it takes to read a button and reach it. */
const SETTLING_MS = 500;

/** The second tap of two lands about this many pixels from the first. */
const FINGER_PX = 16;

const CONTROL = 'button, a[href], input, select, textarea, label, summary, [role="menuitem"]';
const TEXT_FIELD = 'textarea, input:not([data-word], [type="checkbox"], [type="radio"])';

interface Point {
  x: number;
  y: number;
}

type Meanings = Map<Element, string>;

interface Press {
  key?: string;
  /** Where a control was clicked or tapped. */
  at?: Point;
  focus: Element | null;
  /** The controls that pressing again might reach, and what they meant before. */
  inReach(): Element[];
  before: Meanings;
}

/** Its name, the heading that it stands under, and any `data-meaning` round it. Counts may change. */
function meaningOf(control: Element): string {
  const name = control.getAttribute('aria-label') ?? control.textContent;
  const heading = control.closest('section, [role="dialog"]')?.querySelector('h2')?.textContent;
  const stated = control.closest('[data-meaning]')?.getAttribute('data-meaning');
  return [name?.replace(/\d/g, ''), heading, stated].join('/');
}

function meaningsOf(controls: readonly Element[]): Meanings {
  return new Map(controls.map((control) => [control, meaningOf(control)]));
}

function allControls(): Element[] {
  return [...document.querySelectorAll(CONTROL)];
}

/** A control is wider and taller than this square, so any that reaches it covers a corner. */
function around({ x, y }: Point): Point[] {
  const steps = [-FINGER_PX, FINGER_PX];
  const corners = steps.flatMap((across) => steps.map((down) => ({ x: x + across, y: y + down })));
  return [{ x, y }, ...corners];
}

/** Enter, Space and the digits press things, except where they are being typed. */
function isPressingKey(event: KeyboardEvent): boolean {
  const { key, target } = event;
  if (belongsToInputMethod(event)) return false;
  if (!(target instanceof Element) || target.matches('textarea')) return false;
  if (key === 'Enter') return true;
  if (target.matches(TEXT_FIELD)) return false;
  return key === ' ' ? target.matches(CONTROL) : /^\d$/.test(key);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** For a key that stands for a control, which the guard cannot know. */
export function isSettling(control: Element | null): boolean {
  return control?.hasAttribute('data-settling') ?? false;
}

/** Guards every control in the page. `news` changes whenever the table has something new to show. */
export function usePressGuard(news: WatchSource): void {
  const settling = new Map<Element, number>();
  let last: Press | null = null;
  /** The button or finger that is down was meant for the last screen, so its release is too. */
  let stale = false;
  const forgetting = useTimeoutFn(() => (last = null), SETTLING_MS, { immediate: false });

  function settle(control: Element): void {
    clearTimeout(settling.get(control));
    control.toggleAttribute('data-settling', true);
    const timer = window.setTimeout(() => {
      settling.delete(control);
      control.removeAttribute('data-settling');
    }, SETTLING_MS);
    settling.set(control, timer);
  }

  function settleChanged(controls: readonly Element[], known: Meanings): void {
    for (const [control, meaning] of meaningsOf(controls)) {
      if (known.get(control) !== meaning) settle(control);
      known.set(control, meaning);
    }
  }

  /** The pointer passes through a settling control, so the marks come off for the look. */
  function controlsAt(points: readonly Point[]): Element[] {
    for (const control of settling.keys()) control.removeAttribute('data-settling');
    const found = points.flatMap(
      ({ x, y }) => document.elementFromPoint(x, y)?.closest(CONTROL) ?? [],
    );
    for (const control of settling.keys()) control.toggleAttribute('data-settling', true);
    return found;
  }

  function remember(press: Pick<Press, 'key' | 'at' | 'inReach'>): void {
    last = { ...press, focus: document.activeElement, before: meaningsOf(press.inReach()) };
    forgetting.start();
  }

  function isStale(point: Point): boolean {
    const [control] = controlsAt([point]);
    if (control) return settling.has(control);
    // The second half of a double click would close the dialog that the first half opened.
    return !!last?.at && Math.hypot(point.x - last.at.x, point.y - last.at.y) <= FINGER_PX;
  }

  function onPointerDown(event: PointerEvent): void {
    stale = isStale(event);
    if (stale) swallow(event);
  }

  function onClick(event: MouseEvent): void {
    // A click with no count comes from a key or a screen reader.
    if (event.detail === 0) return;
    const at = { x: event.x, y: event.y };
    const [control] = controlsAt([at]);
    if (stale || (control && settling.has(control))) swallow(event);
    else if (control) remember({ at, inReach: () => controlsAt(around(at)) });
  }

  function onKey(event: KeyboardEvent): void {
    if (!isPressingKey(event)) return void (last = null);
    const hasChanged = settling.size > 0 || last?.focus !== document.activeElement;
    if (event.repeat || (last?.key === event.key && hasChanged)) swallow(event);
    else remember({ key: event.key, inReach: allControls });
  }

  const first = { capture: true };
  useEventListener('pointerdown', onPointerDown, first);
  useEventListener(['mousedown', 'pointerup'], (event) => stale && swallow(event), first);
  useEventListener('click', onClick, first);
  useEventListener('keydown', onKey, first);

  useMutationObserver(document.body, () => last && settleChanged(last.inReach(), last.before), {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['style', 'aria-label', 'data-meaning'],
  });

  watch(
    news,
    async () => {
      const before = meaningsOf(allControls());
      // The page is redrawn in a task that this change is about to queue.
      await Promise.resolve();
      await nextTick();
      settleChanged(allControls(), before);
    },
    { flush: 'sync' },
  );
}
