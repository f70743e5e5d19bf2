import { t } from '@shared/i18n';
import type { View } from '@shared/protocol/views';
import type { GameUi } from '@renderer/table/game-ui';
import { disputePrompt } from '@renderer/table/panels/dispute';
import { ownAwaited } from '@renderer/table/seats';
import type { Sound } from './sounds';

/** What the table is waiting for, as this device announces it. */
export interface Cue {
  /** Changes only when there is something new to announce. */
  key: string;
  text: string;
  /** Set when it is this device that must act. */
  call?: { sound: Sound; title: string };
  /** It must come before whatever is open: it has only seconds, or the device changes hands. */
  urgent?: boolean;
}

export function cueOf(view: View | null, ui: GameUi): Cue | null {
  const match = view?.table.match;
  if (!view || !match || match.pause) return null;
  const names = view.table.seats.map(({ name }) => name);
  const own = view.you.seats;

  const open = match.openWord;
  const prompt = open && disputePrompt(open, own, names);
  if (open && prompt) {
    const { title, detail, questions } = prompt;
    const [question] = questions;
    if (!question) return null;
    const code = open.dispute?.stage === 'vote' ? 'cue.vote' : 'cue.dispute';
    return {
      key: `${match.id} word ${open.wordId} ${open.dispute?.stage}`,
      text: t(code, { title, detail, yes: question.yes.label, no: question.no.label }),
      call: { sound: 'question', title: t('cue.yourAnswer') },
      urgent: true,
    };
  }

  const mine = ownAwaited(view);
  const seat = mine ?? (match.awaited.length === 1 ? match.awaited[0]?.seat : undefined);
  if (seat === undefined) return null;
  const key = `${match.id} turn ${match.turn} ${seat}`;
  const isYours = mine !== undefined && own.length === 1;
  const title = isYours ? t('cue.yourTurn') : t('cue.turnOf', { name: names[seat] ?? '' });
  const text = t('cue.spoken', { title });
  if (mine === undefined) return { key, text };
  const { game, you } = view;
  const urgent = game && (you.showing !== mine || ui.hasLastChoice?.(game, mine));
  return { key, text, call: { sound: 'turn', title }, urgent: Boolean(urgent) };
}
