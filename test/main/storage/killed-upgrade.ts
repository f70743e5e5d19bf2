// Run as a process of its own: is killed when a journal's upgrade has been half written.
import fs from 'node:fs';
import { SAVED_ENTRY } from '@main/host/saved-games';
import { openJournal } from '@main/storage/journal';

const write = fs.writeFileSync;
fs.writeFileSync = (path, content, options) => {
  if (!Buffer.isBuffer(content)) return write(path, content, options);
  write(path, content.subarray(0, content.length / 2), options);
  process.kill(process.pid, 'SIGKILL');
};
openJournal(process.argv[2]!, process.argv[3]!, SAVED_ENTRY);
