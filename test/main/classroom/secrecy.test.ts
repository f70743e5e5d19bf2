import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import type { WordSpielState } from '@main/games/wordspiel/state';
import type { TableState } from '@main/table/state';
import type { Action } from '@shared/protocol/client-messages';
import { presetRules } from '@shared/games/house-rules';
import { PROTOCOL_VERSION, tablePath } from '@shared/protocol';
import type { PupilAction, RoomAction } from '@shared/classroom/actions';
import { TestClient } from '../../support/client';
import { startTestRoom } from '../../support/host';
import {
  canSpell,
  hearWord,
  nextPupilAction,
  pupilNames,
  saveWeeksWords,
  spelling,
  teach,
  WEEKS_WORDS,
} from '../../support/lesson';
import { joinTable, RoomClient } from '../../support/room-client';
import { nextAction } from '../../support/simple-player';

// One lesson, over real sockets: two tables of three, then a word for all at once.

interface Pupil {
  id: string;
  room: RoomClient;
  table: TestClient;
  /** The words that their device asked for, to say aloud. */
  heard: string[];
  /** Their wrong spellings. */
  slips: string[];
}

type Receiver = Pick<TestClient, 'received'>;

/** Each patch as it was sent, and the whole view that it makes. */
const bytesTo = (...clients: Receiver[]) => JSON.stringify(clients.map(({ received }) => received));
const listWordsIn = (text: string) =>
  WEEKS_WORDS.filter((word) => text.toLowerCase().includes(word));
const cardsIn = (value: unknown) => JSON.stringify(value).match(/"id":\d+,"letter"/g) ?? [];

let dataDir: string;
let host: Awaited<ReturnType<typeof startTestRoom>>;
let port: number;
let teacher: RoomClient;
let projector: RoomClient;
let visitor: RoomClient;
let pupils: Pupil[];

beforeAll(async () => {
  dataDir = mkdtempSync(join(tmpdir(), 'wordtable-'));
  const listId = saveWeeksWords(dataDir);
  host = await startTestRoom({ dataDir });
  port = host.port;
  host.database.sqlite.exec(`
    CREATE TEMP TABLE states (id, state);
    CREATE TEMP TRIGGER keep_states AFTER UPDATE ON hosted
    BEGIN INSERT INTO states VALUES (new.id, new.state); END`);

  const names = pupilNames(6);
  teacher = await teach({ port, hostToken: host.hostToken }, { names, listId });
  projector = await RoomClient.enter(port, host.view().projectorToken);
  visitor = await RoomClient.enter(port);
  const rooms: RoomClient[] = [];
  for (const name of names) rooms.push(await RoomClient.pupil(port, name));
  await teacher.must({ type: 'set-plan', tableSize: 3 });
  await teacher.must({ type: 'start-tables' });
  pupils = await Promise.all(
    rooms.map(async (room) => {
      const { id } = (await room.as('pupil')).pupil;
      return { id, room, table: await room.sitDown(), heard: [], slips: [] };
    }),
  );
});

afterAll(async () => {
  await host.close({ save: false });
  rmSync(dataDir, { recursive: true });
});

/** The type checker insists on one of each. */
function teachersActions(): {
  [Each in Exclude<RoomAction, PupilAction> as Each['type']]: Omit<Each, 'type'>;
} {
  const { lessonId, groups } = host.view();
  const [classId, pupilId, groupId] = [host.view().classId!, pupils[1]!.id, groups[0]!.id];
  return {
    'new-class': { name: 'Mine', names: ['Me'] },
    'choose-class': { classId },
    'rename-class': { name: 'Mine' },
    'add-pupils': { names: ['Me'] },
    'rename-pupil': { pupilId, name: 'Silly' },
    'set-pupil': { pupilId, ability: 0, handicap: null },
    'remove-pupil': { pupilId },
    'delete-pupil': { pupilId },
    'delete-class': { classId },
    'settle-claim': { claimId: 'any', allow: true },
    'allow-claims': { claimIds: ['any'] },
    'merge-pupils': { keptId: pupilId, goneId: pupils[0]!.id },
    'move-results': { lessonId, pupilId, to: null },
    'return-work': { workId: 'any' },
    'confirm-devices': { pupilIds: [pupilId] },
    'lower-hand': { pupilId },
    'choose-list': { listId: null },
    'set-plan': { tableSize: 2 },
    regroup: { by: 'random' },
    'move-pupil': { pupilId, groupId: null },
    'start-tables': {},
    'pause-tables': { paused: true },
    'resume-table': { groupId },
    'finish-tables': { when: 'now' },
    'start-dictation': {},
    'reveal-word': { number: 1 },
    'next-word': { number: 1 },
    'end-dictation': {},
    'class-lessons': { classId },
    'class-record': { classId },
    'list-missed-words': { classId, lessonId, name: 'Mine' },
    'send-list-piece': { fileId: 'file', offset: 0, base64: 'Y2F0' },
    'preview-list': { fileId: 'file' },
    'preview-register': { fileId: 'file' },
    'save-list': { fileId: 'file', name: 'Mine' },
  };
}

