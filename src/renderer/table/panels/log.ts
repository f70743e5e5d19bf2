import { type Message, message, say } from '@shared/i18n';
import type { LogEntry } from '@shared/protocol/views';
import { inCapitals } from '@renderer/ui/spellings';
import type { GameUi } from '@renderer/table/game-ui';
import { signed } from '@renderer/table/score/sheet-reading';
import { watcherName, winnersLine } from '@renderer/table/seats';

/** A sentence for the log and for screen readers; null for an entry not worth telling. */
export function describeEntry(
  entry: LogEntry,
  names: readonly string[],
  ui: GameUi,
): Message | null {
  const name = 'seat' in entry ? (names[entry.seat] ?? '') : '';
  const word = 'word' in entry ? inCapitals(entry.word) : '';
  switch (entry.type) {
    case 'game-started':
      return message('log.began', { names });
    case 'timed-out':
      return message('log.timedOut', { name });
    case 'skipped':
      return message('log.skipped', { name });
    case 'challenged':
      return message('log.challenged', { name, word });
    case 'appealed':
      return message('log.appealed', { name, word });
    case 'word-stood':
      return message(entry.by === 'vote' ? 'log.votedIn' : 'log.stood', { word });
    case 'word-refused':
      return message('log.refused', { word });
    case 'hinted':
      return message('log.hinted', { name });
    case 'paused':
      return message(`log.paused.${entry.cause}`);
    case 'resumed':
      return message('log.resumed');
    case 'finishing':
      return message(entry.cause === 'time' ? 'log.timeUp' : 'log.lastRound');
    case 'seat-handed':
      return message('log.seatHanded', { name, to: watcherName({ name: entry.to }) });
    case 'seat-renamed':
      return message('log.renamed', { name, from: entry.from });
    case 'bot-seated':
      return message('log.botSeated', { name });
    case 'bot-left':
      return message('log.botLeft', { name });
    case 'player-removed':
      return message('log.removed', { name });
    case 'teammate-removed':
      return message('log.teammateRemoved', { name });
    case 'corrected':
      return message('log.corrected', { name, points: signed(entry.points), note: entry.note });
    case 'correction-undone':
      return message('log.correctionUndone', { name, points: signed(entry.points) });
    case 'game-over':
      if (entry.early) return message('gameOver.endedEarly');
      return message('log.gameOver', { result: winnersLine(entry.winners, names) });
    default:
      return ui.describe(entry, names);
  }
}

/** The sentences of those entries that are worth telling. */
export function describeEntries(
  entries: readonly LogEntry[],
  names: readonly string[],
  ui: GameUi,
): string[] {
  return entries.flatMap((entry) => describeEntry(entry, names, ui) ?? []).map(say);
}

/** Adds the host's latest entries to those known. After a gap, only the latest are kept. */
export function extendLog(known: readonly LogEntry[], latest: readonly LogEntry[]): LogEntry[] {
  const first = latest[0]?.n ?? 1;
  const earlier = known.filter(({ n }) => n < first);
  return earlier.at(-1)?.n === first - 1 ? [...earlier, ...latest] : [...latest];
}
