import { spawn, type StdioOptions } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { TestContext } from 'vitest';
import { ROOT } from '../../../scripts/lib/machine.js';
import { NAMESPACES, program, skipWithout } from '../../support/needs';
import { end } from '../../support/served';

/** A computer on a simulated LAN. Whatever it runs is ended with the test. */
export class Computer {
  constructor(
    private readonly context: TestContext,
    private readonly enter: string[],
    readonly address: string,
  ) {}

  start(command: string[], stdio: StdioOptions = ['ignore', 'pipe', 'pipe']) {
    const child = spawn('nsenter', [...this.enter, ...command], { stdio });
    this.context.onTestFinished(() => end(child));
    return child;
  }

  async run(command: string[]) {
    const child = this.start(command);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout!),
      text(child.stderr!),
      once(child, 'exit'),
    ]);
    return { stdout, stderr, status };
  }

  /** Runs shell lines that must succeed. */
  async sh(...lines: string[]) {
    const { status, stderr } = await this.run(['sh', '-ec', lines.join('\n')]);
    if (status !== 0) throw new Error(stderr);
  }

  /** Adds an adapter that leads nowhere and holds the default route, as a VPN does. */
  addDefaultRoute(name: string, address: string) {
    return this.sh(
      `ip link add ${name} type veth peer name far-end`,
      `ip address add ${address}/24 dev ${name}`,
      'ip link set far-end up',
      `ip link set ${name} up`,
      `ip route replace default dev ${name}`,
      `until ip -brief link show ${name} | grep -q ' UP '; do sleep 0.05; done`,
    );
  }

  firewall(hook: 'input' | 'output', rule: string) {
    skipWithout(this.context, program('nft'));
    return this.sh(
      'nft add table inet wall',
      `nft 'add chain inet wall ${hook} { type filter hook ${hook} priority 0; }'`,
      `nft add rule inet wall ${hook} ${rule}`,
    );
  }
}

/** A private network of two computers, which no packet can leave, for one test. */
export async function simulateLan(context: TestContext) {
  skipWithout(context, NAMESPACES, program('nsenter'));
  const tool = join(ROOT, 'scripts/tools/lan');
  const holder = spawn(tool, ['--hosts', '2', 'sh', '-c', 'echo ready; exec cat']);
  context.onTestFinished(() => end(holder));
  await once(holder.stdout, 'data');

  const enter = ['--target', `${holder.pid}`, '--net', '--mount', `--wd=${ROOT}`];
  const computer = (n: number) =>
    new Computer(context, [...enter, 'ip', 'netns', 'exec', `h${n}`], `10.77.0.${10 + n}`);
  return {
    host: computer(1),
    guest: computer(2),
    /** `ip link set h1 down` here pulls the host's cable, and h2 is the guest's. */
    hub: new Computer(context, enter, '10.77.0.1'),
  };
}
