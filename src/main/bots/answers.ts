import type { PlayAction } from '@shared/client-messages';
import type { GameMove } from '@shared/games';
import type { BotTable } from '@main/table/ports';
import type { Cue } from './cues';
import { doubts } from './doubt';
import type { Mind } from './player';
import { PLAYERS } from './players';

/** What a seat does about a cue: its choice, and then what it would do if that were refused. */
export function answersTo(cue: Cue, seat: number, table: BotTable, mind: Mind): PlayAction[] {
  const { rules, match } = table.view();
  const view = table.cardsFor(seat);
  if (!match || !view) return [];
  const dictionary = table.dictionary();

  if (match.openWord?.dispute) {
    const { word, wordId } = match.openWord;
    if (cue.kind === 'concede') return [{ type: 'give-up', seat, wordId }];
    const accept: PlayAction = { type: 'accept', seat, wordId };
    return doubts(word, dictionary, mind)
      ? [{ type: 'challenge', seat, wordId }, accept]
      : [accept];
  }

  const player = PLAYERS[rules.game];
  const sight = { seat, view, options: rules.options, dictionary, sheet: match.sheet };
  const action = (move: GameMove): PlayAction => ({ type: 'move', seat, turn: match.turn, move });
  if (cue.kind !== 'off-turn') {
    return [action(player.onTurn(sight, mind)), action(player.lastResort(view))];
  }
  const move = player.offTurn?.(sight, mind);
  return move ? [action(move)] : [];
}
