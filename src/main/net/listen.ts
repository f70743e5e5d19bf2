import { once } from 'node:events';
import { createServer, type AddressInfo, type Server } from 'node:net';
import { range } from '@shared/lists';
import { refuse, succeed, type Outcome } from '@shared/outcome';

const LAST_PORT = 65_535;
const PORTS_TO_TRY = 50;
const ANY_PORT = 0;

/** Where a table listens. */
export interface Endpoint {
  port: number;
  /** An IP address. Left out: every adapter, by IPv4 and, where the system has it, IPv6. */
  listen?: string;
}

/** The one address that `listen` names, or null if it means every adapter. */
export function onlyAddress(listen: string | undefined): string | null {
  return listen === undefined || listen === '0.0.0.0' || listen === '::' ? null : listen;
}

/** Starts listening, and answers with the port. */
export async function listenOn(
  server: Server,
  { port, listen, orNextFree }: Endpoint & { orNextFree: boolean },
): Promise<Outcome<number>> {
  const nextPorts = range(PORTS_TO_TRY).map((step) => Math.min(port + step, LAST_PORT));
  let failure: NodeJS.ErrnoException | undefined;
  for (const candidate of orNextFree ? [...nextPorts, ANY_PORT] : [port]) {
    try {
      if (onlyAddress(listen) === null) await checkUnshared(candidate);
      await once(server.listen(candidate, listen), 'listening');
      return succeed((server.address() as AddressInfo).port);
    } catch (error) {
      failure = error as NodeJS.ErrnoException;
      // Windows answers EACCES for ports that it has reserved.
      if (failure.code !== 'EADDRINUSE' && failure.code !== 'EACCES') break;
    }
  }
  return refuse(explain(failure, { port, listen }));
}

/**
 * macOS and Windows let us listen on every address while another program holds the same port on
 * some of them, and that program would get our guests. Throws if so.
 */
async function checkUnshared(port: number): Promise<void> {
  if (port === ANY_PORT) return;
  for (const address of ['127.0.0.1', '0.0.0.0']) {
    const probe = createServer((visitor) => visitor.destroy());
    await once(probe.listen(port, address), 'listening');
    await once(probe.close(), 'close');
  }
}

function explain(error: NodeJS.ErrnoException | undefined, { port, listen }: Endpoint): string {
  switch (error?.code) {
    case 'EADDRINUSE':
      return `Port ${port} is in use by another program. Choose another with --port, or leave it out.`;
    case 'EACCES':
      return `This computer does not let you use port ${port}. Choose another, above 1023, with --port.`;
    case 'EADDRNOTAVAIL':
    case 'EAFNOSUPPORT':
      return `This computer has no address ${listen}. Give --listen one of its own, or leave it out.`;
    default:
      return `The table could not listen on port ${port}: ${error?.message}.`;
  }
}
