import { spellitonyPlays } from '@main/games/spellitony/state';
import { wordSpielPlays } from '@main/games/wordspiel/state';
import type { Play } from '@main/engine/game';
import type { WordIndex } from '@main/lexicon/types';
import { isWild, lettersOf } from '@shared/games/cards';
import type { PlayAction } from '@shared/protocol/client-messages';
import type { GameMove } from '@shared/games';
import type { SpellitonyOptions, SpellitonyView } from '@shared/games/spellitony/types';
import type { WordSpielOptions, WordSpielView } from '@shared/games/wordspiel/types';
import type { View } from '@shared/protocol/views';
import { say } from '@shared/i18n';
import type { TestClient } from './client';
import { testLexicon } from './lexicon';

const best = (plays: Play[]) => plays.toSorted((a, b) => b.worth - a.worth)[0]?.word;

function wordSpielMove(game: WordSpielView, rules: WordSpielOptions, words: WordIndex): GameMove {
  if (game.phase === 'ready' || game.phase === 'scored') return { type: 'ready' };
  const position = { board: lettersOf(game.line), hand: lettersOf(game.hand) };
  const word = best(wordSpielPlays({ ...position, spent: game.spentWords }, words));
  if (word && game.phase === 'turn') return { type: 'play', word };
  const plain = rules.wildCards && game.hand.find((card) => !isWild(card));
  return plain
    ? { type: 'draw', choice: 'keep', wild: plain.id }
    : { type: 'draw', choice: 'place' };
}

function spellitonyMove(
  game: SpellitonyView,
  rules: SpellitonyOptions,
  words: WordIndex,
): GameMove {
  const position = { board: lettersOf(game.word), hand: lettersOf(game.hand), spent: game.chain };
  const word = best(spellitonyPlays(position, rules, words));
  if (game.phase === 'offers') return { type: 'offer', word: word ?? null };
  if (word) return { type: 'play', word };
  if (!game.canTake.deck && !game.canTake.faceUp) return { type: 'pass' };
  return { type: 'discard', card: game.hand[0]!.id, take: game.canTake.deck ? 'deck' : 'face-up' };
}

/** What a plain, honest player does next in a one-seat view. Null when nothing is asked of it. */
export function nextAction({ table, you, game }: View): PlayAction | null {
  const { match, rules } = table;
  const [seat] = you.seats;
  if (table.phase !== 'playing' || !match || match.pause || !game || seat === undefined)
    return null;

  if (match.openWord?.dispute) {
    const { dispute, wordId, seat: player } = match.openWord;
    if (dispute.stage === 'appeal')
      return player === seat ? { type: 'appeal', seat, wordId } : null;
    if (!dispute.undecided.includes(seat)) return null;
    if (dispute.stage === 'waiting') return { type: 'accept', seat, wordId };
    return { type: 'vote', seat, wordId, allow: wordId % 2 === 0 };
  }

  if (!match.awaited.some((awaited) => awaited.seat === seat)) return null;
  const words = testLexicon().dictionary(rules.dictionary).legalWords();
  const move =
    game.game === 'wordspiel'
      ? wordSpielMove(game, rules.options as WordSpielOptions, words)
      : spellitonyMove(game, rules.options as SpellitonyOptions, words);
  return { type: 'move', seat, turn: match.turn, move };
}

/** Plays a client's seat until its view passes the test: by default, to the end of the game. */
export async function playUntil(
  client: TestClient,
  done = (view: View): unknown => view.table.phase === 'over',
) {
  for (;;) {
    const view = await client.until((latest) => done(latest) || nextAction(latest));
    if (done(view)) return view;
    const result = await client.act(nextAction(view)!);
    // A refusal is fair only if somebody else got in first.
    if (!result.ok && client.view === view) throw new Error(say(result.why));
  }
}
