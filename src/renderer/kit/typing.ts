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

/** The focus is not in a menu, another text field, or a dialog that does not hold the `surface`. */
function isOnTable({ target, defaultPrevented }: KeyboardEvent, surface: Element | null): boolean {
  const elsewhere = 'input:not([data-word]), textarea, select, [role$="dialog"], [role="menu"]';
  const place = target instanceof Element ? target.closest(elsewhere) : null;
  return !defaultPrevented && (!place || place.contains(surface));
}

/** Windows reports AltGr as Ctrl and Alt together. */
function isCommand({ metaKey, ctrlKey, altKey }: KeyboardEvent): boolean {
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
export function editsWord({ key }: KeyboardEvent): boolean {
  return ['Backspace', 'Dead', 'Process'].includes(key) || /^\p{L}$/u.test(key);
}
