import { defineStore, storeToRefs } from 'pinia';
import { computed, type ComputedRef, onScopeDispose, ref, shallowRef, watch } from 'vue';
import type { Action } from '@shared/protocol/client-messages';
import type { Handicap } from '@shared/games/handicaps';
import { languageIn, languageOf } from '@shared/languages';
import { message, say, t, type Message } from '@shared/i18n';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import type { Answers, Update } from '@shared/protocol';
import type { LogEntry, TableView, View, YouView } from '@shared/protocol/views';
import { readersLanguage } from '@renderer/ui/language-names';
import { useNotices } from '@renderer/ui/notices';
import { askSpellingsOf, learnSpellings } from '@renderer/ui/spellings';
import { showWordsIn } from '@renderer/ui/word-language';
import { call, callOwn } from './api';
import { desktop } from './desktop';
import { openGuestTutorial, type GuestTutorial } from './guest-tutorial';
import { useHostLink } from './host-link';
import { type Destination, Link } from './link';
import { actionsOver, type Caller } from './requests';
import { useSession } from './session';
import { forgetTicket } from './tickets';

type EventListener = (events: LogEntry[]) => void;

function covered({ table, you, game }: View): View {
  return {
    table,
    you: { ...you, showing: null, hint: null, spelling: undefined },
    game: game && { ...game, hand: [], ...('offer' in game && { offer: null }) },
  };
}

