import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { randomBelow, type HasRandom } from '@main/engine/random';
import type { Action } from '@shared/client-messages';
import type { View } from '@shared/views';
import { Disconnected, TestClient } from '../support/client';
import { nextAction } from '../support/simple-player';
import type { HostProcess } from './host-process';
import { kindOf, type Ledger } from './ledger';

export interface Tally {
  confirmed: number;
  disconnects: number;
  duplicates: number;
  late: number;
}

/** What the devices of one game share. */
export interface Room {
  host: HostProcess;
  ledger: Ledger;
  tally: Tally;
}

/** A player on a bad network, who resends under the same id until the host answers. */
export class Device {
  private lastTurn: Action | null = null;
  private readonly token: string;

  constructor(
    public client: TestClient,
    private readonly room: Room,
    private readonly dice: HasRandom,
  ) {
    this.token = client.token;
  }

  async playToTheEnd() {
    for (;;) {
      const view = await this.withClient((client) =>
        client.until((latest) => latest.table.phase === 'over' || this.duty(latest)),
      );
      if (view.table.phase === 'over') return;
      if (this.oneIn(25)) await this.disconnect();
      if (this.oneIn(10)) await this.sendLate();
      await this.send(this.mischief(view) ?? this.duty(view)!);
    }
  }

  /** Returns once this device has all that the host has sent. */
  async catchUp() {
    await this.withClient((client) => client.must({ type: 'check', word: 'done' }));
    this.readLog();
  }

  private duty(view: View): Action | null {
    return view.you.host && view.table.match?.pause ? { type: 'resume' } : nextAction(view);
  }

  /** Now and then, something other than the plain move: these open disputes, or never go late. */
  private mischief({ table, you, game }: View): Action | null {
    const seat = you.seats[0]!;
    const { openWord, turn } = table.match!;
    const [card, other] = game!.hand;
    if (you.host && this.oneIn(15)) return { type: 'correct', seat, points: 1, note: 'Soak' };
    if (openWord && this.oneIn(openWord.listed ? 20 : 3)) {
      return { type: 'challenge', seat, wordId: openWord.wordId };
    }
    if (!card || !other || !this.oneIn(12)) return null;
    if (this.oneIn(2)) return { type: 'move', seat, turn, move: { type: 'swap', card: card.id } };
    const stem = game!.game === 'wordspiel' ? game!.line.slice(-1) : game!.word;
    const word = [...stem, card].map(({ letter }) => letter).join('');
    return { type: 'move', seat, turn, move: { type: 'play', word } };
  }

  private async send(action: Action) {
    const id = randomUUID();
    if (this.oneIn(25)) {
      // The answer is lost on its way back.
      this.client.send({ type: 'request', id, action });
      await this.disconnect();
    }
    const result = await this.withClient((client) => client.act(action, id));
    if (!result.ok) return;
    this.room.ledger.noteConfirmed(action);
    this.room.tally.confirmed++;
    if (['play', 'draw', 'discard', 'pass'].includes(kindOf(action))) this.lastTurn = action;

    if (!this.oneIn(8)) return;
    this.room.tally.duplicates++;
    const again = await this.withClient((client) => client.act(action, id));
    assert.deepEqual(again, result, `${JSON.stringify(action)} got two different answers.`);
  }

  private async sendLate() {
    const { lastTurn } = this;
    if (!lastTurn) return;
    this.room.tally.late++;
    const result = await this.withClient((client) => client.act(lastTurn));
    assert(!result.ok, `${JSON.stringify(lastTurn)} was accepted late.`);
  }

  private disconnect() {
    this.room.tally.disconnects++;
    return this.client.close();
  }

  /** Runs a job, reconnecting and starting it again as often as the connection drops. */
  private async withClient<Value>(job: (client: TestClient) => Promise<Value>) {
    for (let connected = this.client.socket.readyState === this.client.socket.OPEN; ;) {
      try {
        if (!connected) await this.reconnect();
        return await job(this.client);
      } catch (error) {
        if (!(error instanceof Disconnected) || error.farewell) throw error;
        connected = false;
      }
    }
  }

  private async reconnect() {
    this.readLog();
    const { port } = await this.room.host.link;
    this.client = await TestClient.join(port, { token: this.token });
  }

  private readLog() {
    for (const { events, table } of this.client.all('update')) {
      this.room.ledger.noteEntries([...events, ...(table.match?.log ?? [])]);
    }
    this.client.received.length = 0;
  }

  private oneIn(count: number) {
    return randomBelow(this.dice, count) === 0;
  }
}
