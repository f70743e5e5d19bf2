import { useTimeout } from '@vueuse/core';
import { computed, type ComputedRef, onScopeDispose, shallowRef } from 'vue';
import type { PlayAction } from '@shared/client-messages';
import type { GameId } from '@shared/games';
import type { LogEntry, OpenWordView } from '@shared/views';
import { useTable } from '@renderer/session/table';
import { namesOf } from '@renderer/table/seats';
import { useMatch } from '@renderer/table/use-match';
import { describeEntry } from './log';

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

export interface DisputeScene {
  title: string;
  detail: string;
  questions: Question[];
}

/** How a dispute looks to a device that plays the seats in `own`. Null while there is none. */
export function disputeScene(
  open: OpenWordView,
  own: readonly number[],
  names: readonly string[],
): DisputeScene | null {
  const { dispute, wordId } = open;
  if (!dispute) return null;
  const word = open.word.toUpperCase();
  const player = names[open.seat];

  if (dispute.stage === 'appeal') {
    const { seat } = open;
    const question: Question = {
      seat,
      yes: { label: 'Ask for a vote', action: { type: 'appeal', seat, wordId } },
      no: { label: 'Take it back', action: { type: 'give-up', seat, wordId } },
    };
    const asked = own.includes(seat);
    return {
      title: `${names[dispute.challenger]} challenged ${word}`,
      detail: `It is not in the dictionary. ${asked && own.length === 1 ? 'You' : player} may ask for a vote.`,
      questions: asked ? [question] : [],
    };
  }

  const asked = dispute.undecided.filter((seat) => own.includes(seat));
  const waiting =
    asked.length === 0 && dispute.undecided.length > 0
      ? ` Waiting for ${namesOf(dispute.undecided, names)}.`
      : '';

  if (dispute.stage === 'vote') {
    return {
      title: `Should ${word} count?`,
      detail: `${dispute.yes.length} for, ${dispute.no.length} against.${waiting}`,
      questions: asked.map((seat) => ({
        seat,
        yes: { label: 'Allow it', action: { type: 'vote', seat, wordId, allow: true } },
        no: { label: 'Refuse it', action: { type: 'vote', seat, wordId, allow: false } },
      })),
    };
  }

  return {
    title: `${player} played ${word}`,
    detail: `${open.listed ? 'If it stands, it is the last word.' : 'It is not in the dictionary.'}${waiting}`,
    questions: asked.map((seat) => ({
      seat,
      yes: { label: 'Accept', action: { type: 'accept', seat, wordId } },
      no: { label: 'Challenge', action: { type: 'challenge', seat, wordId } },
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
  game: GameId,
): Ruling | null {
  const entry = log.filter(isRuling).at(-1);
  if (!entry) return null;
  const word = entry.word.toUpperCase();

  if (entry.type === 'word-stood') {
    const why = entry.by === 'vote' ? `The table voted for ${word}` : `${word} is a word`;
    return { stands: true, title: `${why}, so it stands.`, detail: null };
  }

  const asked = log.filter(({ type }) => type === 'challenged' || type === 'appealed').at(-1);
  const undoing = log.find(({ n }) => n === entry.n + 1);
  return {
    stands: false,
    title:
      asked?.type === 'appealed' ? `${word} lost the vote.` : `${word} is not in the dictionary.`,
    detail: undoing ? describeEntry(undoing, names, game) : null,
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
  const { match, names } = useMatch();
  const latest = shallowRef<{ ruling: Ruling | null; turn: number } | null>(null);
  const { ready: isRead, start } = useTimeout(READING_MS, { controls: true, immediate: false });

  onScopeDispose(
    table.onEvents((events) => {
      if (!table.view || !match.value || !events.some(isRuling)) return;
      const { log, turn } = match.value;
      latest.value = { ruling: rulingIn(log, names.value, table.view.table.rules.game), turn };
      start();
    }),
  );

  return computed(() => {
    // A new dispute is about another word, and would be confused with it.
    if (!latest.value || match.value?.openWord?.dispute) return null;
    return isRead.value && latest.value.turn !== match.value?.turn ? null : latest.value.ruling;
  });
}
