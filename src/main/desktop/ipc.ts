import { ipcMain, type BrowserWindow } from 'electron';
import type { z } from 'zod';
import { BRIDGE_CHANNEL } from '@shared/protocol/bridge';
import { PAGE_URL } from './page';

/** One method of the bridge. A page is never trusted, so `args` checks all that it sends. */
export interface Handler<Args extends unknown[] = unknown[], Result = unknown> {
  args: z.ZodType<Args>;
  run(...args: Args): Result | Promise<Result>;
}

/** A handler for each method of a bridge that returns a promise. The rest are subscriptions. */
export type Handlers<Bridge> = {
  [
    Name in keyof Bridge as Bridge[Name] extends (...args: never[]) => Promise<unknown>
      ? Name
      : never
  ]: Bridge[Name] extends (...args: infer Args) => Promise<infer Result>
    ? Handler<Args, Result>
    : never;
};

/** Answers the bridge's calls: only from our own page in this window, and only well-formed ones. */
export function answerCalls(window: BrowserWindow, handlers: Promise<Map<string, Handler>>): void {
  const contents = window.webContents;
  ipcMain.handle(BRIDGE_CHANNEL, async ({ senderFrame }, method: unknown, ...args: unknown[]) => {
    if (senderFrame !== contents.mainFrame || !senderFrame.url.startsWith(PAGE_URL)) {
      throw new Error('Only the main window may use the bridge.');
    }
    const handler = (await handlers).get(String(method));
    // A page's last calls can come after the app has begun to quit, and has closed the database.
    if (window.isDestroyed()) return;
    if (!handler) throw new Error(`The bridge has no method "${String(method)}".`);
    const checked = handler.args.safeParse(args);
    if (!checked.success) throw new Error(`Bad arguments for ${method}: ${checked.error.message}`);
    return handler.run(...checked.data);
  });
}

/** Calls whoever has subscribed through the bridge's method of this name. */
export function publish(window: BrowserWindow, method: string, value: unknown): void {
  if (window.isDestroyed() || window.webContents.isCrashed()) return;
  window.webContents.send(BRIDGE_CHANNEL, method, value);
}
