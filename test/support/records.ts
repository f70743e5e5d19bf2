import { type GameRecord, RECORD_FORMAT } from '@shared/games/game-record';
import type { GameId } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { range, sum } from '@shared/lists';
import { message } from '@shared/i18n';

const WORDS = ['quiz', 'quick', 'alien', 'energy', 'toner', 'friend', 'island', 'knight', 'funny'];

interface RecordOptions extends Partial<GameRecord> {
  game?: GameId;
  /** Each player's points, row by row. */
  scores?: Record<string, number[]>;
  turnCount?: number;
}

/** A finished game with the given scores. Its turns are well formed, and follow no rules. */
export function recordOf({
  game = 'wordspiel',
  scores = { Ada: [0, 3], Ben: [4, 2] },
  turnCount = 4,
  ...changes
}: RecordOptions = {}): GameRecord {
  const columns = Object.values(scores);
  const totals = columns.map(sum);
  const scoresWords = game === 'spellitony';
  const top = scoresWords ? Math.max(...totals) : Math.min(...totals);
  const wordAt = (index: number) => WORDS[index % WORDS.length]!;

  const rows = columns[0]!.map((_, row) => ({
    heading: message(scoresWords ? 'spellitony.row' : 'wordspiel.row', { number: row + 1 }),
    cells: columns.map((column, seat) => ({
      points: column[row]!,
      ...(scoresWords && { word: wordAt(row * columns.length + seat) }),
    })),
    ...(!scoresWords && { dealer: row % columns.length }),
  }));
  const turns = range(turnCount).map((turn) => ({
    seat: turn % columns.length,
    round: 1,
    board: wordAt(turn + 8),
    hands: columns.map(() => 'aeinrstgld'),
    played: { word: wordAt(turn), worth: wordAt(turn).length - 1, refused: false, uncommon: false },
    best: { word: 'nested', worth: 5 },
  }));

  return {
    format: RECORD_FORMAT,
    id: 'first',
    finishedAt: '2030-01-01T12:00:00.000Z',
    tableName: 'Kitchen table',
    rules: presetRules(game),
    players: Object.keys(scores).map((name) => ({ name, bot: null })),
    endedEarly: false,
    sheet: {
      best: scoresWords ? 'highest' : 'lowest',
      rows,
      corrections: [],
      totals,
      leaders: range(totals.length).filter((seat) => totals[seat] === top),
      hints: totals.map(() => 0),
      votedWords: [],
    },
    turns,
    ...changes,
  };
}
