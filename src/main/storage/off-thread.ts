import fs from 'node:fs';
import { dirname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { draftOf, ifPossible, OWNER_ONLY, renameWhenFree } from './files';

// Waiting for the disk on other threads. Node's own pool has four, which the page's files also
// need, so ten tables would queue for it; and its size cannot be changed once the app is running.

/** One for each table of the largest room. They start only when the others are all busy. */
const MOST_THREADS = 24;

const THREAD_SOURCE = `
  const fs = require('node:fs');
  const { parentPort } = require('node:worker_threads');
  parentPort.on('message', ({ call, descriptor }) => {
    try {
      fs[call](descriptor);
      parentPort.postMessage(null);
    } catch ({ code, message }) {
      parentPort.postMessage({ code, message });
    }
  });
  parentPort.postMessage(null);
`;

interface Fault {
  code?: string;
  message: string;
}

interface Job {
  call: 'fsyncSync' | 'fdatasyncSync';
  descriptor: number;
  done(fault: Fault | null): void;
}

const waiting: Job[] = [];
/** For each thread with nothing to do, the function that gives it the next job. */
const idle: (() => void)[] = [];
let threads = 0;
let isStarting = false;

function startThread(): void {
  const thread = new Worker(THREAD_SOURCE, { eval: true, execArgv: [] });
  let job: Job | undefined;
  threads++;
  isStarting = true;

  function takeJob(): void {
    job = waiting.shift();
    if (!job) {
      thread.unref();
      idle.push(takeJob);
      return;
    }
    thread.ref();
    thread.postMessage({ call: job.call, descriptor: job.descriptor });
  }

  // Its first message says only that it is ready.
  thread.on('message', (fault: Fault | null) => {
    if (job) job.done(fault);
    else isStarting = false;
    takeJob();
    shareOut();
  });
  thread.on('error', (error: Error) => {
    threads--;
    if (job) job.done(error);
    else isStarting = false;
    if (threads === 0) for (const each of waiting.splice(0)) each.done(error);
  });
}

function shareOut(): void {
  if (waiting.length === 0) return;
  const takeJob = idle.pop();
  if (takeJob) takeJob();
  else if (!isStarting && threads < MOST_THREADS) startThread();
}

export function syncOffThread(call: Job['call'], descriptor: number): Promise<void> {
  return new Promise((resolve, reject) => {
    const done = (fault: Fault | null): void =>
      fault ? reject(Object.assign(new Error(fault.message), { code: fault.code })) : resolve();
    waiting.push({ call, descriptor, done });
    shareOut();
  });
}

/** As `replaceFile`, unless the content is no longer wanted by the time that the disk has it. */
export async function replaceFileOffThread(
  path: string,
  content: Uint8Array,
  isWanted: () => boolean,
): Promise<void> {
  const draft = draftOf(path);
  try {
    fs.writeFileSync(draft, content, { mode: OWNER_ONLY });
    await syncPath(draft, 'r+');
    if (isWanted()) renameWhenFree(draft, path);
  } finally {
    ifPossible(() => fs.rmSync(draft, { force: true }));
  }
  // Windows cannot sync a folder, and need not.
  await syncPath(dirname(path), 'r').catch(() => undefined);
}

async function syncPath(path: string, flags: string): Promise<void> {
  const descriptor = fs.openSync(path, flags);
  try {
    await syncOffThread('fsyncSync', descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
