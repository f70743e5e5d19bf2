import { promiseTimeout } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import type { BotLevel } from '@shared/games/bots';
import type { DesktopBridge, HostMode, Seating } from '@shared/protocol/bridge';
import type { GameId } from '@shared/games';
import type { Language } from '@shared/languages';
import { t } from '@shared/i18n';
import { refuse, type Outcome } from '@shared/outcome';
import { SILENCE_MS } from '@shared/protocol';
import { cleanText, MAX_NAME_LENGTH } from '@shared/text';
import { readersLanguage, usualLanguage } from '@renderer/ui/language-names';
import { usePreferences } from '@renderer/ui/preferences';
import { desktop } from './desktop';
import type { ReachedTable } from './discovery';
import { useSession } from './session';
import { useTable } from './table';
import type { Destination } from './link';
import { currentTicket } from './tickets';

/** What a link to the page carries after its `#`, which browsers never send to a server. */
interface PageLink {
  /** Gives the host's powers. */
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

/** How long the page stays bare for a table to answer, rather than flash another screen. */
const GRACE_MS = 400;

/** Every way of getting to a table. */
export const useArrival = defineStore('arrival', () => {
  const table = useTable();
  const session = useSession();
  const preferences = usePreferences();

  const started = ref(false);
  /** A table is being opened, and is not ready to be shown. */
  const opening = ref(false);
  /** The table that a browser was sent to, with the code if its link had one. */
  const address = ref(servingAddress());
  const code = ref('');
  const name = computed(() => cleanText(preferences.name, MAX_NAME_LENGTH));

  /** Follows the page's link, or else goes back to where this window was. */
  async function start(): Promise<void> {
    const link = takePageLink();
    const ticket = await currentTicket();
    address.value ??= link.at ?? ticket?.address ?? null;
    code.value = link.code ?? '';

    const token = link.host ?? link.screen;
    const role = link.host ? 'spectator' : 'screen';
    const destination: Destination | null =
      token && address.value ? { address: address.value, token, role } : ticket;
    if (destination) await Promise.race([session.connect(destination), promiseTimeout(GRACE_MS)]);
    started.value = true;
  }

  function join(at: ReachedTable, as: Pick<Destination, 'role' | 'code'>): Promise<Outcome> {
    const { address, tableId } = at;
    return table.connect({ address, tableId, name: name.value || undefined, ...as });
  }

  /** Opens a table in this app and sits at it. If any step fails, the table closes again. */
  async function open(
    startTable: (bridge: DesktopBridge) => Promise<Outcome<Seating>>,
    { seatName, prepare }: { seatName?: string; prepare?: () => Promise<Outcome> } = {},
  ): Promise<Outcome> {
    if (!desktop || opening.value) return refuse('arrival.alreadyOpening');
    opening.value = true;
    try {
      table.disconnect();
      const seating = await startTable(desktop);
      if (!seating.ok) return seating;
      let outcome = await table.connect({ ...seating.value, role: 'player', name: seatName });
      if (outcome.ok && prepare) outcome = await prepare();
      if (!outcome.ok) {
        table.disconnect();
        await desktop.stopHosting({ save: true });
      }
      return outcome;
    } finally {
      opening.value = false;
    }
  }

  /** A tutorial is in the reader's own words if it can be. Any other table keeps the last choice. */
  function languageFor(mode: HostMode): Language {
    return (mode === 'tutorial' ? readersLanguage() : null) ?? usualLanguage();
  }

  function host(): Promise<Outcome> {
    const tableName = t('arrival.tableOf', { name: name.value });
    const language = usualLanguage().id;
    return open((bridge) => bridge.host({ tableName, mode: 'lan', language }), {
      seatName: name.value,
    });
  }

  function resume(tableId: string): Promise<Outcome> {
    return open((bridge) => bridge.resume(tableId));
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
    return open((bridge) => bridge.host({ tableName, mode, game, language }), {
      seatName: name.value || t('arrival.player'),
      async prepare() {
        const seated = await table.act({ type: 'add-bot', level });
        return seated.ok && !inLobby ? table.act({ type: 'start' }) : seated;
      },
    });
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
    resume,
    playAlone,
  };
});
