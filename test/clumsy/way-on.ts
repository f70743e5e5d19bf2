import { lettersOf } from '@shared/games/cards';
import { fitWord } from '@shared/games/wordspiel/fit';
import type { View } from '@shared/protocol/views';
import { nextAction } from '../support/simple-player';
import { madeUpWord } from './company';
import type { Device } from './device';
import { Dice } from './outing';
import type { Control } from './sight';

/** A control to press, a key, or letters to type or to pick from the cards. */
export type Gesture = { control: Control } | { key: string } | { letters: string };

/** The page's seats that the table is waiting for. */
export function askedSeats({ table, you }: View) {
  const { match } = table;
  if (table.phase !== 'playing' || !match || match.pause) return [];
  const { dispute, seat: player } = match.openWord ?? {};
  if (!dispute) return you.seats.filter((own) => match.awaited.some(({ seat }) => seat === own));
  return you.seats.filter((own) =>
    dispute.stage === 'appeal' ? own === player : dispute.undecided.includes(own),
  );
}

/** A card with this letter that is not yet in the word: the table's, before the hand's. */
export function freeCard(device: Device, letter: string) {
  const name = new RegExp(`^${letter}(,|$)`, 'i');
  return device.find(name, ({ card, isPressed }) => card !== null && !isPressed);
}

/** The word that this seat is after, which stays the same for the whole turn. */
function wordInMind(view: View, seat: number) {
  const action = nextAction({ ...view, you: { ...view.you, seats: [seat] } });
  const move = action?.type === 'move' ? action.move : null;
  if (!move || !('word' in move)) return null;
  const whim = new Dice(view.table.match!.turn + view.game!.hand[0]!.id);
  if (whim.chance(0.1)) return null;
  return move.type === 'play' && whim.chance(0.2) ? madeUpWord(view.game!) : move.word;
}

function towardsWord(device: Device, view: View, word: string): Gesture | undefined {
  const { word: draft } = device.sight;
  const byKeys = device.input === 'keyboard';
  const control = (name: RegExp) => {
    const found = device.find(name);
    return found && { control: found };
  };

  const play = control(/^(Play|Play anyway|Offer)$/);
  if (draft === word && play) return play;
  const next = word.startsWith(draft) ? word[draft.length] : undefined;
  const game = view.game!;
  if (!draft && !byKeys && game.game === 'wordspiel') {
    const fit = fitWord(word, lettersOf(game.line), lettersOf(game.hand));
    return fit.ok
      ? control(new RegExp(`^Start with ${word.slice(0, fit.value)}$`, 'i'))
      : undefined;
  }
  if (next && (byKeys || freeCard(device, next))) return { letters: word.slice(draft.length) };
  return draft === word ? undefined : control(/^Clear$/);
}

/** What a sensible player, whom the table is waiting for, does next. Nothing: there is no way on. */
export function wayOn(device: Device, view: View, dice: Dice): Gesture | undefined {
  const oneOf = (name: RegExp) => {
    const found = device.sight.controls.filter((it) => it.isEnabled && name.test(it.name));
    return found.length > 0 ? { control: dice.pick(found) } : undefined;
  };

  if (device.sight.hasLayer) {
    const isCard = ({ name }: Control) => /^[A-Z], /.test(name);
    const discard = oneOf(/^Discard and take$/);
    if (discard && !device.find(/./, (it) => isCard(it) && it.isPressed)) return oneOf(/^[A-Z], /);
    return discard ?? oneOf(/^I have no word$/) ?? oneOf(/^Close$/) ?? { key: 'Escape' };
  }
  if (view.table.match!.openWord?.dispute)
    return oneOf(/^(Accept|Challenge|Ask for a vote|Take it back|Allow it|Refuse it)$/);

  // The page asks for the next deal by itself.
  if (view.game?.phase === 'scored') return;

  const asked = askedSeats(view);
  const { showing } = view.you;
  if (showing === null) {
    const names = asked.map((seat) => view.table.seats[seat]!.name);
    return oneOf(new RegExp(`^Show (${names.join('|')})’s cards$`));
  }
  if (!asked.includes(showing)) return oneOf(/^Hide my cards$/);

  const answer = oneOf(/^(Ready|Keep it|Put it on the line|Play anyway)$/);
  if (answer) return answer;
  const word = wordInMind(view, showing);
  return (word && towardsWord(device, view, word)) || oneOf(/^(No word|Pass)$/);
}
