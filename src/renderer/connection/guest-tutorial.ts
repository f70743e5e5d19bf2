import type { GameId } from '@shared/games';
import type { LanguageId } from '@shared/languages';
import { message, type Message } from '@shared/i18n';
import { refuseWith, succeed, type Outcome } from '@shared/outcome';
import { TUTORIAL_TABLE_ID, tutorialPath, type Update } from '@shared/protocol';
import { Link } from './link';

export interface GuestTutorial {
  link: Link;
  /** Settles when the cards are dealt, or with the reason why they will not be. */
  begun: Promise<Outcome>;
  close(): void;
}

interface TutorialListener {
  /** Only once the cards are dealt. */
  onUpdate(update: Update): void;
  /** A tutorial that had begun cannot go on. */
  onLost(why: Message): void;
}

const CUT_SHORT = message('guestTutorial.cutShort');

/** A private game with the host's bot. It ends with its socket, so there is no reconnecting. */
export function openGuestTutorial(
  {
    address,
    game,
    language,
    name,
  }: { address: string; game: GameId; language: LanguageId; name: string },
  listener: TutorialListener,
): GuestTutorial {
  let settle: (outcome: Outcome) => void;
  const begun = new Promise<Outcome>((resolve) => (settle = resolve));
  let dealt = false;

  const path = tutorialPath(game, language);
  const link = new Link(
    { address, path, tableId: TUTORIAL_TABLE_ID, role: 'player', name },
    {
      onTableUpdate(update) {
        // A game that nobody can open goes back to its lobby, and a tutorial has none to show.
        if (!update.game) return dealt ? lose(CUT_SHORT) : undefined;
        dealt = true;
        listener.onUpdate(update);
        settle(succeed(undefined));
      },
      onFarewell: ({ cause, why }) => lose(cause === 'unreachable' ? CUT_SHORT : why),
    },
    { reconnects: false },
  );

  function close(why = message('guestTutorial.over')): void {
    link.close(why);
    settle(refuseWith(why));
  }

  function lose(why: Message): void {
    close(why);
    if (dealt) listener.onLost(CUT_SHORT);
  }

  return { link, begun, close };
}
