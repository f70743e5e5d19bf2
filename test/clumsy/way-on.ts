import { lettersOf, WILD } from '@shared/games/cards';
import { fitWord } from '@shared/games/wordspiel/fit';
import { type Code, type Message, message } from '@shared/i18n';
import type { View } from '@shared/protocol/views';
import { nextAction } from '../support/simple-player';
import { madeUpWord } from './company';
import type { Device } from './device';
import { Dice } from './outing';
import type { Control } from './sight';

/** A control to press, a key, or letters to type or to pick from the cards. */
export type Gesture = { control: Control } | { key: string } | { letters: string };

/** The answers to a dispute. */
export const VERDICTS: Code[] = [
  'dispute.accept',
  'dispute.challenge',
  'dispute.askForVote',
  'dispute.takeBack',
  'dispute.allow',
  'dispute.refuse',
];
/** What may be done with a card that is drawn. */
export const DRAW_CHOICES: Code[] = ['wordspiel.board.keep', 'wordspiel.board.place'];
export const PLAY: Code[] = ['wordspiel.board.play', 'spellitony.board.play'];
const PLAY_ANYWAY: Code[] = ['wordspiel.board.playAnyway', 'spellitony.board.playAnyway'];

/** A press of the first control by any of these names, if there is one. */
export function pressOf(device: Device, ...names: (Code | Message)[]): Gesture | undefined {
  const control = device.find(...names);
  return control && { control };
}

export function wayOutOfLayer(device: Device): Gesture {
  return pressOf(device, 'close') ?? { key: 'Escape' };
}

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
  const hasLetter = ({ name }: Control) =>
    name.split(',')[0]!.toLowerCase() === letter.toLowerCase();
  return device.sight.controls.find(
    (it) => it.isEnabled && it.card !== null && !it.isPressed && hasLetter(it),
  );
}

/** A wild card that is not yet in the word. */
export function freeWildCard(device: Device) {
  const ids = device.sight.hand
    .filter((it) => it.letter === WILD && !it.isUsed)
    .map(({ id }) => id);
  return device.sight.controls.find((it) => it.isEnabled && ids.includes(it.card ?? -1));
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

/** Spells a word from the cards, and then presses a button. */
export function towardsSending(device: Device, word: string, ...buttons: Code[]) {
  const { word: draft } = device.sight;
  if (draft === word) return pressOf(device, ...buttons);
  const next = word.startsWith(draft) ? word[draft.length] : undefined;
  const canGoOn =
    next && (device.input === 'keyboard' || freeCard(device, next) || freeWildCard(device));
  return canGoOn ? { letters: word.slice(draft.length) } : pressOf(device, 'playing.clear');
}

function towardsWord(device: Device, view: View, word: string): Gesture | undefined {
  const game = view.game!;
  if (device.sight.word || device.input === 'keyboard' || game.game !== 'wordspiel')
    return towardsSending(device, word, ...PLAY, ...PLAY_ANYWAY, 'spellitony.board.offer');
  const fit = fitWord(word, lettersOf(game.line), lettersOf(game.hand));
  if (!fit.ok) return;
  const letters = word.slice(0, fit.value).toUpperCase();
  return pressOf(device, message('wordspiel.board.startWith', { letters }));
}

/** What a sensible player, whom the table is waiting for, does next. Nothing: there is no way on. */
export function wayOn(device: Device, view: View, dice: Dice): Gesture | undefined {
  const among = (found: Control[]) =>
    found.length > 0 ? { control: dice.pick(found) } : undefined;
  const oneOf = (...names: (Code | Message)[]) => among(device.findAll(...names));

  if (device.sight.hasLayer) {
    const cards = device.sight.controls.filter((it) => it.isEnabled && /^[A-Z], /.test(it.name));
    const discard = oneOf('spellitony.board.discardAndTake');
    if (discard && !cards.some(({ isPressed }) => isPressed)) return among(cards);
    return discard ?? oneOf('spellitony.board.haveNoWord') ?? wayOutOfLayer(device);
  }
  if (view.table.match!.openWord?.dispute) return oneOf(...VERDICTS);

  // The page asks for the next deal by itself.
  if (view.game?.phase === 'scored') return;

  const asked = askedSeats(view);
  const { showing } = view.you;
  if (showing === null) {
    const names = asked.map((seat) => view.table.seats[seat]!.name);
    return oneOf(...names.map((name) => message('cover.show', { name })));
  }
  if (!asked.includes(showing)) return oneOf('playing.hideCards');

  const answer = oneOf('wordspiel.board.ready', ...DRAW_CHOICES, ...PLAY_ANYWAY);
  if (answer) return answer;
  const word = wordInMind(view, showing);
  return (
    (word && towardsWord(device, view, word)) ||
    oneOf('wordspiel.board.noWord', 'spellitony.board.noWord', 'spellitony.board.pass')
  );
}
