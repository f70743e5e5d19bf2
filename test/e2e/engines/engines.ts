import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { findProgram } from '../../../scripts/lib/machine.js';
import { DISPLAY, type Need, program } from '../../support/needs';

/** A browser engine that Playwright cannot drive, and the WebDriver server that can. */
export interface Engine {
  name: string;
  server: string;
  needs: Need[];
  capabilities: object;
  /** Fades are drawn with no graphics card, at great cost, so only one engine keeps them. */
  keepsFades?: boolean;
  window?: { width: number; height: number };
}

export const ENGINES: Engine[] = [
  {
    name: 'WebKitGTK',
    server: 'WebKitWebDriver',
    needs: [DISPLAY],
    // The server knows where its own MiniBrowser is.
    capabilities: {},
    // As near to a phone as its toolbar allows.
    window: { width: 450, height: 800 },
    keepsFades: true,
  },
  {
    // Debian 12's is 2.38, the WebKit of Safari 16.0. Its window is always 800 by 600.
    name: 'WPE WebKit',
    server: 'WPEWebDriver',
    needs: [program('cog')],
    capabilities: {
      'wpe:browserOptions': {
        binary: findProgram('cog'),
        args: ['--automation', '--platform=headless'],
      },
    },
  },
  {
    name: 'Firefox',
    server: 'geckodriver',
    needs: [program('firefox-esr')],
    capabilities: {
      'moz:firefoxOptions': {
        binary: findProgram('firefox-esr'),
        args: ['-headless', '--width=1280', '--height=800'],
      },
    },
  },
];

/** Starts the server at once, so that it can be stopped even if its browser never comes up. */
export function startEngine(engine: Engine, home: string, port: number) {
  const { PATH, DISPLAY, XAUTHORITY } = process.env;
  const server = spawn(engine.server, [`--port=${port}`], {
    env: {
      PATH,
      DISPLAY,
      XAUTHORITY,
      HOME: home,
      TMPDIR: home,
      XDG_RUNTIME_DIR: home,
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
    stdio: 'ignore',
    // A process group of its own, so that the browser ends with it even if it has hung.
    detached: true,
  });
  const ended = once(server, 'exit');
  async function stop() {
    if (server.exitCode === null) process.kill(-server.pid!, 'SIGKILL');
    await ended;
  }

  async function openBrowser() {
    const url = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${url}/status`)).toPass({ intervals: [50], timeout: 60_000 });
    const executor = new Executor(new HttpClient(url));
    const driver = WebDriver.createSession(executor, new Capabilities(engine.capabilities));
    // WebKitGTK never answers a resize that comes before its first page.
    await driver.get('data:text/html,Ready');
    if (engine.window) await driver.manage().window().setRect(engine.window);
    return driver;
  }

  return { openBrowser, stop };
}
