import type { Company } from './company';
import type { Device, Press } from './device';
import type { Invariants } from './invariants';
import type { Dice, Outing } from './outing';
import type { Control } from './sight';
import { askedSeats, freeCard, type Gesture, wayOn } from './way-on';

/** These end the game, change who plays it, or open something outside the page. */
const LEFT_ALONE =
  /^(Leave|Home|End the game|Players|Other choices|Play again|Back to the lobby)|table view|Print|PDF|CSV|Save|Copy (the )?(link|address)/;
const OPENERS = /^(Menu|Look up a word|Scores and log|Hint|No word|Review the game)/;
const STRAY_KEYS = [...'123456789?aest', 'Enter', 'Space', 'Escape', 'Backspace', 'ArrowUp'];

/** A step answers with what it did, or with nothing if it does not apply just now. */
type Step = () => Promise<string | null | undefined>;

/** Somebody who means to finish the game, and is in too much of a hurry. */
export class ClumsyPlayer {
  /** The seats whose hands were up at a press, since this was last cleared. */
  readonly touched = new Set<number | null>();

  constructor(
    private readonly outing: Outing,
    private readonly device: Device,
    private readonly company: Company,
    private readonly invariants: Invariants,
    private readonly dice: Dice,
  ) {}

  private get view() {
    return this.device.wire.view!;
  }

  private get isAsked() {
    return !this.device.wire.isCut && askedSeats(this.view).length > 0;
  }

  private get isPlaying() {
    return this.company.table.phase === 'playing';
  }

  async blunder() {
    const blunders: [number, Step][] = [
      [8, () => this.pressTwice()],
      [4, () => this.pressAsThingsChange()],
      [6, () => this.pressAnything()],
      [4, () => this.openSomething()],
      [3, () => this.tryLetters()],
      [2, () => this.dawdle()],
      [2, () => this.goBack()],
      [1, () => this.reload()],
      [1, () => this.loseConnection()],
      [1, () => this.turnPhone()],
      [1, () => this.pause()],
      [1, () => this.lendSeat()],
    ];
    for (;;) {
      const done = await this.dice.weighted(blunders)();
      if (done) return done;
    }
  }

  /** Does whatever brings the end of the game nearer. */
  async goOn() {
    const { company, device } = this;
    if (device.wire.isCut) {
      device.wire.isCut = false;
      await device.page.evaluate(() => dispatchEvent(new Event('online')));
      return 'the connection comes back';
    }
    if (company.table.match!.pause) {
      await company.asHost({ type: 'resume' });
      return 'the host resumes';
    }
    const lent = company.table.seats.find(({ bot, memberId }) => bot && memberId);
    if (lent && this.dice.chance(0.4)) {
      await company.asHost({ type: 'set-bot', seatId: lent.seatId, level: null });
      return `the host gives ${lent.name} the seat back`;
    }
    const gesture = this.isAsked && wayOn(device, this.view, this.dice);
    return gesture ? this.make(gesture) : this.letOthersPlay();
  }

  private async letOthersPlay() {
    return (await this.company.answer()) ?? this.company.wait();
  }

  /** Makes a gesture. `manner` is given its one press, to make as well or as badly as it likes. */
  private async make(gesture: Gesture, manner = (press: Press) => press()) {
    if ('letters' in gesture) return this.spell(gesture.letters);
    const name = 'key' in gesture ? `the ${gesture.key} key` : `"${gesture.control.name}"`;
    const { device } = this;
    const press = await ('key' in gesture
      ? device.key(gesture.key)
      : device.reach(gesture.control));
    if (!press) return `cannot reach ${name}`;
    await manner((count) => {
      this.touched.add(this.view.you.showing);
      return press(count);
    });
    this.touched.add(this.view.you.showing);
    return `presses ${name}`;
  }

  private async spell(letters: string) {
    const { device } = this;
    this.touched.add(this.view.you.showing);
    if (device.input === 'keyboard') await device.page.keyboard.type(letters);
    else {
      for (const letter of letters) {
        const control = freeCard(device, letter);
        if (control) await this.make({ control });
        await device.settle();
      }
    }
    return `spells ${letters.toUpperCase()}`;
  }

  private anyControl(test: (control: Control) => boolean = () => true): Gesture | undefined {
    const { sight, input } = this.device;
    const isInReach = ({ isTabStop, group }: Control) =>
      input !== 'keyboard' || isTabStop || sight.hasLayer || group === 'Your hand';
    const controls = sight.controls.filter(
      (it) => !LEFT_ALONE.test(it.name) && isInReach(it) && test(it),
    );
    return controls.length > 0 ? { control: this.dice.pick(controls) } : undefined;
  }

  /** Mostly the press that the game needs. */
  private likelyPress() {
    const meant = this.isAsked && this.dice.chance(0.8) && wayOn(this.device, this.view, this.dice);
    return meant && !('letters' in meant) ? meant : this.anyControl();
  }

  private async pressTwice() {
    const gesture = this.likelyPress();
    if (!gesture) return null;
    const done = await this.make(gesture, async (press) => {
      await press(1);
      // The worst moment for the second press is just after the answer to the first.
      await this.device.wire.drain();
      await this.device.page.evaluate(() => new Promise(requestAnimationFrame));
      await press(2);
    });
    return `${done} twice`;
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

  private async pressAnything() {
    const byKey = this.device.input === 'keyboard' && !this.device.sight.hasLayer;
    const gesture =
      byKey && this.dice.chance(0.6) ? { key: this.dice.pick(STRAY_KEYS) } : this.anyControl();
    return gesture && this.make(gesture);
  }

  /** It stays open until the game needs this player, or they blunder out of it. */
  private async openSomething() {
    const gesture = this.anyControl(({ name }) => this.device.sight.hasLayer || OPENERS.test(name));
    return gesture && this.make(gesture);
  }

  private async tryLetters() {
    const { hand, hasLayer, word } = this.device.sight;
    const { game } = this.view;
    if (!game || hasLayer || hand.length === 0) return null;
    const joins = game.game === 'wordspiel' && this.device.input === 'keyboard' && !word;
    const stem = joins ? (game.line.at(-1)?.letter ?? '') : '';
    return this.spell(stem + this.dice.pick(hand).letter + this.dice.pick(hand).letter);
  }

  private async dawdle() {
    return this.isPlaying ? this.letOthersPlay() : null;
  }

  private async goBack() {
    const { device } = this;
    const hadDialog = device.sight.hasLayer && device.find(/^Close$/);
    if (device.wire.isCut || (!hadDialog && this.dice.chance(0.7))) return null;
    if (await device.goBack()) return 'presses Back';
    if (hadDialog) this.invariants.note('alive', 'Back left the game, with a dialog to close');
    return 'presses Back, and then Forward';
  }

  private async reload() {
    const { device } = this;
    if (device.wire.isCut) return null;
    await device.load(() => device.page.reload());
    return 'reloads';
  }

  private async loseConnection() {
    const { wire } = this.device;
    if (wire.isCut) return null;
    const gesture = this.dice.chance(0.5) && this.likelyPress();
    const done =
      gesture &&
      (await this.make(gesture, async (press) => {
        const release = wire.hold();
        await press();
        await wire.drain();
        wire.cut();
        release();
      }));
    wire.cut();
    return done ? `${done}, and loses the connection before the answer` : 'loses the connection';
  }

  private async turnPhone() {
    if (this.outing.screen === 'desktop') return null;
    await this.device.turn();
    return 'turns the phone';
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
