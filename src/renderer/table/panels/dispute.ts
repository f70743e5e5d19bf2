import { useTimeout } from '@vueuse/core';
import { computed, type ComputedRef, shallowRef } from 'vue';
import type { PlayAction } from '@shared/protocol/client-messages';
import { t } from '@shared/i18n';
import { askedAbout } from '@shared/protocol/asked';
import type { LogEntry, OpenWordView } from '@shared/protocol/views';
import { inCapitals } from '@renderer/ui/spellings';
import { useTable } from '@renderer/connection/table';
import { type GameUi, useGameUi } from '@renderer/table/game-ui';
import { namesOf } from '@renderer/table/seats';
import { useMatch } from '@renderer/table/use-match';
import { describeEntries } from './log';

export interface Answer {
  label: string;
  action: PlayAction;
}

/** What one seat may say: for the word, or against it. */
export interface Question {
  seat: number;
  yes: Answer;
  no: Answer;
}

export interface DisputePrompt {
  title: string;
  detail: string;
  questions: Question[];
}

/** How a dispute looks to a device that plays the seats in `own`. Null while there is none. */
export function disputePrompt(
  open: OpenWordView,
  own: readonly number[],
  names: readonly string[],
): DisputePrompt | null {
  const { dispute, wordId } = open;
  if (!dispute) return null;
  const word = inCapitals(open.word);
  const name = names[open.seat] ?? '';
  const asked = askedAbout(open).filter((seat) => own.includes(seat));

  if (dispute.stage === 'appeal') {
    const { seat } = open;
    const question: Question = {
      seat,
      yes: { label: t('dispute.askForVote'), action: { type: 'appeal', seat, wordId } },
      no: { label: t('dispute.takeBack'), action: { type: 'give-up', seat, wordId } },
    };
    const isAsked = asked.length > 0;
    return {
      title: t('dispute.challenged', { name: names[dispute.challenger] ?? '', word }),
      detail:
        isAsked && own.length === 1 ? t('dispute.youMayAppeal') : t('dispute.mayAppeal', { name }),
      questions: isAsked ? [question] : [],
    };
  }

  const withWaiting = (detail: string): string =>
    asked.length === 0 && dispute.undecided.length > 0
      ? t('dispute.waiting', { detail, names: namesOf(dispute.undecided, names) })
      : detail;

  if (dispute.stage === 'vote') {
    return {
      title: t('dispute.shouldCount', { word }),
      detail: withWaiting(t('dispute.tally', { yes: dispute.yes.length, no: dispute.no.length })),
      questions: asked.map((seat) => ({
        seat,
        yes: { label: t('dispute.allow'), action: { type: 'vote', seat, wordId, allow: true } },
        no: { label: t('dispute.refuse'), action: { type: 'vote', seat, wordId, allow: false } },
      })),
    };
  }

  return {
    title: t('dispute.played', { name, word }),
    detail: withWaiting(t(open.listed ? 'dispute.lastWord' : 'dispute.unlisted')),
    questions: asked.map((seat) => ({
      seat,
      yes: { label: t('dispute.accept'), action: { type: 'accept', seat, wordId } },
      no: { label: t('dispute.challenge'), action: { type: 'challenge', seat, wordId } },
    })),
  };
}

/** Time enough for a child to read it, though a bot has moved at once. */
const READING_MS = 8_000;

/** How a challenge came out. */
export interface Ruling {
  stands: boolean;
  title: string;
  /** What became of the cards of a word that fell. */
  detail: string | null;
}

/** The last ruling in a stretch of the log, or null. */
export function rulingIn(
  log: readonly LogEntry[],
  names: readonly string[],
  ui: GameUi,
): Ruling | null {
  const entry = log.filter(isRuling).at(-1);
  if (!entry) return null;
  const word = inCapitals(entry.word);

  if (entry.type === 'word-stood') {
    const title = t(entry.by === 'vote' ? 'ruling.votedIn' : 'ruling.isWord', { word });
    return { stands: true, title, detail: null };
  }

  const asked = log.filter(({ type }) => type === 'challenged' || type === 'appealed').at(-1);
  const undoing = log.filter(({ n }) => n === entry.n + 1);
  return {
    stands: false,
    title: t(asked?.type === 'appealed' ? 'ruling.lostVote' : 'ruling.unlisted', { word }),
    detail: describeEntries(undoing, names, ui)[0] ?? null,
  };
}

function isRuling(
  entry: LogEntry,
): entry is Extract<LogEntry, { type: 'word-stood' | 'word-refused' }> {
  return entry.type === 'word-stood' || entry.type === 'word-refused';
}

/** The latest ruling, until play has moved on and there has been time to read it. */
export function useRuling(): ComputedRef<Ruling | null> {
  const table = useTable();
  const ui = useGameUi();
  const { match, names } = useMatch();
  const latest = shallowRef<{ ruling: Ruling | null; turn: number } | null>(null);
  const { ready: isRead, start } = useTimeout(READING_MS, { controls: true, immediate: false });

  table.onEvents((events) => {
    if (!match.value || !events.some(isRuling)) return;
    const { log, turn } = match.value;
    latest.value = { ruling: rulingIn(log, names.value, ui), turn };
    start();
  });

  return computed(() => {
    // A new dispute is about another word, and would be confused with it.
    if (!latest.value || match.value?.openWord?.dispute) return null;
    return isRead.value && latest.value.turn !== match.value?.turn ? null : latest.value.ruling;
  });
}
