import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { HOST_SOCKET_ID, HOST_SOCKET_PATH, type AppView } from '@shared/api/host-socket';
import { type Outcome, refuse } from '@shared/outcome';
import { bareSecret, bindSecret } from '@shared/protocol/bound-secrets';
import { readStored, writeStored } from '@renderer/ui/storage';
import { desktop } from './desktop';
import { Link } from './link';
import { type AnyAction, callsOver } from './requests';

/** The way into the whole app: the host's `host:port`, and its data folder's token. */
export interface HostKey {
  address: string;
  token: string;
}

/**
 * This window's connection to the computer whose host it is. A browser keeps the token for its tab,
 * and beyond that only on the host's own computer or when asked to, since a tablet may be shared.
 */
export const useHostLink = defineStore('host-link', () => {
  const link = shallowRef<Link | null>(null);
  const key = shallowRef<HostKey | null>(null);
  const view = shallowRef<AppView | null>(null);
  /** The host has turned the token away: it was mistyped, or has been replaced. */
  const refused = ref(false);
  /** The token that this browser's other tabs may go back to hosting with. Empty if there is none. */
  const remembered = ref(readStored<string>('device', 'host-token') ?? '');
  /** This window has the whole app. */
  const isHeld = computed(() => desktop !== undefined || view.value !== null);
  const isConnected = computed(() => link.value?.state.value === 'connected');

  function remember(token: string): void {
    remembered.value = token;
    writeStored('device', 'host-token', token);
  }

  function setKey(next: HostKey | null): void {
    key.value = next;
    if (!desktop) writeStored('tab', 'host-token', next?.token ?? '');
  }

  function changeToken(token: string): void {
    if (!key.value || token === key.value.token) return;
    if (bareSecret(remembered.value) === bareSecret(key.value.token)) remember(token);
    link.value?.changeToken(token);
    setKey({ ...key.value, token });
  }

  function disconnect(): void {
    link.value?.close();
    link.value = view.value = null;
    setKey(null);
  }

  /** Settles when the host has let this window in, or with the reason why it will not. */
  function connect(to: HostKey): Promise<Outcome> {
    link.value?.close();
    refused.value = false;
    setKey(to);
    link.value = new Link(
      { ...to, path: HOST_SOCKET_PATH, tableId: HOST_SOCKET_ID, role: 'player' },
      {
        onAppView(next) {
          if (key.value) changeToken(bindSecret(next.hostId, key.value.token));
          view.value = next;
        },
        onFarewell({ cause }) {
          // The host has been updated since this page came from it.
          if (cause === 'protocol' && view.value) return location.reload();
          // Another tab may have stored the new token already.
          remembered.value = readStored<string>('device', 'host-token') ?? '';
          if (remembered.value === key.value?.token) remember('');
          disconnect();
          refused.value = true;
        },
      },
    );
    return link.value.opened;
  }

  // The link is another host's. Its token stays remembered, for when that host is back.
  watch(
    () => link.value?.state.value === 'displaced' && !view.value,
    (isStranger) => {
      if (!isStranger) return;
      refused.value = true;
      disconnect();
    },
  );

  async function request(action: AnyAction): Promise<Outcome<unknown>> {
    await link.value?.opened;
    if (!link.value || !isConnected.value) return refuse('hostLink.outOfReach');
    return link.value.request(action);
  }

  const call = callsOver(() => ({ request }));

  /** Shuts out every other window that has the link. */
  async function replace(): Promise<Outcome<unknown>> {
    const replaced = await call({ type: 'replace-token' });
    if (replaced.ok && view.value) changeToken(bindSecret(view.value.hostId, replaced.value));
    return replaced;
  }

  return {
    key,
    view,
    refused,
    remembered,
    isHeld,
    isConnected,
    connect,
    disconnect,
    reconnect: (): void => link.value?.reconnect(),
    remember,
    call,
    replace,
  };
});