describe('while the tables play', () => {
  it('each of the teacher’s requests is refused to a pupil, a visitor and the projector', async () => {
    for (const client of [pupils[0]!.room, visitor, projector]) {
      for (const [type, rest] of Object.entries(teachersActions())) {
        const result = await client.act({ type, ...rest } as RoomAction);
        expect([type, result]).toMatchObject([type, { why: { code: 'room.teacherOnly' } }]);
      }
    }
  });

  it('a pupil has none of a host’s powers at their table, nor any over another seat', async () => {
    const { table } = pupils[0]!;
    const { seats, match } = table.view.table;
    const seat = (table.view.you.seats[0]! + 1) % seats.length;
    const [seatId, turn] = [seats[seat]!.id, match!.turn];
    const actions: Action[] = [
      { type: 'pause' },
      { type: 'end-game' },
      { type: 'set-rules', rules: presetRules('spellitony') },
      { type: 'set-door', locked: false, needsCode: false },
      { type: 'skip', seat, turn },
      { type: 'correct', seat, points: 5, note: '' },
      { type: 'set-bot', seatId, level: 'easy' },
      { type: 'hand-over', seatId, memberId: pupils[0]!.id },
      { type: 'rename-seat', seatId, name: 'Silly' },
      { type: 'show', seat },
      { type: 'hint', seat },
      { type: 'spelling-help', seat },
      { type: 'move', seat, turn, move: { type: 'ready' } },
      { type: 'record' },
    ];
    for (const action of actions)
      expect([action, (await table.act(action)).ok]).toEqual([action, false]);
    expect(table.view.you.host).toBeNull();
  });

  it('a table lets in nobody without its own pass', async () => {
    const { tableId } = host.view().groups[0]!.pass!;
    const elsewhere = pupils.find(({ table }) => table.view.table.id !== tableId)!;
    const tokens = [undefined, visitor.token, projector.token, elsewhere.table.token];
    for (const token of tokens) {
      for (const role of ['player', 'spectator', 'screen']) {
        const client = new TestClient(port, undefined, tablePath(tableId));
        await client.message('greeting');
        client.send({
          type: 'hello',
          protocol: PROTOCOL_VERSION,
          tableId,
          token,
          role,
          name: 'Eve',
        });
        await Promise.race([client.closed, client.message('update')]).catch(() => undefined);
        expect(client.received.map(({ type }) => type)).toEqual(['greeting', 'farewell']);
      }
    }
  });

  it('asking for a name that is taken gives nothing of that pupil’s', async () => {
    await visitor.must({ type: 'pick-name', pupilId: pupils[0]!.id });
    expect(visitor.room).toMatchObject({ role: 'visitor', askedFor: 'Pupil 1' });
    await visitor.must({ type: 'not-me' });
  });

  it('looking in shows no hand, and hears no word', async () => {
    const screen = await joinTable(port, host.view().groups[0]!.pass!);
    expect([screen.view.game!.hand, screen.view.you.spelling]).toEqual([[], undefined]);
    expect((await screen.act({ type: 'spelling-word', voice: true })).ok).toBe(false);
    await screen.close();
  });
});

/** Misspells each word once, and takes help, before laying it. */
async function play({ table, heard, slips }: Pupil) {
  for (;;) {
    const view = await table.until((latest) => latest.table.phase === 'over' || nextAction(latest));
    if (view.table.phase === 'over') return;
    if (canSpell(view) && view.you.spelling!.wrong.length === 0) {
      heard.push(await hearWord(table));
      slips.push([...heard.at(-1)!].reverse().join(''));
      await table.must(spelling(view, slips.at(-1)!));
      await table.must({ type: 'spelling-help', seat: view.you.seats[0]! });
    }
    await table.act((await nextPupilAction(table))!);
  }
}

/** Every state that their table has saved. */
function statesAt({ table }: Pupil) {
  const sql = 'SELECT state FROM states WHERE id = ?';
  const rows = host.database.all<{ state: string }>(sql, table.view.table.id);
  return rows.map(({ state }) => JSON.parse(state) as TableState);
}

