import { findObscured } from '../e2e/support/obscured';
import type { Device } from './device';
import { findBrokenText } from './legibility';
import type { Outing } from './outing';

/** How long a page has to put itself right. Nothing waits this long when all is well. */
const PATIENCE_MS = Number(process.env.CLUMSY_PATIENCE_MS ?? 20_000);
const FEWEST_LOOKS = 4;
const STEPS_SHOWN = 10;

const INVARIANTS = {
  alive: 'No page error, and somebody can still go on',
  secret: 'No hand is on screen unless its owner lifted the cover',
  cards: 'The cards in the hand and the draft are exactly that seat’s',
  focus: 'A keyboard player’s focus is on something visible',
  layout: 'Nothing is covered, cut off or off screen',
  text: 'Every word can be read whole',
  countdown: 'A choice with a countdown is wholly on screen',
};

export type Breach = [invariant: keyof typeof INVARIANTS, detail: string];
/** With no detail, the invariant holds. */
export type Finding = [invariant: Breach[0], detail: string | false | null];

interface Surroundings {
  pageErrors: string[];
  /** Where to save a picture of the page after a step. */
  picturePath(step: number): string;
}

/** An outing's steps, with the invariants checked after each. */
export class Journal {
  readonly steps: string[] = [];
  /** A report of each breach, by its words. The outing goes on, so that one run finds them all. */
  readonly reports = new Map<string, string>();
  /** Breaches that were seen as they happened. */
  private readonly events: Breach[] = [];

  constructor(
    readonly outing: Outing,
    readonly device: Device,
    private readonly around: Surroundings,
  ) {}

  /** Reports whatever stops the outing, and closes the page before its host. */
  async keep(stopHost: () => Promise<void>, play: () => Promise<void>) {
    try {
      await play().catch((error: Error) => this.report(['alive', error.stack!]));
    } finally {
      await this.device.page.close();
      await stopHost();
    }
  }

  note(...breach: Breach) {
    this.events.push(breach);
  }

  /** Checks what holds on every screen, and `more`. */
  async check(step: string, more = async (): Promise<Finding[]> => []) {
    this.steps.push(step);
    if (process.env.CLUMSY_LOG) console.log(`${this.outing.seed}: ${this.steps.length}. ${step}`);
    const deadline = performance.now() + PATIENCE_MS;
    const isNew = (found: Finding): found is Breach => !!found[1] && !this.reports.has(found[1]);
    let breaches: Breach[];
    let looks = 0;
    do {
      await this.device.settle();
      breaches = [...(await more()), ...(await this.findings())].filter(isNew);
    } while (breaches.length > 0 && (++looks < FEWEST_LOOKS || performance.now() < deadline));
    this.around.pageErrors.length = 0;
    for (const breach of [...breaches, ...this.events.splice(0)]) await this.report(breach);
  }

  async report([invariant, detail]: Breach) {
    if (this.reports.has(detail)) return;
    const picture = this.around.picturePath(this.steps.length);
    const steps = this.steps.map((step, at) => `    ${at + 1}. ${step}`).slice(-STEPS_SHOWN);
    const heading = `BROKEN: ${INVARIANTS[invariant]}: ${detail}`;
    this.reports.set(detail, [heading, ...steps, `    See ${picture}`].join('\n'));
    if (process.env.CLUMSY_LOG) console.log(heading);
    await this.device.page.screenshot({ path: picture });
  }

  private async findings(): Promise<Finding[]> {
    const { page, sight, wire, input } = this.device;
    const under = (invariant: Breach[0], details: string[]) =>
      details.map((detail): Finding => [invariant, detail]);
    return [
      ...under('alive', this.around.pageErrors),
      ['alive', !wire.isCut && !wire.isUp && 'the page has not come back to its host'],
      ['focus', input === 'keyboard' && sight.focusFault],
      ...under('layout', await page.evaluate(findObscured)),
      ...under('text', await page.evaluate(findBrokenText)),
    ];
  }
}
