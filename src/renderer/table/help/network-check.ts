import { useTimeoutPoll } from '@vueuse/core';
import { shallowRef, type Ref } from 'vue';
import type { Bar, DeviceKind, NetworkCheck, Visitor } from '@shared/network-check';
import { counted } from '@shared/text';
import { useTable } from '@renderer/session/table';

/** One thing that the check found. */
export interface Finding {
  /** The same for as long as the finding is. */
  key: string;
  tone: 'good' | 'bad' | 'info';
  text: string;
  /** What to try, likeliest first. They are offered one at a time. */
  steps: string[];
}

/** A page on slow Wi-Fi may take this long to open its socket. */
const LOADING_MS = 8000;
/** A device that got no further this long ago has given up, and is no longer news. */
const STALE_MS = 10 * 60_000;
const TONE_ORDER: Finding['tone'][] = ['bad', 'info', 'good'];

const DEVICES: Record<DeviceKind, string> = {
  iphone: 'An iPhone',
  ipad: 'An iPad',
  android: 'An Android device',
  chromebook: 'A Chromebook',
  mac: 'An iPad or Mac',
  windows: 'A Windows computer',
  other: 'A device',
};
const APPLE: DeviceKind[] = ['iphone', 'ipad', 'mac'];

const SCAN_AGAIN = 'Ask them to scan the QR code again.';
const REFUSALS: Partial<Record<Bar, [why: string, step: string]>> = {
  'host-name': ['it used a name for this computer that the table does not answer to', SCAN_AGAIN],
  origin: ['it came by way of another web site, or a proxy', SCAN_AGAIN],
  locked: ['the table was locked', 'It is open now. Ask them to try again.'],
  'bad-code': ['it did not have the right code', SCAN_AGAIN],
  'bad-name': [
    'its name was not allowed',
    'Ask them to type another name, or close this and press Let in beside theirs.',
  ],
  removed: ['you took them off the table', 'Close this, and press Let in beside their name.'],
  full: ['the table is full', 'Ask somebody who is only watching to leave.'],
  limit: [
    'it was too slow, or had too many tabs open',
    'Ask them to close other tabs, and reload.',
  ],
  protocol: [
    'it has another version of Wordtable',
    'Ask them to open the table’s address in a browser.',
  ],
};
const LOCKED: Finding = {
  key: 'locked',
  tone: 'bad',
  text: 'The table is locked, so nobody new can join.',
  steps: ['Press “Lock the table” again to unlock it.'],
};

function firewallStep({ system, program, port }: NetworkCheck): string {
  const name = program === 'node' ? 'Node.js' : 'Wordtable';
  switch (system) {
    case 'win32':
      return `On the computer that hosts, search Start for “Allow an app through Windows Firewall”, and tick ${name}. Then in Settings, Network & internet, set your network to Private.`;
    case 'darwin':
      return `On the Mac that hosts, open System Settings, Network, Firewall, Options, and allow ${program === 'node' ? 'node' : name}.`;
    default:
      return `Let TCP port ${port} through the firewall of the computer that hosts. On Ubuntu, type this in a terminal: sudo ufw allow ${port}/tcp`;
  }
}

function localNetworkStep({ program }: NetworkCheck): string {
  return `On the Mac that hosts, open System Settings, Privacy & Security, Local Network, and turn on ${program === 'node' ? 'your terminal' : 'Wordtable'}.`;
}

/** Why no guest at all could get here, if that is so. */
function cutOff({ only, adapters }: NetworkCheck): Finding | null {
  const finding = (text: string, step: string): Finding => ({
    key: 'cut-off',
    tone: 'bad',
    text,
    steps: [step],
  });
  const restart = 'Start Wordtable again without --listen.';
  if (only !== null && /^(127\.|::1$)/.test(only)) {
    return finding(`The table is open only to its own computer, at ${only}.`, restart);
  }
  if (adapters.length > 0 || only?.includes(':')) return null;
  return only === null
    ? finding(
        'The computer that hosts is not on a network.',
        'Connect it to the same Wi-Fi as your guests.',
      )
    : finding(`The table listens at ${only}, which is no longer this computer’s.`, restart);
}

/** For a device that has left no trace. Any other that got here shows that the firewall is open. */
function unseen(check: NetworkCheck): Finding {
  const { visitors, adapters, system, askedFromAfar } = check;
  const nobody = visitors.length === 0;
  const mayBeWalled = nobody && !askedFromAfar;
  const steps = [
    'Put the guest’s device on the same Wi-Fi as the computer that hosts, not mobile data or a guest network. Then scan the QR code again.',
    adapters.length > 1 &&
      'This computer is on several networks. Press Other address, and scan the new QR code.',
    mayBeWalled && firewallStep(check),
    mayBeWalled && system === 'darwin' && localNetworkStep(check),
    'Turn off any VPN, on both devices.',
    'School, hotel and guest Wi-Fi often keep devices apart. Turn on one phone’s hotspot, and connect everybody to that.',
    mayBeWalled && 'Let another computer host. Joining needs no change to a firewall.',
  ];
  return {
    key: nobody ? 'nobody' : 'others',
    tone: 'info',
    text: nobody
      ? 'No guest’s device has reached the table yet.'
      : 'A device that is not shown here has not reached the table.',
    steps: steps.filter((step) => step !== false),
  };
}

