import { promiseTimeout } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import type { Call } from '@shared/api';
import type { OpenTable } from '@shared/api/host-socket';
import type { BotLevel } from '@shared/games/bots';
import type { HostMode } from '@shared/protocol/bridge';
import type { GameId, HouseRules } from '@shared/games';
import type { Language } from '@shared/languages';
import { t } from '@shared/i18n';
import { refuse, type Outcome } from '@shared/outcome';
import { SILENCE_MS } from '@shared/protocol';
import { cleanName } from '@shared/text';
import { readersLanguage, soloLanguage, usualLanguage } from '@renderer/ui/language-names';
import { usePreferences } from '@renderer/ui/preferences';
import { readStored } from '@renderer/ui/storage';
import { desktop } from './desktop';
import { type ReachedTable, reachTable } from './discovery';
import { type HostKey, useHostLink } from './host-link';
import { useSession } from './session';
import { useTable } from './table';
import type { Destination } from './link';
import { currentTicket, type Ticket } from './tickets';

/** What a link to the page carries after its `#`, which browsers never send to a server. */
interface PageLink {
  /** Opens the whole app. */
  host?: string;
  /** Shows the table on a screen, for the whole room. */
  screen?: string;
  /** The table's `host:port`, for a page that the table did not serve. */
  at?: string;
  code?: string;
}

/** Reads the link and takes it out of the address bar, where it could be seen or shared. */
function takePageLink(): PageLink {
  const { host, screen, at, code } = Object.fromEntries(
    new URLSearchParams(location.hash.slice(1)),
  );
  if (location.hash) history.replaceState(history.state, '', location.pathname);
  return { host, screen, at, code };
}

/** The table that served this page. Null for the desktop app's own copy of it. */
function servingAddress(): string | null {
  return location.protocol === 'http:' ? location.host : null;
}

/** Whether the table that served this page still answers over HTTP. */
export async function isPageServed(): Promise<boolean> {
  if (servingAddress() === null) return false;
  const signal = AbortSignal.timeout(SILENCE_MS);
  const response = await fetch('/', { method: 'HEAD', cache: 'no-store', signal }).catch(
    () => null,
  );
  return response?.ok ?? false;
}

/** The host's token that this tab had, unless somebody has come to the plain address afresh. */
function tabsHostToken(ticket: Ticket | null): string | undefined {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (arrival?.type === 'navigate') return undefined;
  // The ticket outlasts a reload even where storage is turned off.
  return readStored<string>('tab', 'host-token') || (ticket?.hosting ? ticket.token : undefined);
}

/** How long the page stays bare for a table to answer, rather than flash another screen. */
const GRACE_MS = 400;

