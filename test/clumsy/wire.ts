import type { Page, WebSocketRoute } from '@playwright/test';
import { WebSocket } from 'ws';
import type { Update } from '@shared/protocol';
import type { View } from '@shared/protocol/views';
import { unpacked } from '../support/client';

/** Resolves once all that the host has sent on a socket has arrived, since a pong queues behind it. */
export function drained(socket: WebSocket) {
  return new Promise<void>((resolve) => {
    if (socket.readyState !== WebSocket.OPEN) return resolve();
    const done = () => {
      socket.off('pong', done).off('close', done);
      resolve();
    };
    socket.on('pong', done).on('close', done).ping();
  });
}

/** The page's connection to the host, which the test can read, hold up and cut. */
export class Wire {
  /** The last view that the page was given. */
  view?: Update;
  token = '';
  /** The page has a socket, and a view that came over it. */
  isUp = false;
  isCut = false;
  /** Goes up with every message but a heartbeat, in either direction. */
  traffic = 0;
  /** `before` is missing for the first view on a socket. */
  onView?: (view: View, before?: View) => void;
  private line?: { route: WebSocketRoute; socket: WebSocket };
  private held: string[] | null = null;

  static async tap(page: Page, isWanted: (url: URL) => boolean) {
    const wire = new Wire();
    await page.routeWebSocket(isWanted, (route) => wire.connect(route));
    return wire;
  }

  /** Keeps the host's messages from the page, until the function that it returns is called. */
  hold() {
    const held: string[] = (this.held = []);
    return () => {
      this.held = null;
      for (const text of held) this.deliver(text);
    };
  }

  cut() {
    this.isCut = true;
    this.hangUp();
  }

  hangUp() {
    void this.line?.route.close().catch(() => undefined);
    this.line?.socket.terminate();
    this.line = undefined;
    this.isUp = false;
  }

  async drain() {
    if (this.line) await drained(this.line.socket);
  }

  private connect(route: WebSocketRoute) {
    this.hangUp();
    if (this.isCut) return route.close();
    const socket = new WebSocket(route.url());
    const line = (this.line = { route, socket });
    const end = () => void (this.line === line && this.hangUp());
    socket.on('error', end).on('close', end);
    route.onClose(end);
    route.onMessage((text) => {
      this.traffic++;
      socket.send(text);
    });
    socket.on('message', (data) => {
      if (this.line !== line) return;
      if (this.held) this.held.push(String(data));
      else this.deliver(String(data));
    });
  }

  private deliver(text: string) {
    if (!this.line) return;
    const message = unpacked(text, this.view).at(-1)!;
    if (message.type !== 'heartbeat') this.traffic++;
    if (message.type === 'welcome') this.token = message.token;
    if (message.type === 'update') {
      this.onView?.(message, this.isUp ? this.view : undefined);
      this.view = message;
      this.isUp = true;
    }
    this.line.route.send(text);
  }
}
