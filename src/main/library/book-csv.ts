import { csvText, type Field, localTime } from '@shared/csv';
import { peopleIn } from '@shared/games/teams';
import type { GameRecord } from '@shared/games/game-record';
import { GAMES } from '@shared/games';
import { correctionFor, unaidedTotal } from '@shared/games/totals';
import { summarise } from '@shared/library/summary';
import { range } from '@shared/lists';
import { type Outcome, succeed } from '@shared/outcome';
import { Pacer } from '@main/pacer';
import { t } from '@main/host-locale';
import type { Database } from '@main/storage/database';
import { readPeople } from '@main/storage/people';
import { Roll } from './roll';
import { readGame, savedGameIds } from '@main/storage/score-book';

/**
 * One table, oldest first, with a row for each player in each game:
 * the shape that a spreadsheet can sort, filter and pivot.
 */
export async function bookCsv(database: Database): Promise<Outcome<string>> {
  const roll = new Roll(readPeople(database));
  const pacer = new Pacer();
  const rows: Field[][] = [];
  let longest = 0;
  for (const [at, id] of savedGameIds(database).reverse().entries()) {
    const record = readGame(database, id);
    if (!record.ok) return record;
    rows.push(...rowsOf(record.value, at + 1, roll));
    longest = Math.max(longest, record.value.sheet.rows.length);
    if (pacer.needsRest) await pacer.rest();
  }
  const heading = headings(longest);
  return succeed(csvText([heading, ...rows.map((row) => heading.map((_, at) => row[at]))]));
}

function headings(sheetRows: number): string[] {
  return [
    t('book.column.number'),
    t('csv.finished'),
    t('book.column.game'),
    t('csv.table'),
    t('book.column.player'),
    t('book.column.bot'),
    t('csv.result'),
    t('csv.total'),
    t('book.column.plainTotal'),
    t('book.column.corrections'),
    t('book.column.bestWord'),
    ...range(sheetRows).map((row) => t('book.column.row', { number: row + 1 })),
  ];
}

function rowsOf(record: GameRecord, number: number, roll: Roll): Field[][] {
  const { sheet } = record;
  const game = roll.withNames(summarise(record));
  const { title } = GAMES[game.game];
  const people = game.players.flatMap((player, seat) =>
    peopleIn(player).map(({ name }) => ({ ...player, name, seat })),
  );
  return people.map(({ name, bot, total, won, words, seat }) => [
    number,
    localTime(game.finishedAt),
    game.realCards ? t('book.withRealCards', { game: title }) : title,
    game.tableName,
    bot ? t('book.bot', { level: bot }) : name,
    bot ? t(`level.${bot}`) : undefined,
    t(`book.result.${game.endedEarly ? 'endedEarly' : won ? 'won' : 'lost'}`),
    total,
    unaidedTotal(sheet, seat),
    correctionFor(sheet, seat) ?? 0,
    words[0]?.spelling ?? words[0]?.word,
    ...sheet.rows.map(({ cells }) => cells[seat]?.points),
  ]);
}
