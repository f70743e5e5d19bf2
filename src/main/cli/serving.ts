import { spawn } from 'node:child_process';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { TeacherView } from '@shared/classroom/views';
import { type Message, say } from '@shared/i18n';
import { type Invitation, invitationLink } from '@shared/protocol/door';
import type { TableView } from '@shared/protocol/views';
import { cleanText, MAX_TABLE_NAME_LENGTH } from '@shared/text';
import type { App } from '@main/host/app';
import type { Host } from '@main/host/start';
import { linkSecret } from '@main/runtime/tokens';
import type { Database } from '@main/storage/database';
import { logFault } from '@main/storage/fault-log';

interface Command {
  app: App;
  database: Database;
  opensBrowser: boolean;
  /** It was run with `--class`, which always opens a room. */
  isForClass: boolean;
}

/** A running table or room, and how the terminal speaks of it. */
interface Serving {
  host: Host;
  heading: string;
  owner: 'Host' | 'Teacher';
  guests: 'Guests' | 'Pupils';
  invite(): Invitation;
  footing: string[];
  /** What to say once it has stopped. Asked just before. */
  goodbye(command: Command): string | null;
}

const ALONE = 'The host is playing alone.';

/** Prints the links, whatever the host opens next, and any trouble, until a signal stops the command. */
export function keepServing(command: Command, first: Host): Promise<never> {
  const { app, database } = command;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => void stop(command));
  process.on('uncaughtException', (error) => {
    if (app.host) app.host.hosted.fail(error);
    else console.error(say(logFault(dirname(database.path), error)));
  });
  // The game must outlive whatever was reading this output.
  process.stdout.on('error', () => undefined);

  const serving = describe(first, database);
  const currentToken = (): string => linkSecret(database, app.token.current());
  let token = currentToken();
  let host: Host | null = first;
  console.log(
    [serving.heading, guestLine(serving), ...hostLinks(serving, token), ...serving.footing].join(
      '\n',
    ),
  );
  follow(serving);
  app.onChange(() => {
    if (app.host !== host) announce((host = app.host), database);
    if (currentToken() === token) return;
    token = currentToken();
    console.log(['The old link no longer works.', ...hostLinks(serving, token)].join('\n'));
  });
  if (command.opensBrowser) openBrowser(linkAt(`http://${first.localAddress}`, token));
  return new Promise(() => undefined);
}

function announce(host: Host | null, database: Database): void {
  if (!host) return console.log('Nothing is open now. The host’s link leads Home.');
  const serving = describe(host, database);
  console.log(host.mode === 'lan' ? `${serving.heading} ${guestLine(serving)}` : ALONE);
  follow(serving);
}

function follow(serving: Serving): void {
  if (serving.host.mode === 'lan') followInvitation(serving);
  followTroubles(serving.host);
}

function describe(host: Host, database: Database): Serving {
  return host.hosted.summary().room
    ? describeClass(host as Host<TeacherView>, database)
    : describeTable(host as Host<TableView>);
}

function describeTable(host: Host<TableView>): Serving {
  const { hosted } = host;
  const state = hosted.isUnfinished() ? 'is back, paused, with its unfinished game' : 'is open';
  return {
    host,
    heading: `The table “${cleanText(hosted.view().name, MAX_TABLE_NAME_LENGTH)}” ${state}.`,
    owner: 'Host',
    guests: 'Guests',
    invite: () => hosted.view().invite,
    footing: ['Press Ctrl+C to stop. An unfinished game is kept for next time.'],
    goodbye: ({ isForClass }) =>
      hosted.isUnfinished() && host.mode !== 'tutorial'
        ? `The game is saved. Serve ${isForClass ? 'without --class' : 'again'} to carry on with it.`
        : null,
  };
}

function describeClass(host: Host<TeacherView>, database: Database): Serving {
  const { hosted, localAddress } = host;
  const { name, paused, projectorToken } = hosted.view();
  const back = `The lesson of “${name}” is back${paused ? ', paused' : ''}.`;
  return {
    host,
    heading: name ? back : 'The room is open. Choose a class on the teacher’s page.',
    owner: 'Teacher',
    guests: 'Pupils',
    invite: () => hosted.view().invite,
    footing: [
      `Projector’s link: http://${localAddress}/#screen=${linkSecret(database, projectorToken)}`,
      'Press Ctrl+C to stop. The lesson and its results are kept.',
    ],
    goodbye: () =>
      hosted.isUnfinished() ? 'The lesson is saved. Serve again to carry on with it.' : null,
  };
}

function linkAt(url: string, token: string): string {
  return `${url}/#host=${token}`;
}

function hostLinks({ host, owner, invite }: Serving, token: string): string[] {
  const local = `http://${host.localAddress}`;
  const remote = invite().urls.filter((url) => url !== local);
  return [
    `${owner}’s link (keep it private): ${linkAt(local, token)}`,
    ...remote.slice(0, 1).map((url) => `  or, from another device: ${linkAt(url, token)}`),
  ];
}

function guestLine({ host, guests, invite }: Serving): string {
  if (host.mode !== 'lan') return ALONE;
  const invitation = invite();
  const links = invitation.urls.map((url) => invitationLink(url, invitation));
  if (links.length > 0) return `${guests} open: ${links.join('  or  ')}\n${doorLine(invitation)}`;
  return `This computer is not on a network yet, so ${guests.toLowerCase()} cannot join.`;
}

function doorLine({ locked, needsCode, code }: Invitation): string {
  if (locked) return '  The door is locked.';
  if (!needsCode) return '  The door is open to all.';
  if (code === null) return '  Too many wrong codes were typed. Only the link and knocking work.';
  return `  With only the address, they type the code ${code}, or knock.`;
}

function followInvitation(serving: Serving): void {
  let printed = guestLine(serving);
  serving.host.hosted.onChange(() => {
    const line = guestLine(serving);
    if (line !== printed) console.log(line);
    printed = line;
  });
}

function followTroubles({ hosted }: Host): void {
  let printed: Message[] = [];
  function print(): void {
    for (const trouble of hosted.troubles()) {
      if (!printed.some((old) => isDeepStrictEqual(old, trouble))) console.error(say(trouble));
    }
    printed = hosted.troubles();
  }
  print();
  hosted.onChange(print);
}

async function stop(command: Command): Promise<void> {
  const { app, database } = command;
  const words = app.host && describe(app.host, database).goodbye(command);
  await app.close({ save: true });
  database.close();
  if (words) console.log(words);
  process.exit(0);
}

/** Each system's way to open a link, with no shell to misread it. */
const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

function openBrowser(url: string): void {
  const [program = 'xdg-open', ...args] = OPENERS[process.platform] ?? [];
  const advise = (): void =>
    console.error('No browser could be opened. Open the host’s link yourself.');
  spawn(program, [...args, url], { stdio: 'ignore', detached: true })
    .on('error', advise)
    .on('exit', (status) => status !== 0 && advise())
    .unref();
}
