import type { HouseRules } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { Key } from 'selenium-webdriver';
import { INSIDE_LAN, program, skipWithout } from '../../support/needs';
import { spellitonyAt, wordSpielAt } from '../../support/positions';
import { test as base } from '../support';
import { invited } from '../../support/invitations';
import { type Engine, ENGINES, startEngine } from './engines';
import { button, Guest, inHand } from './guest';
import { LanTable } from './lan-table';

// One guest's visit, in each engine. To add a screen, go to it in a step and call `checkScreen`.

type Step = (guest: Guest, table: LanTable) => Promise<void>;

const DIALOG = '[role="dialog"]';
const TUTORIAL = '.tutorial-guide';
const GAME_OVER = '[aria-label="Game over"]';
const ADVICE = '[aria-label="About your word"]';

const lineEnding = (letters: string) =>
  `[aria-label^="The line"][aria-label$="${[...letters.toUpperCase()].join(' ')}"]`;
const tableWord = (word: string) => `[aria-label="Word on the table: ${word}"]`;
const onTable = (letter: string) => ({ selector: '.table-word button', name: letter });

async function review(guest: Guest, game: string) {
  await guest.click(button('Review the game'));
  await guest.sees('[aria-label="The story"] h3');
  await guest.checkScreen(`${game} story`);
  await guest.click({ selector: 'label', name: 'Turn by turn' });
  await guest.sees('[aria-label="Turn by turn"]');
  await guest.checkScreen(`${game} review`);
  await guest.back();
  await guest.seesNo('[aria-label="Turn by turn"]');
}

