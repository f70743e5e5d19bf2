import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { type Component, createSSRApp } from 'vue';
import { renderToString } from 'vue/server-renderer';
import PrintedReport from '@renderer/features/classroom/report/PrintedReport.vue';
import PupilGrid from '@renderer/features/classroom/report/PupilGrid.vue';
import { concernsIn, reportOn } from '@shared/classroom/marking';
import { reportCsv } from '@shared/classroom/report-csv';
import type { WordSpielView } from '@shared/games/wordspiel/types';
import { t } from '@shared/i18n';
import type { Mark } from '@shared/languages/marks';
import type { SpellingWord } from '@shared/languages/spelling';
import { range } from '@shared/lists';
import { type RoomDevice, RoomRig } from '../../support/room-rig';
import { nextAction } from '../../support/simple-player';
import type { Device } from '../../support/table-rig';

// Pupils with known habits have a whole lesson, and the report must say what their teacher saw.

const LIST = 'because believe friend garden island people school water window'.split(' ');
/** Longer than a table waits for somebody who does nothing. */
const THINKING_SECONDS = 100;

/** The same cards, with the last two changed round. */
const slip = (word: string) => word.replace(/(.)(.)$/, '$2$1');

interface Habit {
  /** What they do with each word at a table, on their turn. */
  atTable: ('think' | 'look-up' | 'help' | 'slip' | 'spell')[];
  /** What they send in the all-at-once round, or nothing. */
  sends?: (word: string) => string;
  /** What a teacher would write down for a word at a table, and for one asked of everybody. */
  marks: [Mark, Mark];
}

const SURE: Habit = { atTable: ['spell'], sends: String, marks: ['first-time', 'first-time'] };
const HABITS: Record<string, Habit> = {
  Sure: SURE,
  Slow: { ...SURE, atTable: ['think', 'spell'] },
  Guessing: { atTable: ['slip', 'spell'], sends: slip, marks: ['with-help', 'not-yet'] },
  Peeking: { atTable: ['look-up', 'spell'], sends: String, marks: ['with-help', 'first-time'] },
  Lost: { atTable: ['help', 'help', 'help'], marks: ['not-yet', 'untried'] },
  Silent: { atTable: [], marks: ['untried', 'untried'] },
  Muddled: SURE,
};

/** Muddled plays the first round under the name of Absent, who never comes. */
class Child {
  readonly device: RoomDevice;
  seat!: Device;
  readonly dealt = new Set<string>();
  private doneRound = 0;
  private thought = 0;

  constructor(
    private readonly rig: RoomRig,
    readonly name: string,
    readonly habit: Habit,
  ) {
    this.device = rig.join(name === 'Muddled' ? 'Absent' : name);
  }

  sit() {
    this.seat = this.rig.sit(this.device);
  }

  playASecond() {
    const { seat, habit } = this;
    const action = nextAction(seat.view);
    if (!action) return;
    const { phase, round } = seat.view.game as WordSpielView;
    const isHeld = seat.view.you.spelling?.stage === 'held';
    if (phase !== 'turn' || action.type !== 'move' || !isHeld) return void seat.must(action);
    // Only one who lays no word is still holding it at their next turn.
    if (this.doneRound === round) return this.draw();
    if (habit.atTable.includes('think') && ++this.thought % THINKING_SECONDS !== 0) {
      if (this.thought % 10 === 0) seat.must({ type: 'working' });
      return;
    }

    const { word } = seat.must({ type: 'spelling-word', voice: true }) as SpellingWord;
    this.dealt.add(word);
    this.doneRound = round;
    for (const step of habit.atTable) {
      if (step === 'look-up') seat.must({ type: 'check', word: slip(word) });
      if (step === 'help') seat.must({ type: 'spelling-help', seat: action.seat });
      if (step === 'slip') seat.must(seat.moving({ type: 'spell', word: slip(word) }));
      if (step === 'spell') seat.must(seat.moving({ type: 'spell', word }));
    }
  }

  private draw() {
    this.seat.must(this.seat.moving({ type: 'draw', choice: 'place' }));
  }
}

