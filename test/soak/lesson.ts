import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { randomBelow, randomFromSeed } from '@main/engine/random';
import { range } from '@shared/lists';
import { tablePath } from '@shared/protocol';
import type { RoomAction } from '@shared/classroom/actions';
import type { PupilAttempt } from '@shared/classroom/report';
import { pupilNames, saveWeeksWords, teach } from '../support/lesson';
import { joinTable, RoomClient } from '../support/room-client';
import { Device, type Tally } from './device';
import { crashDuring, type Kills, wholeLog } from './game';
import type { HostProcess } from './host-process';
import { Ledger } from './ledger';
import { Line } from './line';

const DICTATED_WORDS = 2;

interface Pupil {
  id: string;
  line: Line<RoomClient>;
  /** Every spelling of theirs that the host has confirmed. */
  tried: Record<PupilAttempt['at'], string[]>;
}

/** A class that goes on from game to game in one room, through bad connections and kills. */
export class Lesson {
  private constructor(
    private readonly host: HostProcess,
    private readonly tally: Tally,
    private readonly teacher: Line<RoomClient>,
    private readonly pupils: Pupil[],
  ) {}

  static async begin(host: HostProcess, tally: Tally, size: number) {
    const link = await host.link;
    const names = pupilNames(size);
    const lineFor = (client: RoomClient) =>
      new Line(client, async () => RoomClient.enter((await host.link).port, client.token));
    const teacher = await teach(link, { names, listId: saveWeeksWords(host.dataDir) });
    const pupils = names.map(async (name) => {
      const client = await RoomClient.pupil(link.port, name);
      const { pupil } = await client.as('pupil');
      return { id: pupil.id, line: lineFor(client), tried: { table: [], dictation: [] } };
    });
    return new Lesson(host, tally, lineFor(teacher), await Promise.all(pupils));
  }

  /** New tables, a game at each, then a few words all at once. Throws unless it comes out right. */
  async playRound(kills: Kills) {
    await this.send(this.teacher, { type: 'regroup', by: 'random' });
    await this.send(this.teacher, { type: 'start-tables' });
    const tables = await this.sitDown(kills);
    const devices = tables.flatMap((table) => table.devices);
    const playing = Promise.all(devices.map((device) => device.playToTheEnd()));
    await crashDuring(Promise.all([playing, this.keepTablesGoing()]), this.host, this.tally, kills);

    for (const device of devices) await device.catchUp();
    for (const { ledger, devices } of tables) ledger.check(await wholeLog(devices[0]!.client));
    for (const { client } of devices) await client.close();
    await this.dictate(kills);
    await this.checkReport();
  }

  /** A room comes back from a kill paused. Returns once every game is over. */
  private async keepTablesGoing() {
    for (;;) {
      const { paused } = await this.teacher.run((client) =>
        client.as(
          'teacher',
          (view) => view.paused || view.groups.every(({ phase }) => phase === 'over'),
        ),
      );
      if (!paused) return;
      await this.send(this.teacher, { type: 'pause-tables', paused: false });
    }
  }

  private async sitDown({ dice }: Kills) {
    const { host, tally } = this;
    const { port } = await host.link;
    const { groups } = await this.teacher.run((client) =>
      client.as('teacher', (view) => view.groups.every(({ pass }) => pass)),
    );
    const tables = groups.map(async (group) => {
      const { tableId } = group.pass!;
      const room = { host, tally, ledger: new Ledger(), path: tablePath(tableId) };
      const seated = this.pupils.filter(({ id }) => group.pupilIds.includes(id));
      const devices = seated.map(async ({ line, tried }) => {
        const ownDice = { random: randomFromSeed(randomBelow(dice, 2 ** 30)) };
        const { pass } = await line.run((client) =>
          client.as('pupil', (view) => view.pass?.tableId === tableId),
        );
        return new Device(await joinTable(port, pass!), room, ownDice, tried.table);
      });
      return { ledger: room.ledger, devices: await Promise.all(devices) };
    });
    return Promise.all(tables);
  }

  /** The host is killed among the answers to the last word, and that word is never revealed. */
  private async dictate({ killsUpTo }: Kills) {
    await this.send(this.teacher, { type: 'start-dictation' });
    for (const number of range(DICTATED_WORDS).map((index) => index + 1)) {
      const answers = this.pupils.map((pupil) => this.answer(pupil, number));
      await Promise.race(answers);
      if (number === DICTATED_WORDS && killsUpTo > 0) await this.host.crash();
      await Promise.all(answers);
      await this.checkReport();
      if (number === DICTATED_WORDS) break;
      await this.send(this.teacher, { type: 'reveal-word', number });
      await this.send(this.teacher, { type: 'next-word', number });
    }
    await this.send(this.teacher, { type: 'end-dictation' });
  }

  private async answer({ line, tried }: Pupil, number: number) {
    const { dictation } = await line.run((client) =>
      client.as('pupil', (view) => view.dictation?.number === number),
    );
    const word = dictation!.cards
      .slice(0, 4)
      .map(({ letter }) => letter)
      .join('');
    await this.send(line, { type: 'answer', number, word });
    tried.dictation.push(word);
    this.tally.answers++;
  }

  private async checkReport() {
    const { lessons } = await this.teacher.run((client) => client.report());
    const attempts = lessons.flatMap((lesson) => lesson.attempts);
    for (const { id, tried } of this.pupils) {
      const triesAt = (place: PupilAttempt['at']) =>
        attempts
          .filter(({ pupilId, at }) => pupilId === id && at === place)
          .flatMap(({ tries }) => tries);
      const reported = { table: triesAt('table'), dictation: triesAt('dictation') };
      assert.deepEqual(reported, tried, 'The report lost or doubled a try.');
    }
  }

  private async send(line: Line<RoomClient>, action: RoomAction) {
    const id = randomUUID();
    const result = await line.run((client) => client.act(action, id));
    assert(result.ok, `${JSON.stringify(action)} got ${JSON.stringify(result)}.`);
    this.tally.confirmed++;
  }
}