const VISIT: Record<string, Step> = {
  async 'takes a seat'(guest, table) {
    await guest.open(invited(table.url));
    await guest.hasFocusOn('.join-form input');
    await guest.checkScreen('joining');
    await guest.type('Sam', Key.RETURN);
    await guest.sees('[aria-label="Seats"]', 'Sam');
    await guest.checkScreen('the lobby');
  },

  async 'chooses a picture'(guest) {
    await guest.click(button('Change the picture of Sam'));
    await guest.click(button('Rocket'));
    await guest.sees('[aria-label="Rocket"][aria-pressed="true"]');
    await guest.checkScreen('choosing a picture');
    await guest.click(button('Done'));
    await guest.seesNo(DIALOG);
  },

  async 'sees the handicaps'(guest, table) {
    const abilities = { [table.ana.view.table.seats[0]!.seatId]: 3 };
    await table.ana.must({ type: 'make-fair', on: true, abilities });
    await guest.sees('.handicaps-panel', 'extra swaps');
    await guest.checkScreen('the handicaps');
    await table.ana.must({ type: 'make-fair', on: false });
    await guest.seesNo('.handicaps-panel');
  },

  async 'starts the lesson'(guest) {
    await guest.click(button('Take the lesson'));
    await guest.sees(TUTORIAL, 'Press Ready');
    await guest.click(button('Ready'));
    await guest.sees(TUTORIAL, 'make PET');
    await guest.checkScreen('the lesson');
    await guest.click(button('Leave'));
    await guest.sees('[aria-label="Seats"]', 'Sam');
  },

  async 'comes back to a game of WordSpiel'(guest, table) {
    const rules = { ...presetRules('wordspiel'), turnSeconds: 'off' } as HouseRules;
    const cards = wordSpielAt('fun', ['opqzvw', 'etxlaners'], { pile: 'tmo', rounds: 1 });
    await guest.comeBackAfter(() => table.deal(rules, () => ({ ...cards, active: 1, turn: 100 })));
    await guest.sees(lineEnding('fun'));
    await guest.checkScreen('WordSpiel');
  },

  async 'tries the largest text'(guest) {
    async function chooseSize(name: string) {
      await guest.click(button('Menu'));
      await guest.click(button('Settings'));
      await guest.click({ selector: `${DIALOG} label`, name });
      await guest.checkScreen(`Settings at ${name}`);
      await guest.back();
      await guest.seesNo(DIALOG);
    }
    await chooseSize('200%');
    await guest.sees('[data-large-text] .line-spiral');
    await guest.checkScreen('WordSpiel at 200%');
    await chooseSize('100%');
  },

  async 'is not caught out by a double click, by Back or by a control that goes'(guest) {
    await guest.clickTwice(button('Look up a word'), DIALOG);
    await guest.hasFocusOn(`${DIALOG} input`);
    // Measuring restyles the cards behind it, which must still take the next step's clicks.
    await guest.checkScreen('a dialog');
    await guest.back();
    await guest.seesNo(DIALOG);
    await guest.hasFocusOn('button, input');
  },

  async 'plays WordSpiel out by click, drag and keys'(guest, table) {
    await guest.click(button('Start with N'));
    await guest.click(inHand('t'));
    await guest.drag(inHand('e'), button('Take back T'));
    await guest.hasDraft('net');
    await guest.reload();
    await guest.hasDraft('net');
    await guest.click(button('Play'));
    await guest.sees(lineEnding('net'));

    await guest.click(button('Swap'));
    await guest.clickTwice(inHand('x'), '[aria-label="Your hand"] [aria-label="T"]');
    await guest.hasDraft('');
    await guest.hasFocusOn('button, input');

    await table.move({ type: 'play', word: 'top' });
    await guest.sees(lineEnding('top'));
    await guest.type('planters');
    await guest.sees(ADVICE, 'PLANTERS is in the dictionary');
    await guest.checkScreen('a WordSpiel draft');
    await guest.type(Key.RETURN);
    await table.accept('planters');
    await guest.sees(GAME_OVER, 'Sam wins!');
    await guest.hasFocusOn(`${GAME_OVER} h2`);
    await guest.sees('[aria-label="Final scores"]', 'Word of the game');
    await guest.checkScreen('the end of WordSpiel');
    await review(guest, 'WordSpiel');
  },

  async 'plays Spellitony out by click, drag and keys'(guest, table) {
    await table.ana.must({ type: 'to-lobby' });
    const cards = spellitonyAt('to', ['pqzvwjx', 'sraienz'], { deck: '' });
    await guest.comeBackAfter(() =>
      table.deal(presetRules('spellitony'), () => ({ ...cards, turn: 100 })),
    );
    await table.move({ type: 'play', word: 'top' });
    await guest.sees(tableWord('top'));
    await guest.checkScreen('Spellitony');

    await guest.click(button('Copy the word on the table'));
    await guest.hasDraft('top');
    await guest.drag(inHand('s'), button('Take out T'));
    await guest.hasDraft('stop');
    await guest.click(button('Clear'));
    await guest.click(onTable('P'));
    await guest.hasDraft('p');
    await guest.type('atronizes');
    await guest.hasDraft('patronizes');
    await guest.checkScreen('a Spellitony draft');
    await guest.type(Key.RETURN);
    await table.accept('patronizes');
    await guest.sees(GAME_OVER, 'Sam wins!');
    await guest.checkScreen('the end of Spellitony');
    await review(guest, 'Spellitony');
  },

  async 'joins a class, and is dealt in'(guest, table) {
    await guest.comeBackAfter(() => table.becomeClass(['Ana', 'Sam']));
    await guest.sees('h1', 'Find your name');
    await guest.checkScreen('the names of a class');
    await guest.click(button('Sam'));
    await guest.click(button('Yes, that'));
    await guest.sees('h1', 'Hello, Sam!');
    await table.teacher.must({ type: 'start-tables' });
    await guest.sees('[aria-label="Your hand"]');
    await guest.click(button('Raise my hand'));
    await table.teacher.as('teacher', ({ pupils }) => pupils.some((pupil) => pupil.handRaised));
  },
};

/** Below the range that the system hands out, so that nothing takes a port during a restart. */
const PORTS = { table: 21_000, driver: 22_000 };

const test = base.extend<{ arrive(engine: Engine): Promise<[Guest, LanTable]> }>({
  async arrive({ newFolder }, use, testInfo) {
    const started: { stop(): Promise<void> }[] = [];
    await use(async (engine) => {
      skipWithout(testInfo, program(engine.server), ...engine.needs, INSIDE_LAN);
      const server = startEngine(engine, newFolder(), PORTS.driver + testInfo.parallelIndex);
      started.push(server);
      const table = new LanTable(newFolder(), PORTS.table + testInfo.parallelIndex);
      await table.open();
      started.push(table);
      return [new Guest(await server.openBrowser(), engine), table];
    });
    await Promise.all(started.map((each) => each.stop()));
  },
});

for (const engine of ENGINES) {
  test(`a guest in ${engine.name} joins, learns, plays both games and reviews them`, async ({
    arrive,
  }) => {
    const [guest, table] = await arrive(engine);
    for (const [title, step] of Object.entries(VISIT))
      await test.step(title, () => step(guest, table));
  });
}
