import { once } from 'node:events';
import { createReadStream } from 'node:fs';

export interface InputLine {
  /** Counted from 1. */
  number: number;
  text: string;
}

/** Far more than any word or position, so that a file with no line ends cannot fill the memory. */
const MAX_LINE_LENGTH = 1_000_000;

/** On Windows, Electron puts an empty stream in the place of `process.stdin`. */
export function standardInput(): AsyncIterable<Buffer> {
  const isReplaced = process.platform === 'win32' && 'electron' in process.versions;
  return isReplaced ? createReadStream('', { fd: 0 }) : process.stdin;
}

/** The lines of standard input as they arrive, without the blank ones. */
export async function* inputLines(): AsyncGenerator<InputLine> {
  let number = 0;
  let rest = '';
  for await (const piece of inputText()) {
    // A return at the very end may yet be followed by its newline.
    const lines = (rest + piece).split(/\r\n|\r(?!$)|\n/);
    rest = (lines.pop() ?? '').slice(0, MAX_LINE_LENGTH);
    for (const line of lines) {
      number++;
      const text = line.trim();
      if (text !== '') yield { number, text };
    }
  }
}

/** UTF-8, or the UTF-16 that Windows writes, which begins with a mark. Ends with a newline. */
async function* inputText(): AsyncGenerator<string> {
  const marks: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of standardInput()) {
    decoder ??= new TextDecoder(marks[chunk.toString('hex', 0, 2)]);
    yield decoder.decode(chunk, { stream: true });
  }
  yield `${decoder?.decode() ?? ''}\n`;
}

/** Prints at the reader's pace, and stops quietly when a reader such as `head` has had enough. */
export async function printLines(lines: Iterable<string> | AsyncIterable<string>): Promise<void> {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    console.error(`Could not write the output: ${error.message}`);
    process.exit(1);
  });
  for await (const line of lines) {
    if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
  }
}
