import type { Code } from '@shared/i18n';
import type { Press } from './device';
import type { Journal } from './journal';
import type { Dice } from './outing';
import type { Control } from './sight';
import { freeCard, freeWildCard, type Gesture } from './way-on';

/** These end the game, change who plays it, or open something outside the page. */
const LEFT_ALONE: Code[] = [
  'leave',
  'leaving.table',
  'leaving.save',
  'gameOver.home',
  'gameOver.playAgain',
  'gameOver.toLobby',
  'tableMenu.end',
  'tableMenu.openScreen',
  'playing.players',
  'absent.otherChoices',
  'scorePad.print',
  'scorePad.savePdf',
  'scorePad.saveCsv',
  'door.copy',
  'pupil.notMe',
  // A practice puzzle is dealt by chance, which no seed could replay.
  'daily.deal',
  'daily.practise',
];
const OPENERS: Code[] = [
  'tableMenu.label',
  'lookUp.title',
  'playing.scoresAndLog',
  'hintNote.button',
  'hintNote.buttonSpoken',
  'wordspiel.board.noWord',
  'spellitony.board.noWord',
  'gameOver.review',
];
const STRAY_KEYS = [...'123456789?aest', 'Enter', 'Space', 'Escape', 'Backspace', 'ArrowUp'];

/** A step answers with what it did, or with nothing if it does not apply just now. */
type Step = () => Promise<string | null | undefined>;

export type Blunder = [weight: number, step: Step];

/** Somebody who means to finish, and is in too much of a hurry. */
export abstract class ClumsyPlayer {
  protected readonly device;

  constructor(
    protected readonly journal: Journal,
    protected readonly dice: Dice,
  ) {
    this.device = journal.device;
  }

  /** What a sensible player would do next, if anything is asked of them. */
  protected abstract meant(): Gesture | undefined;

  /** Does whatever brings the end nearer, while there is a connection. */
  protected abstract advance(): Promise<string>;

  /** Called on each side of a press. */
  protected touch?(): void;

  /** What a typed word must start with. */
  protected stem?(): string;

  protected get blunders(): Blunder[] {
    return [
      [8, () => this.pressTwice()],
      [6, () => this.pressAnything()],
      [4, () => this.openSomething()],
      [3, () => this.tryLetters()],
      [2, () => this.goBack()],
      [1, () => this.reload()],
      [1, () => this.loseConnection()],
      [1, () => this.turnPhone()],
    ];
  }

  async blunder() {
    for (;;) {
      const done = await this.dice.weighted(this.blunders)();
      if (done) return done;
    }
  }

  async goOn() {
    const { wire, wires, page } = this.device;
    if (!wire.isCut) return this.advance();
    for (const each of wires) each.isCut = false;
    await page.evaluate(() => dispatchEvent(new Event('online')));
    return 'the connection comes back';
  }

  /** Makes a gesture. `manner` is given its one press, to make as well or as badly as it likes. */
  protected async make(gesture: Gesture, manner = (press: Press) => press()) {
    if ('letters' in gesture) return this.spell(gesture.letters);
    const name = 'key' in gesture ? `the ${gesture.key} key` : `"${gesture.control.name}"`;
    const { device } = this;
    const press = await ('key' in gesture
      ? device.key(gesture.key)
      : device.reach(gesture.control));
    if (!press) return `cannot reach ${name}`;
    await manner((count) => {
      this.touch?.();
      return press(count);
    });
    this.touch?.();
    return `presses ${name}`;
  }

  private async spell(letters: string) {
    const { device } = this;
    this.touch?.();
    if (device.input === 'keyboard') await device.page.keyboard.type(letters);
    else {
      for (const letter of letters) {
        const control = freeCard(device, letter) ?? freeWildCard(device);
        if (control) await this.make({ control });
        await device.settle();
        const { hasLayer, controls } = device.sight;
        const answer = hasLayer && controls.find(({ name }) => name === letter.toUpperCase());
        if (!answer) continue;
        await this.make({ control: answer });
        await device.settle();
      }
    }
    return `spells ${letters.toUpperCase()}`;
  }

  protected anyControl(test: (control: Control) => boolean = () => true): Gesture | undefined {
    const { sight, input, reader } = this.device;
    const leftAlone = reader.anyOf(...LEFT_ALONE);
    const isInReach = ({ isTabStop, group }: Control) =>
      input !== 'keyboard' ||
      isTabStop ||
      sight.hasLayer ||
      group === reader.say('playing.yourHand');
    const controls = sight.controls.filter(
      (it) => !leftAlone.test(it.name) && isInReach(it) && test(it),
    );
    return controls.length > 0 ? { control: this.dice.pick(controls) } : undefined;
  }

  /** Mostly the press that the game needs. */
  private likelyPress() {
    const meant = this.dice.chance(0.8) && this.meant();
    return meant && !('letters' in meant) ? meant : this.anyControl();
  }

  private async pressTwice() {
    const gesture = this.likelyPress();
    if (!gesture) return null;
    const done = await this.make(gesture, async (press) => {
      await press(1);
      // The worst moment for the second press is just after the answer to the first.
      await this.device.drain();
      await this.device.page.evaluate(() => new Promise(requestAnimationFrame));
      await press(2);
    });
    return `${done} twice`;
  }

  private async pressAnything() {
    const byKey = this.device.input === 'keyboard' && !this.device.sight.hasLayer;
    const gesture =
      byKey && this.dice.chance(0.6) ? { key: this.dice.pick(STRAY_KEYS) } : this.anyControl();
    return gesture && this.make(gesture);
  }

  /** It stays open until the game needs this player, or they blunder out of it. */
  private async openSomething() {
    const openers = this.device.reader.anyOf(...OPENERS);
    const gesture = this.anyControl(({ name }) => this.device.sight.hasLayer || openers.test(name));
    return gesture && this.make(gesture);
  }

  private async tryLetters() {
    const { hand, hasLayer, word } = this.device.sight;
    if (hasLayer || hand.length === 0) return null;
    const stem = (this.device.input === 'keyboard' && !word && this.stem?.()) || '';
    return this.spell(stem + this.dice.pick(hand).letter + this.dice.pick(hand).letter);
  }

  private async goBack() {
    const { device } = this;
    const hadDialog = device.sight.hasLayer && device.find('close');
    if (device.wire.isCut || (!hadDialog && this.dice.chance(0.7))) return null;
    if (await device.goBack()) return 'presses Back';
    if (hadDialog) this.journal.note('alive', 'Back left the game, with a dialog to close');
    return 'presses Back, and then Forward';
  }

  private async reload() {
    const { device } = this;
    if (device.wire.isCut) return null;
    const reload = () => device.load(() => device.page.reload());
    // A dialog that has just closed takes the tab back a step, which can cancel the reload.
    await reload().catch((error) => {
      if (!String(error).includes('ERR_ABORTED')) throw error;
      return reload();
    });
    return 'reloads';
  }

  private async loseConnection() {
    const { wire, wires } = this.device;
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
    for (const each of wires) each.cut();
    return done ? `${done}, and loses the connection before the answer` : 'loses the connection';
  }

  protected async turnPhone() {
    if (this.journal.outing.screen === 'desktop') return null;
    await this.device.turn();
    return 'turns the phone';
  }
}
