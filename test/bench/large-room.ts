// A room as `serve --class` hosts it, with its limit lifted. When asked, it says what it has used.
import { randomStates } from '@main/bots/simulation';
import { App } from '@main/host/app';
import { openDatabase } from '@main/storage/open';
import { invitationLink } from '@shared/protocol/door';
import { testLexicon } from '../support/lexicon';
import { valueOf } from '../support/outcomes';

const [dataDir, mostPupils] = [process.argv[2]!, Number(process.argv[3])];
const network = { port: 0, listen: '127.0.0.1', mdns: false, pageDir: dataDir };
const lexicon = testLexicon();
const folder = { dataDir, database: valueOf(openDatabase(dataDir)) };
const app = new App({ mostPupils, lexicon, newRandom: randomStates(1), ...folder, ...network });
const host = valueOf(await app.openRoom('new'));
const { invite } = host.hosted.view();
console.log(invitationLink(`http://${host.localAddress}`, invite));
console.log(`http://${host.localAddress}/#host=${app.token.current()}`);

process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send!({ cpuMs: (user + system) / 1000, megabytes: process.memoryUsage.rss() / 1e6 });
});
process.on('disconnect', () => process.exit());
