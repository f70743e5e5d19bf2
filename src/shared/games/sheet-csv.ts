import { csvText, type Field, localTime } from '@shared/csv';
import type { GameRecord } from './game-record';
import { GAMES } from '.';
import { describeHandicap } from './handicap-wording';
import { scoresWords } from './score-sheet';
import { leadersTitle } from './totals';
import { say, t } from '@shared/i18n';
import { spelled } from '@shared/languages/words';

/** A finished game's score sheet, as a spreadsheet opens it. */
export function sheetCsv({ players, sheet, ...game }: GameRecord): string {
  const { handicaps } = sheet;
  const written = (word: string): string => spelled(word, game.spellings);
  const hasWords = scoresWords(sheet);
  /** A row with points for each seat, after its word in a game that scores words. */
  const row = (label: string, points: (seat: number) => Field, word?: typeof points): Field[] => [
    label,
    ...players.flatMap((_, seat) => (hasWords ? [word?.(seat), points(seat)] : [points(seat)])),
  ];
  const nameOf = (seat: number): string => players[seat]?.name ?? '';
  const votedBy = (seat: number | null): string =>
    sheet.votedWords.flatMap((voted) => (voted.seat === seat ? written(voted.word) : [])).join(' ');

  const rows: Field[][] = [
    row(
      GAMES[game.rules.game].title,
      (seat) => (hasWords ? t('csv.pointsOf', { name: nameOf(seat) }) : nameOf(seat)),
      nameOf,
    ),
    ...sheet.rows.map((each) =>
      row(
        say(each.heading),
        (seat) => each.cells[seat]?.points,
        (seat) => written(each.cells[seat]?.word ?? ''),
      ),
    ),
    ...sheet.corrections.map(({ seat, points, note }) =>
      row(t('csv.correction', { note }), (each) => (each === seat ? points : undefined)),
    ),
    ...(handicaps
      ? [row(t('handicap.one'), (seat) => describeHandicap(handicaps.given[seat] ?? undefined))]
      : []),
    ...(handicaps?.points.some(Boolean)
      ? [
          row(t('handicap.without'), (seat) => handicaps.totalsWithout[seat] ?? undefined),
          row(t('handicap.pointsRow'), (seat) => handicaps.points[seat]),
        ]
      : []),
    row(t('csv.total'), (seat) => sheet.totals[seat]),
    row(t(game.endedEarly ? 'csv.earlyResult' : 'csv.result'), (seat) =>
      sheet.leaders.includes(seat) ? leadersTitle(sheet, game) : undefined,
    ),
    ...(sheet.hints.some(Boolean) ? [row(t('csv.hints'), (seat) => sheet.hints[seat])] : []),
    ...(sheet.votedWords.length > 0
      ? [row(`${t('csv.votedIn')} ${votedBy(null)}`.trim(), votedBy)]
      : []),
    [],
    [t('csv.table'), game.tableName],
    [t('csv.finished'), localTime(game.finishedAt)],
    ...(game.rules.realCards ? [[t('scorePad.realCards')]] : []),
  ];
  return csvText(rows);
}

/** "WordSpiel 2026-03-14 1930.csv": a name that every system allows. */
export function sheetFileName({ rules, finishedAt }: GameRecord): string {
  return `${GAMES[rules.game].title} ${localTime(finishedAt).replace(':', '')}`;
}
