import { type Analysis, type Decision, mistakesOf } from '@shared/library/analysis';
import type { GameRecord } from '@shared/games/game-record';
import { languageOf } from '@shared/languages';
import { itemAt } from '@shared/lists';
import { type Message, t } from '@shared/i18n';
import type { PuzzleRequest } from '@shared/library/puzzle';
import { gameUi } from '@renderer/games';
import { inCapitals } from '@renderer/ui/spellings';

const MOST_COSTLY = 3;
/** Less luck than this, either way, is within the coach's own error. */
const EVEN_LUCK = 0.1;

export function percent(chance: number): number {
  return Math.round(100 * chance);
}

/** The costliest mistakes, with no turn and no advice twice. */
export function costliest(analysis: Analysis, seat: number): Decision[] {
  const mistakes = mistakesOf(analysis, seat).filter(
    ({ turn }, index, all) => all.findIndex((each) => each.turn === turn) === index,
  );
  const advice = mistakes.map(({ reason, better }) => JSON.stringify([reason, better]));
  return mistakes
    .filter((_, index) => advice.indexOf(itemAt(advice, index)) === index)
    .slice(0, MOST_COSTLY);
}

/** Only the costliest few, so that one bad game does not crowd out a player's other words. */
export function missedWords(analysis: Analysis, seat: number): string[] {
  const words = mistakesOf(analysis, seat).flatMap(({ better }) => better?.word ?? []);
  return [...new Set(words)].slice(0, MOST_COSTLY);
}

/** The graph in words. Its last point is the result, which is no turn. */
export function describeChances(chances: readonly number[]): string {
  const inPlay = chances.slice(0, -1);
  const [high, low] = [Math.max(...inPlay), Math.min(...inPlay)];
  const last = itemAt(chances, -1);
  return t('story.graph', {
    first: percent(itemAt(chances, 0)),
    high: percent(high),
    highTurn: inPlay.indexOf(high) + 1,
    low: percent(low),
    lowTurn: inPlay.indexOf(low) + 1,
    result: last === 1 ? 'won' : last === 0 ? 'lost' : 'tied',
  });
}

export function describeLuck(luck: number): { verdict: string; note: string } {
  if (Math.abs(luck) < EVEN_LUCK) return { verdict: t('story.even'), note: t('story.evenLuck') };
  const by = percent(Math.abs(luck));
  return luck > 0
    ? { verdict: t('story.lucky'), note: t('story.goodLuck', { by }) }
    : { verdict: t('story.unlucky'), note: t('story.badLuck', { by }) };
}

/** The values of a coach's sentence that are whole words. */
const WORD_VALUES = ['word', 'better'];

/** The coach names words as the cards spell them. */
export function trulySpelt({ code, values = {} }: Message): Message {
  const entries = Object.entries(values).map(([name, value]) => {
    const isWord = WORD_VALUES.includes(name) && typeof value === 'string';
    return [name, isWord ? inCapitals(value.toLowerCase()) : value];
  });
  return { code, values: Object.fromEntries(entries) };
}

/** A decision's reason with its better word shown as N••••, for a player who will look for it. */
export function withWordHidden({ reason, better }: Decision): Message {
  const word = better?.word?.toUpperCase();
  const values = Object.entries(reason.values ?? {}).map(([name, value]) => [
    name,
    word && value === word ? word.charAt(0).padEnd(word.length, '•') : value,
  ]);
  return { ...reason, values: Object.fromEntries(values) };
}

/** A mistake as a puzzle. There is none unless a word was the better choice. */
export function retryOf(record: GameRecord, { turn, better }: Decision): PuzzleRequest | null {
  const { rules, turns } = record;
  const played = turns[turn];
  if (!better?.word || !played?.board) return null;
  const position = gameUi(rules.game).terms(rules).puzzleAt?.(played, turns.slice(0, turn));
  return position ? { game: rules.game, position, language: languageOf(rules).id } : null;
}
