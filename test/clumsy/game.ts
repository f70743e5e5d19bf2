import type { Page } from '@playwright/test';
import { StillClock } from '../e2e/drivers/prepared-table';
import { startTestHost } from '../support/host';
import { invited } from '../support/invitations';
import { Company } from './company';
import { Device } from './device';
import { type Breach, INVARIANTS, Invariants } from './invariants';
import { Dice, type Outing } from './outing';
import { ClumsyPlayer } from './player';

/** After this many steps the player takes care, and the host makes this round the last. */
const CLUMSY_STEPS = 70;
const STEPS_AFTER_THE_END = 4;
/** A careful player's steps in a row in which nothing happens at the table. */
const MOST_IDLE_STEPS = 25;
/** How long a page has to put itself right. Nothing waits this long when all is well. */
const PATIENCE_MS = Number(process.env.CLUMSY_PATIENCE_MS ?? 20_000);
const FEWEST_LOOKS = 4;
const STEPS_SHOWN = 10;

export interface Surroundings {
  page: Page;
  pageErrors: string[];
  /** Where to save a picture of the page after a step. */
  picturePath(step: number): string;
}

/** One game from the lobby to the final scores, with every invariant checked after every step. */
class ClumsyGame {
  readonly steps: string[] = [];
  /** A report of each breach, by its words. The game goes on, so that one run finds them all. */
  readonly reports = new Map<string, string>();
  private readonly invariants;
  private readonly player;

  constructor(
    private readonly outing: Outing,
    private readonly around: Surroundings,
    private readonly device: Device,
    private readonly company: Company,
    private readonly dice: Dice,
  ) {
    this.invariants = new Invariants(device, around.pageErrors);
    this.player = new ClumsyPlayer(outing, device, company, this.invariants, dice);
  }

  async play() {
    const { company, player } = this;
    await this.check('sits in the lobby');
    await this.choosePicture();
    if (this.outing.isFair) await this.makeFair();
    await company.asHost({ type: 'start' });
    await this.device.page.getByRole('region', { name: 'Your cards' }).waitFor();
    await this.check('the host starts the game');

    for (let idle = 0; company.table.phase === 'playing';) {
      if (this.steps.length === CLUMSY_STEPS) {
        await company.asHost({ type: 'finish-after-round' });
        await this.check('the host makes this round the last');
        continue;
      }
      const logged = company.table.match!.log.at(-1)?.n;
      const blunders = this.steps.length < CLUMSY_STEPS && this.dice.chance(0.5);
      await this.check(await (blunders ? player.blunder() : player.goOn()));
      if (company.table.match?.log.at(-1)?.n !== logged) idle = 0;
      else if (!blunders && ++idle > MOST_IDLE_STEPS)
        return this.report(['alive', 'the game gets no further']);
    }
    for (let step = 0; step < STEPS_AFTER_THE_END && company.table.phase === 'over'; step++)
      await this.check(await player.blunder());
  }

  private async choosePicture() {
    const { page } = this.device;
    const dialog = page.getByRole('dialog');
    await page.getByRole('button', { name: 'Change the picture of' }).first().click();
    await dialog.getByRole('button', { name: 'Rocket' }).dblclick();
    await this.check('presses a picture twice');
    await page.goBack();
    await dialog.waitFor({ state: 'hidden' });
  }

  /** A host at the page goes through the dialog, and backs out of it once. */
  private async makeFair() {
    const { company, device } = this;
    if (!this.outing.isHost) {
      const abilities = { [company.table.seats.at(-1)!.seatId]: 0 };
      await company.asHost({ type: 'make-fair', on: true, abilities });
      return this.check('the host makes it fair');
    }
    const dialog = device.page.getByRole('dialog');
    const open = async () => {
      await device.page.getByRole('button', { name: 'Make it fair' }).click();
      await dialog.getByRole('radio', { name: 'Just starting' }).first().check();
      await this.check('opens Make it fair, and is just starting');
    };
    await open();
    await device.page.goBack();
    await dialog.waitFor({ state: 'hidden' });
    await open();
    await dialog.getByRole('button', { name: 'Make it fair' }).dblclick();
    await dialog.waitFor({ state: 'hidden' });
    await this.check('presses Make it fair twice');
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

  private async check(step: string) {
    this.steps.push(step);
    if (process.env.CLUMSY_LOG) console.log(`${this.outing.seed}: ${this.steps.length}. ${step}`);
    const deadline = performance.now() + PATIENCE_MS;
    let breaches: Breach[];
    let looks = 0;
    do {
      await this.device.settle();
      const all = await this.invariants.breaches(this.player.touched);
      breaches = all.filter(([, detail]) => !this.reports.has(detail));
    } while (breaches.length > 0 && (++looks < FEWEST_LOOKS || performance.now() < deadline));
    for (const breach of [...breaches, ...this.invariants.endStep()]) await this.report(breach);
    this.player.touched.clear();
  }
}

/** Answers with a report of each thing that went wrong. */
export async function playClumsily(outing: Outing, around: Surroundings) {
  const { page } = around;
  const clock = new StillClock();
  const host = await startTestHost({ seed: outing.seed, clock });
  try {
    const dice = new Dice(outing.seed);
    const device = await Device.open(page, outing);
    const company = new Company(host, clock, dice);
    const game = new ClumsyGame(outing, around, device, company, dice);
    await company.gather(outing, async () => {
      await page.goto(outing.isHost ? host.hostUrl : invited(host.guestUrl));
      if (!outing.isHost) {
        const field = page.getByRole('textbox', { name: 'Your name' });
        await field.fill(outing.names[0]!);
        await device.settle();
        const press = await device.reach(device.find(/^Take a seat$/)!);
        await press!();
      }
      await page.getByRole('list', { name: 'Seats' }).waitFor();
      return device.wire.token;
    });
    await game.play().catch((error: Error) => game.report(['alive', error.stack!]));
    return [...game.reports.values()];
  } finally {
    await page.close();
    await host.stop();
  }
}
