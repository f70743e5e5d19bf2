// Draws resources/icons/icon.svg, with Chromium, in the formats that the three systems need.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findChromium, QUIET_BROWSER_FLAGS, ROOT } from './lib/machine.js';

const FOLDER = join(ROOT, 'resources/icons');
const LINUX_SIZES = [16, 32, 48, 64, 128, 256, 512];
const WINDOWS_SIZES = [16, 24, 32, 48, 64, 256];
const MAC_SIZES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic09: 512, ic10: 1024 };
/** macOS draws an icon within a margin, of this share of each side. */
const MAC_MARGIN = 0.1;

const svg = readFileSync(join(FOLDER, 'icon.svg'), 'utf8');
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: QUIET_BROWSER_FLAGS,
});

async function draw(size: number, margin = 0): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: ${Math.round(size * margin)}px">${svg}</body>`);
  return page.screenshot({ omitBackground: true });
}

/** A count, then a 16-byte entry for each image, then the images. */
async function windowsIcon(): Promise<Buffer> {
  const images = await Promise.all(WINDOWS_SIZES.map((size) => draw(size)));
  let offset = 6 + 16 * images.length;
  const entries = images.map((image, index) => {
    const side = (WINDOWS_SIZES[index] ?? 0) % 256;
    const entry = Buffer.from([side, side, 0, 0, 1, 0, 32, 0, ...Buffer.alloc(8)]);
    entry.writeUInt32LE(image.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += image.length;
    return entry;
  });
  return Buffer.concat([Buffer.from([0, 0, 1, 0, images.length, 0]), ...entries, ...images]);
}

/** Every part of an .icns file, and the whole, is a four-letter type, a length and its content. */
function macPart(type: string, content: Buffer): Buffer {
  const header = Buffer.alloc(8, type);
  header.writeUInt32BE(header.length + content.length, 4);
  return Buffer.concat([header, content]);
}

async function macIcon(): Promise<Buffer> {
  const parts = Object.entries(MAC_SIZES).map(async ([type, size]) =>
    macPart(type, await draw(size, MAC_MARGIN)),
  );
  return macPart('icns', Buffer.concat(await Promise.all(parts)));
}

mkdirSync(join(FOLDER, 'linux'), { recursive: true });
for (const size of LINUX_SIZES) {
  writeFileSync(join(FOLDER, `linux/${size}x${size}.png`), await draw(size));
}
writeFileSync(join(FOLDER, 'icon.ico'), await windowsIcon());
writeFileSync(join(FOLDER, 'icon.icns'), await macIcon());
await browser.close();
