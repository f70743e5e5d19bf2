import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { randomBelow, type HasRandom } from '@main/engine/random';
import type { Action } from '@shared/protocol/client-messages';
import { isWild } from '@shared/games/cards';
import type { View } from '@shared/protocol/views';
import { TestClient } from '../support/client';
import { canSpell, hearWord, spelling } from '../support/lesson';
import { nextAction } from '../support/simple-player';
import type { HostProcess } from './host-process';
import { kindOf, type Ledger } from './ledger';
import { Line } from './line';

export interface Tally {
  confirmed: number;
  disconnects: number;
  duplicates: number;
  late: number;
  /** A class's confirmed spellings: at its tables, and for all at once. */
  tries: number;
  answers: number;
}

/** What the devices of one game share. */
export interface Room {
  host: HostProcess;
  ledger: Ledger;
  tally: Tally;
  /** For one of a class's tables. */
  path?: string;
}

/** A player on a bad network, who resends under the same id until the host answers. */
export class Device {
  private lastTurn: Action | null = null;
  private readonly line: Line<TestClient>;

  constructor(
    client: TestClient,
    private readonly room: Room,
    private readonly dice: HasRandom,
    /** Is given each try at a spelling word that the host confirms. */
    private readonly tried: string[] = [],
  ) {
    this.line = new Line(client, () => this.reconnect(client.token));
  }

  get client() {
    return this.line.client;
  }

  async playToTheEnd() {
    for (;;) {
      const view = await this.line.run((client) =>
        client.until((latest) => latest.table.phase === 'over' || this.duty(latest)),
      );
      if (view.table.phase === 'over') return;
      if (this.oneIn(25)) await this.disconnect();
      if (this.oneIn(10)) await this.sendLate();
      if (canSpell(view)) await this.spell(view);
      else await this.send(this.mischief(view) ?? this.duty(view)!);
    }
  }

  /** Returns once this device has all that the host has sent. */
  async catchUp() {
    await this.line.run((client) => client.must({ type: 'check', word: 'done' }));
    this.readLog();
  }

  private async spell(view: View) {
    const word = await this.line.run(hearWord);
    const slips = view.you.spelling!.wrong.length === 0 && this.oneIn(2);
    const tried = slips ? word.slice(0, -1) : word;
    if (!(await this.send(spelling(view, tried), slips ? null : 'play'))) return;
    this.tried.push(tried);
    this.room.tally.tries++;
  }

  private duty(view: View): Action | null {
    return view.you.host && view.table.match?.pause ? { type: 'resume' } : nextAction(view);
  }

  /** Now and then, something other than the plain move: these open disputes, or never go late. */
  private mischief({ table, you, game }: View): Action | null {
    const seat = you.seats[0]!;
    const { openWord, turn } = table.match!;
    const [card, other] = game!.hand.filter((each) => !isWild(each));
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

  /** Returns whether it was accepted. `kind` is what the log should then show, if anything. */
  private async send(action: Action, kind: string | null = kindOf(action)) {
    const id = randomUUID();
    if (this.oneIn(25)) {
      // The answer is lost on its way back.
      this.client.send({ type: 'request', id, action });
      await this.disconnect();
    }
    const result = await this.line.run((client) => client.act(action, id));
    if (!result.ok) return false;
    if (kind) this.room.ledger.noteConfirmed(action, kind);
    this.room.tally.confirmed++;
    if (['play', 'draw', 'discard', 'pass'].includes(kind ?? '')) this.lastTurn = action;

    if (!this.oneIn(8)) return true;
    this.room.tally.duplicates++;
    const again = await this.line.run((client) => client.act(action, id));
    assert.deepEqual(again, result, `${JSON.stringify(action)} got two different answers.`);
    return true;
  }

  private async sendLate() {
    const { lastTurn } = this;
    if (!lastTurn) return;
    this.room.tally.late++;
    const result = await this.line.run((client) => client.act(lastTurn));
    assert(!result.ok, `${JSON.stringify(lastTurn)} was accepted late.`);
  }

  private disconnect() {
    this.room.tally.disconnects++;
    return this.client.close();
  }

  private async reconnect(token: string) {
    this.readLog();
    const { port } = await this.room.host.link;
    return new TestClient(port, undefined, this.room.path).join({ token });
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
