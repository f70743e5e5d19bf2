import { isDeepStrictEqual } from 'node:util';
import type { Clock } from '@main/runtime/clock';
import { isOnNetworkOf } from './adapters';
import { MDNS_PORT, type MdnsLink, type Sender } from './mdns';
import {
  MOST_PER_PACKET,
  sameName,
  type DnsPacket,
  type DnsQuery,
  type DnsRecord,
  type Question,
} from './records';

/** No record is multicast more often than this (§6). */
const REST_MS = 1000;
/** Every table answers the same question, so each waits a while of its own choosing (§6). */
const STAGGER_MS = { least: 20, most: 120 };
/** The most that §8.3 allows. Wi-Fi loses packets, and a guest may not ask again for an hour. */
const ANNOUNCEMENTS = 8;
const LEGACY_TTL_SECONDS = 10;

/** Speaks for one table on one adapter. The section numbers are those of RFC 6762. */
export class Responder {
  private records: DnsRecord[] = [];
  /** What the next multicast will carry. */
  private readonly owed = new Set<DnsRecord>();
  private restedAt = -Infinity;
  private cancelSending: (() => void) | null = null;
  private cancelAnnouncing: (() => void) | null = null;

  constructor(
    private readonly link: MdnsLink,
    private readonly clock: Clock,
  ) {
    link.onQuery((query, from) => {
      if (from.port === MDNS_PORT) this.answerAll(query);
      else this.answerOne(query, from);
    });
  }

  /** Announces these records, and answers with them from now on. */
  publish(records: DnsRecord[]): void {
    this.fallSilent();
    this.records = records;
    this.announce(0);
  }

  /** Says goodbye, and no more. */
  async withdraw(): Promise<void> {
    const answers = this.existing().map((record) => ({ ...record, ttl: 0 }));
    this.fallSilent();
    await this.link.multicast({ answers, additionals: [] });
  }

  private announce(made: number): void {
    this.owe(this.existing(), 0);
    if (made + 1 === ANNOUNCEMENTS) return;
    const untilSent = Math.max(0, this.restedAt - this.clock.now());
    // One that the system would not send, as while it asks for permission, does not count.
    this.cancelAnnouncing = this.clock.after(untilSent + REST_MS * 2 ** made, () =>
      this.announce(this.link.problem ? 0 : made + 1),
    );
  }

  private answerAll({ questions, answers }: DnsQuery): void {
    const known = answers.slice(0, MOST_PER_PACKET);
    const news = this.answersTo(questions).filter((record) => !isKnown(record, known));
    if (news.length === 0) return;
    const { least, most } = STAGGER_MS;
    const isShared = news.some(({ flush }) => !flush);
    this.owe(news, isShared ? least + Math.random() * (most - least) : 0);
  }

  /** A plain DNS client, such as `dig`, hears only what is sent back to its own port (§6.7). */
  private answerOne({ id, questions }: DnsQuery, from: Sender): void {
    // Anybody further off is forged, or is another adapter's to answer (§5.5).
    if (from.port === 0 || !isOnNetworkOf(this.link.adapter, from.address)) return;
    const ours = questions
      .slice(0, MOST_PER_PACKET)
      .filter((question) => this.answersTo([question]).length > 0);
    if (ours.length === 0) return;
    const { answers, additionals } = this.packetOf(this.answersTo(ours));
    const plain = (records: DnsRecord[]): DnsRecord[] =>
      records.map((record) => ({ ...record, ttl: LEGACY_TTL_SECONDS, flush: false }));
    this.link.reply(from, {
      id,
      questions: ours.map(({ name, type }) => ({ name, type })),
      answers: plain(answers),
      additionals: plain(additionals),
    });
  }

  /** A name of ours that lacks the type asked for answers with its NSEC record (§6.1). */
  private answersTo(questions: Question[]): DnsRecord[] {
    const answers = questions.slice(0, MOST_PER_PACKET).flatMap(({ name, type }) => {
      const named = this.records.filter((record) => sameName(record.name, name));
      const found = named.filter((record) =>
        type === 'ANY' ? record.type !== 'NSEC' : record.type === type,
      );
      return found.length > 0 ? found : named.filter((record) => record.type === 'NSEC');
    });
    return [...new Set(answers)];
  }

  /** The records rest together, and an answer is put off, not dropped: a guest needs them all. */
  private owe(records: DnsRecord[], delayMs: number): void {
    for (const record of records) this.owed.add(record);
    const wait = Math.max(delayMs, this.restedAt - this.clock.now());
    this.cancelSending ??= this.clock.after(Math.ceil(wait), () => {
      this.cancelSending = null;
      this.restedAt = this.clock.now() + REST_MS;
      void this.link.multicast(this.packetOf([...this.owed]));
      this.owed.clear();
    });
  }

  /** With the table's own records, which the asker would want next (RFC 6763 §12). */
  private packetOf(answers: DnsRecord[]): DnsPacket {
    const additionals = this.records.filter((record) => record.flush && !answers.includes(record));
    return { answers, additionals };
  }

  private existing(): DnsRecord[] {
    return this.records.filter(({ type }) => type !== 'NSEC');
  }

  private fallSilent(): void {
    this.cancelAnnouncing?.();
    this.cancelSending?.();
    this.cancelSending = null;
    this.owed.clear();
    this.records = [];
  }
}

/** Whether the asker has this record already, with at least half of its life left (§7.1). */
function isKnown(record: DnsRecord, known: DnsRecord[]): boolean {
  return known.some(
    ({ type, name, data, ttl }) =>
      type === record.type &&
      sameName(name, record.name) &&
      isDeepStrictEqual(data, record.data) &&
      ttl >= record.ttl / 2,
  );
}
