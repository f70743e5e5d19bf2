import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';

// axe cannot judge text over the felt's gradient, so the colours are checked here instead.

const css = readFileSync(
  new URL('../../../src/renderer/kit/styles/tokens.css', import.meta.url),
  'utf8',
);
const [lightCss = '', darkCss = ''] = css.split("[data-theme='dark']");

const coloursIn = (text: string) =>
  Object.fromEntries(
    [...text.matchAll(/--([\w-]+): #([0-9a-f]{6});/g)].map(([, name, hex]) => [name, hex]),
  );

const THEMES = {
  light: coloursIn(lightCss),
  dark: { ...coloursIn(lightCss), ...coloursIn(darkCss) },
};

/** WCAG 2's relative luminance. */
function luminance(hex: string) {
  const [red, green, blue] = [...Buffer.from(hex, 'hex')].map((byte) => {
    const share = byte / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

function contrast(one: string, other: string) {
  const both = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(...both) / Math.min(...both);
}

const FELT = ['felt', 'felt-light', 'felt-deep'];
const PAPER = ['paper', 'paper-raised', 'paper-sunk'];
const PAPER_INKS = ['text', 'text-soft', 'accent', 'pen', 'good', 'bad'].map(
  (ink) => `paper-${ink}`,
);

const PAIRINGS: [least: number, inks: string[], grounds: string[]][] = [
  [4.5, ['felt-text', 'felt-text-soft', 'felt-good', 'felt-bad', 'accent-bright'], FELT],
  [4.5, PAPER_INKS, [...PAPER, 'paper-highlight']],
  [4.5, ['card-ink', 'card-ink-soft'], ['card-face']],
  [4.5, ['on-accent'], ['accent', 'accent-bright']],
  [4.5, ['on-danger'], ['danger', 'card-back']],
  [3, ['felt-line', 'accent'], FELT],
  [3, ['paper-line'], PAPER],
];

it('measures contrast as WCAG does', () => {
  expect(contrast('000000', 'ffffff')).toBeCloseTo(21);
  expect(contrast('767676', 'ffffff')).toBeCloseTo(4.54, 2);
});

describe.each(Object.entries(THEMES))('the %s theme', (_name, colours) => {
  it('meets WCAG AA for every ink on every ground that it is used on', () => {
    const faint = PAIRINGS.flatMap(([least, inks, grounds]) =>
      inks.flatMap((ink) =>
        grounds
          .filter((ground) => contrast(colours[ink], colours[ground]) < least)
          .map((ground) => `${ink} on ${ground}`),
      ),
    );
    expect(faint).toEqual([]);
  });
});
