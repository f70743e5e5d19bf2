import type { View } from '@shared/views';
import { gameUi } from '@renderer/games';
import { disputeScene } from '@renderer/table/panels/dispute';
import { ownAwaited } from '@renderer/table/seats';
import type { Sound } from './sounds';

/** What the table is waiting for, as this device should hear of it. */
export interface Cue {
  /** Changes only when there is something new to tell. */
  key: string;
  text: string;
  /** Set when it is this device that must act. */
  call?: { sound: Sound; title: string };
  /** It must come before whatever is open: it has only seconds, or the device changes hands. */
  urgent?: boolean;
}

export function cueOf(view: View | null): Cue | null {
  const match = view?.table.match;
  if (!view || !match || match.pause) return null;
  const names = view.table.seats.map(({ name }) => name);
  const own = view.you.seats;

  const open = match.openWord;
  const scene = open && disputeScene(open, own, names);
  if (open && scene) {
    const [question] = scene.questions;
    if (!question) return null;
    return {
      key: `${match.id} word ${open.wordId} ${open.dispute?.stage}`,
      text: `${scene.title.replace(/\w$/, '$&.')} ${scene.detail} ${question.yes.label}: press 8. ${question.no.label}: press 9.`,
      call: { sound: 'question', title: 'Your answer' },
      urgent: true,
    };
  }

  const mine = ownAwaited(view);
  const seat = mine ?? (match.awaited.length === 1 ? match.awaited[0]?.seat : undefined);
  if (seat === undefined) return null;
  const key = `${match.id} turn ${match.turn} ${seat}`;
  if (mine === undefined) return { key, text: `${names[seat]}’s turn.` };
  const title = own.length > 1 ? `${names[seat]}’s turn` : 'Your turn';
  const { game, you } = view;
  const urgent = you.showing !== mine || (game && gameUi(game.game).hasLastChoice?.(game, mine));
  return { key, text: `${title}.`, call: { sound: 'turn', title }, urgent: Boolean(urgent) };
}
