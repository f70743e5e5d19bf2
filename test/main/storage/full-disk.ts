// Run in a mount namespace of its own: backs up and recovers on a real disk that is full.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { backUp, backUpInBackground } from '@main/storage/backups';
import { ifPossible } from '@main/storage/files';
import { openDatabase } from '@main/storage/open';
import { valueOf, whyOf } from '../../support/outcomes';
import { count, teach } from '../../support/year';

const disk = process.argv[2]!;
execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=12m', 'tmpfs', disk]);
const [dataDir, copy, filler] = [join(disk, 'data'), join(disk, 'copy'), join(disk, 'filler')];
const backups = (folder: string) => fs.readdirSync(join(folder, 'backups')).length;

const database = valueOf(openDatabase(dataDir));
teach(database, { lessons: 20 });
valueOf(backUp(database));
teach(database, { from: 20 });
fs.cpSync(join(dataDir, 'backups'), join(copy, 'backups'), { recursive: true });
ifPossible(() => fs.writeFileSync(filler, Buffer.alloc(12 * 2 ** 20)));
fs.truncateSync(filler, fs.statSync(filler).size - 100_000);

const refusals = [backUp(database), await backUpInBackground(database), openDatabase(copy)];
const files = [backups(dataDir), backups(copy)];
fs.unlinkSync(filler);
const lessons = count(valueOf(openDatabase(copy)), 'lessons');
console.log(JSON.stringify({ refusals: refusals.map(whyOf), files, lessons }));
