import { StillClock } from '../e2e/drivers/prepared-table';
import { startTestHost } from '../support/host';
import { Company } from './company';
import { TableInvariants } from './invariants';
import type { Journal } from './journal';
import { Dice } from './outing';
import { TablePlayer } from './table-player';

/** After this many steps the player takes care, and the host makes this round the last. */
const CLUMSY_STEPS = 50;
const STEPS_AFTER_THE_END = 4;
/** A careful player's steps in a row in which nothing happens at the table. */
const MOST_IDLE_STEPS = 25;

/** One game from the lobby to the final scores. */
class ClumsyGame {
  private readonly outing;
  private readonly device;
  private readonly invariants;
  private readonly player;

  constructor(
    private readonly journal: Journal,
    private readonly company: Company,
    private readonly dice: Dice,
  ) {
    this.outing = journal.outing;
    this.device = journal.device;
    this.invariants = new TableInvariants(this.device, (...breach) => journal.note(...breach));
    this.player = new TablePlayer(journal, dice, company);
  }

  async play() {
    const { company, player, journal } = this;
    await this.check('sits in the lobby');
    await this.choosePicture();
    if (this.outing.isFair) await this.makeFair();
    await company.asHost({ type: 'start' });
    await this.device.locate('region', 'playing.yourCards').waitFor();
    await this.check('the host starts the game');

    for (let idle = 0; company.table.phase === 'playing';) {
      if (journal.steps.length === CLUMSY_STEPS) {
        await company.asHost({ type: 'finish-after-round' });
        await this.check('the host makes this round the last');
        continue;
      }
      const logged = company.table.match!.log.at(-1)?.n;
      const blunders = journal.steps.length < CLUMSY_STEPS && this.dice.chance(0.5);
      await this.check(await (blunders ? player.blunder() : player.goOn()));
      if (company.table.match?.log.at(-1)?.n !== logged) idle = 0;
      else if (!blunders && ++idle > MOST_IDLE_STEPS)
        return journal.report(['alive', 'the game gets no further']);
    }
    for (let step = 0; step < STEPS_AFTER_THE_END && company.table.phase === 'over'; step++)
      await this.check(await player.blunder());
  }

  private async choosePicture() {
    const { page } = this.device;
    const dialog = page.getByRole('dialog');
    await this.device.locate('button', 'people.changeLook').first().click();
    await this.device.locate('button', 'picture.rocket', dialog).dblclick();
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
      await device.locate('button', 'fair.title').click();
      await device.locate('radio', 'fair.ability.easy', dialog).first().check();
      await this.check('opens Make it fair, and is just starting');
    };
    await open();
    await device.page.goBack();
    await dialog.waitFor({ state: 'hidden' });
    await open();
    await device.locate('button', 'fair.title', dialog).dblclick();
    await dialog.waitFor({ state: 'hidden' });
    await this.check('presses Make it fair twice');
  }

  private async check(step: string) {
    const { touched } = this.player;
    await this.journal.check(step, () => this.invariants.findings(touched));
    this.invariants.endStep();
    touched.clear();
  }
}

export async function playGame(journal: Journal) {
  const { outing, device } = journal;
  const clock = new StillClock();
  const host = await startTestHost({ seed: outing.seed, clock });
  await journal.keep(host.stop, async () => {
    const dice = new Dice(outing.seed);
    const company = new Company(host, clock, dice);
    const game = new ClumsyGame(journal, company, dice);
    await company.gather(outing, async () => {
      if (outing.isHost) await device.page.goto(host.hostUrl);
      else await device.takeSeat(host.guestUrl, outing.names[0]!);
      await device.locate('list', 'lobby.seats').waitFor();
      return device.wire.token;
    });
    await game.play();
  });
}