/** The table on show, and how to act there: the session's own, a class's, or a guest's tutorial. */
export const useTable = defineStore('table', () => {
  const session = useSession();
  const { farewell } = storeToRefs(session);
  /** In a class the session is with the room, and the table has a link of its own. */
  const classTable = shallowRef<{ link: Link; role: Destination['role'] } | null>(null);
  const sessionView = shallowRef<View | null>(null);
  const classView = shallowRef<View | null>(null);
  /** A guest's tutorial is shown in front of the lobby, where they still have their seat. */
  const tutorialView = shallowRef<View | null>(null);
  /** The match in which this device has covered its hand, and the host has yet to hear of it. */
  const coveredIn = ref<string>();
  const view = computed(() => {
    const sent = tutorialView.value ?? sessionView.value ?? classView.value;
    return sent?.table.match && sent.table.match.id === coveredIn.value ? covered(sent) : sent;
  });
  /** `performance.now()` when the view arrived: its countdowns run from then. */
  const receivedAt = ref(0);
  const connection = computed(() =>
    session.isRoom ? (classTable.value?.link.state.value ?? 'closed') : session.connection,
  );
  const role = computed(() => classTable.value?.role ?? session.role);
  const hosting = computed(() => (session.isRoom ? null : session.hosting));
  const ticket = computed(() => (session.isRoom ? null : session.ticket));
  /** A table that this window hosted is still being closed. */
  const closing = ref(false);
  const inClass = computed(() => classTable.value !== null);
  const inTutorial = computed(() => hosting.value === 'tutorial' || tutorialView.value !== null);
  /** The whole handicap of the seat whose hand is on show. */
  const handicap = computed((): Handicap | undefined => {
    const seat = view.value?.table.seats[view.value.you.showing ?? -1];
    return seat && view.value?.you.handicaps?.[seat.seatId];
  });

  showWordsIn(() => languageIn(view.value?.table.rules.dictionary ?? {}));
  askSpellingsOf(async (words, language) => {
    const answer = await callForWords({ type: 'spellings', words, language });
    return answer.ok ? answer.value : null;
  });

  const eventListeners = new Set<EventListener>();
  let tutorial: GuestTutorial | null = null;

  const actions = actionsOver<Action, Answers>(() => {
    if (tutorial && tutorialView.value) return tutorial.link;
    return session.isRoom ? (classTable.value?.link ?? null) : session.currentLink();
  });

  function show(place: typeof sessionView, update: Update): void {
    const { table, you, game, realCards, events, spellings } = update;
    learnSpellings(spellings, languageOf(table.rules));
    receivedAt.value = performance.now();
    place.value = { table, you, game, realCards };
    if (events.length > 0) for (const listener of eventListeners) listener(events);
  }

  watch(
    () => session.tableUpdate,
    (update) => {
      if (!update) {
        endTutorial();
        sessionView.value = null;
        return;
      }
      if (update.table.phase !== 'lobby') endTutorial(message('guestTutorial.gameBegun'));
      show(sessionView, update);
    },
    { flush: 'sync' },
  );

  let coverPresses = 0;

  /** Lifts a shared device's cover for a seat. Null lowers it, even with the host out of reach. */
  async function showHand(seat: number | null): Promise<void> {
    const press = ++coverPresses;
    const action = { type: 'show', seat } as const;
    if (seat === null) coveredIn.value = view.value?.table.match?.id;
    const isDone = seat === null ? (await actions.act(action)).ok : await actions.attempt(action);
    if (isDone && press === coverPresses) coveredIn.value = undefined;
  }

  function joinClassTable(destination: Destination): void {
    leaveClassTable();
    const link = new Link(destination, {
      onTableUpdate: (update) => show(classView, update),
      onFarewell: leaveClassTable,
    });
    classTable.value = { link, role: destination.role };
  }

  function leaveClassTable(): void {
    classTable.value?.link.close();
    classTable.value = classView.value = null;
  }

  function reconnect(address?: string): void {
    session.currentLink()?.reconnect(address);
    classTable.value?.link.reconnect(address);
  }

  /** For a guest in the lobby. Settles when the tutorial is on show, or with the reason why not. */
  async function takeTutorial(): Promise<Outcome> {
    if (tutorial) return tutorial.begun;
    if (!ticket.value || !sessionView.value) return refuse('connection.outOfReach');
    const { address, names } = ticket.value;
    const { rules } = sessionView.value.table;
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

  /**
   * Calls back with what each update adds to the log, for as long as the calling component lasts: after `view`
   * has changed, before the page has.
   */
  function onEvents(listener: EventListener): void {
    eventListeners.add(listener);
    onScopeDispose(() => eventListeners.delete(listener));
  }

  /**
   * Goes home, or from a guest's tutorial back to the lobby. A table that this window hosts closes, and
   * with `save` its game can be resumed.
   */
  async function leave({ save = true } = {}): Promise<void> {
    if (tutorialView.value) return endTutorial();
    if (session.isRoom) return leaveClassTable();
    if (hosting.value) return stopHosting({ save });
    // A screen may share its token with a player, who is not leaving.
    if (role.value !== 'screen' && ticket.value && connection.value === 'connected') {
      if (!view.value?.table.match && !ticket.value.isHost) forgetTicket(ticket.value.token);
      void actions.act({ type: 'leave' });
    }
    session.disconnect();
  }

  /** Closes the table or the class for everybody. With `save`, it can be resumed. */
  async function stopHosting({ save }: { save: boolean }): Promise<void> {
    session.disconnect();
    closing.value = true;
    const stopped = await callOwn({ type: 'stop-hosting', save });
    if (!stopped.ok) useNotices().notify(say(stopped.why));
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
    connect: session.connect,
    disconnect: session.disconnect,
    reconnect,
    joinClassTable,
    leaveClassTable,
    ...actions,
    showHand,
    onEvents,
    takeTutorial,
    leave,
    stopHosting,
  };
});

/** Asks about words and puzzles. A room answers no pupil about those, so they ask their table. */
export const callForWords: Caller = (action) => {
  const table = useTable();
  return (table.inClass && !useHostLink().isHeld ? table.call : call)(action);
};

/** Opens the table in a second window, for a TV or a projector. */
export function openScreen(): void {
  // The whole room can read its link, so the token in it can only watch.
  const token = useTable().view?.you.host?.screenToken;
  if (token) openScreenWith(token);
}

export function openScreenWith(token: string): void {
  const session = useSession();
  if (desktop && session.hosting) void desktop.openScreen(token);
  else window.open(`/#screen=${session.currentLink()?.bind(token)}`, '_blank', 'noopener');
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
