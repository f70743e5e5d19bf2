import { randomUUID } from 'node:crypto';
import type { BookPlayer, GameSummary } from '@shared/library/bridge';
import { freeLook, knownLook } from '@shared/library/looks';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import type { Person } from '@shared/library/people';
import { cleanText, isSameName, MAX_NAME_LENGTH } from '@shared/text';
import type { GameList } from './game-list';
import { Pacer } from '@main/pacer';
import {
  changePeople,
  mergePeople,
  readPeople,
  removePerson,
  renamePerson,
} from '@main/storage/people';
import { statsByPlayer } from './player-stats';
import { playerOf, Roll, unnamed } from './roll';
import { readGame, saveGame } from '@main/storage/score-book';

interface Book {
  games: GameSummary[];
  roll: Roll;
  /** Everybody but the bots. */
  players: BookPlayer[];
}

const GONE = refuse('book.playerGone');

/** Renames, merges and deletes the score book's players, whether remembered or known only by name. */
export class BookPlayers {
  constructor(
    private readonly dataDir: string,
    private readonly gameList: GameList,
  ) {}

  async rename(key: string, typed: string): Promise<Outcome<string>> {
    const { players } = await this.open();
    const player = players.find((each) => each.key === key);
    if (!player) return GONE;
    const name = cleanText(typed, MAX_NAME_LENGTH);
    if (!name) return refuse('book.nameNeeded');
    const holder = players.find((each) => each !== player && goesBy(each, name));
    if (holder) return refuse('book.nameTaken', { name: holder.name });

    const person = this.remember(player);
    if (!person.ok) return person;
    const renamed = renamePerson(this.dataDir, person.value.id, name);
    return renamed.ok ? succeed(playerOf(person.value).key) : renamed;
  }

  async merge(key: string, intoKey: string): Promise<Outcome<string>> {
    const { games, roll, players } = await this.open();
    const [player, into] = [key, intoKey].map((one) => players.find((each) => each.key === one));
    if (!player || !into) return GONE;
    if (player === into) return succeed(key);
    if (games.some((game) => sitsIn(game, key, roll) && sitsIn(game, intoKey, roll))) {
      return refuse('book.playedTogether', { name: player.name, into: into.name });
    }

    const kept = this.remember(into);
    if (!kept.ok) return kept;
    const gone = this.remember(player);
    if (!gone.ok) return gone;
    const merged = mergePeople(this.dataDir, kept.value.id, gone.value.id);
    return merged.ok ? succeed(playerOf(kept.value).key) : merged;
  }

  /**
   * Each game is replaced whole, and the person goes last. Stopped midway, it leaves every game
   * readable and the player still listed, to be deleted again.
   */
  async delete(key: string): Promise<Outcome> {
    const { games, roll, players } = await this.open();
    const player = players.find((each) => each.key === key);
    if (!player) return GONE;
    const pacer = new Pacer();
    for (const { id } of games.filter((game) => sitsIn(game, key, roll))) {
      const changed = this.unname(id, key, roll);
      if (!changed.ok) return refuse('book.notAllDeleted', { name: player.name, why: changed.why });
      if (pacer.needsRest) await pacer.rest();
    }
    // The name goes from the index too.
    await this.gameList.games();
    const person = roll.people.find((each) => playerOf(each).key === key);
    const removed = person && removePerson(this.dataDir, person.id);
    return removed && !removed.ok ? removed : succeed(undefined);
  }

  private async open(): Promise<Book> {
    const games = await this.gameList.games();
    const roll = new Roll(readPeople(this.dataDir));
    return { games, roll, players: statsByPlayer(games, roll).filter(({ bot }) => !bot) };
  }

  /** Somebody known only by name becomes a person, which changes nobody's results. */
  private remember({ key, name, look }: BookPlayer): Outcome<Person> {
    const everybody = readPeople(this.dataDir);
    const known = everybody.find((each) => playerOf(each).key === key);
    if (known) return succeed(known);
    const looks = everybody.map((each) => each.look);
    const person: Person = {
      id: randomUUID(),
      name,
      spellings: [],
      mergedIds: [],
      look: knownLook(look) ?? freeLook([], looks),
    };
    const added = changePeople(this.dataDir, (people) => succeed([...people, person]));
    return added.ok ? succeed(person) : added;
  }

  private unname(id: string, key: string, roll: Roll): Outcome<unknown> {
    const record = readGame(this.dataDir, id);
    if (!record.ok) return record;
    const players = record.value.players.map((seat) =>
      roll.ownerOf(seat)?.key === key ? unnamed(seat) : seat,
    );
    return saveGame(this.dataDir, { ...record.value, players });
  }
}

function goesBy({ name, spellings }: BookPlayer, wanted: string): boolean {
  return [name, ...spellings].some((each) => isSameName(each, wanted));
}

function sitsIn({ players }: GameSummary, key: string, roll: Roll): boolean {
  return players.some((seat) => roll.ownerOf(seat)?.key === key);
}
