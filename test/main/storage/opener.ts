// Opens a data folder, says what it found, and keeps it open.
import { openDatabase } from '@main/storage/open';
import { valueOf } from '../../support/outcomes';
import { count } from '../../support/year';

const database = valueOf(openDatabase(process.argv[2]!));
console.log(`${count(database, 'lessons')} lessons`);
process.stdin.on('end', () => database.close()).resume();
