import { createHash } from 'node:crypto';
import { isIPv4 } from 'node:net';
import { z } from 'zod';
import { MAX_PUPILS } from '@shared/classroom/views';
import { DEFAULT_LANGUAGE } from '@shared/languages';
import { type HeardTable, PROTOCOL_VERSION } from '@shared/protocol';
import { languageSchema } from '@shared/games/rule-schemas';
import { cleanText, MAX_TABLE_NAME_LENGTH } from '@shared/text';

export const SERVICE_TYPE = '_wordtable._tcp.local';
const ALL_SERVICE_TYPES = '_services._dns-sd._udp.local';
const TTL_SECONDS = 120;
/** Far more records or questions than an honest packet holds. The rest are not looked at. */
export const MOST_PER_PACKET = 100;
/** As many known answers as fit in one packet. A table that is left out only answers again. */
const MOST_KNOWN = 15;

interface DataByType {
  PTR: string;
  SRV: { priority: number; weight: number; port: number; target: string };
  TXT: Buffer[];
  A: string;
  /** The types that a name has, and so that it has no others. */
  NSEC: { nextDomain: string; rrtypes: string[] };
}

/** `flush` tells a cache to drop what it held under that name. A `ttl` of 0 withdraws a record. */
interface RecordOf<Type extends keyof DataByType> {
  name: string;
  type: Type;
  ttl: number;
  flush?: boolean;
  data: DataByType[Type];
}
export type DnsRecord = { [Type in keyof DataByType]: RecordOf<Type> }[keyof DataByType];

export interface DnsPacket {
  answers: DnsRecord[];
  additionals: DnsRecord[];
}

export interface Question {
  name: string;
  type: string;
}

export interface DnsQuery {
  id?: number;
  questions: Question[];
  /** What the asker knows already. */
  answers: DnsRecord[];
}

/** A table, as one packet tells of it. */
export interface Sighting {
  summary: HeardTable;
  port: number;
  addresses: string[];
  leaving: boolean;
}

export function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

function namesOf(tableId: string): { instance: string; target: string } {
  const hash = createHash('sha256').update(tableId).digest('hex');
  const label = `wordtable-${hash.slice(0, 12)}`;
  return { instance: `${label}.${SERVICE_TYPE}`, target: `${label}.local` };
}

function pointerTo(tableId: string, ttl: number): DnsRecord {
  return { type: 'PTR', name: SERVICE_TYPE, ttl, data: namesOf(tableId).instance };
}

/** Asks every table to answer, but for those that are known (RFC 6762 §7.1). */
export function queryForTables(known: { tableId: string; ageMs: number }[]): DnsQuery {
  return {
    questions: [{ name: SERVICE_TYPE, type: 'PTR' }],
    answers: known
      .slice(0, MOST_KNOWN)
      .map(({ tableId, ageMs }) => pointerTo(tableId, TTL_SECONDS - Math.ceil(ageMs / 1000))),
  };
}

/** The DNS-SD records of a table on one adapter. Its name is in TXT, so two may share one. */
export function recordsFor(summary: HeardTable, address: string, port: number): DnsRecord[] {
  const { instance, target } = namesOf(summary.tableId);
  const fields = {
    protocol: PROTOCOL_VERSION,
    id: summary.tableId,
    name: summary.name,
    game: summary.game,
    seats: summary.seats,
    playing: Number(summary.playing),
    locked: Number(summary.locked),
    code: Number(summary.needsCode),
    language: summary.language,
    ...(summary.room && { room: 1 }),
  };
  const text = Object.entries(fields).map(([key, value]) => Buffer.from(`${key}=${value}`));
  const ttl = TTL_SECONDS;
  const own = { ttl, flush: true };
  return [
    pointerTo(summary.tableId, ttl),
    { type: 'PTR', name: ALL_SERVICE_TYPES, ttl, data: SERVICE_TYPE },
    { type: 'SRV', name: instance, ...own, data: { priority: 0, weight: 0, port, target } },
    { type: 'TXT', name: instance, ...own, data: text },
    { type: 'A', name: target, ...own, data: address },
    {
      type: 'NSEC',
      name: instance,
      ...own,
      data: { nextDomain: instance, rrtypes: ['TXT', 'SRV'] },
    },
    { type: 'NSEC', name: target, ...own, data: { nextDomain: target, rrtypes: ['A'] } },
  ];
}

const flag = z.enum(['0', '1']).transform((digit) => digit === '1');
const identifier = z.string().regex(/^[\w-]{1,64}$/);

const fieldsSchema = z.object({
  id: identifier,
  name: z.string().transform((name) => cleanText(name, MAX_TABLE_NAME_LENGTH)),
  game: identifier,
  seats: z.coerce.number().int().min(0).max(MAX_PUPILS),
  playing: flag,
  locked: flag,
  code: flag,
  /** A newer host's table is listed even so, and says at the door what is wrong. */
  language: languageSchema.catch(DEFAULT_LANGUAGE.id),
  room: flag.optional(),
});

/** The tables in a packet that anybody may have sent. What is not a whole table is passed over. */
export function sightingsIn({ answers, additionals }: DnsPacket, sender: string): Sighting[] {
  const records = [...answers, ...additionals].slice(0, MOST_PER_PACKET);
  const find = <Type extends keyof DataByType>(type: Type, name: string): RecordOf<Type>[] =>
    records.filter(
      (record) => record.type === type && sameName(record.name, name),
    ) as RecordOf<Type>[];

  return find('PTR', SERVICE_TYPE).flatMap(({ data: instance, ttl }) => {
    const [service] = find('SRV', instance);
    const [text] = find('TXT', instance);
    const summary = text && readSummary(text.data);
    if (!summary || !service?.data.port) return [];
    const listed = find('A', service.data.target).map(({ data }) => data);
    // The sender's address is the one known to reach us.
    const addresses = [...new Set([sender, ...listed])].filter((address) => isIPv4(address));
    return { summary, port: service.data.port, addresses, leaving: ttl === 0 };
  });
}

function readSummary(text: Buffer[]): HeardTable | null {
  const pairs = text.map((entry) => entry.toString().split(/=(.*)/s, 2));
  const fields = fieldsSchema.safeParse(Object.fromEntries(pairs));
  if (!fields.success) return null;
  const { id, code, room, ...rest } = fields.data;
  return {
    tableId: id,
    ...rest,
    needsCode: code,
    ...(room && { room }),
  };
}
