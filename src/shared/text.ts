export const MAX_NAME_LENGTH = 24;
export const MAX_TABLE_NAME_LENGTH = 40;
export const MAX_WORD_LENGTH = 64;
/** The most real cards that a hint is sought in. */
export const MAX_TYPED_HAND = 30;

/** Letters that Unicode does not take apart into a plain letter and an accent. */
const JOINED_LETTERS: Record<string, string> = {
  æ: 'ae',
  œ: 'oe',
  ß: 'ss',
  ø: 'o',
  ł: 'l',
  ı: 'i',
};

/**
 * Takes off case, and accents but for those of the `kept` letters. Anything else is left for the
 * caller. A word for a table is folded by its language, which knows what to keep.
 */
export function foldWord(text: string, kept = ''): string {
  return text
    .trim()
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(\P{M}?)\p{M}+/gu, (marked, letter: string) => {
      const whole = marked.normalize('NFC').charAt(0);
      return kept.includes(whole) ? whole : letter;
    })
    .replace(/[æœßøłı]/g, (letter) => JOINED_LETTERS[letter] ?? letter);
}

/**
 * Makes untrusted text safe to show on one line, in a page or a terminal: control characters and
 * direction overrides go, and so does everything past `maxLength` characters.
 */
export function cleanText(text: string, maxLength: number): string {
  const line = text
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\u2060]/gu, '')
    .trim();
  return [...line].slice(0, maxLength).join('').trim();
}

/** Letters and symbols that print as a gap: Hangul fillers and the empty Braille cell. */
const BLANKS = /[\u115f\u1160\u3164\uffa0\u2800]/gu;
/** Emoji and some scripts are shaped by invisible characters. Latin text never is. */
const NEEDLESS = /(^|[\p{Script=Latin}\p{P}\d\s])\p{Default_Ignorable_Code_Point}+/gu;

export function withoutFillers(text: string): string {
  return text.replace(BLANKS, ' ').replace(NEEDLESS, '$1');
}

/** For a person's name, wherever it comes in. It may be left blank: see `isBlankName`. */
export function cleanName(typed: string): string {
  return cleanText(withoutFillers(typed), MAX_NAME_LENGTH);
}

export function isBlankName(name: string): boolean {
  return !/[\p{L}\p{N}\p{S}]/u.test(name);
}

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** Whether two names read alike. */
export function isSameName(one: string, other: string): boolean {
  return nameKey(one) === nameKey(other);
}

/** What names that read alike have in common. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').replace(INVISIBLE, '').toLowerCase();
}

/** For sorting, with "Week 2" before "Week 10". */
export function byName(one: { name: string }, other: { name: string }): number {
  return one.name.localeCompare(other.name, 'en', { numeric: true });
}

/** "1 card", "2 cards". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** A second Sam is "Sam 2". */
export function numberedName(name: string, isInUse: (name: string) => boolean): string {
  let unused = name;
  for (let number = 2; isInUse(unused); number++) {
    unused = `${cleanText(name, MAX_NAME_LENGTH - ` ${number}`.length)} ${number}`;
  }
  return unused;
}
