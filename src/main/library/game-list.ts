import type { GamesPage } from '@shared/library/score-book';
import { succeed } from '@shared/outcome';
import { foldWord } from '@shared/text';
import type { Database } from '@main/storage/database';
import { readPeople } from '@main/storage/people';
import { countGames, listGames, type MatchFilter, matchPlayers } from '@main/storage/score-book';
import { Roll } from './roll';

/** The newest games with every word of `search` in a player's name, the table's or the game's. */
export function findGames(database: Database, query: { search: string; limit: number }): GamesPage {
  const page = database.read(() => {
    const roll = new Roll(readPeople(database));
    const keywords = foldWord(query.search).split(/\s+/).filter(Boolean);
    const filters = keywords.map((keyword) => filterFor(database, keyword, roll));
    return succeed({
      games: listGames(database, filters, query.limit).map((game) => roll.withNames(game)),
      matching: countGames(database, filters),
      total: countGames(database),
      problems: [],
    });
  });
  return page.ok ? page.value : { games: [], matching: 0, total: 0, problems: [page.why] };
}

/** Picks the games that have one player's name on a seat. */
export function playedBy(database: Database, key: string, roll: Roll): MatchFilter {
  return { players: matchPlayers(database).filter((seat) => roll.ownerOf(seat)?.key === key) };
}

/** A player is found by the name that they played under, and by the one that they have now. */
function filterFor(database: Database, keyword: string, roll: Roll): MatchFilter {
  const players = matchPlayers(database).filter((seat) =>
    foldWord(`${seat.name} ${roll.playerIn(seat)?.name ?? ''}`).includes(keyword),
  );
  return { keyword, players };
}
