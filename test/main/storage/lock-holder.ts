// Run as a process of its own: holds a journal open until it is killed.
import { createJournal } from '@main/storage/journal';
import { valueOf } from '../../support/outcomes';
import { MOVE } from './helpers';

valueOf(createJournal(process.argv[2]!, 'table', MOVE)).append({ n: 1 });
console.log('holding');
process.stdin.resume();
