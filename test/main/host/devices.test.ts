import { afterEach, describe, expect, it } from 'vitest';
import { actingFor } from '@main/library/devices';
import { BookPlayers } from '@main/library/book-players';
import { Roll } from '@main/library/roll';
import { deviceWith } from '@main/runtime/tokens';
import type { Database } from '@main/storage/database';
import { changePeople, readPeople } from '@main/storage/people';
import { listGames, readGame, saveGame } from '@main/storage/score-book';
import type { OwnPerson } from '@shared/library/people';
import { succeed } from '@shared/outcome';
import { TestClient } from '../../support/client';
import { startTestHost, startTestRoom } from '../../support/host';
import { valueOf } from '../../support/outcomes';
import { RoomClient } from '../../support/room-client';
import { nextAction } from '../../support/simple-player';
import { tempFolder } from '../../support/temp-folder';

type Client = TestClient<never>;
const HELP = { safeTries: true } as const;

let closeOpen: (() => Promise<void>) | undefined;
afterEach(async () => {
  await closeOpen?.();
  closeOpen = undefined;
});

const deviceOf = (client: Client) => client.all('welcome')[0]!.device!;
const myPeople = async (client: Client) =>
  (await client.must({ type: 'my-people' } as never)) as unknown as OwnPerson[];
const myNames = async (client: Client) => (await myPeople(client)).map(({ name }) => name);
const links = (database: Database) => database.all('SELECT * FROM device_people');
const mayActFor = (database: Database, client: Client, id: string) =>
  actingFor(database, { access: 'guest', deviceId: deviceWith(deviceOf(client)).id }, id).ok;

/** Closes whatever was open in the folder, and opens a table with Gran at it. */
async function evening(dataDir: string) {
  await closeOpen?.();
  const { port, hostToken, database, stop } = await startTestHost({ dataDir, seed: 1 });
  closeOpen = stop;
  const gran = await TestClient.join(port, { token: hostToken, name: 'Gran' });
  const join = (name: string, device?: string) => TestClient.join(port, { name, device });
  const asked = async () => {
    await gran.must({ type: 'history', before: 0 });
    return gran.view.you.host!.namesakes;
  };
  const answer = async (isSame: boolean) =>
    gran.must({ type: 'settle-namesake', seatId: (await asked())[0]!.seatId, isSame });

  /** Plays until a turn is over, since a game with none is not kept. */
  async function play(...guests: TestClient[]) {
    await gran.must({ type: 'start' });
    for (let step = 0; step < 4; step++) {
      for (const client of [gran, ...guests]) {
        await client.must({ type: 'history', before: 0 });
        const action = nextAction(client.view);
        if (action) await client.must(action);
      }
    }
    await gran.must({ type: 'end-game' });
  }
  return { port, database, gran, join, asked, answer, play };
}

/** A folder where Ana has a rocket, private help and a phone. */
async function family() {
  const dataDir = tempFolder();
  const { gran, join } = await evening(dataDir);
  const ana = await join('Ana');
  const { seatId } = ana.view.table.seats[1]!;
  await ana.must({ type: 'set-look', seatId, picture: 'rocket' });
  await gran.must({ type: 'set-handicap', seatId, handicap: HELP });
  const [person] = await myPeople(ana);
  return { dataDir, phone: deviceOf(ana), id: person!.id };
}

const helpOf = (client: TestClient) => Object.values(client.view.you.handicaps ?? {});

function gamesOf(database: Database, id: string) {
  const roll = new Roll(readPeople(database));
  return listGames(database).filter(({ players }) =>
    players.some((seat) => roll.playerIn(seat)?.key === `person ${id}`),
  ).length;
}