function playAtTables(rig: RoomRig, children: Child[]) {
  const muddled = children.find(({ name }) => name === 'Muddled')!;
  let hasOwnName = false;
  rig.teacher.must({ type: 'start-tables' });
  for (const child of children) child.sit();
  while (rig.view.groups.some(({ phase }) => phase === 'playing')) {
    for (const child of children) child.playASecond();
    rig.settle(1000);
    expect(rig.view.pupils.map(({ stuck }) => stuck)).not.toContain('stand-in');
    if (hasOwnName || muddled.dealt.size === 0) continue;
    muddled.device.must({ type: 'not-me' });
    rig.join('Muddled', muddled.device);
    rig.settle();
    muddled.sit();
    hasOwnName = true;
  }
}

function spellAllAtOnce(rig: RoomRig, children: Child[]) {
  rig.teacher.must({ type: 'start-dictation' });
  for (const number of range(LIST.length).map((index) => index + 1)) {
    const { word } = rig.view.dictation!.word;
    for (const { device, habit } of children) {
      if (habit.sends) device.must({ type: 'answer', number, word: habit.sends(word) });
    }
    rig.teacher.must({ type: 'reveal-word', number });
    rig.teacher.must({ type: 'next-word', number });
  }
}

/** The mark for a word that was met at a table and then asked of everybody. */
const AFTER_BOTH: Record<string, Mark> = {
  Guessing: 'not-yet',
  Peeking: 'with-help',
  Lost: 'not-yet',
};

/** The text of each row of the first table that a component draws. */
async function rowsIn(component: Component, props: Record<string, unknown>) {
  const html = await renderToString(createSSRApp(component, props));
  const [, body = ''] = /<tbody.*?>(.*?)<\/tbody>/s.exec(html) ?? [];
  return body
    .split('</tr>')
    .slice(0, -1)
    .map((row) => [...row.matchAll(/title="([^":]+)/g)].map(([, title]) => title));
}

describe.each([1, 2, 3])('a lesson (seed %i)', (seed) => {
  it('is reported as the teacher saw it, alike on screen, on paper and in the CSV', async () => {
    const rig = new RoomRig([...Object.keys(HABITS), 'Absent'], { seed });
    const children = Object.entries(HABITS).map(([name, habit]) => new Child(rig, name, habit));
    const { rules } = rig.view.plan;
    rig.chooseList(LIST);
    rig.teacher.must({
      type: 'set-plan',
      rules: { ...rules, options: { ...rules.options, rounds: 3 } } as typeof rules,
    });
    const report = () => reportOn(rig.record(), rig.record().lessons[0]!);
    const marksOf = (name: string) => {
      const { results } = report().pupils.find(({ pupil }) => pupil.name === name)!;
      return Object.fromEntries(results.map(({ word, mark }) => [word.word, mark]));
    };
    const concerns = () =>
      concernsIn(report()).map(({ concern, pupils }) => [
        concern,
        ...pupils.map(({ name }) => name),
      ]);

    playAtTables(rig, children);
    for (const { name, habit, dealt } of children) {
      expect(dealt.size).toBeGreaterThan(1);
      const seen = [...dealt].map((word) => [word, habit.marks[0]]);
      expect(marksOf(name), name).toEqual(Object.fromEntries(seen));
    }
    expect(concerns()).toEqual([
      ['not-yet', 'Lost'],
      ['untried', 'Silent'],
      ['with-help', 'Guessing', 'Peeking'],
    ]);

    spellAllAtOnce(rig, children);
    for (const { name, habit, dealt } of children) {
      const seen = LIST.map((word) => [
        word,
        (dealt.has(word) && AFTER_BOTH[name]) || habit.marks[1],
      ]);
      expect(marksOf(name), name).toEqual(Object.fromEntries(seen));
    }
    expect(marksOf('Absent')).toEqual({});
    expect(concerns()).toEqual([
      ['not-yet', 'Lost', 'Guessing'],
      ['untried', 'Silent'],
    ]);

    const { pupils, words } = report().lists[0]!;
    const marks = pupils.map(({ results }) => results.map(({ mark }) => t(`report.mark.${mark}`)));
    const csv: string[][] = parse(reportCsv(rig.record()), { bom: true });
    expect(await rowsIn(PupilGrid, { pupils, words, withTries: true })).toEqual(marks);
    expect(await rowsIn(PrintedReport, { name: '', report: report(), weeks: [] })).toEqual(marks);
    expect(
      pupils.map(({ pupil }) => csv.filter((row) => row[2] === pupil.name).map((row) => row[4])),
    ).toEqual(marks);
  });
});
