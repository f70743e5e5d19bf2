import { lettersOf, WILD } from '@shared/games/cards';
import type { Action } from '@shared/protocol/client-messages';
import type { GameView } from '@shared/games';
import type { StillClock } from '../e2e/drivers/prepared-table';
import { TestClient } from '../support/client';
import type { TestHost } from '../support/host';
import { nextAction } from '../support/simple-player';
import type { Dice, Outing } from './outing';
import { drained } from './wire';

const TICK_MS = 500;
const LONGEST_WAIT_MS = 120_000;

/** Something that the cards can spell, and the dictionary is unlikely to list. */
export function madeUpWord(game: GameView) {
  const stem = game.game === 'wordspiel' ? game.line.slice(-1) : game.word;
  return lettersOf([...stem, ...game.hand.slice(0, 2)]).replaceAll(WILD, 'x');
}

/** All at the table but the page: the rivals, the host's powers and the passing of time. */
export class Company {
  private readonly rivals: TestClient[] = [];
  private referee!: TestClient;

  constructor(
    private readonly host: TestHost,
    private readonly clock: StillClock,
    private readonly dice: Dice,
  ) {}

  get table() {
    return this.host.view();
  }

  /** Seats everybody. `joinPage` brings the page to the table, and answers with its token. */
  async gather({ names, rivals, isHost, bots, rules }: Outing, joinPage: () => Promise<string>) {
    const { port, hostToken } = this.host;
    const hostName = isHost ? names[0] : rivals[0];
    this.referee = await TestClient.join(port, { token: hostToken, name: hostName });
    await this.referee.must({ type: 'set-rules', rules });
    for (const name of rivals)
      this.rivals.push(name === hostName ? this.referee : await TestClient.join(port, { name }));
    for (let bot = 0; bot < bots; bot++)
      await this.referee.must({ type: 'add-bot', level: 'hard' });

    const sharer = await TestClient.join(port, { token: await joinPage() });
    for (const name of names.slice(1)) await sharer.must({ type: 'sit', name });
    await sharer.close();
  }

  async asHost(action: Action) {
    await this.referee.act(action);
  }

  /** Has a rival do what the table asks of it, not always honestly. Null if none is asked. */
  async answer() {
    await Promise.all(this.rivals.map(({ socket }) => drained(socket)));
    for (const rival of this.rivals) {
      let action = nextAction(rival.view);
      if (!action) continue;
      if (action.type === 'accept' && this.dice.chance(0.6))
        action = { ...action, type: 'challenge' };
      if (action.type === 'move' && action.move.type === 'play' && this.dice.chance(0.2))
        action = { ...action, move: { type: 'play', word: madeUpWord(rival.view.game!) } };
      await rival.act(action);
      const what = action.type === 'move' ? JSON.stringify(action.move) : action.type;
      return `${this.table.seats[action.seat]!.name}: ${what}`;
    }
    return null;
  }

  /** Lets time pass until a bot moves or a clock runs out. */
  async wait() {
    const signs = () => {
      const { turn, log, openWord } = this.table.match!;
      return `${turn} ${log.at(-1)?.n} ${openWord?.dispute?.stage}`;
    };
    const before = signs();
    let waited = 0;
    for (; waited < LONGEST_WAIT_MS && signs() === before; waited += TICK_MS) {
      this.clock.advance(TICK_MS);
      await new Promise(setImmediate);
    }
    return `${waited / 1000} s pass`;
  }
}
