/* eslint no-restricted-syntax: off -- Developers read a bug report, so it stays in English. */
import type { NetworkCheck } from '@shared/protocol/network-check';
import { PROTOCOL_VERSION } from '@shared/protocol';
import type { View } from '@shared/protocol/views';
import type { ConnectionState, Farewell } from '@renderer/connection/link';
import { version } from '../../../../package.json';

export interface Circumstances {
  isDesktop: boolean;
  userAgent: string;
  window: { width: number; height: number };
  connection: ConnectionState;
  farewell: Farewell | null;
  view: View | null;
  /** Only the host has one. */
  check: NetworkCheck | null;
}

const NOBODYS_OWN = /^(10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$/;

/** An address that the internet can reach says who somebody is. */
function shown(address: string): string {
  if (NOBODYS_OWN.test(address)) return address;
  return address.includes(':') ? 'an IPv6 address' : 'a public address';
}

function tableLines({ table, you }: View): string[] {
  const { rules, phase, seats, spectators, invite, match } = table;
  const bots = seats.filter(({ bot }) => bot).length;
  return [
    `Table: ${rules.game}, ${phase}${match?.pause ? ', paused' : ''}`,
    `Seats: ${seats.length} (bots: ${bots}, on this device: ${you.seats.length}), watching: ${spectators.length}`,
    `Hosting: ${you.host !== null}, locked: ${invite.locked}, needs a code: ${invite.needsCode}`,
  ];
}

/** Adapters go by address, since people rename them. */
function networkLines(check: NetworkCheck): string[] {
  const { system, program, port, only, adapters, mdns, visitors } = check;
  return [
    `Host: ${program} on ${system}, port ${port}, at ${only ? shown(only) : 'every address'}`,
    `Adapters: ${adapters.map(({ address }) => shown(address)).join(', ') || 'none'}`,
    ...(mdns?.map(
      ({ address, problem }) => `mDNS on ${shown(address)}: ${problem?.code ?? 'working'}`,
    ) ?? ['mDNS: off']),
    `Other devices: ${visitors.length}`,
    ...visitors.map((visitor) => {
      const { device, address, stage, msAgo } = visitor;
      const cause = visitor.stage === 'refused' ? ` (${visitor.cause})` : '';
      return `- ${device} at ${shown(address)}: ${stage}${cause}, ${Math.round(msAgo / 1000)} s ago`;
    }),
  ];
}

/**
 * Text that is safe to post in public. It is built up from counts and fixed words, and takes
 * nothing that a person typed and no message that could name a file.
 */
export function bugDetails(circumstances: Circumstances): string {
  const { isDesktop, userAgent, window, connection, farewell, view, check } = circumstances;
  return [
    `Wordtable ${version}, protocol ${PROTOCOL_VERSION}, in ${isDesktop ? 'the app' : 'a browser'}`,
    `Browser: ${userAgent}`,
    `Window: ${window.width} x ${window.height}`,
    `Connection: ${connection}${farewell ? ` (${farewell.cause})` : ''}`,
    ...(view ? tableLines(view) : []),
    ...(check ? networkLines(check) : []),
  ].join('\n');
}
