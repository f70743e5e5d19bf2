import { describe, it } from 'vitest';
import { type Call, type CallName, CALLS } from '@shared/api';
import { hostAndPort } from '@shared/protocol/address';
import { HostClient } from '../support/host-client';
import { type Computer, simulateLan } from './support/network';
import { dial, look, serve } from './support/programs';

async function enter(from: Computer, address: string, link: { port: number; hostToken: string }) {
  const options = await dial(from, address, link.port);
  return HostClient.enter(hostAndPort(address, link.port), link.hostToken, options);
}

describe.concurrent('the host’s link', () => {
  it('makes local calls only on the host’s own computer', async (t) => {
    const { host, guest } = await simulateLan(t);
    const link = await serve(t, host);
    const afar = await enter(guest, host.address, link);
    t.expect(afar.host.isLocal).toBe(false);
    await afar.call({ type: 'word-lists' });
    for (const type of Object.keys(CALLS) as CallName[]) {
      if (CALLS[type].access !== 'local') continue;
      t.expect(await afar.act({ type } as Call)).toMatchObject({
        why: { code: 'refused.localOnly' },
      });
    }

    const near = await enter(host, host.address, link);
    t.expect(near.host.isLocal).toBe(true);
    const { fileId } = await near.call({ type: 'back-up' });
    t.expect((await afar.act({ type: 'read-piece', fileId, offset: 0 })).ok).toBe(false);
  });

  it('advertises a table for guests, and never a solo game', async (t) => {
    const { host, guest } = await simulateLan(t);
    const window = await enter(host, '127.0.0.1', await serve(t, host));
    const looking = await look(guest);
    await looking.tables(1);
    await window.call({ type: 'host-table', tableName: 'Alone', mode: 'solo' });
    await looking.tables(0);
    // Any announcement of the solo game would come before a later table's.
    await serve(t, host, '--name', 'Later');
    const { tables } = await looking.until((found) =>
      found.tables.some(({ name }) => name === 'Later'),
    );
    t.expect(tables).toHaveLength(1);
  });
});
