import { spawn } from 'node:child_process';

/** Each system's way to open a link, with no shell to misread it. */
const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

export function openBrowser(url: string): void {
  const [program = 'xdg-open', ...args] = OPENERS[process.platform] ?? [];
  const advise = (): void =>
    console.error('No browser could be opened. Open the host’s link yourself.');
  spawn(program, [...args, url], { stdio: 'ignore', detached: true })
    .on('error', advise)
    .on('exit', (status) => status !== 0 && advise())
    .unref();
}
