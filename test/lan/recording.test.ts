import { describe, it, type TestContext } from 'vitest';
import { hostAndPort } from '@shared/protocol/address';
import { bareSecret } from '@shared/protocol/bound-secrets';
import { SOCKET_PATH, tablePath } from '@shared/protocol';
import { TestClient } from '../support/client';
import { nextPupilAction, saveWeeksWords, WEEKS_WORDS } from '../support/lesson';
import { program, skipWithout } from '../support/needs';
import { RoomClient } from '../support/room-client';
import { nextAction, playUntil } from '../support/simple-player';
import { capture } from './support/capture';
import { type Computer, simulateLan } from './support/network';
import { dial, newFolder, serve } from './support/programs';

/** The host, and where every device is, the host's and the teacher's own included. */
interface Scene {
  context: TestContext;
  host: Computer;
  devices: Computer;
  address: string;
}

/** It asks for no compression, which would hide the page from the search. */
const FETCH = `require('node:http').get(process.argv[1], (response) => response.resume())`;

/** Serves, and fetches the page as a phone would. */
async function arrive({ context, host, devices, address }: Scene, ...flags: string[]) {
  const { port, hostToken, output } = await serve(context, host, ...flags);
  const at = hostAndPort(address, port);
  await devices.run([process.execPath, '--eval', FETCH, `http://${at}/`]);
  const code = /#code=(\S+)/.exec(output())?.[1];
  return { at, hostToken, code, line: () => dial(devices, address, port) };
}

function tokensOf(...clients: TestClient[]) {
  const welcomes = clients.flatMap((client) => client.all('welcome'));
  return welcomes.flatMap(({ token, device }) => (device ? [token, device] : [token]));
}

/** Plays a whole game, and returns its secrets. */
async function playGame(scene: Scene) {
  const { at, hostToken, code, line } = await arrive(scene);
  const names = ['Annabel', 'Benedict'];
  const ann = await TestClient.join(at, { token: hostToken, name: names[0] }, await line());
  const ben = await TestClient.join(at, { name: names[1], code }, await line());
  await ann.must({ type: 'start' });
  const dealt = await Promise.all([ann, ben].map((each) => each.until(({ game }) => game)));
  const [{ table, you }] = await Promise.all([playUntil(ann), playUntil(ben)]);
  const record = await ben.must({ type: 'record' });
  const cards = dealt.flatMap(({ game }) => game!.hand);
  scene.context.expect(cards).toHaveLength(20);
  return [
    ...names,
    ...tokensOf(ann, ben),
    you.host!.screenToken,
    ...(code ? [code] : []),
    ...[...cards, record, table.match!.sheet.totals].map((each) => JSON.stringify(each)),
    // Any card of any later hand.
    '"letter"',
  ];
}

async function playAsPupil(table: TestClient) {
  for (;;) {
    const view = await table.until((now) => now.table.phase === 'over' || nextAction(now));
    if (view.table.phase === 'over') return;
    await table.act((await nextPupilAction(table))!);
  }
}

/** Teaches a whole lesson, and returns its secrets. */
async function teachLesson(scene: Scene) {
  const dataDir = newFolder(scene.context);
  const listId = saveWeeksWords(dataDir);
  const { at, hostToken, code, line } = await arrive(scene, '--class', '--data-dir', dataDir);
  const names = ['Cordelia', 'Dashiell', 'Evangeline'];
  const teacher = await new RoomClient(at, await line()).join({ token: hostToken });
  await teacher.must({ type: 'new-class', name: 'Otters', names });
  await teacher.must({ type: 'choose-list', listId });

  const pupils: RoomClient[] = [];
  for (const name of names.slice(0, 2)) {
    const pupil = await new RoomClient(at, await line()).join({ code });
    await pupil.must({ type: 'type-name', name });
    pupils.push(pupil);
  }

  const slips: string[] = [];
  await teacher.must({ type: 'start-dictation' });
  for (let number = 1; number <= WEEKS_WORDS.length; number++) {
    const { dictation } = await teacher.as('teacher');
    slips.push([...dictation!.word.word].sort().join(''));
    await pupils[0]!.must({ type: 'answer', number, word: slips.at(-1)! });
    await teacher.must({ type: 'reveal-word', number });
    await teacher.must(
      number < WEEKS_WORDS.length ? { type: 'next-word', number } : { type: 'end-dictation' },
    );
  }

  await teacher.must({ type: 'start-tables' });
  const tables: TestClient[] = [];
  for (const pupil of pupils) {
    const { tableId, token } = (await pupil.as('pupil', ({ pass }) => pass)).pass!;
    tables.push(await new TestClient(at, await line(), tablePath(tableId)).join({ token }));
  }
  await Promise.all(tables.map(playAsPupil));

  const { projectorToken } = await teacher.as('teacher');
  return [
    ...names,
    ...WEEKS_WORDS,
    ...slips,
    ...tokensOf(teacher, ...pupils, ...tables),
    projectorToken,
    ...(code ? [code] : []),
    JSON.stringify(await teacher.report()),
  ];
}

async function record(context: TestContext, adapter: 'eth0' | 'lo') {
  skipWithout(context, program('python3'));
  const { host, guest } = await simulateLan(context);
  const from =
    adapter === 'lo'
      ? { devices: host, address: '127.0.0.1' }
      : { devices: guest, address: host.address };
  const stop = await capture(host, adapter);
  const scene = { context, host, ...from };
  const secrets = [...(await playGame(scene)), ...(await teachLesson(scene))].map(bareSecret);
  const bytes = await stop();
  return { bytes, secrets, found: secrets.filter((secret) => bytes.includes(secret)) };
}

describe.concurrent('a recording of a whole game and a whole lesson', () => {
  it('holds no name, card, word, token, code or result on the LAN', async (t) => {
    const { bytes, found } = await record(t, 'eth0');
    t.expect(found).toEqual([]);
    const publicParts = ['_wordtable', '<title>Wordtable', `GET ${SOCKET_PATH}?table=`, '"seal"'];
    t.expect(publicParts.filter((part) => bytes.includes(part))).toEqual(publicParts);
  });

  it('holds them all on loopback, where sockets are plain', async (t) => {
    const { secrets, found } = await record(t, 'lo');
    t.expect(found).toEqual(secrets);
  });
});
