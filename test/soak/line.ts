import { Disconnected, type TestClient } from '../support/client';

/** A client that comes back whenever its connection drops. */
export class Line<Client extends Pick<TestClient, 'socket'>> {
  constructor(
    public client: Client,
    private readonly redial: (dropped: Client) => Promise<Client>,
  ) {}

  /** Runs a job, starting it again as often as the connection drops. */
  async run<Value>(job: (client: Client) => Promise<Value>) {
    for (let connected = this.client.socket.readyState === this.client.socket.OPEN; ;) {
      try {
        if (!connected) this.client = await this.redial(this.client);
        return await job(this.client);
      } catch (error) {
        if (!(error instanceof Disconnected) || error.farewell) throw error;
        connected = false;
      }
    }
  }
}