describe('at the family’s table', () => {
  it('a known device has its person’s look and help, and nobody is asked', async () => {
    const { dataDir, phone } = await family();
    const { join, asked, database } = await evening(dataDir);
    const ana = await join('ana', phone);
    expect(helpOf(ana)).toEqual([HELP]);
    expect(ana.view.table.seats[1]!.look!.picture).toBe('rocket');
    expect(await asked()).toEqual([]);
    expect(JSON.stringify([links(database), database.all('SELECT * FROM hosted')])).not.toContain(
      phone,
    );
  });

  it('another device gets nothing of hers, and her game follows her after a Yes', async () => {
    const { dataDir, id } = await family();
    const { join, asked, answer, play, database } = await evening(dataDir);
    const ana = await join('Ana');
    expect(helpOf(ana)).toEqual([]);
    expect(await asked()).toMatchObject([{ name: 'Ana' }]);
    await play(ana);
    expect(JSON.stringify(ana.received)).not.toMatch(new RegExp(`${id}|rocket|safeTries":true`));
    expect([gamesOf(database, id), mayActFor(database, ana, id)]).toEqual([0, false]);

    await answer(true);
    expect([gamesOf(database, id), mayActFor(database, ana, id)]).toEqual([1, true]);
    expect(await myNames(ana)).toEqual(['Ana']);
    expect(helpOf(ana)).toEqual([HELP]);
    expect(readPeople(database).flatMap(({ formerNames }) => formerNames)).toEqual([]);
  });

  it('an unanswered question comes again, and a No is for good', async () => {
    const { dataDir, phone, id } = await family();
    const tablet = deviceOf(await (await evening(dataDir)).join('Ana'));
    const second = await evening(dataDir);
    await second.join('Ana', tablet);
    await second.answer(false);
    expect(await second.asked()).toEqual([]);

    const { join, asked, database } = await evening(dataDir);
    const other = await join('Ana', tablet);
    expect(await asked()).toEqual([]);
    const ana = await join('Ana', phone);
    expect(ana.view.table.seats.map(({ name }) => name)).toEqual(['Gran', 'Ana 2', 'Ana']);
    expect([await myNames(other), await myNames(ana)]).toEqual([['Ana 2'], ['Ana']]);
    expect(mayActFor(database, other, id)).toBe(false);
  });

  it('a Yes gives her the place of her phone that has gone', async () => {
    const { dataDir, phone } = await family();
    const { join, gran, answer } = await evening(dataDir);
    await (await join('Ana', phone)).close();
    await gran.until(({ table }) => table.seats[1]?.present === false);
    const ana = await join('Ana');
    await answer(true);
    await ana.until(({ table }) => table.seats.length === 2);
    expect(ana.view.table.seats[1]).toMatchObject({ name: 'Ana', present: true });
    expect(helpOf(ana)).toEqual([HELP]);
  });

  it.each(['her own', 'a new'])(
    'the seat that the host tapped for her goes to %s phone',
    async (which) => {
      const { dataDir, phone, id } = await family();
      const { join, gran, asked, answer } = await evening(dataDir);
      await gran.must({ type: 'seat-person', personId: id });
      await join('Cleo');
      const ana = await join('Ana', which === 'her own' ? phone : undefined);
      expect(await asked()).toMatchObject([{ name: 'Ana', hasSeat: true }]);
      await answer(true);
      expect(await myNames(ana)).toEqual(['Ana']);
      expect(ana.view.table.seats.map(({ name }) => name)).toEqual(['Gran', 'Ana', 'Cleo']);
      expect([ana.view.you.seats, helpOf(ana)]).toEqual([[1], [HELP]]);
    },
  );

  it('both people on a shared phone that comes back get their seats', async () => {
    const { join, gran, answer } = await evening(tempFolder());
    const before = await join('Ana');
    await before.must({ type: 'sit', name: 'Ben' });
    await before.close();
    await gran.until(({ table }) => table.seats[1]?.present === false);
    const phone = await join('Ana', deviceOf(before));
    await phone.must({ type: 'sit', name: 'Ben' });
    await answer(true);
    await answer(true);
    expect(await myNames(phone)).toEqual(['Ben', 'Ana']);
    expect(phone.view.table.seats.map(({ name }) => name)).toEqual(['Gran', 'Ana', 'Ben']);
    expect(phone.view.you.seats).toEqual([1, 2]);
  });

  it('giving her seat back in a game makes the new device hers', async () => {
    const { dataDir, phone } = await family();
    const { join, gran } = await evening(dataDir);
    const old = await join('Ana', phone);
    await gran.must({ type: 'start' });
    await old.close();
    const ana = await join('Ana');
    expect(await myNames(ana)).toEqual([]);
    const { seatId } = ana.view.table.seats[1]!;
    await gran.must({ type: 'hand-over', seatId, memberId: ana.view.you.memberId });
    expect(await myNames(ana)).toEqual(['Ana']);
  });

  it('two on one laptop are two people, and the ids in a record open nothing', async () => {
    const { join, play, database } = await evening(tempFolder());
    const [laptop, cleo] = [await join('Ana'), await join('Cleo')];
    await laptop.must({ type: 'sit', name: 'Ben' });
    expect(await myNames(laptop)).toEqual(['Ben', 'Ana']);
    await play(cleo);
    const opened = readPeople(database).filter(({ id }) => mayActFor(database, cleo, id));
    expect(opened.map(({ name }) => name)).toEqual(['Cleo']);
  });

  it('games that know her only by name go to no device until the host says', async () => {
    const dataDir = tempFolder();
    const first = await evening(dataDir);
    await first.play(await first.join('Ana'));
    const record = valueOf(readGame(first.database, listGames(first.database)[0]!.id));
    const players = record.players.map(({ name, bot }) => ({ name, bot }));
    valueOf(saveGame(first.database, { ...record, players }));
    valueOf(changePeople(first.database, () => succeed([])));

    const { join, answer, database } = await evening(dataDir);
    const ana = await join('Ana');
    const games = async () => gamesOf(database, (await myPeople(ana))[0]!.id);
    expect(await games()).toBe(0);
    await answer(true);
    expect(await games()).toBe(1);
  });

  it('a watcher and a screen are linked to nobody, and links go with their person', async () => {
    const { dataDir, id, phone } = await family();
    const { port, database } = await evening(dataDir);
    const screen = await TestClient.join(port, { role: 'screen', device: phone });
    expect(JSON.stringify(await screen.act({ type: 'my-people' }))).not.toContain('Ana');
    await TestClient.join(port, { role: 'spectator' });
    await TestClient.join(port, { role: 'screen' });
    expect(links(database)).toHaveLength(1);
    valueOf(new BookPlayers(database).delete(`person ${id}`));
    expect(links(database)).toEqual([]);
  });
});

