import { foldWord, MAX_WORD_LENGTH } from '@shared/text';

/** The cards' letters in whatever was typed: "Café!" gives "cafe". */
export function typedLetters(text: string): string {
  return foldWord(text)
    .replace(/[^a-z]/g, '')
    .slice(0, MAX_WORD_LENGTH);
}

/** Safari ends a composition before its Enter arrives, and then only the key code tells. */
export function belongsToInputMethod(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

/** Whether a key is meant for the table, and not for a dialog, a menu or some other text field. */
export function isForTable(event: KeyboardEvent): boolean {
  const elsewhere = 'input:not([data-word]), textarea, select, [role$="dialog"], [role="menu"]';
  const target = event.target instanceof Element ? event.target : null;
  // Windows reports AltGr as Ctrl and Alt together.
  const isCommand = event.metaKey || (event.ctrlKey && !event.altKey);
  return !event.defaultPrevented && !isCommand && !target?.closest(elsewhere);
}

/** Whether a key writes or erases a letter. It goes by the key's meaning, never its position. */
export function editsWord({ key }: KeyboardEvent): boolean {
  return ['Backspace', 'Dead', 'Process'].includes(key) || /^\p{L}$/u.test(key);
}
