import type { PlayAction } from '@shared/client-messages';
import type { OpenWordView } from '@shared/views';
import { namesOf } from './wording';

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
