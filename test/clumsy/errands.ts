import { hiddenChoices } from './invariants';
import type { Finding } from './journal';
import { ClumsyPlayer } from './player';
import { type Gesture, wayOutOfLayer } from './way-on';

const MOST_STEPS = 60;

/** One small thing to get done, such as sending an answer. */
export interface Errand {
  /** What has just happened, to begin it. */
  start: string;
  blunders: number;
  isDone(): boolean;
  /** Nothing: there is no way on. */
  wayOn?(): Gesture | undefined;
  /** Null if nobody else has anything to do. */
  letOthersAct?(): Promise<string | null>;
  /** It waits for somebody else, and so needs no way on. */
  isWaiting?(): boolean;
}

/** A clumsy player on a short outing, which is a few errands. */
export class ErrandRunner extends ClumsyPlayer {
  private errand!: Errand;

  /** Sees the screen both ways up, blunders, and gets it done with nothing left open. */
  async run(errand: Errand) {
    const { device, dice } = this;
    this.errand = errand;
    await this.check(errand.start);
    const turned = await this.turnPhone();
    if (turned) await this.check(turned);

    let { blunders } = errand;
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      const isDone = errand.isDone() && !device.sight.hasLayer && !device.wire.isCut;
      if (isDone && blunders === 0) return;
      const slips = blunders > 0 && (isDone || dice.chance(0.5));
      if (slips) blunders--;
      await this.check(await (slips ? this.blunder() : this.goOn()));
    }
    throw new Error(`The player gets no further after this: ${errand.start}.`);
  }

  protected meant() {
    const { device, errand } = this;
    if (device.wire.isCut) return;
    const gesture = errand.isDone() ? undefined : errand.wayOn?.();
    return gesture ?? (device.sight.hasLayer ? wayOutOfLayer(device) : undefined);
  }

  protected async advance() {
    const gesture = this.meant();
    return gesture ? this.make(gesture) : ((await this.errand.letOthersAct?.()) ?? 'waits');
  }

  private check(step: string) {
    const { device, errand } = this;
    return this.journal.check(step, async (): Promise<Finding[]> => {
      const needsWay = !device.wire.isCut && !errand.isDone() && !errand.isWaiting?.();
      const { isUp, view } = device.classTable;
      return [
        ['alive', needsWay && !this.meant() && `there is no way on after this: ${errand.start}`],
        ...(isUp ? await hiddenChoices(device, view!) : []),
      ];
    });
  }
}
