// These functions run in the page, so each refers to nothing outside itself.

/** What `keepWatch` notes between one look and the next. */
interface Notes {
  /** The control has been there, with the same words, for long enough to be read. */
  wasSeen(control: Element): boolean;
  /** Who has pressed their button on the cover, having had time to see it, since it came down. */
  lifter: string | null;
  /** The controls of the last look. */
  controls: HTMLElement[];
  /** The dialog or menu that was in front at the last look, or else the page. */
  front: Node;
}

declare global {
  interface Window {
    notes: Notes;
  }
}

export interface Control {
  /** Its place in `notes.controls`. */
  index: number;
  name: string;
  /** The label of the nearest group around it. */
  group: string;
  isEnabled: boolean;
  isPressed: boolean;
  isTabStop: boolean;
  /** The card's id, if it is a card. */
  card: number | null;
}

/** What the parts of the page are called in its locale. */
export interface Labels {
  cover: string;
  /** Captures whose cards a button shows. */
  showCards: string;
  hand: string;
  word: string;
  hint: string;
}

export type Sight = Awaited<ReturnType<typeof look>>;

export function keepWatch(labels: Labels) {
  /** Nobody reads a button and presses it in less. */
  const REACTION_MS = 250;
  const shown = new WeakMap<Element, { name: string; at: number }>();
  const wasSeen = (control: Element) =>
    performance.now() - (shown.get(control)?.at ?? 0) > REACTION_MS;
  const notes: Notes = (window.notes = { wasSeen, lifter: null, controls: [], front: document });
  let wasCovered = false;

  new MutationObserver(() => {
    for (const control of document.querySelectorAll('button, [role^="menuitem"], input')) {
      const name = (control.ariaLabel ?? control.textContent).trim().replace(/\s+/g, ' ');
      if (shown.get(control)?.name !== name) shown.set(control, { name, at: performance.now() });
    }
    const isCovered = document.querySelector(`[aria-label="${labels.cover}"]`) !== null;
    if (isCovered && !wasCovered) notes.lifter = null;
    wasCovered = isCovered;
  }).observe(document, { subtree: true, childList: true, characterData: true });

  addEventListener(
    'click',
    ({ target }) => {
      const button = (target as Element).closest('button')!;
      const owner = new RegExp(labels.showCards).exec(shown.get(button)?.name ?? '')?.[1];
      if (owner && wasSeen(button)) notes.lifter = owner;
    },
    { capture: true },
  );
}

/** Brings every movement to its end, and says what is then on screen. */
export async function look(labels: Labels) {
  function finishAnimations() {
    for (const it of document.getAnimations()) {
      const ends = it.effect?.getComputedTiming().endTime !== Infinity;
      if (ends && it.playState === 'running') it.finish();
    }
  }
  finishAnimations();
  await new Promise(requestAnimationFrame);
  finishAnimations();

  const all = (selector: string, within: ParentNode = document) =>
    [...within.querySelectorAll<HTMLElement>(selector)].filter((it) =>
      it.checkVisibility({ visibilityProperty: true }),
    );
  const nameOf = (it: Element) => (it.ariaLabel ?? it.textContent).trim().replace(/\s+/g, ' ');
  // A wild card is the same card, whatever letter it stands for.
  const letterOf = (it: Element) =>
    it.querySelector('.wild') ? '*' : it.querySelector('.letter')!.textContent.toLowerCase();

  const focused = document.activeElement ?? document.body;
  const layers = all('[role$="dialog"], [role="menu"]');
  const isModal = getComputedStyle(document.body).pointerEvents === 'none';
  const isInFront = (it: Element) =>
    it.contains(focused) || document.querySelector(`[aria-controls="${it.id}"]`);
  const layer = layers.findLast(isInFront) ?? (isModal ? layers.at(-1) : null);
  const front = (window.notes.front = layer ?? document.body);
  window.notes.controls = all('button, [role^="menuitem"], [type="radio"]', front);

  function focusFault() {
    if (focused === document.body) return 'the focus is on nothing';
    // A field may lie unseen behind what it draws.
    const face = focused.matches('input') ? focused.parentElement! : focused;
    const { left, top, right, bottom, width, height } = face.getBoundingClientRect();
    // Where the text is large for the screen, the page scrolls away from the focus.
    const mayScroll = document.documentElement.hasAttribute('data-crowded');
    const isOnScreen =
      right > 0 && left < innerWidth && (mayScroll || (bottom > 0 && top < innerHeight));
    const isDrawn = face.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!isOnScreen || !isDrawn || width < 2 || height < 2)
      return `the focus is on "${nameOf(focused).slice(0, 40)}", which cannot be seen`;
    const isBehind = isModal && !layers.some((it) => it.contains(focused));
    return isBehind ? 'the focus is behind a dialog' : null;
  }

  return {
    /** A dialog or a menu is in front, and `controls` are its own. */
    hasLayer: Boolean(layer),
    controls: window.notes.controls.map((it, index): Control => ({
      index,
      name: nameOf(it),
      group: it.parentElement!.closest('[aria-label]')?.ariaLabel ?? '',
      isEnabled: !it.matches(':disabled, [aria-disabled="true"]'),
      isPressed: it.matches('[aria-pressed="true"], :checked'),
      isTabStop: it.tabIndex >= 0,
      card: it.dataset.card ? Number(it.dataset.card) : null,
    })),
    hand: all(`[aria-label="${labels.hand}"] [data-card]`).map((it) => ({
      id: Number(it.dataset.card),
      letter: letterOf(it),
      isUsed: it.ariaPressed === 'true',
    })),
    word: document.querySelector<HTMLInputElement>(`[aria-label="${labels.word}"]`)?.value ?? '',
    /** What a puzzle's hint says. */
    hint: all(`[role="status"][aria-label="${labels.hint}"]`)[0]?.innerText ?? '',
    /** The letters of the real cards in the draft. */
    drafted: all('[data-drop="word"] [data-slot]')
      .filter((it) => !it.querySelector('.missing'))
      .map(letterOf),
    lifter: window.notes.lifter,
    focusFault: focusFault(),
  };
}

/** Waits until a control has been there long enough to be meant, and says where it is. */
export async function aimAt(index: number) {
  const control = window.notes.controls[index]!;
  const isNew = () => control.matches('[data-settling]') || !window.notes.wasSeen(control);
  while (isNew()) await new Promise((resolve) => setTimeout(resolve, 20));
  control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const { left, top, width, height } = control.getBoundingClientRect();
  return control.isConnected ? { x: left + width / 2, y: top + height / 2 } : null;
}

/** The key that takes the focus nearer to a control. Null once it is there. */
export function keyTowards(index: number) {
  const control = window.notes.controls[index]!;
  const focused = document.activeElement!;
  if (focused === control) return null;
  const isAhead = focused.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING;
  const group = control.closest('[role="menu"], [role="toolbar"], [role$="group"], fieldset');
  if (group?.matches('[role="menu"]')) return isAhead ? 'ArrowDown' : 'ArrowUp';
  const roves = control.tabIndex < 0 || (control.matches('input') && focused.matches('input'));
  if (roves && group?.contains(focused)) return isAhead ? 'ArrowRight' : 'ArrowLeft';
  return isAhead ? 'Tab' : 'Shift+Tab';
}