async function lesson(dataDir: string) {
  await closeOpen?.();
  const room = await startTestRoom({ dataDir });
  closeOpen = () => room.close({ save: false });
  const teacher = await RoomClient.enter(room.port, room.hostToken);
  const [known] = (await teacher.as('teacher')).classes;
  await teacher.must(
    known
      ? { type: 'choose-class', classId: known.id }
      : { type: 'new-class', name: 'Oak', names: ['Ana B', 'Ben', 'Cleo'] },
  );
  const { pupils } = await teacher.as('teacher');
  const idOf = (name: string) => pupils.find((each) => each.name === name)!.id;
  const visit = (device?: string) => new RoomClient(room.port).join({ device });
  async function sit(name: string, device?: string) {
    const client = await visit(device);
    await client.must({ type: 'pick-name', pupilId: idOf(name) });
    return client;
  }
  return { ...room, teacher, idOf, visit, sit };
}

describe('in a class', () => {
  it('a first device is hers, and is offered her name next lesson; coming back costs no write', async () => {
    const dataDir = tempFolder();
    const tablet = deviceOf(await (await lesson(dataDir)).sit('Ben'));
    const { visit, sit, idOf, database } = await lesson(dataDir);
    const revision = database.get('SELECT n FROM revision');
    expect((await (await visit(tablet)).as('visitor')).own).toEqual([idOf('Ben')]);
    expect(database.get('SELECT n FROM revision')).toEqual(revision);
    expect((await (await visit()).as('visitor')).own).toEqual([]);
    expect((await (await sit('Ben', tablet)).as('pupil')).isKnown).toBe(true);
  });

  it('a new device plays at once, and has her record only once the teacher says', async () => {
    const dataDir = tempFolder();
    await (await lesson(dataDir)).sit('Ben');
    const { sit, teacher, idOf, database } = await lesson(dataDir);
    const [ben, cleo] = [await sit('Ben'), await sit('Cleo')];
    expect((await ben.as('pupil')).isKnown).toBe(false);
    expect(await myNames(ben)).toEqual([]);
    const { pupils } = await teacher.as('teacher', (view) => view.pupils[2]!.presence !== 'absent');
    expect(pupils.map(({ isOnNewDevice }) => isOnNewDevice)).toEqual([false, true, false]);

    const confirm = { type: 'confirm-devices' as const, pupilIds: [idOf('Ben')] };
    expect((await ben.act(confirm)).ok).toBe(false);
    await teacher.must(confirm);
    expect(await myNames(ben)).toEqual(['Ben']);
    expect(mayActFor(database, cleo, idOf('Ben'))).toBe(false);
  });

  it('a name that was picked by mistake leaves the device nothing', async () => {
    const { sit, teacher } = await lesson(tempFolder());
    const slip = await sit('Ben');
    await slip.must({ type: 'not-me' });
    const [zed, cleo] = [await sit('Cleo'), await sit('Cleo')];
    const { claims } = await teacher.as('teacher', (view) => view.claims.length > 0);
    await teacher.must({ type: 'settle-claim', claimId: claims[0]!.id, allow: true });
    expect(await Promise.all([slip, zed, cleo].map(myNames))).toEqual([[], [], ['Cleo']]);
  });

  it('a pupil and somebody of the family become one, which an open room does not undo', async () => {
    const { dataDir, phone, id } = await family();
    const { sit, teacher, idOf, database } = await lesson(dataDir);
    const pupilId = idOf('Ana B');
    const tablet = await sit('Ana B');
    const merge = (pupil: string) =>
      ({ type: 'merge-pupil', pupilId: pupil, personId: id }) as never;
    expect((await tablet.act(merge(pupilId))).ok).toBe(false);
    await teacher.must(merge(pupilId));
    expect((await teacher.act(merge(idOf('Ben')))).ok).toBe(false);
    const { pupil } = await tablet.as('pupil', (view) => view.pupil.look.picture === 'rocket');
    expect(pupil.name).toBe('Ana B');

    const book = new BookPlayers(database);
    valueOf(book.rename(`person ${pupilId}`, 'Annie'));
    await teacher.must({ type: 'set-pupil', pupilId, ability: 3, handicap: null });
    await teacher.must({ type: 'rename-pupil', pupilId, name: 'Ana Bell' });
    expect(readPeople(database)).toContainEqual(
      expect.objectContaining({ name: 'Annie', ability: 3 }),
    );
    expect(mayActFor(database, tablet, id)).toBe(true);
    expect(helpOf(await (await evening(dataDir)).join('Annie', phone))).toEqual([HELP]);
  });

  it('a pupil who is deleted in the score book does not come back with the room’s copy', async () => {
    const { dataDir, id } = await family();
    const { teacher, idOf, database } = await lesson(dataDir);
    await teacher.must({ type: 'merge-pupil', pupilId: idOf('Ana B'), personId: id } as never);
    valueOf(new BookPlayers(database).delete(`person ${idOf('Ana B')}`));
    await teacher.must({ type: 'add-pupils', names: ['Dev'] });
    expect((await teacher.report()).pupils.map(({ name }) => name)).toEqual(['Ben', 'Cleo', 'Dev']);
    expect(links(database)).toEqual([]);
  });
});
