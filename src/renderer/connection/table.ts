import { defineStore } from 'pinia';
import { computed, type ComputedRef, onScopeDispose, ref, shallowRef } from 'vue';
import type { HostMode } from '@shared/protocol/bridge';
import type { Action, Query } from '@shared/protocol/client-messages';
import type { Handicap } from '@shared/games/handicaps';
import { languageIn, languageOf } from '@shared/languages';
import { message, say, t, type Message } from '@shared/i18n';
import { refuse, refuseWith, succeed, type Outcome } from '@shared/outcome';
import type { Answers } from '@shared/protocol';
import type { LogEntry, TableView, View, YouView } from '@shared/protocol/views';
import { readersLanguage } from '@renderer/ui/language-names';
import { useNotices } from '@renderer/ui/notices';
import { askSpellingsOf, learnSpellings } from '@renderer/ui/spellings';
import { showWordsIn } from '@renderer/ui/word-language';
import { desktop } from './desktop';
import { openGuestTutorial, type GuestTutorial } from './guest-tutorial';
import { oncePerPress } from './line';
import {
  TableLink,
  type ConnectionState,
  type Destination,
  type Farewell,
  type Role,
  type Update,
} from './table-link';
import { forgetTicket, setCurrentTicket, type Ticket } from './tickets';

type EventListener = (events: LogEntry[]) => void;

