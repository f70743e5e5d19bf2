import { openDatabase } from '@main/storage/open';
import { addWordList } from '@main/storage/word-lists';
import type { PlayAction } from '@shared/protocol/client-messages';
import { range } from '@shared/lists';
import type { SpellingWord } from '@shared/languages/spelling';
import type { View } from '@shared/protocol/views';
import type { TestClient } from './client';
import { valueOf } from './outcomes';
import { RoomClient } from './room-client';
import { nextAction } from './simple-player';

/** None is a word of the protocol's, so a search for one in what was sent finds only leaks. */
export const WEEKS_WORDS = `
  bicycle calendar caught century difficult eighth exercise famous february grammar
  island knowledge medicine naughty ordinary peculiar potatoes quarter reign surprise`
  .trim()
  .split(/\s+/);

export const pupilNames = (count: number) => range(count).map((n) => `Pupil ${n + 1}`);

/** Puts the week's words in a data folder, and returns their list's id. */
export function saveWeeksWords(dataDir: string) {
  const given = new Map(WEEKS_WORDS.map((word) => [word, { note: `Can you spell ${word}?` }]));
  const details = { name: 'This week', use: 'add', favoured: false } as const;
  const database = valueOf(openDatabase(dataDir));
  const { id } = valueOf(addWordList(database, details, WEEKS_WORDS, given));
  database.close();
  return id;
}

/** A teacher who has made her class and chosen its words. */
export async function teach(
  { port, hostToken }: { port: number; hostToken: string },
  { names, listId }: { names: string[]; listId: string },
) {
  const teacher = await RoomClient.enter(port, hostToken);
  await teacher.must({ type: 'new-class', name: 'Year 4', names });
  await teacher.must({ type: 'choose-list', listId });
  return teacher;
}

/** Whether it is this device's turn, with the cards for its spelling word. */
export function canSpell(view: View) {
  const action = nextAction(view);
  const isTurn = action?.type === 'move' && view.game?.phase === 'turn';
  return isTurn && view.you.spelling?.stage === 'held';
}

/** The word that a pupil's device would say to them. */
export async function hearWord(client: TestClient) {
  return ((await client.must({ type: 'spelling-word', voice: true })) as SpellingWord).word;
}

export function spelling({ table, you }: View, word: string): PlayAction {
  const move = { type: 'spell', word };
  return { type: 'move', seat: you.seats[0]!, turn: table.match!.turn, move };
}

/** As `nextAction`, but it lays its spelling word first. */
export async function nextPupilAction(client: TestClient) {
  const { view } = client;
  return canSpell(view) ? spelling(view, await hearWord(client)) : nextAction(view);
}
