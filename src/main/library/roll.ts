import type { RecordedPlayer, RecordedSeat } from '@shared/games/game-record';
import { withPeople } from '@shared/games/teams';
import type { BookPlayer } from '@shared/library/score-book';
import { type Person, personFor, personNamed, personWithId } from '@shared/library/people';
import { playerKeyOf } from '@shared/library/progress';
import { nameKey } from '@shared/text';
import { t } from '@main/host-locale';

/** Begins the key of a person whom only another host knows. */
const ELSEWHERE = 'elsewhere ';

export function playerOf({ id, name, look, formerNames }: Person): BookPlayer {
  return { key: playerKeyOf(id), name, bot: null, look, formerNames };
}

/**
 * Says who sat in each seat of the saved games, by the people who are remembered now. Games keep the
 * names that they were played under, so renaming and merging change none of them.
 */
export class Roll {
  /** Thousands of games have only a few different seats. */
  private readonly asked = new Map<string, Map<string | undefined, BookPlayer>>();

  constructor(readonly people: readonly Person[]) {}

  /** Whose results a seat counts towards. Null for a deleted player. */
  playerIn(seat: RecordedPlayer): BookPlayer | null {
    const { name, bot, personId } = seat;
    if (!bot && !name) return null;
    const [kind, which] = bot ? ['', bot] : [name, personId];
    const known = this.asked.get(kind)?.get(which);
    if (known) return known;
    const player = this.lookUp(seat);
    this.asked.set(kind, new Map(this.asked.get(kind)).set(which, player));
    return player;
  }

  /** Whose name is on a seat. That may be a person's though a bot finished the game for them. */
  ownerOf(seat: RecordedPlayer): BookPlayer | null {
    if (!seat.bot) return this.playerIn(seat);
    const person = personWithId(this.people, seat.personId);
    return person ? playerOf(person) : null;
  }

  /** A game or its summary, with everybody called what they are called now. */
  withNames<Game extends { players: RecordedSeat[] }>(game: Game): Game {
    const players = game.players.map((seat) =>
      withPeople(seat, (player) => {
        const owner = this.ownerOf(player);
        const name = (owner?.name ?? player.name) || t('book.formerPlayer');
        return { ...player, name, look: owner?.look ?? player.look };
      }),
    );
    return { ...game, players };
  }

  private lookUp(seat: RecordedPlayer): BookPlayer {
    const { name, bot, look, personId } = seat;
    if (bot)
      return { key: `bot ${bot}`, name: t('book.bot', { level: bot }), bot, formerNames: [] };
    const person = personFor(this.people, seat);
    if (person) return playerOf(person);
    if (!personId) return { key: `name ${nameKey(name)}`, name, bot, look, formerNames: [] };
    const shown = personNamed(this.people, name) ? t('book.elsewhere', { name }) : name;
    return { key: ELSEWHERE + personId, name: shown, bot, look, formerNames: [] };
  }
}
