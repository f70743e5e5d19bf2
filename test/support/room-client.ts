import type { ClientOptions } from 'ws';
import type { Action } from '@shared/protocol/client-messages';
import { type RoomParts, tablePath } from '@shared/protocol';
import type { RoomAction } from '@shared/classroom/actions';
import type { ClassRecord } from '@shared/classroom/report';
import type { RoomView, TablePass } from '@shared/classroom/views';
import { TestClient } from './client';

type Role = RoomView['role'];
type ViewOf<Of extends Role> = Extract<RoomView, { role: Of }>;

/** A device in a class's room, over a real socket. */
export class RoomClient extends TestClient<Action | RoomAction> {
  /** Connects, says hello and waits for the first view. With no token, it is a visitor. */
  static async enter(address: string | number, token?: string) {
    return new RoomClient(address).join({ token });
  }

  /** Enters, and takes a name from the roster. Once play has begun, that needs the `teacher`. */
  static async pupil(address: string | number, name: string, teacher?: RoomClient) {
    const client = await RoomClient.enter(address);
    const { names } = await client.as('visitor', ({ open }) => open);
    const { pupilId } = names.find((each) => each.name === name)!;
    await client.must({ type: 'pick-name', pupilId });
    if (teacher && client.room.role === 'visitor') {
      const { claims } = await teacher.as('teacher', (view) =>
        view.claims.some((each) => each.name === name),
      );
      await teacher.must({ type: 'allow-claims', claimIds: claims.map(({ id }) => id) });
    }
    await client.as('pupil');
    return client;
  }

  constructor(
    private readonly address: string | number,
    options?: ClientOptions,
    path?: string,
  ) {
    super(address, options, path);
  }

  /** The latest view of the room. */
  get room() {
    return (this.view as unknown as RoomParts).room;
  }

  /** Waits until the latest view is this role's, and passes the test. */
  as<Of extends Role>(role: Of, test: (view: ViewOf<Of>) => unknown = () => true) {
    return this.wait(() => {
      const view = this.room as ViewOf<Of>;
      return view.role === role && test(view) ? view : undefined;
    });
  }

  /** Waits for a pupil's pass to any table but the one given, and opens their second socket. */
  async sitDown(notAt?: string) {
    const { pass } = await this.as('pupil', (view) => view.pass && view.pass.tableId !== notAt);
    return joinTable(this.address, pass!);
  }

  /** The teacher's report on the present class. */
  async report() {
    const { classId } = await this.as('teacher');
    return (await this.must({ type: 'class-record', classId: classId! })) as ClassRecord;
  }
}

export function joinTable(address: string | number, { tableId, token }: TablePass) {
  return new TestClient(address, undefined, tablePath(tableId)).join({ token });
}