/** Every way of getting to a table. */
export const useArrival = defineStore('arrival', () => {
  const table = useTable();
  const session = useSession();
  const hostLink = useHostLink();
  const preferences = usePreferences();

  const started = ref(false);
  /** A table is being opened, and is not ready to be shown. */
  const opening = ref(false);
  /** The table that a browser was sent to, with the code if its link had one. */
  const address = ref(servingAddress());
  const code = ref('');
  const name = computed(() => cleanName(preferences.name));

  /** Follows the page's link, or else goes back to where this window was. */
  async function start(): Promise<void> {
    const link = takePageLink();
    const ticket = await currentTicket();
    address.value ??= link.at ?? ticket?.address ?? null;
    // The link has left the address bar, and a reload must not lose the way in.
    code.value = link.code ?? history.state?.code ?? '';
    if (link.code) history.replaceState({ ...history.state, code: link.code }, '');

    const own = await desktop?.hostLink();
    const arriving = own ? arriveInApp(own, ticket) : arriveInBrowser(link, ticket);
    await Promise.race([arriving, promiseTimeout(GRACE_MS)]);
    started.value = true;
  }

  async function arriveInApp(own: HostKey, ticket: Ticket | null): Promise<unknown> {
    const seated = ticket && session.connect(ticket);
    await hostLink.connect(own);
    return seated ?? followOpen();
  }

  async function arriveInBrowser(link: PageLink, ticket: Ticket | null): Promise<unknown> {
    const isForOthers = link.screen ?? link.code;
    const token =
      link.host ?? (isForOthers ? null : (hostLink.key?.token ?? tabsHostToken(ticket)));
    if (token) return becomeHost(token, { isFromLink: token === link.host });
    hostLink.disconnect();
    if (link.screen && address.value) {
      return session.connect({ address: address.value, token: link.screen, role: 'screen' });
    }
    return ticket?.hosting ? session.disconnect() : ticket && session.connect(ticket);
  }

  /** Opens the whole app in this tab, on whatever is being hosted. */
  async function becomeHost(token: string, { isFromLink = false } = {}): Promise<unknown> {
    if (!address.value) return;
    const key = { address: address.value, token };
    if (!session.hosting) session.disconnect();
    if ((await hostLink.connect(key)).ok) {
      if (isFromLink && hostLink.view?.isLocal) hostLink.remember(hostLink.key?.token ?? token);
      return followOpen();
    }
    // A link that a release printed opens only its own table.
    if (hostLink.refused && (await reachTable([key.address])).ok) {
      return session.connect({ ...key, role: 'spectator' });
    }
  }

  /** The table or room that this window last joined as its host, and with which token. */
  let entered: { tableId: string; token: string; outcome: Promise<Outcome> } | undefined;

  function enter(at: OpenTable, as: Pick<Destination, 'role' | 'name'>): Promise<Outcome> {
    if (!hostLink.key) return Promise.resolve(refuse('hostLink.refused'));
    const { tableId, path, mode: hosting, isClass: room } = at;
    const outcome = session.connect({ ...hostLink.key, tableId, path, hosting, ...as }, { room });
    entered = { tableId, token: hostLink.key.token, outcome };
    return outcome;
  }

  /** Every window of the host's shows what is open, whichever of them opened or closed it. */
  async function followOpen(): Promise<unknown> {
    const isAtTable = session.connection !== 'closed';
    if (opening.value || table.closing || (isAtTable && !session.hosting)) return;
    const at = hostLink.view?.open;
    if (!at) return isAtTable ? session.disconnect() : undefined;
    if (!isAtTable || entered?.tableId !== at.tableId) {
      return hostLink.isConnected ? enter(at, { role: 'spectator' }) : undefined;
    }
    if (hostLink.key && hostLink.key.token !== entered.token) {
      entered.token = hostLink.key.token;
      session.currentLink()?.changeToken(entered.token);
      session.currentLink()?.reconnect();
    }
    return entered.outcome;
  }

  /** This window's table waits for the new token, or it would be sent away with the old one. */
  async function replaceLink(): Promise<Outcome<unknown>> {
    const link = session.currentLink();
    link?.hangUp();
    const replaced = await hostLink.replace();
    if (!replaced.ok) link?.reconnect();
    return replaced;
  }

  watch(
    [
      () => hostLink.view?.open?.tableId,
      () => hostLink.key,
      () => hostLink.isConnected,
      () => table.closing,
    ],
    followOpen,
  );
  watch(
    () => session.ticket,
    (ticket) => ticket && (hostLink.refused = false),
  );

  function join(
    at: ReachedTable,
    as: Pick<Destination, 'role' | 'code' | 'knock'>,
  ): Promise<Outcome> {
    const { address, tableId } = at;
    return table.connect({ address, tableId, name: name.value || undefined, ...as });
  }

  /** Opens a table or a class on the host's computer, and sits at it. If any step fails, the table closes again. */
  async function open(
    action: Call<'host-table' | 'host-real-cards' | 'resume-game' | 'host-class'>,
    { seatName, prepare }: { seatName?: string; prepare?: () => Promise<Outcome> } = {},
  ): Promise<Outcome> {
    if (opening.value) return refuse('arrival.alreadyOpening');
    opening.value = true;
    try {
      table.disconnect();
      const opened = await hostLink.call(action);
      if (!opened.ok) return opened;
      let outcome = await enter(opened.value, { role: 'player', name: seatName });
      if (outcome.ok && prepare) outcome = await prepare();
      if (!outcome.ok) await table.stopHosting({ save: true });
      return outcome;
    } finally {
      opening.value = false;
    }
  }

  /** A tutorial is in the reader's own words if it can be. A game alone keeps the last choice. */
  function languageFor(mode: HostMode): Language {
    return (mode === 'tutorial' ? readersLanguage() : null) ?? soloLanguage();
  }

  /** Anybody on the network can read it, so it names nobody. */
  function publicName(): string {
    return t('arrival.table', { number: 10 + Math.floor(Math.random() * 90) });
  }

  function hostRealCards(players: string[], rules: HouseRules): Promise<Outcome> {
    return open({ type: 'host-real-cards', tableName: publicName(), players, rules });
  }

  function host(): Promise<Outcome> {
    const language = usualLanguage().id;
    return open(
      { type: 'host-table', tableName: publicName(), mode: 'lan', language },
      {
        seatName: name.value,
      },
    );
  }

  function resume(tableId: string): Promise<Outcome> {
    return open({ type: 'resume-game', tableId });
  }

  /** Opens a new room, or goes on with a saved one. */
  function hostClass(roomId: string | null = null): Promise<Outcome> {
    return open({ type: 'host-class', resume: roomId });
  }

  /** A private table with one bot. With `inLobby` it waits there, for other rules or more bots. */
  function playAlone(choice: {
    mode: 'solo' | 'tutorial';
    game: GameId;
    level: BotLevel;
    inLobby?: boolean;
  }): Promise<Outcome> {
    const { mode, game, level, inLobby } = choice;
    const tableName = t(mode === 'tutorial' ? 'arrival.tutorialTable' : 'arrival.practiceTable');
    const language = languageFor(mode).id;
    return open(
      { type: 'host-table', tableName, mode, game, language },
      {
        seatName: name.value || t('arrival.player'),
        async prepare() {
          const seated = await table.act({ type: 'add-bot', level });
          return seated.ok && !inLobby ? table.act({ type: 'start' }) : seated;
        },
      },
    );
  }

  return {
    started,
    opening,
    address,
    code,
    name,
    start,
    join,
    host,
    hostClass,
    hostRealCards,
    becomeHost,
    replaceLink,
    resume,
    playAlone,
  };
});
