import { type Card, lettersOf, pickCards } from '@shared/games/cards';
import type { View } from '@shared/protocol/views';
import { findObscured } from '../e2e/support/obscured';
import type { Device } from './device';
import { Dice } from './outing';
import type { Sight } from './sight';
import { askedSeats, wayOn } from './way-on';

export const INVARIANTS = {
  alive: 'No page error, and somebody can still go on',
  secret: 'No hand is on screen unless its owner lifted the cover',
  cards: 'The cards in the hand and the draft are exactly that seat’s',
  focus: 'A keyboard player’s focus is on something visible',
  layout: 'Nothing is covered, cut off or off screen',
};

export type Breach = [invariant: keyof typeof INVARIANTS, detail: string];

const sorted = (letters: Iterable<string>) => [...letters].sort().join('');
const listed = (cards: readonly Card[]) =>
  cards
    .map(({ letter, id }) => letter + id)
    .sort()
    .join();
const usedIn = ({ hand }: Sight) => hand.filter(({ isUsed }) => isUsed);

/** Judges the page against what its player has done and what the host has told it. */
export class Invariants {
  /** More than one seat has been played over this connection. */
  private isShared = false;
  /** Breaches that were seen as they happened. */
  private readonly events: Breach[] = [];
  /** Each seat's draft, as it was last seen. */
  private readonly drafts = new Map<number, Sight>();

  constructor(
    private readonly device: Device,
    private readonly pageErrors: string[],
  ) {
    device.wire.onView = (view, before) => this.follow(view, before);
  }

  note(...breach: Breach) {
    this.events.push(breach);
  }

  /** What is wrong just now. `edited` names the seats whose drafts the step may have changed. */
  async breaches(edited: Set<number | null>): Promise<Breach[]> {
    const { page, sight, wire, input } = this.device;
    const view = wire.view!;
    const found: [Breach[0], (string | false | null)[]][] = [
      ['alive', [...this.pageErrors, this.deadEnd(view)]],
      ['secret', [this.exposedHand(view)]],
      ['cards', [this.wrongHand(view), this.wrongDraft(view), this.changedDraft(view, edited)]],
      ['focus', [input === 'keyboard' && sight.focusFault]],
      ['layout', await page.evaluate(findObscured)],
    ];
    return found.flatMap(([name, details]) =>
      details.flatMap((detail): Breach[] => (detail ? [[name, detail]] : [])),
    );
  }

  /** Ends a step, and answers with the breaches that were seen in the course of it. */
  endStep() {
    const { sight, wire } = this.device;
    if (wire.view!.you.showing !== null) this.drafts.set(wire.view!.you.showing, sight);
    this.pageErrors.length = 0;
    return this.events.splice(0);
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
    if (device.wire.isCut) return null;
    if (!device.wire.isUp) return 'the page has not come back to the table';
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

  private wrongDraft({ game }: View) {
    const { sight } = this.device;
    const lent = usedIn(sight);
    const onTable = game?.game === 'spellitony' ? game.word : [];
    const { picked, rest } = pickCards(sight.drafted.join(''), [...lent, ...onTable]);
    const isRight = picked.length === sight.drafted.length && rest.length <= onTable.length;
    // While a card is being picked to swap, the hand is shown whole.
    const isSwapping = this.device.find(/^Swap/, ({ isPressed }) => isPressed);
    if (isRight || isSwapping || sight.hasLayer) return null;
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
