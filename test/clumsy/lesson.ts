import { lettersOf, pickCards } from '@shared/games/cards';
import type { View } from '@shared/protocol/views';
import { StillClock } from '../e2e/drivers/prepared-table';
import type { TestClient } from '../support/client';
import { startTestRoom } from '../support/host';
import { invited } from '../support/invitations';
import { canSpell, saveWeeksWords, teach, WEEKS_WORDS } from '../support/lesson';
import { RoomClient } from '../support/room-client';
import { nextAction } from '../support/simple-player';
import type { Device } from './device';
import { ErrandRunner } from './errands';
import type { Journal } from './journal';
import { Dice } from './outing';
import { askedSeats, pressOf, towardsSending, wayOn } from './way-on';
import { drained } from './wire';

const [PUPIL, MATE] = ['Christopher', 'Wilhelmina'];
const NAMES = [PUPIL, MATE, 'Sam B', 'Sam K'];

/** The list's longest word that the hand can spell. */
function spellingWord({ game }: View) {
  const isHeld = (word: string) => lettersOf(pickCards(word, game!.hand).picked) === word;
  return WEEKS_WORDS.filter(isHeld).sort((a, b) => b.length - a.length)[0]!;
}

/** From the register, by way of a table, to spelling all at once. */
class ClumsyLesson {
  private readonly device: Device;
  private readonly player;

  constructor(
    journal: Journal,
    private readonly dice: Dice,
    private readonly teacher: RoomClient,
  ) {
    this.device = journal.device;
    this.player = new ErrandRunner(journal, dice);
  }

  /** The room, as the page was last told of it. */
  private get room() {
    return (this.device.wire.view as unknown as { room: RoomClient['room'] }).room;
  }

  async join() {
    const { device, player } = this;
    const ownName = () => device.sight.controls.find(({ name }) => name.endsWith(PUPIL));
    await player.run({
      start: 'sees the register',
      blunders: 0,
      isDone: () => this.room.role === 'pupil',
      wayOn() {
        const control = device.find('pupil.thatIsMe') ?? ownName();
        return control && { control };
      },
    });
    await this.lookOn('waits for the teacher', 2);
  }

  async layWord(mate: TestClient) {
    const { device, dice } = this;
    const view = () => device.classTable.view!;
    await device.locate('region', 'playing.yourCards').waitFor();
    await this.player.run({
      start: 'the teacher starts the games',
      blunders: 6,
      isDone: () => device.classTable.isUp && view().you.spelling?.stage !== 'held',
      isWaiting: () => device.classTable.isUp && askedSeats(view()).length === 0,
      wayOn() {
        if (!device.classTable.isUp || askedSeats(view()).length === 0) return;
        const spells = canSpell(view()) && !device.sight.hasLayer;
        const towardsLaying = () =>
          pressOf(device, 'spelling.back') ??
          towardsSending(device, spellingWord(view()), 'spelling.lay');
        return (spells && towardsLaying()) || wayOn(device, view(), dice);
      },
      async letOthersAct() {
        await drained(mate.socket);
        const action = nextAction(mate.view);
        if (action) await mate.act(action);
        return action && `${MATE}: ${action.type}`;
      },
    });
  }

  async spellWithTheClass() {
    const { device, teacher, dice } = this;
    await teacher.must({ type: 'start-dictation' });
    const { dictation } = await teacher.as('teacher', (view) => view.dictation);
    const { word } = dictation!.word;
    const answer = dice.chance(0.5) ? word : word.slice(0, -1);
    await device.locate('region', 'dictation.title').waitFor();
    await this.player.run({
      start: 'the class spells all at once',
      blunders: 4,
      isDone: () => this.room.role === 'pupil' && this.room.dictation?.answer === answer,
      wayOn: () =>
        device.sight.hasLayer ? undefined : towardsSending(device, answer, 'dictation.send'),
    });
    await teacher.must({ type: 'reveal-word', number: dictation!.number });
    await this.lookOn('the teacher shows the spelling');
  }

  lookOn(start: string, blunders = 0) {
    return this.player.run({ start, blunders, isDone: () => true });
  }
}

export async function attendLesson(journal: Journal, dataDir: string) {
  const { outing, device } = journal;
  const listId = saveWeeksWords(dataDir);
  const host = await startTestRoom({ dataDir, seed: outing.seed, clock: new StillClock() });
  const stop = () => host.close({ save: false });
  await journal.keep(stop, async () => {
    const teacher = await teach(host, { names: NAMES, listId });
    const lesson = new ClumsyLesson(journal, new Dice(outing.seed), teacher);
    const mate = await RoomClient.pupil(host.port, MATE);
    await teacher.must({ type: 'set-plan', bots: null });
    await device.load(() => device.page.goto(invited(host.guestUrl)));
    await lesson.join();

    await teacher.must({ type: 'start-tables' });
    await lesson.layWord(await mate.sitDown());
    await teacher.must({ type: 'pause-tables', paused: true });
    await lesson.lookOn('the teacher asks for eyes on her');
    await teacher.must({ type: 'pause-tables', paused: false });
    await teacher.must({ type: 'finish-tables', when: 'now' });
    await lesson.lookOn('the teacher ends the games');
    await lesson.spellWithTheClass();
  });
}
