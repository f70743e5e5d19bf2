import type { GameId } from '@shared/games';
import type { LogEntry, Pause } from '@shared/views';
import { gameUi } from '@renderer/games';
import { signed } from '@renderer/table/score/sheet-reading';
import { joinNames, winnersLine } from '@renderer/table/seats';

const PAUSES: Record<Pause['cause'], string> = {
  host: 'The host paused the game.',
  restored: 'The saved game was opened again.',
  sleep: 'The host’s computer went to sleep, so the game paused.',
  storage: 'The game could not be saved, so it paused.',
  fault: 'Something went wrong, so the game paused.',
};

/** A sentence for the log and for screen readers; null for an entry not worth telling. */
export function describeEntry(
  entry: LogEntry,
  names: readonly string[],
  game: GameId,
): string | null {
  const name = 'seat' in entry ? names[entry.seat] : '';
  const word = 'word' in entry ? entry.word.toUpperCase() : '';
  switch (entry.type) {
    case 'game-started':
      return `${joinNames(names)} began a game.`;
    case 'timed-out':
      return `${name} ran out of time.`;
    case 'skipped':
      return `The host skipped ${name}.`;
    case 'challenged':
      return `${name} challenged ${word}.`;
    case 'appealed':
      return `${name} asked the table to vote on ${word}.`;
    case 'word-stood':
      return entry.by === 'vote'
        ? `The table voted for ${word}, so it stands.`
        : `${word} is in the dictionary, so it stands.`;
    case 'word-refused':
      return `${word} was not allowed.`;
    case 'hinted':
      return `${name} took a hint.`;
    case 'paused':
      return PAUSES[entry.cause];
    case 'resumed':
      return 'The game went on.';
    case 'finishing':
      return entry.cause === 'time'
        ? 'Time is up. This round is the last.'
        : 'The host made this round the last.';
    case 'seat-handed':
      return `The host handed ${name}’s seat to ${entry.to}’s device.`;
    case 'seat-renamed':
      return `The host renamed ${entry.from} to ${name}.`;
    case 'bot-seated':
      return `A bot took over ${name}’s seat.`;
    case 'bot-left':
      return `The bot left ${name}’s seat.`;
    case 'player-removed':
      return `The host removed ${name}. A bot plays those cards.`;
    case 'corrected':
      return `The host changed ${name}’s score by ${signed(entry.points)}: ${entry.note}`;
    case 'correction-undone':
      return `The host undid the ${signed(entry.points)} for ${name}.`;
    case 'game-over':
      return `Game over. ${winnersLine(entry.winners, names)}`;
    default:
      return gameUi(game).describe(entry, names);
  }
}

/** Adds the host's latest entries to those known. After a gap, only the latest are kept. */
export function extendLog(known: readonly LogEntry[], latest: readonly LogEntry[]): LogEntry[] {
  const first = latest[0]?.n ?? 1;
  const earlier = known.filter(({ n }) => n < first);
  return earlier.at(-1)?.n === first - 1 ? [...earlier, ...latest] : [...latest];
}

interface Sentence {
  before: string;
  word?: string;
  after?: string;
}

/** Cuts a sentence round the word that it tells of: the last that it has in capitals, as names come first. */
export function aroundWord(text: string, word = ''): Sentence {
  const capitals = [...text.matchAll(/\b[A-Z]+\b/g)];
  const at = capitals.filter(([found]) => found === word.toUpperCase()).at(-1)?.index;
  if (at === undefined) return { before: text };
  return { before: text.slice(0, at), word, after: text.slice(at + word.length) };
}
