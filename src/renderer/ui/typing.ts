import type { Language } from '@shared/languages';
import { hasApostrophe, listWordOf } from '@shared/library/list-entry';
import { MAX_WORD_LENGTH } from '@shared/text';

/** Where the tilde is no dead key, it arrives as a character of its own, before its letter. */
const LOOSE_TILDE = /[~˜](\p{L})/gu;

export function withTildes(text: string): string {
  return text.replace(LOOSE_TILDE, '$1\u0303');
}

/** The cards' letters in whatever was typed: "Café!" gives "cafe", and in Spanish "a~no" gives "año". */
export function typedLetters(text: string, language: Language, apostrophes = false): string {
  return [...listWordOf(withTildes(text), language)]
    .filter(
      (letter) => language.alphabet.includes(letter) || (apostrophes && hasApostrophe(letter)),
    )
    .slice(0, MAX_WORD_LENGTH)
    .join('');
}

/** The tilde at the end of the text, if the next letter could make a card with it. */
export function waitingTilde(text: string, { alphabet }: Language): string {
  const hasUse = alphabet.some((letter) => letter.normalize('NFD').includes('\u0303'));
  return hasUse && /[~˜]$/.test(text) ? text.slice(-1) : '';
}

/** Whether a key is an accent for the letter that follows it. */
export function isAccent({ key }: KeyboardEvent): boolean {
  return ['Dead', '~', '˜'].includes(key);
}

export function isApostrophe({ key }: KeyboardEvent, language: Language): boolean {
  return hasApostrophe(listWordOf(key, language));
}

/** Safari ends a composition before its Enter arrives, and then only the key code tells. */
export function belongsToInputMethod(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

/** The focus is not in a menu, another text field, or a dialog that does not hold the `surface`. */
function isOnTable({ target, defaultPrevented }: KeyboardEvent, surface: Element | null): boolean {
  const elsewhere = 'input:not([data-word]), textarea, select, [role$="dialog"], [role="menu"]';
  const place = target instanceof Element ? target.closest(elsewhere) : null;
  return !defaultPrevented && (!place || place.contains(surface));
}

/** Windows reports AltGr as Ctrl and Alt together. */
export function isCommand({ metaKey, ctrlKey, altKey }: KeyboardEvent): boolean {
  return metaKey || (ctrlKey && !altKey);
}

/** Whether a key is meant for the table, and not for the browser or for something in front. */
export function isForTable(event: KeyboardEvent, surface: Element | null = null): boolean {
  return isOnTable(event, surface) && !isCommand(event);
}

export function isUndo(event: KeyboardEvent, surface: Element | null = null): boolean {
  return (
    isOnTable(event, surface) &&
    isCommand(event) &&
    !event.shiftKey &&
    event.key.toLowerCase() === 'z'
  );
}

/** Whether a key writes or erases a letter. It goes by the key's meaning, never its position. */
export function editsWord(event: KeyboardEvent): boolean {
  const { key } = event;
  return ['Backspace', 'Process'].includes(key) || isAccent(event) || /^\p{L}$/u.test(key);
}

/** Puts the caret after the word that is being built inside this element. */
export function focusWord(within: Element | null | undefined): void {
  const field = within?.querySelector<HTMLInputElement>('[data-word]');
  if (!field || document.activeElement === field) return;
  field.focus({ preventScroll: true });
  field.setSelectionRange(field.value.length, field.value.length);
}

/** Where there may be no keyboard, a focused field would only bring up the browser's own bars. */
export function offerWordFocus(within: Element | null | undefined): void {
  if (!matchMedia('(pointer: coarse)').matches) focusWord(within);
}
