import type { Message } from '@shared/i18n';
import type { FarewellCause } from './farewell';

/** What kind of device it is, from a fixed list, so that nothing a guest wrote is passed on. */
export type DeviceKind = 'iphone' | 'ipad' | 'android' | 'chromebook' | 'mac' | 'windows' | 'other';

/** A farewell's cause; or it used a name that is not local (`host-name`), or another site's page. */
export type Bar = FarewellCause | 'host-name' | 'origin';

/** How far a device has got. */
export type Approach =
  /** It fetched the page, and no socket has followed. */
  | { stage: 'page' }
  /** Its socket came, and it has not asked to join. */
  | { stage: 'socket' }
  | { stage: 'refused'; cause: Bar }
  | { stage: 'joined' }
  /** It was at the table. */
  | { stage: 'gone' };

/** Another device that has reached the host's computer. */
export type Visitor = Approach & {
  address: string;
  device: DeviceKind;
  /** Since it got that far. */
  msAgo: number;
};

/** An adapter that the table is advertised on. */
export interface Advertised {
  name: string;
  address: string;
  /** What went wrong on it. */
  problem: Message | null;
}

/** What the host's computer knows about who can reach it. */
export interface NetworkCheck {
  /** As Node's `process.platform`. */
  system: string;
  /** What a firewall knows the host as. */
  program: 'wordtable' | 'node';
  port: number;
  /** The one address that the table listens on. Null for all of them. */
  only: string | null;
  /** The networks that it listens on, likeliest first. */
  adapters: { name: string; address: string }[];
  /** Where the table is advertised. Null with mDNS off. */
  mdns: Advertised[] | null;
  /** Whether the one who asks is on another device, which shows that the firewall is open. */
  askedFromAfar: boolean;
  /** Latest first, without the host's own windows. */
  visitors: Visitor[];
}