/** What to try after a reload, on a device that has the page but no socket. */
export function stalledSteps(isApple: boolean): string[] {
  return [
    isApple
      ? 'Open the address in Chrome or Firefox. Safari 26 sometimes cannot connect to a game at home.'
      : 'Open the address in another browser.',
    isApple
      ? 'Turn off iCloud Private Relay, and any VPN.'
      : 'Turn off any VPN, proxy or web filter.',
  ];
}

function ofVisitor(visitor: Visitor, locked: boolean): Finding {
  const { address, device, stage, msAgo } = visitor;
  const finding = (tone: Finding['tone'], news: string, steps: string[] = []): Finding => ({
    key: `${address} ${stage}`,
    tone,
    text: `${DEVICES[device]} (${address}) ${news}`,
    steps,
  });
  switch (visitor.stage) {
    case 'page':
      if (msAgo < LOADING_MS) return finding('info', 'is opening the page…');
      return finding('bad', 'got the page, but could not connect to the game.', [
        'On that device, reload the page. If it says that the browser is too old, use another device.',
        ...stalledSteps(APPLE.includes(device)),
      ]);
    case 'refused': {
      const [why, step] = REFUSALS[visitor.cause] ?? ['its place here has gone', SCAN_AGAIN];
      const isStillLocked = locked && visitor.cause === 'locked';
      return finding('bad', `was turned away: ${why}.`, isStillLocked ? [] : [step]);
    }
    case 'socket':
      return finding('info', 'can connect, and has not joined yet.', [
        'Ask them to type their name, and take a seat.',
      ]);
    case 'gone':
      return finding('info', 'was at the table, and has gone.', [
        'If it is asleep, wake it: it comes back by itself. If the page was closed, scan the QR code again.',
      ]);
    case 'joined':
      return finding('good', 'is at the table.');
  }
}

function ofVisitors({ visitors }: NetworkCheck, locked: boolean): Finding[] {
  const joined = visitors.filter(({ stage }) => stage === 'joined');
  const outside = visitors.filter(({ stage, msAgo }) => stage !== 'joined' && msAgo < STALE_MS);
  const findings = outside.map((visitor) => ofVisitor(visitor, locked));
  if (joined.length <= 3) return [...findings, ...joined.map((each) => ofVisitor(each, locked))];
  const text = `${counted(joined.length, 'device')} are at the table.`;
  return [...findings, { key: 'joined', tone: 'good', text, steps: [] }];
}

function ofAddresses({ adapters, only, port }: NetworkCheck): Finding {
  const places = adapters.map(({ name, address }) => `${address} (${name})`).join(', ') || only;
  const text = `The table is open at ${places}, on port ${port}.`;
  return { key: 'addresses', tone: 'good', text, steps: [] };
}

function ofListing(check: NetworkCheck): Finding[] {
  const typeIt = 'Guests with the app can type the address instead. Phones need only the QR code.';
  if (check.mdns === null) {
    const text =
      'The app on other computers will not list this table: it was started with --no-mdns.';
    return [{ key: 'mdns', tone: 'info', text, steps: [typeIt] }];
  }
  return check.mdns
    .filter(({ problem }) => problem !== null)
    .map(({ name, address, problem }) => ({
      key: `mdns ${address}`,
      tone: 'info',
      text: `The app on other computers may not list this table (${name}). ${problem}`,
      steps: check.system === 'darwin' ? [localNetworkStep(check), typeIt] : [typeIt],
    }));
}

/** The check in sentences, with what is most in the way first. */
export function findingsOf(check: NetworkCheck, locked: boolean): Finding[] {
  const blocked = cutOff(check);
  const general = blocked ? [blocked] : [unseen(check), ...ofListing(check), ofAddresses(check)];
  return [...(locked ? [LOCKED] : []), ...ofVisitors(check, locked), ...general].sort(
    (a, b) => TONE_ORDER.indexOf(a.tone) - TONE_ORDER.indexOf(b.tone),
  );
}

const ASK_EVERY_MS = 1000;

/** The host's check, kept up to date. Null for a guest, and while the table is out of reach. */
export function useNetworkCheck(): Ref<NetworkCheck | null> {
  const table = useTable();
  const check = shallowRef<NetworkCheck | null>(null);

  async function ask(): Promise<void> {
    const answer = table.view?.you.host ? await table.ask({ type: 'check-network' }) : null;
    check.value = answer?.ok ? answer.value : null;
  }

  useTimeoutPoll(ask, ASK_EVERY_MS, { immediateCallback: true });
  return check;
}