describe('all that is sent in a lesson', () => {
  let asked: string;

  beforeAll(async () => {
    await Promise.all(pupils.map(play));
    await projector.as(
      'projector',
      ({ progress }) => progress !== null && progress.finished === progress.tables,
    );
    await teacher.must({ type: 'start-dictation' });
    asked = (await teacher.as('teacher')).dictation!.word.word;
    for (const pupil of pupils) {
      pupil.slips.push([...asked].sort().join(''));
      await pupil.room.must({ type: 'answer', number: 1, word: pupil.slips.at(-1)! });
    }
    await projector.as('projector', ({ dictation }) => dictation?.answered === pupils.length);
  });

  it('shows a pupil no card but their own and those on the line', () => {
    for (const pupil of pupils) {
      const states = statesAt(pupil).flatMap(({ match }) => (match?.cards as WordSpielState) ?? []);
      const updates = pupil.table.all('update');
      for (const update of updates) {
        const mayKnow = states
          .filter(({ turn }) => turn === update.table.match!.turn)
          .flatMap(({ line, players }) => cardsIn([line, players[update.you.seats[0]!]!.hand]));
        expect(cardsIn(update).filter((card) => !mayKnow.includes(card))).toEqual([]);
      }
      const everMayKnow = new Set(cardsIn(updates));
      const patched = cardsIn(pupil.table.all('patch'));
      expect(patched.filter((card) => !everMayKnow.has(card))).toEqual([]);
      expect(cardsIn(updates).length).toBeGreaterThan(50);
      expect(pupil.table.all('patch')).toHaveLength(updates.length - 1);
      const bytes = bytesTo(pupil.table, pupil.room);
      expect(states.filter(({ random }) => bytes.includes(String(random[0])))).toEqual([]);
    }
  });

  it('spells no list word at a table until it is laid there, but for a pupil’s own to hear', () => {
    for (const { table, heard } of pupils) {
      const laid: string[] = [];
      for (const [at, said] of table.received.entries()) {
        const news = said.type === 'patch' ? table.received[at + 1]! : said;
        if (news.type === 'update')
          laid.push(...news.events.flatMap((event) => ('word' in event ? event.word : [])));
        const mayKnow = said.type === 'result' ? heard : listWordsIn(laid.join());
        const words = listWordsIn(JSON.stringify(said));
        expect(words.filter((word) => !mayKnow.includes(word))).toEqual([]);
      }
      expect(heard.length).toBeGreaterThan(1);
    }
  });

  it('gives nobody another’s token', () => {
    const { projectorToken, groups } = host.view();
    const hostTokens = pupils.map((pupil) => statesAt(pupil)[0]!.members[0]!.token);
    const devices = [[projector], [visitor], ...pupils.map(({ room, table }) => [room, table])];
    const tokens = [
      ...[host.hostToken, projectorToken, ...hostTokens],
      ...groups.map(({ pass }) => pass!.token),
      ...devices.flat().map(({ token }) => token),
    ];
    for (const clients of devices) {
      const bytes = bytesTo(...clients);
      const found = new Set(tokens.filter((token) => bytes.includes(token)));
      expect(found).toEqual(new Set(clients.map(({ token }) => token)));
    }
  });

  it('shows the projector no card, score or help', () => {
    expect(bytesTo(projector)).not.toMatch(
      /"(letter|hand|score|help|stuck|abilit|tries|place)\w*":/,
    );
  });

  it('holds no list word in the room’s views before the reveal, and then only that one', async () => {
    const clients = [projector, ...pupils.map(({ room }) => room)];
    for (const client of clients) expect(client.all('patch')).not.toEqual([]);
    expect(listWordsIn(bytesTo(visitor, ...clients))).toEqual([]);
    await teacher.must({ type: 'reveal-word', number: 1 });
    for (const client of clients) {
      const role = client === projector ? 'projector' : 'pupil';
      await client.as(role, ({ dictation }) => dictation?.spelling);
    }
    expect(listWordsIn(bytesTo(visitor, ...clients))).toEqual([asked]);
  });

  it('tells nobody but the teacher what another pupil tried, even in the review', async () => {
    await teacher.must({ type: 'end-dictation' });
    for (const { table } of pupils) await table.must({ type: 'record' });
    const report = JSON.stringify(await teacher.report());
    const slips = pupils.flatMap((pupil) => pupil.slips);
    expect(report).toContain(slips[0]);
    for (const { table, room, slips: own } of pupils) {
      const bytes = bytesTo(table, room);
      expect(slips.filter((slip) => bytes.includes(slip) && !own.includes(slip))).toEqual([]);
    }
    expect(slips.filter((slip) => bytesTo(projector, visitor).includes(slip))).toEqual([]);
  });
});
