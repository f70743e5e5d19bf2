import type { Action } from '@shared/protocol/client-messages';
import type { GameId } from '@shared/games';
import { LANGUAGE_IDS } from '@shared/languages';
import type { LanguageId } from '@shared/languages';
import { heard, message, type Message } from '@shared/i18n';
import { refuseWith, succeed, type Outcome } from '@shared/outcome';
import {
  TUTORIAL_TABLE_ID,
  tutorialPath,
  PROTOCOL_VERSION,
  type ServerMessage,
} from '@shared/protocol';
import { openLine, Requests } from './line';
import type { Update } from './table-link';

export interface GuestTutorial {
  /** Settles when the cards are dealt, or with the reason why they will not be. */
  begun: Promise<Outcome>;
  request(action: Action): Promise<Outcome<unknown>>;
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
  const requests = new Requests();
  const line = openLine(
    address,
    { onMessage: receive, onLost: lose },
    tutorialPath(game, language),
  );
  let settle: (outcome: Outcome) => void;
  const begun = new Promise<Outcome>((resolve) => (settle = resolve));
  let dealt = false;

  function receive(received: ServerMessage): void {
    switch (received.type) {
      case 'greeting': {
        const { tableId } = received;
        if (tableId !== TUTORIAL_TABLE_ID) return lose(message('guestTutorial.hostTooOld'));
        return line.send({
          type: 'hello',
          languages: LANGUAGE_IDS,
          protocol: PROTOCOL_VERSION,
          tableId,
          role: 'player',
          name,
        });
      }
      case 'update':
        // A game that nobody can open goes back to its lobby, and a tutorial has none to show.
        if (!received.game) return dealt ? lose() : undefined;
        dealt = true;
        listener.onUpdate(received);
        return settle(succeed(undefined));
      case 'result':
        return requests.answer(received);
      case 'farewell':
        return lose(heard(received.why, received.reason));
    }
  }

  function close(why = message('guestTutorial.over')): void {
    line.hangUp();
    requests.refuseAll(why);
    settle(refuseWith(why));
  }

  function lose(why = CUT_SHORT): void {
    close(why);
    if (dealt) listener.onLost(CUT_SHORT);
  }

  return {
    begun,
    request: (action) => new Promise((answer) => line.send(requests.add(action, answer))),
    close,
  };
}
