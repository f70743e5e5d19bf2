import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { findElectron, SANDBOX_FLAGS } from '../../scripts/lib/machine.js';
import { LOOPBACK_FLAGS, outputUntil } from '../support/processes';

const POLL_MS = 10;

async function pageSocket(debuggerAddress: string) {
  for (; ; await setTimeout(POLL_MS)) {
    const targets = await (await fetch(`http://${debuggerAddress}/json/list`)).json();
    const page = targets.find(({ type }: { type: string }) => type === 'page');
    if (!page) continue;
    const socket = new WebSocket(page.webSocketDebuggerUrl);
    await once(socket, 'open');
    return socket;
  }
}

/** In megabytes. Memory that several processes share is counted once, as Linux's PSS does. */
function memoryOfTree(pid: string): number {
  const [, kilobytes] = /^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))!;
  const children = readdirSync(`/proc/${pid}/task`)
    .flatMap((task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').split(' '))
    .filter(Boolean);
  return children.reduce((sum, child) => sum + memoryOfTree(child), Number(kilobytes) / 1024);
}

/** Starts an app under the bare DevTools protocol. Playwright would add time and memory to it. */
export async function debugApp(folder: string, dataDir: string) {
  const flags = [...SANDBOX_FLAGS, '--disable-gpu', '--remote-debugging-port=0', ...LOOPBACK_FLAGS];
  const child = spawn(findElectron()!, [folder, ...flags, '--port', '0', '--data-dir', dataDir]);
  const [, address] = await outputUntil(child, /DevTools listening on ws:\/\/([^/]+)\//);
  const socket = await pageSocket(address!);
  let id = 0;

  /** Runs a script in the page, again if need be, until it gives something truthy. */
  async function evaluate(expression: string) {
    for (; ; await setTimeout(POLL_MS)) {
      const params = { expression, awaitPromise: true, returnByValue: true };
      socket.send(JSON.stringify({ id: ++id, method: 'Runtime.evaluate', params }));
      const [reply] = await once(socket, 'message');
      const { result, exceptionDetails } = JSON.parse(reply).result ?? {};
      if (result?.value && !exceptionDetails) return result.value;
    }
  }

  return {
    evaluate,
    memory: () => memoryOfTree(String(child.pid)),
    async quit() {
      socket.terminate();
      child.kill();
      await once(child, 'close');
    },
  };
}