/** This device's place at a table: what it sees there, and how it acts. */
export const useTable = defineStore('table', () => {
  const realView = shallowRef<View | null>(null);
  /** A guest's tutorial is shown, and acted in, in front of the lobby where their place is kept. */
  const tutorialView = shallowRef<View | null>(null);
  const view = computed(() => tutorialView.value ?? realView.value);
  /** `performance.now()` when the view arrived: its countdowns run from then. */
  const receivedAt = ref(0);
  const connection = ref<ConnectionState>('closed');
  const role = ref<Role>('player');
  /** How this app is hosting the table; null for somebody else's. */
  const hosting = ref<HostMode | null>(null);
  /** A table that this app hosted is still being put away. */
  const closing = ref(false);
  const ticket = shallowRef<Ticket | null>(null);
  /** Why the table sent this device away. Null if it left by itself. */
  const farewell = shallowRef<Farewell | null>(null);
  /** The table is one of a room's. The room holds the ticket, and decides when to leave. */
  const inClass = ref(false);
  const inTutorial = computed(() => hosting.value === 'tutorial' || tutorialView.value !== null);
  /** The whole handicap of the seat whose hand is on show. */
  const handicap = computed((): Handicap | undefined => {
    const seat = view.value?.table.seats[view.value.you.showing ?? -1];
    return seat && view.value?.you.handicaps?.[seat.seatId];
  });

  showWordsIn(() => languageIn(view.value?.table.rules.dictionary ?? {}));
  askSpellingsOf(async (words, language) => {
    if (desktop) return desktop.library.spellings(words, language);
    const answer = await ask({ type: 'spellings', words, language });
    return answer.ok ? answer.value : null;
  });

  const eventListeners = new Set<EventListener>();
  let link: TableLink | null = null;
  let tutorial: GuestTutorial | null = null;

  function holdTicket(next: Ticket | null): void {
    if (inClass.value) return;
    if (next && JSON.stringify(next) === JSON.stringify(ticket.value)) return;
    ticket.value = next;
    setCurrentTicket(next);
  }

  function show(place: typeof realView, { table, you, game, events, spellings }: Update): void {
    learnSpellings(spellings, languageOf(table.rules));
    receivedAt.value = performance.now();
    place.value = { table, you, game };
    if (events.length > 0) for (const listener of eventListeners) listener(events);
  }

  function receive(update: Update): void {
    const { table, you } = update;
    if (table.phase !== 'lobby') endTutorial(message('guestTutorial.gameBegun'));
    const names = you.seats.map((seat) => table.seats[seat]?.name ?? '');
    const standing = { names, isHost: you.host !== null, idle: table.phase !== 'playing' };
    if (ticket.value) holdTicket({ ...ticket.value, ...standing });
    show(realView, update);
  }

  /** For a guest in the lobby. Settles when the tutorial is on show, or with the reason why not. */
  async function takeTutorial(): Promise<Outcome> {
    if (tutorial) return tutorial.begun;
    if (!ticket.value || !realView.value) return refuse('connection.outOfReach');
    const { address, names } = ticket.value;
    const { rules } = realView.value.table;
    const language = (readersLanguage() ?? languageOf(rules)).id;
    const opened = openGuestTutorial(
      { address, game: rules.game, language, name: names[0] ?? t('arrival.guest') },
      { onUpdate: (update) => show(tutorialView, update), onLost: endTutorial },
    );
    tutorial = opened;
    const outcome = await opened.begun;
    // One that was called off before it began is no failure.
    if (tutorial !== opened) return succeed(undefined);
    if (!outcome.ok) endTutorial();
    return outcome;
  }

  function endTutorial(why?: Message): void {
    if (why && tutorialView.value) useNotices().notify(say(why));
    tutorial?.close();
    tutorial = tutorialView.value = null;
  }

  /** Lets go of the table without telling it. */
  function disconnect(): void {
    endTutorial();
    link?.close();
    link = realView.value = hosting.value = farewell.value = null;
    holdTicket(null);
    inClass.value = false;
  }

  /** Settles when the first view arrives, or with the reason why none will. */
  function connect(
    destination: Ticket | (Destination & { hosting?: HostMode | null }),
  ): Promise<Outcome> {
    endTutorial();
    link?.close();
    realView.value = farewell.value = null;
    connection.value = 'connecting';
    role.value = destination.role;
    hosting.value = destination.hosting ?? null;
    inClass.value = 'path' in destination;
    ticket.value = 'names' in destination ? destination : null;

    return new Promise((settle) => {
      link = new TableLink(destination, {
        onState(state) {
          connection.value = state;
          // After a farewell's own reason, if there is one.
          if (state === 'closed') queueMicrotask(() => settle(refuse('connection.outOfReach')));
        },
        onWelcome({ address, token, table: { tableId, name: tableName } }) {
          const place = { tableId, tableName, address, token, hosting: hosting.value };
          holdTicket({ ...place, role: role.value, names: [] });
        },
        onUpdate(update) {
          receive(update);
          settle(succeed(undefined));
        },
        onFarewell({ cause, why }) {
          if (cause === 'is-room') {
            // The tab keeps its ticket, which is for the room.
            link = ticket.value = hosting.value = null;
            return settle(refuseWith(why));
          }
          const token = inClass.value ? undefined : (ticket.value?.token ?? destination.token);
          disconnect();
          if (token && cause !== 'left') {
            farewell.value = { cause, why };
            // After an update of the app, the same token may work again.
            if (cause !== 'protocol') forgetTicket(token);
          }
          settle(refuseWith(why));
        },
      });
    });
  }

  async function request<Value>(action: Action): Promise<Outcome<Value>> {
    const shown = tutorialView.value ? tutorial : link;
    return shown
      ? ((await shown.request(action)) as Outcome<Value>)
      : refuse('connection.outOfReach');
  }

  /** The view is already up to date when this settles. Showing a refusal is up to the caller. */
  const act = oncePerPress<Exclude<Action, Query>>(request);

  /** Acts, and shows a refusal as a toast. Tells whether the action was accepted. */
  async function attempt(action: Exclude<Action, Query>): Promise<boolean> {
    const outcome = await act(action);
    if (!outcome.ok) useNotices().notify(say(outcome.why));
    return outcome.ok;
  }

  function ask<Asked extends Query>(query: Asked): Promise<Outcome<Answers[Asked['type']]>> {
    return request(query);
  }

  /**
   * Hears what each update adds to the log, for as long as the calling component lasts: after `view`
   * has changed, before the page has.
   */
  function onEvents(listener: EventListener): void {
    eventListeners.add(listener);
    onScopeDispose(() => eventListeners.delete(listener));
  }

  /**
   * Goes home, or from a guest's tutorial back to the lobby. A table that this app hosts closes, and
   * with `save` its game can be resumed.
   */
  async function leave({ save = true } = {}): Promise<void> {
    if (tutorialView.value) return endTutorial();
    const hosted = hosting.value !== null;
    // A screen may share its token with a player, who is not leaving.
    if (!hosted && role.value !== 'screen' && ticket.value && connection.value === 'connected') {
      if (!view.value?.table.match && !ticket.value.isHost) forgetTicket(ticket.value.token);
      void act({ type: 'leave' });
    }
    disconnect();
    if (!hosted) return;
    closing.value = true;
    await desktop?.stopHosting({ save });
    closing.value = false;
  }

  return {
    view,
    receivedAt,
    connection,
    role,
    hosting,
    inTutorial,
    inClass,
    handicap,
    closing,
    ticket,
    farewell,
    connect,
    disconnect,
    redial: (address?: string): void => link?.redial(address),
    act,
    attempt,
    ask,
    onEvents,
    takeTutorial,
    leave,
  };
});

/** Opens the table in a second window, for a TV or a projector. */
export function openScreen(): void {
  const { hosting, view } = useTable();
  // The whole room can read its link, so the token in it can only watch.
  const token = view?.you.host?.screenToken;
  if (!token) return;
  if (desktop && hosting) void desktop.openScreen(token);
  else window.open(`/#screen=${token}`, '_blank', 'noopener');
}

interface CurrentTable extends Pick<ReturnType<typeof useTable>, 'act' | 'attempt'> {
  table: ComputedRef<TableView>;
  you: ComputedRef<YouView>;
  isHost: ComputedRef<boolean>;
  /** A shared screen, which only shows. */
  isScreen: ComputedRef<boolean>;
}

/** The table, for components that are mounted only while there is one. */
export function useCurrentTable(): CurrentTable {
  const store = useTable();
  const first = store.view;
  if (!first) throw new Error('useCurrentTable() needs a table.');
  // The last view stays in use while the component is being taken down.
  const view = computed<typeof first>((last) => store.view ?? last ?? first);

  return {
    table: computed(() => view.value.table),
    you: computed(() => view.value.you),
    isHost: computed(() => view.value.you.host !== null),
    isScreen: computed(() => store.role === 'screen'),
    act: store.act,
    attempt: store.attempt,
  };
}
