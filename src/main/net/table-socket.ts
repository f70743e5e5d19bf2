import { WebSocket } from 'ws';
import type { FarewellCause, ServerMessage } from '@shared/protocol';
import { LIMITS } from './limits';

const NORMAL_CLOSURE = 1000;
const MESSAGE_TOO_BIG = 1009;

const TOO_SLOW = 'This device fell too far behind the table. Check its connection and join again.';
const TOO_LONG = `That message was too long. The most is ${LIMITS.messageBytes / 1024} KB.`;

/** The host's end of a WebSocket, which says why before it closes. */
export class TableSocket extends WebSocket {
  /** The farewell has been said, and whatever the client still sends is ignored. */
  dismissed = false;

  get isOpen(): boolean {
    return this.readyState === WebSocket.OPEN;
  }

  say(message: ServerMessage): void {
    this.sayJson(JSON.stringify(message));
  }

  sayJson(json: string): void {
    if (this.bufferedAmount > LIMITS.unsentBytes) this.dismiss('limit', TOO_SLOW);
    else if (this.isOpen) this.send(json);
  }

  dismiss(cause: FarewellCause, reason: string): void {
    this.sayFarewell(cause, reason);
    this.close(NORMAL_CLOSURE);
  }

  /** ws calls this itself, with no other warning, as soon as a frame's header is over the limit. */
  override close(code?: number, data?: string | Buffer): void {
    if (code === MESSAGE_TOO_BIG) this.sayFarewell('limit', TOO_LONG);
    super.close(code, data);
  }

  private sayFarewell(cause: FarewellCause, reason: string): void {
    this.dismissed = true;
    const farewell: ServerMessage = { type: 'farewell', cause, reason };
    if (this.isOpen) this.send(JSON.stringify(farewell));
  }
}
