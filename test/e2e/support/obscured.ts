/**
 * Lists whatever must be read or pressed but is covered, cut off or off screen.
 *
 * It runs in the page and refers to nothing outside itself, so any driver can send its source:
 * `page.evaluate(findObscured)`, or `return (${findObscured})()` over WebDriver. Let animations
 * finish first. While the player has a dialog, a menu or a note open, only that is judged. What
 * scrolling brings into view is in reach, except that the table itself must fit the screen.
 */
export function findObscured(): string[] {
  type Box = Record<'left' | 'top' | 'right' | 'bottom', number>;

  const CONTROLS = 'button, a[href], input, select, textarea, summary, [role^="menuitem"]';
  const LAYERS = '[role$="dialog"], [role="menu"], [role="listbox"]';
  const MUST_FIT = '.table-layout:not(.over)';
  /** These go away by themselves, and a press goes through them. */
  const PASSING = '.toast';
  const SHORTEST_NAME_EM = 3;
  const SLACK_PX = 1.5;

  const styles = new Map<Element, CSSStyleDeclaration>();
  function styleOf(element: Element) {
    if (!styles.has(element)) styles.set(element, getComputedStyle(element));
    return styles.get(element)!;
  }

  function lineage(element: Element | null): Element[] {
    return element ? [element, ...lineage(element.parentElement)] : [];
  }

  function opacityOf(element: Element) {
    return lineage(element).reduce((all, each) => all * Number(styleOf(each).opacity), 1);
  }

  function isShown(element: Element) {
    if (element.getClientRects().length === 0 || styleOf(element).visibility !== 'visible')
      return false;
    const isFolded = element.closest('details:not([open])') && !element.closest('summary');
    const isForScreenReaders = lineage(element).some((it) => styleOf(it).clipPath === 'inset(50%)');
    return !isFolded && !isForScreenReaders && opacityOf(element) > 0;
  }

  function nameOf(element: Element) {
    const words = element.getAttribute('aria-label') ?? element.textContent ?? '';
    const kind = element.classList[0] ?? element.localName;
    return `${kind} "${words.trim().replace(/\s+/g, ' ').slice(0, 40)}"`;
  }

  /** The part of a box that is in view (null if it is scrolled away), or why some never can be. */
  function partInView(box: Box, within: Element): Box | string | null {
    const part = { left: box.left, top: box.top, right: box.right, bottom: box.bottom };
    const scrolls = { x: false, y: false };

    function keepWithin(frame: Box, axis: 'x' | 'y', canScroll: boolean) {
      const [start, end] =
        axis === 'x' ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
      const fits = part[start] >= frame[start] - SLACK_PX && part[end] <= frame[end] + SLACK_PX;
      scrolls[axis] ||= canScroll;
      part[start] = Math.max(part[start], frame[start]);
      part[end] = Math.min(part[end], frame[end]);
      return fits || scrolls[axis];
    }

    let position = 'static';
    for (const frame of lineage(within)) {
      if (frame === document.body || position === 'fixed') break;
      const style = styleOf(frame);
      if (position === 'absolute' && style.position === 'static') continue;
      position = style.position;
      for (const axis of ['x', 'y'] as const) {
        const overflow = axis === 'x' ? style.overflowX : style.overflowY;
        if (overflow === 'visible' || style.display === 'inline') continue;
        const canScroll = /auto|scroll/.test(overflow) && !frame.matches(MUST_FIT);
        if (keepWithin(frame.getBoundingClientRect(), axis, canScroll)) continue;
        return frame.matches(MUST_FIT) ? 'is off screen' : 'is cut off';
      }
    }
    const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    const pageScrolls = position !== 'fixed' && box.top + scrollY >= -SLACK_PX;
    if (!keepWithin(screen, 'x', false) || !keepWithin(screen, 'y', pageScrolls))
      return 'is off screen';
    return part.right - part.left > SLACK_PX && part.bottom - part.top > SLACK_PX ? part : null;
  }

  /** Older words drop out of the button that lists them all, and a name may lose its end. */
  function givesWay(element: Element) {
    const name = element.closest('.player-name');
    if (!name) return element.closest('.word-chain .link:not(:first-child)') !== null;
    return name.clientWidth >= SHORTEST_NAME_EM * parseFloat(styleOf(name).fontSize);
  }

  function isOpaque(element: Element) {
    const { backgroundColor, backgroundImage } = styleOf(element);
    const alpha = /^rgba\(.*, ([\d.]+)\)$/.exec(backgroundColor)?.[1] ?? 1;
    return (backgroundImage !== 'none' || Number(alpha) > 0.5) && opacityOf(element) > 0.5;
  }

  /** A heading that stays put hides only what has been scrolled beneath it. */
  function isSticky(element: Element) {
    return lineage(element).some((each) => styleOf(each).position === 'sticky');
  }

  function coverOf(element: Element, { left, top, right, bottom }: Box) {
    // The parts of one control or one picture may lie on each other.
    const whole = element.closest(`${CONTROLS}, label, [role="img"]`) ?? element;
    for (const [across, down] of [
      [0.5, 0.5],
      [0.15, 0.2],
      [0.85, 0.2],
      [0.15, 0.8],
      [0.85, 0.8],
    ]) {
      const [x, y] = [left + (right - left) * across!, top + (bottom - top) * down!];
      for (const above of document.elementsFromPoint(x, y)) {
        if (whole.contains(above) || above.contains(whole)) break;
        if (isOpaque(above) && !above.closest(PASSING) && !isSticky(above)) return above;
      }
    }
    return null;
  }

  const isModal = styleOf(document.body).pointerEvents === 'none';
  const layers = [...document.querySelectorAll(LAYERS)].filter(isShown);
  const openerOf = ({ id }: Element) => document.querySelector(`[aria-controls="${id}"]`);
  const scope =
    layers.filter((layer) => layer.contains(document.activeElement) || openerOf(layer)).pop() ??
    ((isModal && layers.pop()) || document.body);

  const wanted: { element: Element; box: Box }[] = [];
  for (const element of scope.querySelectorAll(CONTROLS)) {
    if (!isShown(element) || element.closest('[inert]')) continue;
    wanted.push({ element, box: element.getBoundingClientRect() });
  }
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement!;
    // What has been dimmed is there as a background.
    if (!texts.currentNode.textContent!.trim() || !isShown(element) || opacityOf(element) < 0.5)
      continue;
    range.selectNodeContents(texts.currentNode);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      if (right > left) wanted.push({ element, box });
    }
  }

  // Hit tests pass over whatever lets presses through, though it hides things just as well.
  const sheet = document.styleSheets[0];
  sheet?.insertRule('* { pointer-events: auto !important }', sheet.cssRules.length);
  try {
    const faults = wanted.flatMap(({ element, box }) => {
      const part = partInView(box, element);
      if (part === 'is cut off' && givesWay(element)) return [];
      if (typeof part === 'string') return `${nameOf(element)} ${part}`;
      const cover = part && coverOf(element, part);
      return cover ? `${nameOf(element)} is covered by ${nameOf(cover)}` : [];
    });
    return [...new Set(faults)];
  } finally {
    sheet?.deleteRule(sheet.cssRules.length - 1);
  }
}
