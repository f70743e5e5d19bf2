import type { Locator, Page, Request } from '@playwright/test';
import type { Code, Message } from '@shared/i18n';
import { invited } from '../support/invitations';
import { type Outing, SCREENS } from './outing';
import { Reader } from './reader';
import { aimAt, type Control, keepWatch, keyTowards, type Labels, look, type Sight } from './sight';
import { Wire } from './wire';

const MOST_KEYS_TO_A_CONTROL = 40;

/** One press, made at the same spot or with the same key however the page has changed. */
export type Press = (count?: number) => Promise<void>;

function labelsFor(reader: Reader): Labels {
  return {
    cover: reader.say('cover.covered'),
    showCards: reader.anyOf('cover.show').source,
    hand: reader.say('playing.yourHand'),
    word: reader.say('playing.yourWord'),
    hint: reader.say('solving.hint'),
  };
}

/** Runs in the page. A size that the player chooses later outlasts a reload. */
function startWithTextSize(textSize: number) {
  if (location.protocol !== 'http:') return;
  localStorage['wordtable.preferences'] ??= JSON.stringify({ format: 1, value: { textSize } });
}

/** The page in the player's hands. */
export class Device {
  /** What the last `settle` saw. */
  sight!: Sight;
  private readonly loading = new Set<Request>();

  static async open(page: Page, { input, locale, textSize }: Outing) {
    const reader = await Reader.of(locale);
    await page.addInitScript(keepWatch, labelsFor(reader));
    await page.addInitScript(startWithTextSize, textSize);
    const wire = await Wire.tap(page, ({ search }) => search === '');
    const classTable = await Wire.tap(page, ({ searchParams }) => searchParams.has('table'));
    return new Device(page, reader, wire, classTable, input);
  }

  private constructor(
    readonly page: Page,
    readonly reader: Reader,
    /** To the table, or to a class's room. */
    readonly wire: Wire,
    /** A pupil's second socket. */
    readonly classTable: Wire,
    readonly input: Outing['input'],
  ) {
    page.on('request', (request) => this.loading.add(request));
    page.on('requestfinished', (request) => this.loading.delete(request));
    page.on('requestfailed', (request) => this.loading.delete(request));
  }

  get wires() {
    return [this.wire, this.classTable];
  }

  async drain() {
    await Promise.all(this.wires.map((wire) => wire.drain()));
  }

  /** Waits until the page and the host have no more to say to each other, and looks. */
  async settle() {
    const traffic = () => this.wire.traffic + this.classTable.traffic;
    for (;;) {
      await this.drain();
      const [before, wasLoading] = [traffic(), this.loading.size > 0];
      this.sight = await this.page.evaluate(look, labelsFor(this.reader));
      await this.drain();
      if (traffic() === before && !wasLoading && this.loading.size === 0) return;
    }
  }

  /** The controls by any of these names that can be pressed. */
  findAll(...names: (Code | Message)[]) {
    const name = this.reader.anyOf(...names);
    return this.sight.controls.filter((it) => it.isEnabled && name.test(it.name));
  }

  find(...names: (Code | Message)[]): Control | undefined {
    return this.findAll(...names)[0];
  }

  /** For a step that is the same in every outing. */
  locate(role: Parameters<Page['getByRole']>[0], code: Code, within: Page | Locator = this.page) {
    return within.getByRole(role, { name: this.reader.anyOf(code) });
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

  async takeSeat(guestUrl: string, name: string) {
    await this.page.goto(invited(guestUrl));
    await this.locate('textbox', 'kit.yourName').fill(name);
    await this.settle();
    const press = await this.reach(this.find('join.takeSeat')!);
    await press!();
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
    for (const wire of this.wires) wire.hangUp();
    this.loading.clear();
    await navigate();
    await this.page.locator('main:visible').first().waitFor();
  }

  async turn() {
    const isUpright = this.page.viewportSize()!.width === SCREENS.phone.width;
    await this.page.setViewportSize(SCREENS[isUpright ? 'sideways phone' : 'phone']);
  }
}
