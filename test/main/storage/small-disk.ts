// Run in a mount namespace of its own: fills a real disk, makes it read-only, and reports as JSON.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ifPossible } from '@main/storage/files';
import { createJournal, openJournal, peekJournals } from '@main/storage/journal';
import { saveGame } from '@main/storage/score-book';
import { readSettings, updateSettings } from '@main/storage/settings';
import { addWordList, listWordLists } from '@main/storage/word-lists';
import { recordOf } from '../../support/records';
import { reasonOf, valueOf } from '../../support/outcomes';
import { MOVE, journalPath, readMoves, type Move } from './helpers';

const disk = process.argv[2]!;
const mount = (options: string) =>
  execFileSync('mount', ['-t', 'tmpfs', '-o', options, 'tmpfs', disk]);
const move = (n: number, length = 5000): Move => ({ n, note: 'x'.repeat(length) });

mount('size=512k');
const journal = valueOf(createJournal(disk, 'table', MOVE));
journal.append(move(1));
valueOf(updateSettings(disk, { lastGame: 'spellitony' }));
const journalText = () => readFileSync(journalPath(disk), 'utf8').trimEnd();
const before = journalText();

const fill = () => ifPossible(() => writeFileSync(join(disk, 'filler'), Buffer.alloc(2 ** 20)));
fill();
// Too long for the journal's spare room, which a failure then gives back to the disk.
const appending = reasonOf(journal.append(move(2, 300_000)));
fill();
const full = {
  refusals: [
    appending,
    reasonOf(journal.append(move(2))),
    reasonOf(journal.restart(move(2))),
    reasonOf(updateSettings(disk, { lastGame: 'wordspiel' })),
    reasonOf(saveGame(disk, recordOf())),
    reasonOf(addWordList(disk, { name: 'Pets', use: 'add', favoured: false }, ['cat'])),
  ],
  journalUnchanged: journalText() === before,
  lastGame: readSettings(disk).lastGame,
  lists: listWordLists(disk),
  drafts: readdirSync(disk, { recursive: true }).filter((name) => String(name).endsWith('.tmp')),
};

rmSync(join(disk, 'filler'));
journal.append(move(3));
journal.close();

mount('remount,ro');
const readOnly = {
  offered: peekJournals(disk, MOVE).saved.length,
  refusals: [
    reasonOf(openJournal(disk, 'table', MOVE)),
    reasonOf(createJournal(disk, 'other', MOVE)),
  ],
};
mount('remount,rw');

console.log(JSON.stringify({ full, readOnly, moves: readMoves(disk).map(({ n }) => n) }));
