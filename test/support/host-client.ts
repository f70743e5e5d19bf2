import { randomUUID } from 'node:crypto';
import type { ClientOptions } from 'ws';
import type { Call, CallName, OfferedFile, ResultOf } from '@shared/api';
import { HOST_SOCKET_PATH, type HostParts, PIECE_BYTES } from '@shared/api/host-socket';
import { TestClient } from './client';

/** A host's window, over the host's own socket. */
export class HostClient extends TestClient {
  static enter(address: string | number, token?: string, options?: ClientOptions) {
    return new HostClient(address, options, HOST_SOCKET_PATH).join({ token });
  }

  get host() {
    return (this.view as unknown as HostParts).host;
  }

  call<Name extends CallName>(call: { type: Name } & Call<Name>) {
    return this.must(call as Call) as Promise<ResultOf<Name>>;
  }

  async download({ fileId, size }: OfferedFile) {
    const pieces = [];
    for (let offset = 0; offset < size; offset += PIECE_BYTES) {
      pieces.push(Buffer.from(await this.call({ type: 'read-piece', fileId, offset }), 'base64'));
    }
    return Buffer.concat(pieces);
  }

  async upload(type: 'send-list-piece' | 'send-backup-piece', bytes: Buffer) {
    const fileId = randomUUID();
    for (let offset = 0; offset < bytes.length; offset += PIECE_BYTES) {
      const base64 = bytes.subarray(offset, offset + PIECE_BYTES).toString('base64');
      await this.must({ type, fileId, offset, base64 });
    }
    return fileId;
  }
}
