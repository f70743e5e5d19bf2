// WebDriver sends each of these to the page as source, so none refers to anything outside itself.

declare global {
  interface Window {
    faults: string[];
    letTimePass(): void;
  }
}

export interface Point {
  x: number;
  y: number;
}

/** Gathers uncaught errors, those that Vue logs, and breaches of the CSP. */
export function watchForFaults() {
  const faults: string[] = (window.faults = []);
  addEventListener('error', ({ message, error }) => {
    // A ResizeObserver's notice that it will finish in the next frame is no fault. Safari 16.0
    // words it "Script error.", while an error in one of our own scripts comes with its message.
    const isNotice = !error && /^(ResizeObserver loop|Script error\.$)/.test(message);
    if (!isNotice) faults.push(message);
  });
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  addEventListener('securitypolicyviolation', (breach) => faults.push(breach.violatedDirective));
  console.error = (...parts) => faults.push(parts.join(' '));
}

/** The style sheets' animations end at once. Cards still travel, as a script moves those. */
export function skipFades() {
  for (const speed of ['fast', 'medium', 'slow'])
    document.documentElement.style.setProperty(`--motion-${speed}`, '0ms');
}

/** A point on the first such control, `across` its width, or the reason that it cannot be pressed. */
export function pointOn(selector: string, name: string, across: number): Point | string {
  const control = [...document.querySelectorAll(selector)].find((each) => {
    const label = each.getAttribute('aria-label') ?? each.textContent ?? '';
    return each.getClientRects().length > 0 && new RegExp(`^${name}(?!\\w)`).test(label.trim());
  });
  if (!control) return 'is not there';
  if (control.matches(':disabled, [aria-disabled="true"]')) return 'is disabled';
  control.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [Math.round(left + width * across), Math.round(top + height / 2)];
  // A label's radio button lies over it, and settles by itself.
  if (control.matches('[data-settling]') || control.querySelector('[data-settling]'))
    return 'is settling';
  const above = document.elementFromPoint(x, y);
  return control.contains(above) ? { x, y } : `is under ${above?.outerHTML.slice(0, 120)}`;
}

/** Nothing is on its way anywhere. Clocks and confetti, which go on for longer, do not count. */
export function isStill() {
  const isMoving = (animation: Animation) =>
    animation.playState === 'running' &&
    Number(animation.effect?.getComputedTiming().endTime) < 2000;
  return document.fonts.status === 'loaded' && !document.getAnimations().some(isMoving);
}

/** Faults in the size of cards, which may be in full view and still too small to read. */
export function findMisshapenCards(): string[] {
  const SMALLEST_PX = 24;
  const boxesOf = (selector: string) =>
    [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
  const faults: string[] = [];

  const hand = document.querySelector<HTMLElement>('.hand-rack .cards');
  const rows = new Set(boxesOf('.hand-rack [data-card]').map(({ top }) => Math.round(top))).size;
  const meant = Number(hand?.style.getPropertyValue('--rows'));
  if (rows > meant) faults.push(`the hand is on ${rows} rows, not ${meant}`);

  for (const place of ['.hand-rack', '.table-word', '.live-end']) {
    const least = Math.min(...boxesOf(`${place} .letter-card`).map(({ width }) => width));
    if (least < SMALLEST_PX) faults.push(`a card in ${place} is ${least} px wide`);
  }
  return faults;
}

/** Holds back the page's slower timers until `letTimePass`. */
export function holdTime() {
  const start = window.setTimeout;
  let due: (() => void)[] | null = [];
  const hold = (callback: () => void, ms = 0) =>
    start(() => (due && ms >= 500 ? due.push(callback) : callback()), ms);
  window.setTimeout = hold as typeof setTimeout;
  window.letTimePass = () => {
    const callbacks = due ?? [];
    [window.setTimeout, due] = [start, null];
    for (const callback of callbacks) callback();
  };
}
