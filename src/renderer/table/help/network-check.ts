import { useTimeoutPoll } from '@vueuse/core';
import { shallowRef, type Ref } from 'vue';
import { t } from '@shared/i18n';
import type { Bar, DeviceKind, NetworkCheck, Visitor } from '@shared/protocol/network-check';
import { useTable } from '@renderer/connection/table';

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

const APPLE: DeviceKind[] = ['iphone', 'ipad', 'mac'];

/** What to do for a device that was turned away. For any other cause, its place has gone. */
const REMEDIES = {
  'host-name': 'network.step.scanAgain',
  origin: 'network.step.scanAgain',
  locked: 'network.step.tryAgain',
  'bad-code': 'network.step.scanAgain',
  knocking: 'network.step.answer',
  'bad-name': 'network.step.otherName',
  removed: 'network.step.letIn',
  full: 'network.step.makeRoom',
  limit: 'network.step.closeTabs',
  protocol: 'network.step.useBrowser',
} as const;

const hasRemedy = (cause: Bar): cause is keyof typeof REMEDIES => cause in REMEDIES;

function firewallStep({ system, program, port }: NetworkCheck): string {
  if (system === 'win32') return t('network.step.windowsFirewall', { program });
  if (system === 'darwin') return t('network.step.macFirewall', { program });
  return t('network.step.firewall', { port });
}

/** Why no guest at all could get here, if that is so. */
function cutOff({ only, adapters }: NetworkCheck): Finding | null {
  const finding = (text: string, step: string): Finding => ({
    key: 'cut-off',
    tone: 'bad',
    text,
    steps: [step],
  });
  const restart = t('network.step.restart');
  if (only !== null && /^(127\.|::1$)/.test(only)) {
    return finding(t('network.loopbackOnly', { only }), restart);
  }
  if (adapters.length > 0 || only?.includes(':')) return null;
  return only === null
    ? finding(t('network.noNetwork'), t('network.step.joinWifi'))
    : finding(t('network.addressGone', { only }), restart);
}

/** For a device that has left no trace. Any other that got here shows that the firewall is open. */
function unseen(check: NetworkCheck): Finding {
  const { visitors, adapters, system, program, askedFromAfar } = check;
  const nobody = visitors.length === 0;
  const mayBeWalled = nobody && !askedFromAfar;
  const steps = [
    t('network.step.sameWifi'),
    adapters.length > 1 && t('network.step.otherAddress'),
    mayBeWalled && firewallStep(check),
    mayBeWalled && system === 'darwin' && t('network.step.localNetwork', { program }),
    t('network.step.noVpn'),
    t('network.step.hotspot'),
    mayBeWalled && t('network.step.otherHost'),
  ];
  return {
    key: nobody ? 'nobody' : 'others',
    tone: 'info',
    text: t(nobody ? 'network.nobody' : 'network.others'),
    steps: steps.filter((step) => step !== false),
  };
}

/** What to try after a reload, on a device that has the page but no socket. */
export function stalledSteps(isApple: boolean): string[] {
  return [
    t(isApple ? 'network.step.notSafari' : 'network.step.otherBrowser'),
    t(isApple ? 'network.step.noRelay' : 'network.step.noProxy'),
  ];
}

function ofVisitor(visitor: Visitor, locked: boolean): Finding {
  const { address, device, stage, msAgo } = visitor;
  const who = { device: t(`network.device.${device}`), address };
  const finding = (tone: Finding['tone'], text: string, steps: string[] = []): Finding => ({
    key: `${address} ${stage}`,
    tone,
    text,
    steps,
  });
  switch (visitor.stage) {
    case 'page':
      if (msAgo < LOADING_MS) return finding('info', t('network.loading', who));
      return finding('bad', t('network.stalled', who), [
        t('network.step.reload'),
        ...stalledSteps(APPLE.includes(device)),
      ]);
    case 'refused': {
      const { cause } = visitor;
      if (!hasRemedy(cause)) {
        return finding('bad', t('network.refused.other', who), [t('network.step.scanAgain')]);
      }
      const steps = locked && cause === 'locked' ? [] : [t(REMEDIES[cause])];
      return finding('bad', t(`network.refused.${cause}`, who), steps);
    }
    case 'socket':
      return finding('info', t('network.notJoined', who), [t('network.step.takeSeat')]);
    case 'gone':
      return finding('info', t('network.gone', who), [t('network.step.wake')]);
    case 'joined':
      return finding('good', t('network.joined', who));
  }
}

function ofVisitors({ visitors }: NetworkCheck, locked: boolean): Finding[] {
  const joined = visitors.filter(({ stage }) => stage === 'joined');
  const outside = visitors.filter(({ stage, msAgo }) => stage !== 'joined' && msAgo < STALE_MS);
  const findings = outside.map((visitor) => ofVisitor(visitor, locked));
  if (joined.length <= 3) return [...findings, ...joined.map((each) => ofVisitor(each, locked))];
  const text = t('network.manyJoined', { count: joined.length });
  return [...findings, { key: 'joined', tone: 'good', text, steps: [] }];
}

function ofAddresses({ adapters, only, port }: NetworkCheck): Finding {
  const places = adapters.map(({ name, address }) => `${address} (${name})`).join(', ');
  const text = t('network.openAt', { places: places || (only ?? ''), port });
  return { key: 'addresses', tone: 'good', text, steps: [] };
}

function ofListing({ mdns, system, program }: NetworkCheck): Finding[] {
  const typeIt = t('network.step.typeAddress');
  if (mdns === null) {
    const text = t('network.unlisted');
    return [{ key: 'mdns', tone: 'info', text, steps: [typeIt] }];
  }
  const steps =
    system === 'darwin' ? [t('network.step.localNetwork', { program }), typeIt] : [typeIt];
  return mdns.flatMap(({ name, address, problem }) => {
    if (problem === null) return [];
    const text = t('network.maybeUnlisted', { name, problem });
    return { key: `mdns ${address}`, tone: 'info', text, steps };
  });
}

/** The check in sentences, with what is most in the way first. */
export function findingsOf(check: NetworkCheck, locked: boolean): Finding[] {
  const blocked = cutOff(check);
  const general = blocked ? [blocked] : [unseen(check), ...ofListing(check), ofAddresses(check)];
  const lock: Finding = {
    key: 'locked',
    tone: 'bad',
    text: t('network.locked'),
    steps: [t('network.step.unlock')],
  };
  return [...(locked ? [lock] : []), ...ofVisitors(check, locked), ...general].sort(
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
