import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { SpellingWord } from '@shared/languages/spelling';
import type { View } from '@shared/protocol/views';
import { startTestRoom } from '../../support/host';
import type { RoomClient } from '../../support/room-client';
import { playUntil } from '../../support/simple-player';
import { test as base, expect } from '../support';
import { button } from './lobby';
import { wordField } from './wordspiel';

export const PUPILS = `Ana Ben Cleo Dev Ella Finn Gus Hana Ivo Jude Kit Lena Milo Nia Omar Pia Quinn
  Rosa Sam Tess Uma Vik Wren Xavi Yara Zac Abel Bea`.split(/\s+/);

export const test = base.extend<{ room: Awaited<ReturnType<typeof startTestRoom>> }>({
  async room({ newFolder }, use) {
    const room = await startTestRoom({ dataDir: newFolder() });
    await use(room);
    await room.close({ save: false });
  },
});

/** With SCREENSHOTS=folder, saves a picture of each page. */
export async function picture(moment: string, pages: Record<string, Page>) {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  for (const [name, page] of Object.entries(pages))
    await page.screenshot({ path: join(folder, `${name}-${moment}.png`), animations: 'disabled' });
}

/** No two sentences start alike, so a clue's first words tell which word it is for. */
export const SENTENCES = {
  answer: 'Put up your hand if you know the answer.',
  believe: 'I can hardly believe it.',
  build: 'Birds build nests.',
  busy: 'The shop was busy today.',
  caught: 'She caught the ball.',
  circle: 'Draw a circle in the sand.',
  early: 'We woke up early.',
  earth: 'Worms live in the earth.',
  eight: 'A spider has eight legs.',
  enough: 'Have you had enough to eat?',
  friend: 'My best friend lives next door.',
  fruit: 'Plums are a kind of fruit.',
  guard: 'Two dogs guard the gate.',
  heart: 'Running makes your heart beat faster.',
  island: 'They rowed out to the island.',
  learn: 'Kittens learn by playing.',
  minute: 'Wait a minute, please.',
  often: 'It often rains in April.',
  strange: 'What a strange noise!',
  weight: 'Guess the weight of the cake.',
};

export const clue = (page: Page) => page.getByRole('region', { name: 'Your spelling word' });

/** The list's word that fills the blank in some text. */
export function wordFor(text: string) {
  const fits = ([word, sentence]: string[]) => text.includes(sentence!.split(word!)[0]!.trim());
  const [longest] = Object.entries(SENTENCES)
    .filter(fits)
    .sort(([a, first], [b, second]) => second.indexOf(b) - first.indexOf(a));
  return longest![0];
}

export async function pickName(page: Page, name: string) {
  await button(page, new RegExp(`^${name}\\b`)).click();
  await button(page, 'Yes, that’s me').click();
}

/** From the deal: gets ready, and lays the spelling word when the turn comes. */
export async function spellInBrowser(page: Page) {
  const word = wordFor(await clue(page).innerText());
  await button(page, 'Ready').click();
  await wordField(page).fill(word);
  await button(page, 'Lay it').click();
  await expect(clue(page)).toBeHidden();
}

const roundIsOver = ({ table, game }: View) => table.phase === 'over' || game?.phase === 'scored';

/** Lays the spelling word on the first turn, after a slip if asked, and plays the round out. */
export async function playRound(pupil: RoomClient, { slips }: { slips: boolean }) {
  const client = await pupil.sitDown();
  const seat = client.view.you.seats[0]!;
  const { word } = (await client.must({ type: 'spelling-word', voice: true })) as SpellingWord;
  await playUntil(
    client,
    ({ table, game }) => game?.phase === 'turn' && table.match!.awaited[0]?.seat === seat,
  );
  for (const tried of slips ? [[...word].reverse().join(''), word] : [word]) {
    const { turn } = client.view.table.match!;
    await client.must({ type: 'move', seat, turn, move: { type: 'spell', word: tried } });
  }
  return { client, playedOut: playUntil(client, roundIsOver) };
}
