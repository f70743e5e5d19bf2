import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { type Refusal, refuse } from '@shared/outcome';
import type { Jobs } from './worker';

/** Enough for the longest list that is allowed, with a sentence for every word. */
const MAX_HEAP_MB = 1024;

type Result<Job extends keyof Jobs> = Awaited<ReturnType<Jobs[Job]>> | Refusal;

/** Reads a file on a thread of its own, so that no file can stall a game or take all the memory. */
export async function inWorker<Job extends keyof Jobs>(
  job: Job,
  args: Parameters<Jobs[Job]>,
  signal?: AbortSignal,
): Promise<Result<Job>> {
  // package.json says where the build puts it.
  const worker = new Worker(createRequire(import.meta.url).resolve('#import-worker'), {
    workerData: { job, args },
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });
  try {
    const [result] = await once(worker, 'message', { signal });
    return result;
  } catch (error) {
    if (signal?.aborted) return refuse('importing.stopped');
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ERR_WORKER_OUT_OF_MEMORY') return refuse('importing.tooMuchMemory');
    throw error;
  } finally {
    void worker.terminate();
  }
}
