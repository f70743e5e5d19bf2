import { once } from 'node:events';
import { createServer, type AddressInfo, type Server } from 'node:net';
import { range } from '@shared/lists';
import { refuse, succeed, type Outcome, type Refusal } from '@shared/outcome';

const LAST_PORT = 65_535;
const PORTS_TO_TRY = 50;
const ANY_PORT = 0;
/** The system may choose a port that browsers refuse, so it gets several tries. */
const ANY_PORTS = range(5).map(() => ANY_PORT);

/** The bad ports of https://fetch.spec.whatwg.org/#port-blocking. */
export const PORTS_BROWSERS_REFUSE: ReadonlySet<number> = new Set([
  1, 7, 9, 11, 13, 15, 17, 19, 20, 21, 22, 23, 25, 37, 42, 43, 53, 69, 77, 79, 87, 95, 101, 102,
  103, 104, 109, 110, 111, 113, 115, 117, 119, 123, 135, 137, 139, 143, 161, 179, 389, 427, 465,
  512, 513, 514, 515, 526, 530, 531, 532, 540, 548, 554, 556, 563, 587, 601, 636, 989, 990, 993,
  995, 1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, 6665, 6666, 6667, 6668,
  6669, 6679, 6697, 10080,
]);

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
  let failure: NodeJS.ErrnoException | undefined;
  for (const candidate of portsToTry(port, orNextFree)) {
    try {
      if (onlyAddress(listen) === null) await checkUnshared(candidate);
      await once(server.listen(candidate, listen), 'listening');
      const taken = (server.address() as AddressInfo).port;
      if (!PORTS_BROWSERS_REFUSE.has(taken)) return succeed(taken);
      await once(server.close(), 'close');
    } catch (error) {
      failure = error as NodeJS.ErrnoException;
      // Windows answers EACCES for ports that it has reserved.
      if (failure.code !== 'EADDRINUSE' && failure.code !== 'EACCES') break;
    }
  }
  return explain(failure, { port, listen });
}

function portsToTry(port: number, orNextFree: boolean): number[] {
  if (port === ANY_PORT) return ANY_PORTS;
  if (!orNextFree) return [port];
  return [...range(PORTS_TO_TRY).map((step) => Math.min(port + step, LAST_PORT)), ...ANY_PORTS];
}

/**
 * macOS and Windows let us listen on every address while another program holds the same port on
 * some of them, and that program would get our guests. Throws if so.
 */
async function checkUnshared(port: number): Promise<void> {
  if (port === ANY_PORT) return;
  for (const address of ['127.0.0.1', '0.0.0.0']) {
    const probe = createServer((connection) => connection.destroy());
    await once(probe.listen(port, address), 'listening');
    await once(probe.close(), 'close');
  }
}

function explain(error: NodeJS.ErrnoException | undefined, { port, listen }: Endpoint): Refusal {
  if (!error) return refuse('net.portRefusedByBrowsers', { port });
  switch (error.code) {
    case 'EADDRINUSE':
      return refuse('net.portInUse', { port });
    case 'EACCES':
      return refuse('net.portForbidden', { port });
    case 'EADDRNOTAVAIL':
    case 'EAFNOSUPPORT':
      return refuse('net.noSuchAddress', { address: String(listen) });
    default:
      return refuse('net.cannotListen', { port, error: error.message });
  }
}
