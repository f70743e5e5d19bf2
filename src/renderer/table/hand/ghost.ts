/** A copy of a card that floats above the page, exactly over the original. */
export function ghostOf(card: Element): HTMLElement {
  const { left, top, width, height } = card.getBoundingClientRect();
  const ghost = document.createElement('div');
  ghost.inert = true;
  ghost.append(card.cloneNode(true));
  ghost.style.setProperty('--card-width', `${width}px`);
  ghost.style.setProperty('--card-height', `${height}px`);
  Object.assign(ghost.style, {
    position: 'fixed',
    left: `${left}px`,
    top: `${top}px`,
    zIndex: '30',
    pointerEvents: 'none',
  });
  document.body.append(ghost);
  return ghost;
}
