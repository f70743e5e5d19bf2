import type { LibraryBridge } from '@shared/library-bridge';
import { desktop } from '@renderer/session/desktop';

/** For the score book and word list screens, which only the desktop app opens. */
export function library(): LibraryBridge {
  if (!desktop) throw new Error('The score book and word lists need the desktop app.');
  return desktop.library;
}
