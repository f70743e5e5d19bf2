// These functions run in the page, so each refers to nothing outside itself.

/** Lists words that break with no hyphen, spill out of their button, or lie on other words. */
export function findBrokenText(): string[] {
  const SLACK_PX = 2;
  /** An address or a made-up word may be longer, and has to break somewhere. */
  const LONGEST_WORD = 24;

  const isForScreenReaders = (it: Element | null): boolean =>
    it !== null &&
    (getComputedStyle(it).clipPath === 'inset(50%)' || isForScreenReaders(it.parentElement));
  const isRead = (element: Element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !isForScreenReaders(element);

  const words: { text: string; element: Element; boxes: DOMRect[] }[] = [];
  const texts = document.createTreeWalker(window.notes.front, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const element = node.parentElement!;
    if (node.textContent!.trim().length < 2 || !isRead(element)) continue;
    for (const { 0: text, index } of node.textContent!.matchAll(/[\p{L}\p{N}]{2,}/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + text.length);
      const boxes = [...range.getClientRects()].filter(({ width }) => width > 0);
      // After a soft hyphen, the first box is that hyphen's, on the line before.
      if (node.textContent![index - 1] === '\u00ad' && boxes.length > 1) boxes.shift();
      if (boxes.length > 0) words.push({ text, element, boxes });
    }
  }
  type Word = (typeof words)[number];

  function isBroken({ text, element, boxes }: Word) {
    const [first, last] = [boxes[0]!, boxes.at(-1)!];
    // A phone has the hyphenation rules that a bare Chromium lacks.
    const style = getComputedStyle(element);
    const shortest = parseInt(style.getPropertyValue('hyphenate-limit-chars'));
    if (style.hyphens === 'auto' && text.length >= shortest) return false;
    return text.length <= LONGEST_WORD && last.top - first.top > first.height / 2;
  }

  function spills({ element, boxes }: Word) {
    const button = element.closest('button')?.getBoundingClientRect();
    const { left, right } = boxes[0]!;
    if (!button || (left > button.left - SLACK_PX && right < button.right + SLACK_PX)) return false;
    // What is clipped is not seen to spill.
    const x = left < button.left ? left + 1 : right - 1;
    return document.elementsFromPoint(x, boxes[0]!.top + boxes[0]!.height / 2).includes(element);
  }

  function collide(one: Word, other: Word) {
    const [a, b] = [one.boxes[0]!, other.boxes[0]!];
    const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)];
    const [top, bottom] = [Math.max(a.top, b.top), Math.min(a.bottom, b.bottom)];
    // A line's box is taller than its letters.
    if (right - left < SLACK_PX || bottom - top < Math.min(a.height, b.height) / 2) return false;
    const stack = document.elementsFromPoint((left + right) / 2, (top + bottom) / 2);
    const depths = [stack.indexOf(one.element), stack.indexOf(other.element)];
    const isClear = (it: Element) => getComputedStyle(it).backgroundColor === 'rgba(0, 0, 0, 0)';
    return !depths.includes(-1) && stack.slice(0, Math.max(...depths)).every(isClear);
  }

  const nameOf = ({ text, element }: Word) =>
    `"${text}" in ${element.closest('[class]')?.classList[0]}`;
  const inView = words.filter(({ boxes }) => boxes[0]!.bottom > 0 && boxes[0]!.top < innerHeight);
  return [
    ...words.filter(isBroken).map((word) => `${nameOf(word)} breaks with no hyphen`),
    ...inView.filter(spills).map((word) => `${nameOf(word)} spills out of its button`),
    ...inView.flatMap((word, at) =>
      inView
        .slice(at + 1)
        .filter((other) => collide(word, other))
        .map((other) => `${nameOf(word)} lies on ${nameOf(other)}`),
    ),
  ];
}

/** How much of each of these controls, and of any one clock, is in view, from 0 to 1. */
export async function sharesInView(indices: number[]) {
  const controls = indices.map((index) => window.notes.controls[index]!);
  const clocks = [...document.querySelectorAll('.timer-ring')];
  const entries = await new Promise<IntersectionObserverEntry[]>((resolve) => {
    const observer = new IntersectionObserver((all) => {
      observer.disconnect();
      resolve(all);
    });
    for (const element of [document.body, ...controls, ...clocks]) observer.observe(element);
  });
  const shareOf = (element: Element) =>
    entries.find(({ target }) => target === element)!.intersectionRatio;
  return { controls: controls.map(shareOf), clock: Math.max(0, ...clocks.map(shareOf)) };
}
