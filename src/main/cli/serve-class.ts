import { say } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import { type RoomHost, type RoomHostOptions, startRoom } from '@main/host/room';
import { savedRooms } from '@main/host/room-files';
import { keepServing } from './serving';

/** Carries on with today's lesson, if one was saved, unless told to start afresh. */
export function startClass(
  options: Omit<RoomHostOptions, 'room'>,
  afresh: boolean,
): Promise<Outcome<RoomHost>> {
  const { rooms, problems } = savedRooms(options.dataDir);
  for (const problem of problems) console.error(say(problem));
  const [latest] = afresh ? [] : rooms;
  return startRoom({ ...options, room: latest ? { resume: latest.roomId } : 'new' });
}

export function serveClass(host: RoomHost, opensBrowser: boolean): Promise<never> {
  const { name, paused, projectorToken } = host.view();
  const back = `The lesson of “${name}” is back${paused ? ', paused' : ''}.`;
  return keepServing({
    host,
    opensBrowser,
    heading: name ? back : 'The room is open. Choose a class on the teacher’s page.',
    owner: 'Teacher',
    guests: 'Pupils',
    urls: () => host.view().urls,
    footing: [
      `Projector’s link: http://${host.localAddress}/#screen=${projectorToken}`,
      'Press Ctrl+C to stop. The lesson and its results are kept.',
    ],
    goodbye: () =>
      host.view().classId === null ? null : 'The lesson is saved. Serve again to carry on with it.',
  });
}
