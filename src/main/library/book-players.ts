import { randomUUID } from 'node:crypto';
import type { BookPlayer } from '@shared/library/score-book';
import { peopleIn } from '@shared/games/teams';
import { freeLook, knownLook } from '@shared/library/looks';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import type { Person } from '@shared/library/people';
import { cleanName, isBlankName, isSameName } from '@shared/text';
import { t } from '@main/host-locale';
import type { Database } from '@main/storage/database';
import { deleteForGood } from '@main/storage/deletions';
import { changePeople, mergePeople, readPeople, renamePerson } from '@main/storage/people';
import { countGames, listGames, matchPlayers } from '@main/storage/score-book';
import { playedBy } from './game-list';
import { playerOf, Roll } from './roll';

const GONE = refuse('book.playerGone');

/** Renames, merges and deletes the score book's players, whether remembered or known only by name. */
export class BookPlayers {
  constructor(private readonly database: Database) {}

  rename(key: string, typed: string): Outcome<string> {
    return this.database.write(() => {
      const players = this.players();
      const player = players.get(key);
      if (!player) return GONE;
      const name = cleanName(typed);
      if (isBlankName(name)) return refuse('book.nameNeeded');
      const holder = [...players.values()].find((each) => each !== player && goesBy(each, name));
      if (holder) return refuse('book.nameTaken', { name: holder.name });

      const person = this.remember(player);
      if (!person.ok) return person;
      const renamed = renamePerson(this.database, person.value.id, name);
      return renamed.ok ? succeed(playerOf(person.value).key) : renamed;
    });
  }

  merge(key: string, intoKey: string): Outcome<string> {
    return this.database.write(() => {
      const players = this.players();
      const [player, into] = [players.get(key), players.get(intoKey)];
      if (!player || !into) return GONE;
      if (player === into) return succeed(key);
      const roll = this.roll();
      const both = [key, intoKey].map((each) => playedBy(this.database, each, roll));
      if (countGames(this.database, both) > 0) {
        return refuse('book.playedTogether', { name: player.name, into: into.name });
      }

      const kept = this.remember(into);
      if (!kept.ok) return kept;
      const gone = this.remember(player);
      if (!gone.ok) return gone;
      const merged = mergePeople(this.database, kept.value.id, gone.value.id);
      return merged.ok ? succeed(playerOf({ ...kept.value, id: merged.value }).key) : merged;
    });
  }

  delete(key: string): Outcome {
    const person = this.database.write(() => {
      const player = this.players().get(key);
      return player ? this.remember(player) : GONE;
    });
    if (!person.ok) return person;
    return deleteForGood(this.database, [{ kind: 'person', id: person.value.id }]);
  }

  private roll(): Roll {
    return new Roll(readPeople(this.database));
  }

  /** Everybody but the bots, by key. */
  private players(): Map<string, BookPlayer> {
    const roll = this.roll();
    const seated = matchPlayers(this.database).flatMap((seat) => roll.ownerOf(seat) ?? []);
    return new Map([...seated, ...roll.people.map(playerOf)].map((each) => [each.key, each]));
  }

  /** Somebody known only from the games becomes a person as they last were, which changes no results. */
  private remember(player: BookPlayer): Outcome<Person> {
    const roll = this.roll();
    const known = roll.people.find((each) => playerOf(each).key === player.key);
    if (known) return succeed(known);
    const [latest] = listGames(this.database, [playedBy(this.database, player.key, roll)], 1);
    const seat = latest?.players
      .flatMap(peopleIn)
      .find((each) => roll.ownerOf(each)?.key === player.key);
    const { name, look } = seat ?? player;
    // Under the same name, another host's Ana would be given the games of ours.
    const isTaken = [...this.players().values()].some(
      (other) => other.key !== player.key && goesBy(other, name),
    );
    const looks = roll.people.map((each) => each.look);
    const person: Person = {
      id: seat?.personId ?? randomUUID(),
      name: seat?.personId && isTaken ? t('book.elsewhere', { name }) : name,
      formerNames: [],
      mergedIds: [],
      look: knownLook(look) ?? freeLook([], looks),
    };
    const added = changePeople(this.database, (people) => succeed([...people, person]));
    return added.ok ? succeed(person) : added;
  }
}

function goesBy({ name, formerNames }: BookPlayer, wanted: string): boolean {
  return [name, ...formerNames].some((each) => isSameName(each, wanted));
}
