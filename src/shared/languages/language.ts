import { foldWord } from '@shared/text';

/** A number for each letter of an alphabet: how many cards bear it, or what it is worth. */
export type LetterTable = Record<string, number>;

/**
 * A child's words, for tutorials and the rule book to show. In a sketch such as `caRt`, the capitals
 * are the cards to light up.
 */
export interface Examples {
  /** Three letters, to lay after the first of them. */
  short: string;
  /** A word, and one more card that makes another out of its last two. All four are a word too: `cART`. */
  overlap: string;
  /** The second begins with the first's last two letters, and the third with the second's last. */
  chain: [string, string, string];
  /** Four different letters, to make from one hand. */
  opening: string;
  /** A word, with a card slipped into it that makes another: `caRt`. */
  insertion: string;
  /** A word; then with a card added; then with one exchanged; then in another order. */
  changes: [string, string, string, string];
  /** A longer word of common letters, and a shorter one that is worth more. */
  offers: [string, string];
}

/** What a language's own file says. Phones load it, so its words are elsewhere. */
export interface LanguageFacts {
  /** Its own name for itself. */
  name: string;
  /** For speech, capitals and the `lang` attribute. */
  tag: string;
  /** The letters that cards bear, in order. Any other accent falls away. At most 32. */
  alphabet: string;
  vowels: string;
  /** Letters that can stand for a vowel. */
  halfVowels: string;
  /** Whether any of its words is written otherwise than the cards spell it. */
  hasAccents: boolean;
  /** The alphabet again, from the letter that words have most use for. */
  commonestFirst: string;
  /** A handful that spell many words. */
  commonLetters: string;
  /** How hard letters are to get rid of, where each word begins with the end of the last. */
  shedding: {
    /** The whole alphabet. */
    hardestFirst: string;
    /** Those that the coach warns of keeping. */
    awkward: string;
    /** Those that a bot does not think of swapping. */
    handy: string;
  };
  /** A deck in which common letters are common, as `a9 b2 c4`. */
  letterCounts: string;
  /** One set of a deck that is made of like sets. Left out, it is the alphabet. */
  letterSet?: string;
  /** What each letter scores, as `a1 b3 c3`. */
  letterValues: string;
  examples: Examples;
  spelling: SpellingFacts;
  /** Its words are marked as American or British, for a table to choose between. */
  hasTwoSpellings?: true;
  /** It has a list of short forms, such as *dept*, that a table may allow. */
  hasShortForms?: true;
}

/** What spelling lists need to know of a language. No pattern may look behind: Safari 16 cannot. */
interface SpellingFacts {
  /** Matches what a word takes on in its other forms, all of which a clue has to blank. */
  endings: RegExp;
  /** The same for a word of two letters, which begins many that are no forms of it. */
  shortEndings: RegExp;
  /** How a word's end may change before an ending. */
  stemChanges: [RegExp, string][];
  /** What a list may put before a noun, as a pattern. It is no part of the word. */
  articles?: string;
  /** Spellings that sound like other letters, with those letters. The likeliest slips come first. */
  soundAlikes: [RegExp, string][];
  /** Captures each lone consonant that might be taken for a double one. */
  mayBeDoubled: RegExp;
  commonConsonants: string;
}

/** The language that a table's words are in. What a device reads is its locale. */
export interface Language<Id extends string = string> extends Omit<
  LanguageFacts,
  'alphabet' | 'letterCounts' | 'letterValues'
> {
  id: Id;
  alphabet: readonly string[];
  letterCounts: LetterTable;
  letterSet: string;
  letterValues: LetterTable;
  /** A word as cards spell it. Anything but letters is left in it, for the caller to refuse. */
  fold(text: string): string;
  /** Whether the text is letters of the alphabet and nothing else, with one at least. */
  isPlain(text: string): boolean;
  capitals(text: string): string;
  /** Orders folded words as a dictionary would. */
  compare(one: string, other: string): number;
}

export function makeLanguage<Id extends string>(id: Id, facts: LanguageFacts): Language<Id> {
  const { alphabet, tag } = facts;
  const plain = new RegExp(`^[${alphabet}]+$`);
  const accented = [...alphabet].filter((letter) => foldWord(letter) !== letter).join('');
  return {
    ...facts,
    id,
    alphabet: [...alphabet],
    letterCounts: letterTable(facts.letterCounts),
    letterSet: facts.letterSet ?? alphabet,
    letterValues: letterTable(facts.letterValues),
    fold: (text) => foldWord(text, accented),
    isPlain: (text) => plain.test(text),
    capitals: (text) => text.toLocaleUpperCase(tag),
    compare(one, other) {
      let at = 0;
      while (at < one.length && one[at] === other[at]) at++;
      if (at === one.length || at === other.length) return one.length - other.length;
      return alphabet.indexOf(one.charAt(at)) - alphabet.indexOf(other.charAt(at));
    },
  };
}

/** Reads the compact form that rulebooks use: `a9 b2 c4`. */
function letterTable(text: string): LetterTable {
  return Object.fromEntries(text.split(' ').map((entry) => [entry[0], Number(entry.slice(1))]));
}
