import type { Company } from './company';
import type { Journal } from './journal';
import type { Dice } from './outing';
import { type Blunder, ClumsyPlayer } from './player';
import { askedSeats, wayOn } from './way-on';

/** A clumsy player at a family's table, where the others and the host do things too. */
export class TablePlayer extends ClumsyPlayer {
  /** The seats whose hands were up at a press, since this was last cleared. */
  readonly touched = new Set<number | null>();

  constructor(
    journal: Journal,
    dice: Dice,
    private readonly company: Company,
  ) {
    super(journal, dice);
  }

  private get view() {
    return this.device.wire.view!;
  }

  private get isAsked() {
    return !this.device.wire.isCut && askedSeats(this.view).length > 0;
  }

  private get isPlaying() {
    return this.company.table.phase === 'playing';
  }

  protected override get blunders(): Blunder[] {
    return [
      ...super.blunders,
      [4, () => this.pressAsThingsChange()],
      [2, () => this.dawdle()],
      [1, () => this.pause()],
      [1, () => this.lendSeat()],
    ];
  }

  protected meant() {
    return this.isAsked ? wayOn(this.device, this.view, this.dice) : undefined;
  }

  protected override stem() {
    const { game } = this.view;
    return game?.game === 'wordspiel' ? (game.line.at(-1)?.letter ?? '') : '';
  }

  protected override touch() {
    this.touched.add(this.view.you.showing);
  }

  protected override async advance() {
    const { company } = this;
    if (company.table.match!.pause) {
      await company.asHost({ type: 'resume' });
      return 'the host resumes';
    }
    const lent = company.table.seats.find(({ bot, memberId }) => bot && memberId);
    if (lent && this.dice.chance(0.4)) {
      await company.asHost({ type: 'set-bot', seatId: lent.seatId, level: null });
      return `the host gives ${lent.name} the seat back`;
    }
    const gesture = this.meant();
    return gesture ? this.make(gesture) : this.letOthersPlay();
  }

  private async letOthersPlay() {
    return (await this.company.answer()) ?? this.company.wait();
  }

  private async pressAsThingsChange() {
    const gesture = this.isPlaying && this.anyControl(({ group }) => group !== '');
    if (!gesture) return null;
    let change = '';
    const done = await this.make(gesture, async (press) => {
      const { wire, page } = this.device;
      const release = wire.hold();
      change = await this.letOthersPlay();
      await wire.drain();
      release();
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await press();
    });
    return `${done} just as ${change}`;
  }

  private async dawdle() {
    return this.isPlaying ? this.letOthersPlay() : null;
  }

  private async pause() {
    if (!this.isPlaying) return null;
    await this.company.asHost({ type: 'pause' });
    return 'the host pauses';
  }

  private async lendSeat() {
    const { you, table } = this.view;
    const seat = table.seats[you.showing ?? -1];
    if (!this.isPlaying || !seat) return null;
    await this.company.asHost({ type: 'set-bot', seatId: seat.seatId, level: 'hard' });
    return `the host gives ${seat.name}’s seat to a bot`;
  }
}
