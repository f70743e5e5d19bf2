import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { WebDriver } from 'selenium-webdriver';
import { findObscured } from '../support/obscured';
import type { Engine } from './engines';
import {
  findMisshapenCards,
  holdTime,
  isStill,
  type Point,
  pointOn,
  skipFades,
  watchForFaults,
} from './in-page';

/** Something to press: how its name starts, as a pattern, and what sort of element it is. */
export interface Target {
  name: string;
  selector: string;
}

export const button = (name: string): Target => ({ name, selector: 'button, [role="menuitem"]' });
export const inHand = (letter: string): Target => ({
  name: letter.toUpperCase(),
  selector: '[aria-label="Your hand"] [aria-pressed="false"]',
});

const OFTEN = { intervals: [25, 50, 100] };

/** Somebody at a browser, with a real mouse and keyboard. Every step waits until it can be taken. */
export class Guest {
  constructor(
    private readonly driver: WebDriver,
    private readonly engine: Engine,
  ) {}

  run<Args extends unknown[], Result>(script: (...args: Args) => Result, ...args: Args) {
    return this.driver.executeScript<Result>(script, ...args);
  }

  async open(url: string) {
    await this.driver.get(url);
    await this.preparePage();
  }

  async reload() {
    await this.expectNoFaults('a reload');
    await this.driver.navigate().refresh();
    await this.preparePage();
  }

  /** Leaves the page for as long as something takes, and comes back by any new link that it gives. */
  async comeBackAfter(meanwhile: () => Promise<unknown>) {
    const url = await this.driver.getCurrentUrl();
    await this.expectNoFaults('leaving');
    await this.driver.get('about:blank');
    const link = await meanwhile();
    await this.open(typeof link === 'string' ? link : url);
  }

  back() {
    return this.run(() => history.back());
  }

  type(...keys: string[]) {
    return this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  async click(target: Target) {
    await this.clickAt(await this.find(target));
  }

  /** Drops a card on the left part of its target. */
  async drag(card: Target, target: Target) {
    const [from, to] = [await this.find(card), await this.find(target, 0.25)];
    const halfway = { x: Math.round((from.x + to.x) / 2), y: Math.round((from.y + to.y) / 2) };
    await this.moveTo(from)
      .press()
      .move({ ...halfway, duration: 0 })
      .move({ ...to, duration: 0 })
      .release()
      .perform();
  }

  /**
   * Clicks, and clicks the same spot again once `next` is there. The page's time is held meanwhile,
   * so that no machine is too slow to be in a hurry.
   */
  async clickTwice(target: Target, next: string) {
    const spot = await this.find(target);
    await this.run(holdTime);
    await this.clickAt(spot);
    await this.sees(next);
    await this.clickAt(spot);
    await this.run(() => window.letTimePass());
  }

  /** Waits for an element, and for it to hold this text. */
  sees(selector: string, text = '') {
    const textOf = (of: string) => document.querySelector(of)?.textContent ?? null;
    return expect
      .poll(() => this.run(textOf, selector), { ...OFTEN, message: selector })
      .toEqual(expect.stringContaining(text));
  }

  seesNo(selector: string) {
    const count = (of: string) => document.querySelectorAll(of).length;
    return expect.poll(() => this.run(count, selector), { ...OFTEN, message: selector }).toBe(0);
  }

  hasDraft(word: string) {
    const draft = () => document.querySelector<HTMLInputElement>('[data-word]')?.value;
    return expect.poll(() => this.run(draft), OFTEN).toBe(word);
  }

  hasFocusOn(selector: string) {
    const focus = (on: string) =>
      document.activeElement?.matches(on) || document.activeElement?.outerHTML.slice(0, 120);
    return expect.poll(() => this.run(focus, selector), OFTEN).toBe(true);
  }

  /** Measures the screen, and fails on any error so far. With SCREENSHOTS=folder, saves a picture. */
  async checkScreen(name: string) {
    await this.untilStill();
    if (process.env.SCREENSHOTS) await this.savePicture(process.env.SCREENSHOTS, name);
    const measure = async () => [
      ...(await this.run(findObscured)),
      ...(await this.run(findMisshapenCards)),
    ];
    await expect.poll(measure, { ...OFTEN, message: `the layout of ${name}` }).toEqual([]);
    await this.expectNoFaults(name);
  }

  private async preparePage() {
    await this.run(watchForFaults);
    if (!this.engine.keepsFades) await this.run(skipFades);
  }

  private async expectNoFaults(moment: string) {
    expect
      .soft(await this.run(() => window.faults.splice(0)), `errors before ${moment}`)
      .toEqual([]);
  }

  private async savePicture(folder: string, name: string) {
    mkdirSync(folder, { recursive: true });
    const file = `${this.engine.name} ${name}.png`.replaceAll(' ', '-');
    writeFileSync(join(folder, file), await this.driver.takeScreenshot(), 'base64');
  }

  private untilStill() {
    return expect.poll(() => this.run(isStill), { ...OFTEN, message: 'stillness' }).toBe(true);
  }

  /** Waits until the target can be pressed, and has stayed in one place for two looks. */
  private async find({ selector, name }: Target, across = 0.5) {
    let point: Point | string = 'is not there';
    const look = async () => {
      const before = point;
      await this.untilStill();
      point = await this.run(pointOn, selector, name, across);
      if (typeof point === 'string') return point;
      return JSON.stringify(point) === JSON.stringify(before) ? 'is ready' : 'is moving';
    };
    await expect.poll(look, { ...OFTEN, message: name }).toBe('is ready');
    return point as unknown as Point;
  }

  private moveTo(point: Point) {
    return this.driver.actions({ async: true }).move({ ...point, duration: 0 });
  }

  private clickAt(point: Point) {
    return this.moveTo(point).press().release().perform();
  }
}
