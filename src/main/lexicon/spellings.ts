import type { Message, Value } from '@shared/i18n';
import type { Spellings, Verdict } from '@shared/languages/words';
import type { Dictionary } from './types';

type Speller = Pick<Dictionary, 'language' | 'spellingOf'>;

/** The fields that hold a folded word, or a list of them, in views, logs and records. */
const WORD_FIELDS = new Set(['word', 'chain', 'spentWords']);
/** The values of a message that hold a word, in capitals. */
const WORD_VALUES = new Set(['word', 'better']);

function gatherWords(data: unknown, isWord: boolean, words: Set<string>): void {
  if (typeof data === 'string' && isWord) words.add(data);
  if (typeof data !== 'object' || data === null) return;
  for (const [field, value] of Object.entries(data)) {
    gatherWords(value, Array.isArray(data) ? isWord : WORD_FIELDS.has(field), words);
  }
}

/**
 * A list's own spelling comes before the usual one. It is told even if it is only the word itself,
 * where the usual one is not: a page that was told nothing of *papa* would write it as *papá*.
 */
export function preferredSpelling(word: string, own?: string, usual?: string): string | undefined {
  return own === word && !usual ? undefined : (own ?? usual);
}

/** What somebody typed, in the form in which true spellings are kept. */
export function typedSpelling(text: string): string {
  return text.trim().toLowerCase().normalize('NFC');
}

export function spellingsOf(
  words: readonly string[],
  spellingOf: Speller['spellingOf'],
): Spellings {
  const pairs = words.map((word) => [word, spellingOf(word)]);
  return Object.fromEntries(pairs.filter(([, spelling]) => spelling));
}

/** The true spellings of the words in some plain data, to spread beside it. */
export function spellingsFor(data: unknown, speller: Speller): { spellings?: Spellings } {
  if (!speller.language.hasAccents) return {};
  const words = new Set<string>();
  gatherWords(data, false, words);
  const spellings = spellingsOf([...words], speller.spellingOf);
  return Object.keys(spellings).length > 0 ? { spellings } : {};
}

/** The same message with its words truly spelled. The rules and the coach know only the cards. */
export function trulySpelled(said: Message, speller: Speller): Message {
  const { language } = speller;
  if (!said.values || !language.hasAccents) return said;
  function spell(name: string, value: Value): Value {
    if (typeof value === 'object' && 'code' in value) return trulySpelled(value, speller);
    if (typeof value !== 'string' || !WORD_VALUES.has(name)) return value;
    const spelling = speller.spellingOf(language.fold(value));
    return spelling ? language.capitals(spelling) : value;
  }
  const values = Object.entries(said.values).map(([name, value]) => [name, spell(name, value)]);
  return { ...said, values: Object.fromEntries(values) };
}

/** A verdict on some text, as a device is told it. */
export function checkAnswer(text: string, verdict: Verdict, speller: Speller): Verdict {
  if (verdict.status !== 'listed') return { ...verdict, why: trulySpelled(verdict.why, speller) };
  const spelling = speller.spellingOf(speller.language.fold(text));
  return { ...verdict, ...(spelling && { spelling }) };
}
