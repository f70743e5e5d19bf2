import type { AppOptions } from '@main/host/start';
import type { GameMove, HouseRules } from '@shared/games';
import { TestClient } from '../../support/client';
import { startTestHost, startTestRoom, type TestHost } from '../../support/host';
import { RoomClient } from '../../support/room-client';
import { layOutSavedGame, StillClock } from '../drivers/prepared-table';
import { invited } from '../../support/invitations';

/** Browsers trust localhost with more than they give a real guest, so this is the LAN's address. */
const ADDRESS = '10.77.0.1';

/** A real host. The test plays Ana, who is in the first seat. */
export class LanTable {
  private host!: TestHost;
  private room?: Awaited<ReturnType<typeof startTestRoom>>;
  teacher!: RoomClient;
  ana!: TestClient;

  constructor(
    private readonly dataDir: string,
    private readonly port: number,
  ) {}

  get url() {
    return this.host.guestUrl;
  }

  async open(options: Partial<AppOptions> = {}) {
    const { dataDir, port } = this;
    const place = { dataDir, port, listen: ADDRESS };
    this.host = await startTestHost({ ...place, seed: 1, ...options });
    const token = this.ana?.token ?? this.host.hostToken;
    this.ana = await TestClient.join(this.host.localAddress, { name: 'Ana', token });
  }

  /** Starts a game, and restarts the host with these cards and no time passing. */
  async deal<Cards>(rules: HouseRules, layOut: (dealt: Cards) => Cards) {
    await this.ana.must({ type: 'set-rules', rules });
    await this.ana.must({ type: 'start' });
    const { id } = this.host.view();
    await this.host.close({ save: true });
    layOutSavedGame(this.dataDir, id, layOut);
    await this.open({ table: { resume: id }, clock: new StillClock() });
    await this.ana.must({ type: 'resume' });
  }

  /** Ana moves, once it is her turn. */
  async move(move: GameMove) {
    const { table } = await this.ana.until((view) => view.table.match?.awaited[0]?.seat === 0);
    await this.ana.must({ type: 'move', seat: 0, turn: table.match!.turn, move });
  }

  /** Ana lets the guest's last word stand, once it is laid. */
  async accept(word: string) {
    const { table } = await this.ana.until((view) => view.table.match?.openWord?.word === word);
    await this.ana.must({ type: 'accept', seat: 0, wordId: table.match!.openWord!.wordId });
  }

  /** Closes the table, and opens a class at its address, with the test as teacher. Gives its link. */
  async becomeClass(names: string[]) {
    await this.host.stop();
    this.room = await startTestRoom({ dataDir: this.dataDir, port: this.port, listen: ADDRESS });
    this.teacher = await RoomClient.enter(this.room.localAddress, this.room.hostToken);
    await this.teacher.must({ type: 'new-class', name: 'Otters', names });
    return invited(this.room.guestUrl);
  }

  stop() {
    return this.room?.close({ save: false }) ?? this.host.stop();
  }
}
