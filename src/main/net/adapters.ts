import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { hostAndPort } from '@shared/protocol/address';
import { onlyAddress, type Endpoint } from './listen';

/** No system tells Node when adapters change, so we look this often. */
const POLL_MS = 2000;

/** One IPv4 address of this computer on a network. */
export interface Adapter {
  name: string;
  address: string;
  netmask: string;
}

type Candidate = NetworkInterfaceInfo & { name: string };

const VIRTUAL_NAME =
  /^(u?tun|tap|wg|ppp|ipsec|zt|ham|docker|podman|cni|lx[cd]|br-|bridge|veth|virbr|vmnet|vbox)|vpn|virtual|vmware|wireguard|tailscale|zerotier|nordlynx|hamachi/i;
const PHYSICAL_NAME = /^(en|eth|wl|wi-?fi)/i;
/** None, as tunnels have; then Docker's, VirtualBox's, VMware's and Windows TAP adapters'. */
const VIRTUAL_MAC = /^(00:00:00:00:00:00|02:42|0a:00:27|00:50:56:c0|00:ff)/;

/**
 * Signs that guests in the room cannot reach an address, gravest first. The default route is not
 * among them, since a VPN takes it.
 */
const DOUBTS: ((candidate: Candidate) => boolean)[] = [
  ({ name, mac }) => VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac),
  ({ netmask }) => netmask === '255.255.255.255',
  ({ address }) => address.startsWith('169.254.'),
  ({ name }) => !PHYSICAL_NAME.test(name),
  ({ address }) => !/^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./.test(address),
  ({ address }) => !address.startsWith('192.168.'),
];

function byLikelihood(a: Candidate, b: Candidate): number {
  const deciding = DOUBTS.find((doubt) => doubt(a) !== doubt(b));
  if (!deciding) return 0;
  return deciding(a) ? 1 : -1;
}

/** The adapters that lead to other computers, the one likeliest to reach the room first. */
export function usableAdapters(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): Adapter[] {
  return Object.entries(interfaces)
    .flatMap(([name, entries = []]) => entries.map((entry) => ({ name, ...entry })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .sort(byLikelihood)
    .map(({ name, address, netmask }) => ({ name, address, netmask }));
}

export function isOnNetworkOf({ address, netmask }: Adapter, other: string): boolean {
  const octets = (text: string): number[] => text.split('.').map(Number);
  const network = (text: string): string =>
    octets(netmask)
      .map((mask, index) => mask & (octets(text)[index] ?? 0))
      .join('.');
  return network(address) === network(other);
}

/** Calls back at once, and whenever the adapters change. Returns the function that stops. */
export function watchAdapters(listener: (adapters: Adapter[]) => void): () => void {
  let known = readAdapters() ?? [];
  const timer = setInterval(() => {
    const adapters = readAdapters() ?? known;
    if (isDeepStrictEqual(adapters, known)) return;
    known = adapters;
    listener(known);
  }, POLL_MS);
  listener(known);
  return () => clearInterval(timer);
}

/** Null when the system will not say, as happens while an adapter is being removed. */
export function readAdapters(): Adapter[] | null {
  try {
    return usableAdapters(networkInterfaces());
  } catch {
    return null;
  }
}

/**
 * Gives the addresses that guests can open, likeliest first: at once, and whenever they change.
 * Returns the function that stops.
 */
export function watchInviteUrls(
  { port, listen }: Endpoint,
  listener: (urls: string[]) => void,
): () => void {
  const urlOf = (address: string): string => `http://${hostAndPort(address, port)}`;
  const only = onlyAddress(listen);
  if (only === null) {
    return watchAdapters((adapters) => listener(adapters.map(({ address }) => urlOf(address))));
  }
  listener([urlOf(only)]);
  return () => undefined;
}

/** Whether a socket's real address is loopback, or one of this computer's own. */
export function isOwnAddress(address: string): boolean {
  if (address === '::1' || address.startsWith('127.')) return true;
  try {
    return Object.values(networkInterfaces())
      .flat()
      .some((own) => own?.address === address);
  } catch {
    return false;
  }
}
