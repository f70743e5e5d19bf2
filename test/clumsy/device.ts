import type { Page, Request } from '@playwright/test';
import { type Outing, SCREENS } from './outing';
import { aimAt, type Control, keepWatch, keyTowards, look, type Sight } from './sight';
import { Wire } from './wire';

const MOST_KEYS_TO_A_CONTROL = 40;

/** One press, made at the same spot or with the same key however the page has changed. */
export type Press = (count?: number) => Promise<void>;

/** The page in the player's hands. */
export class Device {
  /** What the last `settle` saw. */
  sight!: Sight;
  private readonly loading = new Set<Request>();

  static async open(page: Page, { input }: Outing) {
    await page.addInitScript(keepWatch);
    return new Device(page, await Wire.tap(page), input);
  }

  private constructor(
    readonly page: Page,
    readonly wire: Wire,
    readonly input: Outing['input'],
  ) {
    page.on('request', (request) => this.loading.add(request));
    page.on('requestfinished', (request) => this.loading.delete(request));
    page.on('requestfailed', (request) => this.loading.delete(request));
  }

  /** Waits until the page and the host have no more to say to each other, and looks. */
  async settle() {
    for (;;) {
      await this.wire.drain();
      const [traffic, wasLoading] = [this.wire.traffic, this.loading.size > 0];
      this.sight = await this.page.evaluate(look);
      await this.wire.drain();
      if (this.wire.traffic === traffic && !wasLoading && this.loading.size === 0) return;
    }
  }

  /** The first control by that name that can be pressed. */
  find(name: RegExp, test: (control: Control) => unknown = () => true) {
    return this.sight.controls.find((it) => it.isEnabled && name.test(it.name) && test(it));
  }

  /** Puts a finger over a control, or the focus on it. Null if it cannot be reached. */
  async reach({ index }: Control): Promise<Press | null> {
    const { page } = this;
    const spot = await page.evaluate(aimAt, index);
    if (!spot) return null;
    if (this.input === 'touch') return () => page.touchscreen.tap(spot.x, spot.y);
    if (this.input === 'mouse') {
      await page.mouse.move(spot.x, spot.y);
      return async (clickCount = 1) => {
        await page.mouse.down({ clickCount });
        await page.mouse.up({ clickCount });
      };
    }
    for (let keys = 0; keys < MOST_KEYS_TO_A_CONTROL; keys++) {
      const key = await page.evaluate(keyTowards, index);
      if (key) await page.keyboard.press(key);
      else return this.key((await page.locator('input:focus').count()) ? 'Space' : 'Enter');
    }
    return null;
  }

  async key(key: string): Promise<Press> {
    // Any other key in between tells the page that this is not the second half of a double press.
    await this.page.keyboard.press('Shift');
    return () => this.page.keyboard.press(key);
  }

  /** Answers false if Back left the page, in which case the player has gone forward again. */
  async goBack() {
    const here = new URL(this.page.url()).origin;
    await this.page.goBack();
    if (this.page.url().startsWith(here)) return true;
    await this.load(() => this.page.goForward());
    return false;
  }

  async load(navigate: () => Promise<unknown>) {
    this.wire.hangUp();
    this.loading.clear();
    await navigate();
    await this.page.locator('main').first().waitFor();
  }

  async turn() {
    const isUpright = this.page.viewportSize()!.width === SCREENS.phone.width;
    await this.page.setViewportSize(SCREENS[isUpright ? 'sideways phone' : 'phone']);
  }
}
