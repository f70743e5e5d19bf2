import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

export const LANGUAGE_TAG = /^[a-z]{2,3}([-_]\w+)*$/i;

/** Longer than any sentence takes to say. */
const PATIENCE_MS = 30_000;
/** From −100 to 100: a little slower than talk. */
const RATE = -15;
/** eSpeak alone lists a megabyte of voices. */
const MAX_OUTPUT_BYTES = 16 * 2 ** 20;
/** A listed voice ends with its language, and then its variant in a column 25 wide. */
const LANGUAGE_COLUMN = /\S+(?= .{24}$)/gm;

/**
 * Speaks on Linux, through speech-dispatcher's `spd-say`. Chromium's own way there loads every voice
 * at launch, and can freeze the process that runs the table.
 */
export class Speaker {
  private queue = Promise.resolve();
  private unsaid = 0;
  /** Aborting it ends the sentence that is being said, and drops those that wait. */
  private speech = new AbortController();
  private readonly life = new AbortController();

  constructor(private readonly patienceMs = PATIENCE_MS) {}

  async languages(): Promise<string[]> {
    const voices = await this.run(['--list-synthesis-voices'], this.life.signal).catch(() => '');
    return [...new Set(voices.match(LANGUAGE_COLUMN))]
      .filter((tag) => LANGUAGE_TAG.test(tag))
      .sort();
  }

  /** Resolves once it has been said, or given up. */
  speak(text: string, language: string): Promise<void> {
    return this.enqueue(['--wait', `--language=${language}`, `--rate=${RATE}`, '--', text]);
  }

  async hush(): Promise<void> {
    if (this.unsaid === 0) return;
    this.dropAll();
    // The server talks on without its client, until another text takes that one's place.
    // `--cancel` would cut a screen reader short too.
    await this.enqueue([' ']);
  }

  close(): void {
    this.life.abort();
    this.speech.abort();
  }

  private enqueue(args: string[]): Promise<void> {
    const { signal } = this.speech;
    this.unsaid++;
    this.queue = this.queue.then(async () => {
      try {
        if (!signal.aborted) await this.run(args, signal);
      } catch {
        // What has waited behind a server that hung is stale by now.
        if (!signal.aborted) this.dropAll();
      }
      this.unsaid--;
    });
    return this.queue;
  }

  private dropAll(): void {
    this.speech.abort();
    this.speech = new AbortController();
  }

  private async run(args: string[], signal: AbortSignal): Promise<string> {
    const options = { signal, timeout: this.patienceMs, maxBuffer: MAX_OUTPUT_BYTES };
    return (await promisify(execFile)('spd-say', args, options)).stdout;
  }
}
