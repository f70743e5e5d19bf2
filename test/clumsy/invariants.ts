import { type Card, lettersOf, pickCards } from '@shared/games/cards';
import type { View } from '@shared/protocol/views';
import type { Device } from './device';
import type { Breach, Finding } from './journal';
import { sharesInView } from './legibility';
import { Dice } from './outing';
import type { Control, Sight } from './sight';
import { askedSeats, DRAW_CHOICES, PLAY, VERDICTS, wayOn } from './way-on';

/** Shares of a thing that are in view. */
const WHOLE = 0.97;
const READABLE = 0.6;

const sorted = (letters: Iterable<string>) => [...letters].sort().join('');
const listed = (cards: readonly Card[]) =>
  cards
    .map(({ letter, id }) => letter + id)
    .sort()
    .join();
const usedIn = ({ hand }: Sight) => hand.filter(({ isUsed }) => isUsed);

/** While the page's time runs, a question needs no scrolling, and Play has a clock in view. */
export async function hiddenChoices(device: Device, view: View): Promise<Finding[]> {
  const asked = askedSeats(view);
  if (asked.length === 0 || device.wire.isCut || device.sight.hasLayer) return [];
  const { openWord, awaited } = view.table.match!;
  const dispute = openWord?.dispute;
  const countdown = dispute
    ? dispute.countdown
    : awaited.find(({ seat }) => seat === view.you.showing)?.clock;
  if (!countdown?.running) return [];

  const inView = (controls: Control[]) =>
    device.page.evaluate(
      sharesInView,
      controls.map(({ index }) => index),
    );
  const answers = device.findAll(...(dispute ? VERDICTS : DRAW_CHOICES));
  if (answers.length === 0) {
    const play = device.reader.anyOf(...PLAY, 'spellitony.board.offer', 'spelling.lay');
    const { controls, clock } = await inView(
      device.sight.controls.filter(({ name }) => play.test(name)),
    );
    const isBlind = controls.some((share) => share > WHOLE) && clock < READABLE;
    return [['countdown', isBlind && 'the button that plays is in view, and the clock is not']];
  }
  const { controls, clock } = await inView(answers);
  return [
    ['countdown', clock < WHOLE && 'the question’s clock is not wholly on screen'],
    ...answers.map(({ name }, at): Finding => [
      'countdown',
      controls[at]! < WHOLE && `"${name}" is not wholly on screen`,
    ]),
  ];
}

/** Judges a table's page against what its player has done and what the host has told it. */
export class TableInvariants {
  /** More than one seat has been played over this connection. */
  private isShared = false;
  /** Each seat's draft, as it was last seen. */
  private readonly drafts = new Map<number, Sight>();

  constructor(
    private readonly device: Device,
    private readonly note: (...breach: Breach) => void,
  ) {
    device.wire.onView = (view, before) => this.follow(view, before);
  }

  /** What is wrong just now. `edited` names the seats whose drafts the step may have changed. */
  async findings(edited: Set<number | null>): Promise<Finding[]> {
    const view = this.device.wire.view!;
    return [
      ['alive', this.deadEnd(view)],
      ['secret', this.exposedHand(view)],
      ['cards', this.wrongHand(view)],
      ['cards', this.wrongDraft(view)],
      ['cards', this.changedDraft(view, edited)],
      ...(await hiddenChoices(this.device, view)),
    ];
  }

  endStep() {
    const { sight, wire } = this.device;
    if (wire.view!.you.showing !== null) this.drafts.set(wire.view!.you.showing, sight);
  }

  private follow(view: View, before?: View) {
    const { seats, showing } = view.you;
    this.isShared = seats.length > 1 || (this.isShared && before !== undefined);
    if (!before || showing === null || showing !== before.you.showing) return;
    const toMove = ({ table }: View) => table.match?.awaited.map(({ seat }) => seat) ?? [];
    const next = toMove(view).find((it) => seats.includes(it) && !toMove(before).includes(it));
    if (next !== undefined && !toMove(view).includes(showing))
      this.note('secret', 'a hand stays up when the device passes to somebody else');
  }

  private deadEnd(view: View) {
    const { device } = this;
    const { phase, match } = view.table;
    if (!device.wire.isUp) return null;
    if (phase !== 'playing' || match!.pause) return null;
    if (match!.awaited.length === 0 && !match!.openWord?.dispute) return 'nobody is awaited';
    const isStuck = askedSeats(view).length > 0 && !wayOn(device, view, new Dice(0));
    return isStuck && 'the table waits for this page, which offers no way on';
  }

  private exposedHand({ table, you }: View) {
    const { hand, lifter } = this.device.sight;
    if (hand.length === 0 || !this.isShared) return null;
    const owner = table.seats[you.showing ?? -1]?.name;
    return owner !== lifter && `${owner}’s hand is up, and ${lifter ?? 'nobody'} lifted the cover`;
  }

  private wrongHand({ table, game }: View) {
    const shown = listed(this.device.sight.hand);
    const held = listed(table.phase === 'playing' ? game!.hand : []);
    return shown !== held && `the hand shows [${shown}], and the seat holds [${held}]`;
  }

  private wrongDraft({ table, game }: View) {
    const { sight } = this.device;
    const lent = usedIn(sight);
    const onTable = game?.game === 'spellitony' ? game.word : [];
    const { picked, rest } = pickCards(sight.drafted.join(''), [...lent, ...onTable]);
    const isRight = picked.length === sight.drafted.length && rest.length <= onTable.length;
    // While a card is being picked to swap or to turn wild, the hand is shown whole.
    const isSwapping = this.device
      .findAll('wordspiel.board.swap', 'wordspiel.board.swapsLeft')
      .some(({ isPressed }) => isPressed);
    const isTurning =
      table.rules.game === 'wordspiel' &&
      table.rules.options.wildCards &&
      this.device.find(...DRAW_CHOICES);
    if (isRight || isSwapping || isTurning || sight.hasLayer) return null;
    return `the draft holds [${sorted(sight.drafted)}], and the hand lent [${sorted(lettersOf(lent))}]`;
  }

  /** A draft may be cleared for its player, but only they add to it. */
  private changedDraft({ you, game }: View, edited: Set<number | null>) {
    const { sight } = this.device;
    if (!sight.word || edited.has(you.showing)) return null;
    const before = this.drafts.get(you.showing!);
    if (sight.word !== before?.word)
      return `the draft is "${sight.word}", and its player left "${before?.word ?? ''}"`;
    // In Spellitony the hand rightly pays for a letter that has left the table's word.
    if (game?.game !== 'wordspiel' || listed(sight.hand) !== listed(before.hand)) return null;
    const hasGrown = sight.drafted.length > before.drafted.length;
    return hasGrown && `the draft "${sight.word}" took a card that its player did not give it`;
  }
}
