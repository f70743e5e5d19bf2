// The import thread's entry. It does one job, and ends.
import { parentPort, workerData } from 'node:worker_threads';
import { readDocument } from './documents';

const JOBS = { readDocument };

export type Jobs = typeof JOBS;

const { job, args }: { job: keyof Jobs; args: unknown[] } = workerData;
parentPort?.postMessage(await Reflect.apply(JOBS[job], undefined, args));
